"""What a score cell means: 88, Match, 0*, 71+."""

import re
import unicodedata
from bisect import bisect_left
from typing import NamedTuple

from beiz.games.coiffeur.cards import DEAL_POINTS
from beiz.games.coiffeur.deal import MATCH, NO_TRICK
from beiz.games.coiffeur.options import MATCH_POINTS, MAX_MATCH_POINTS, Rules
from beiz.games.coiffeur.slate import written_points
from beiz.games.errors import quoted
from beiz.i18n import _
from beiz.i18n.coiffeur.spellings import folded
from beiz.sheets.coiffeur.labels import MATCH_WORDS
from beiz.sheets.grid import BadSheet, Cell

WON_CUT, LOST_CUT = -1, 1  # as places: the lower is the better

CARD_POINTS, TENS, WRITTEN = "card-points", "tens", "written"  # what a sheet's cells can hold

_DASHES = str.maketrans("−–—", "---")
# Two decimals at most: 1.000 could be a thousand.
_NUMBER = re.compile(r"'?([+-]?\d{1,9})(?:[.,]0{1,2})?")
_SWISS_THOUSANDS = re.compile(r"(?<=\d)['’](?=\d{3})")
_TIMES = re.compile(r"^[x×*]|[x×*]$|-? ?(?:fach|mal)$", re.IGNORECASE)
_DATE_OR_TIME = re.compile(r"\d+[./-] ?\w+[ ./-]+\d|\d+:\d\d")
_SCORE = re.compile(r"(.+?)(\*?)([+-]?)(\*?)")
_DECIMAL = re.compile(r"'?([+-]?\d{1,9})[.,](\d{1,20})")
_STROKE = re.compile(r"'?(?:[-−–—‒―]{1,3}|[/\\xX×✗])")
_MAX_SCORE_TEXT = 100


class Score(NamedTuple):
    """A parsed score cell. `points` is None for a match that names no number."""

    points: int | None
    sweep: str | None
    place: int = 0


def read_number(text: str) -> int | None:
    """The whole number in `text`, in any script's digits, or None."""
    if len(text) > _MAX_SCORE_TEXT:
        return None
    found = _NUMBER.fullmatch(_SWISS_THOUSANDS.sub("", _plain(text)))
    return int(found[1]) if found else None


def read_factor(text: str) -> int | None:
    """The number in a factor such as 2, ×2 or 2-fach, or None."""
    return read_number(_TIMES.sub("", text))


def read_figure(cell: Cell) -> float | None:
    """Any number in `cell`, signed or with decimals, without the marks that a score may carry."""
    plain = _plain(cell.text[:_MAX_SCORE_TEXT]).rstrip("*+-% ")
    if decimal := _DECIMAL.fullmatch(plain):
        return float(f"{decimal[1]}.{decimal[2]}")
    return read_number(plain)


def is_match(cell: Cell) -> bool:
    """Whether `cell` holds a word for a match."""
    return folded(cell.text) in MATCH_WORDS


def is_stroke(cell: Cell) -> bool:
    """Whether `cell` holds only a dash, a slash or a cross."""
    return bool(_STROKE.fullmatch(cell.text))


def looks_scored(cell: Cell) -> bool:
    """Whether `cell` may have been meant as a score, and so must not be skipped."""
    if cell.text.lstrip("'+-−–")[:1].isdigit():
        return not _DATE_OR_TIME.match(cell.text[:_MAX_SCORE_TEXT])
    return is_match(cell)


def read_score(cell: Cell, unit: str, factor: int, rules: Rules) -> Score:
    """The score in `cell`, which is written in `unit`, in a row with `factor`."""
    if is_stroke(cell):
        raise BadSheet(
            "Cell {cell} holds {value}, which may be an open cell or a struck one. Leave an open"
            " cell empty. Write a struck one as 0*, or as 0 if no trick was taken.",
            cell=cell.address,
            value=quoted(cell.text),
        )
    penalty = rules.no_trick_penalty if unit == WRITTEN else 0
    if penalty and read_number(cell.text) == -penalty:
        return Score(0, NO_TRICK)
    found = _SCORE.fullmatch(_plain(cell.text[:_MAX_SCORE_TEXT]))
    figure, star, sign, late_star = found.groups() if found else ("", "", "", "")
    place = {"+": WON_CUT, "-": LOST_CUT, "": 0}[sign]
    number, starred = read_number(figure), bool(star or late_star)
    if folded(figure) in MATCH_WORDS and not starred:
        return Score(None, MATCH, place)
    if number is None or not figure.lstrip("'")[0].isdigit() or (starred and number):
        raise BadSheet(
            "Cell {cell} holds {value}, which is no score. Write card points such as 88, or Match,"
            " 0, 0*, 71+ or 71-, or leave it empty.",
            cell=cell.address,
            value=quoted(cell.text),
        )
    if unit == WRITTEN and rules.match_bonus:
        match = written_points(rules.match_points, factor, rules.rounding)
        if number == match + rules.match_bonus:
            return Score(None, MATCH, place)
    points = _card_points(number, unit, factor, rules)
    if points is None:
        raise _impossible(cell, number, unit, factor)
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


def _card_points(number: int, unit: str, factor: int, rules: Rules) -> int | None:
    """The card points that are written as `number`, or None if there are none."""
    times = factor if unit == WRITTEN else 1
    rounding = "none" if unit == CARD_POINTS else rules.rounding
    lowest = bisect_left(
        range(DEAL_POINTS + 1), number, key=lambda points: written_points(points, times, rounding)
    )
    plain = min(10 * number if unit == TENS else lowest, DEAL_POINTS)
    matches = [points for points in (rules.match_points, *MATCH_POINTS) if points > DEAL_POINTS]
    for points in (plain, *matches):
        if written_points(points, times, rounding) == number:
            return points
    return number if number in matches else None


def _impossible(cell: Cell, number: int, unit: str, factor: int) -> BadSheet:
    place = {"cell": cell.address, "value": number}
    if unit == WRITTEN:
        return BadSheet(
            "Cell {cell} holds {value}, which no result gives in a row with factor {factor}.",
            factor=factor,
            **place,
        )
    if unit == TENS:
        return BadSheet("Cell {cell} holds {value}, which no result gives in tens.", **place)
    if number <= MAX_MATCH_POINTS:
        return BadSheet(
            "Cell {cell} holds {value}, but a deal has only 157 points. If this is what a match"
            " counts at your table, say so: {flags}.",
            flags=f"--rule match_points={number}",
            offer={"rules": {"match_points": number}},
            **place,
        )
    return BadSheet(
        "Cell {cell} holds {value}, but a deal has only 157 points, and a match is 257 or 207."
        " If the cells are already multiplied, read them as written (--written).",
        **place,
    )
