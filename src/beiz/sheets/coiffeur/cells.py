"""What a score cell means: 88, Match, 0*, 71+."""

import re
import unicodedata
from typing import NamedTuple

from beiz.games.coiffeur.cards import DEAL_POINTS
from beiz.games.coiffeur.deal import MATCH, NO_TRICK
from beiz.games.coiffeur.options import MATCH_POINTS
from beiz.games.coiffeur.slate import written_points
from beiz.games.errors import quoted
from beiz.i18n import _
from beiz.i18n.coiffeur.spellings import folded
from beiz.sheets.coiffeur.labels import MATCH_WORDS
from beiz.sheets.grid import BadSheet, Cell

WON_CUT, LOST_CUT = -1, 1  # as places: the lower is the better

_DASHES = str.maketrans("−–—", "---")
# Two decimals at most: 1.000 could be a thousand.
_NUMBER = re.compile(r"'?([+-]?\d{1,9})(?:[.,]0{1,2})?")
_SWISS_THOUSANDS = re.compile(r"(?<=\d)['’](?=\d{3})")
_TIMES = re.compile(r"^[x×*]|[x×*]$|-? ?(?:fach|mal)$", re.IGNORECASE)
_DATE_OR_TIME = re.compile(r"\d+[./-] ?\w+[ ./-]+\d|\d+:\d\d")
_SCORE = re.compile(r"(.+?)(\*?)([+-]?)(\*?)")
_NAMED_MATCHES = [points for points in MATCH_POINTS if points > DEAL_POINTS]


class Score(NamedTuple):
    """A parsed score cell. `points` is None for a match that names no number."""

    points: int | None
    sweep: str | None
    place: int = 0


def read_number(text: str) -> int | None:
    """The whole number in `text`, in any script's digits, or None."""
    found = _NUMBER.fullmatch(_SWISS_THOUSANDS.sub("", _plain(text)))
    return int(found[1]) if found else None


def read_factor(text: str) -> int | None:
    """The number in a factor such as 2, ×2 or 2-fach, or None."""
    return read_number(_TIMES.sub("", text))


def looks_scored(cell: Cell) -> bool:
    """Whether `cell` may have been meant as a score, and so must not be skipped."""
    if cell.text[0].isdigit():
        return not _DATE_OR_TIME.match(cell.text)
    return folded(cell.text) in MATCH_WORDS


def read_score(cell: Cell, chalked: tuple[int, str] | None = None) -> Score:
    """The score in `cell`. `chalked` is the factor and rounding that it was written with."""
    found = _SCORE.fullmatch(_plain(cell.text[:100]))
    figure, star, sign, late_star = found.groups() if found else ("", "", "", "")
    place = {"+": WON_CUT, "-": LOST_CUT, "": 0}[sign]
    number, starred = read_number(figure), bool(star or late_star)
    if figure in MATCH_WORDS and not starred:
        return Score(None, MATCH, place)
    if number is None or not figure.lstrip("'")[0].isdigit() or (starred and number):
        raise BadSheet(
            "Cell {cell} holds {value}, which is no score. Write card points such as 88, or Match,"
            " 0, 0*, 71+ or 71-, or leave it empty.",
            cell=cell.address,
            value=quoted(cell.text),
        )
    points = _card_points(cell, number, chalked)
    if points > DEAL_POINTS:
        return Score(points, MATCH, place)
    return Score(points, None if points or starred else NO_TRICK, place)


def score_text(points: int, sweep: str | None, place: int) -> str | int:
    """The cell that `read_score` reads as this score."""
    figure = _("Match") if sweep == MATCH else "0*" if not points and not sweep else points
    return f"{figure}{'+' if place == WON_CUT else '-'}" if place else figure


def _plain(text: str) -> str:
    """`text` in plain forms, without the spaces beside signs. "8 8" keeps its own."""
    plain = unicodedata.normalize("NFKC", text).translate(_DASHES).lower()
    return re.sub(r" ?([*+-]) ?", r"\1", " ".join(plain.split()))


def _card_points(cell: Cell, number: int, chalked: tuple[int, str] | None) -> int:
    for points in (*range(DEAL_POINTS + 1), *_NAMED_MATCHES):
        if number == (written_points(points, *chalked) if chalked else points):
            return points
    if number in _NAMED_MATCHES:
        return number
    if chalked:
        raise BadSheet(
            "Cell {cell} holds {value}, which no result gives in a row with factor {factor}.",
            cell=cell.address,
            value=number,
            factor=chalked[0],
        )
    raise BadSheet(
        "Cell {cell} holds {value}, but a deal has only 157 points, and a match is 257 or 207."
        " If the cells are already multiplied, read them as written (--written).",
        cell=cell.address,
        value=number,
    )
