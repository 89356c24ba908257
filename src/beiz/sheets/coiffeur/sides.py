"""Telling the sides' columns from those that are worked out from them, or only stand beside them.

The numbers decide. Two rows that fit a common formula are proof, and three for a rare one. One row
is enough where the heading is no name or the cells are no scores. Whatever is passed over, and
whatever is kept in doubt, gets a warning.
"""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import combinations
from statistics import fmean, median

from beiz.games.coiffeur.cards import DEAL_POINTS
from beiz.games.coiffeur.options import MATCH_POINTS
from beiz.games.errors import quoted
from beiz.i18n.coiffeur.spellings import folded
from beiz.sheets.coiffeur import labels
from beiz.sheets.coiffeur.cells import is_match, is_stroke, looks_scored
from beiz.sheets.coiffeur.columns import Column, is_line_numbers
from beiz.sheets.coiffeur.formulas import Fit, fits
from beiz.sheets.grid import BadSheet, Remark

MIN_SIDES, MAX_SIDES = 2, 4
MAX_COLUMNS = 24
_MAX_SEARCHED = 8  # four sides, and four columns that are worked out from several of them
_HITS_PER_MISS = 3  # a column kept by hand may have a slip in it
_SMALL = 20  # ranks, tricks and marks stay below this, and card points seldom do
_MAX_TENS = 26
# How much less likely a worked-out column is before or between the sides than after them,
# and the least difference that tells two readings apart. Both are in the units of `_oddness`.
_NOT_LAST, _CLEAR = 0.6, 0.2

_NO_NAMES = labels.DERIVED_WORDS | labels.NOTE_WORDS


@dataclass
class Sides:
    """The sides' columns, and for some the column beside it that holds what it wrote."""

    columns: list[Column]
    beside: dict[Column, Column] = field(default_factory=dict)
    remarks: list[Remark] = field(default_factory=list)


def find_sides(
    columns: list[Column], factors: list[list[int]], expected: int | None, *, written: bool
) -> Sides:
    """The sides among `columns`, which are without the factors' own.

    `factors` has each list of factors that the rows may have. `expected` is the number of sides,
    if the reader has named it.
    """
    listed = [each for each in columns if not _is_blank_margin(each)]
    if len(listed) > MAX_COLUMNS:
        return Sides(listed)
    return _Search(listed, factors, expected, written=written).run()


def _is_blank_margin(column: Column) -> bool:
    """Whether the column is without a name and without scores, so that it needs no mention."""
    unnamed = not column.word or column.word in _NO_NAMES
    return is_line_numbers(column) or (
        unnamed
        and not any(map(looks_scored, column.filled))
        and (bool(column.word) or not column.title or column.title.text.isascii())
    )


class _Search:
    def __init__(
        self,
        columns: list[Column],
        factors: list[list[int]],
        expected: int | None,
        *,
        written: bool,
    ) -> None:
        self._columns = columns
        self._factors = factors
        self._expected = expected
        self._written = written
        self._headings = Counter(column.word for column in columns)
        self._numbers = [number for column in columns for number in column.numbers]
        self._fits = cache(self._find_fits)

    def run(self) -> Sides:
        found, left = Sides([]), list(self._columns)
        passed: dict[Column, Remark] = {}
        for column in sorted(left, key=lambda each: (not self._is_suspect(each), -each.place)):
            if len(left) <= (self._expected or MIN_SIDES):
                break
            others = [other for other in left if other is not column]
            near = sorted(others, key=lambda other: abs(other.place - column.place + 0.1))
            source = next((each for each in near if self._is_worked_out(column, (each,))), None)
            if source:
                found.beside[source] = column
            if source or _holds_formulas(column):
                passed[column] = _worked_out(column)
            elif _holds_words(column, others):
                passed[column] = _no_scores(column)
            left = others if column in passed else left
        found.columns = self._choose(left)
        for column in left:
            if column not in found.columns:
                worked_out = self._follows_from(column, found.columns)
                passed[column] = _worked_out(column) if worked_out else _no_scores(column)
        found.remarks = [passed[column] for column in self._columns if column in passed]
        found.remarks += self._doubts(found.columns)
        return found

    def _choose(self, columns: list[Column]) -> list[Column]:
        """The fewest sides that account for all other columns."""
        if len(columns) > _MAX_SEARCHED:
            columns = [each for each in columns if not self._is_aside(each, columns)]
        sizes = [self._expected] if self._expected else range(MIN_SIDES, MAX_SIDES + 1)
        for size in sizes if len(columns) <= _MAX_SEARCHED else ():
            readings = sorted(
                (
                    (self._cost(sides, columns), list(sides))
                    for sides in combinations(columns, size)
                    if all(
                        each in sides
                        or self._is_aside(each, sides)
                        or self._follows_from(each, sides)
                        for each in columns
                    )
                ),
                key=lambda reading: reading[0],
            )
            if len(readings) > 1 and readings[1][0] - readings[0][0] < _CLEAR:
                raise _either_or(readings[0][1], readings[1][1])
            if readings:
                return readings[0][1]
        return columns

    def _cost(self, sides: Sequence[Column], columns: list[Column]) -> float:
        """How unlikely a reading is. A + B = C also says that A = C − B, so there are several."""
        cost = sum(
            100 * self._is_impossible(side) + 10 * self._is_suspect(side) + _oddness(side, columns)
            for side in sides
        )
        before = [each for each in columns if each not in sides and each.place < sides[-1].place]
        return cost + _NOT_LAST * len(before)

    def _find_fits(self, column: Column, sources: tuple[Column, ...]) -> list[Fit]:
        if _has_score_marks(column) or not column.numbers:
            return []
        figures = [source.figures for source in sources]
        found = (fit for each in self._factors for fit in fits(column.figures, figures, each))
        return [fit for fit in found if fit.hits > fit.misses]

    def _follows_from(self, column: Column, sides: Sequence[Column]) -> bool:
        pairs = combinations(sides, 2) if len(sides) > MIN_SIDES else ()
        return self._is_worked_out(column, tuple(sides)) or any(
            self._is_worked_out(column, pair, doubt=1) for pair in pairs
        )

    def _is_worked_out(self, column: Column, sources: tuple[Column, ...], doubt: int = 0) -> bool:
        found = self._fits(column, sources)
        if self._is_suspect(column) or self._expected:
            # A named column must not be explained by the one that was worked out from it.
            named = not self._is_suspect(column) and any(map(self._is_suspect, sources))
            return bool(found) and not named
        if self._is_impossible(column) and any(not fit.misses for fit in found):
            return True
        # Among small numbers, such as tens, far more happens by chance.
        doubt += self._written or median(self._numbers or [0]) <= _MAX_TENS > max(
            (number for source in sources for number in source.numbers), default=0
        )
        gaps = sum(
            figure is None and None not in line
            for figure, *line in zip(column.figures, *(s.figures for s in sources), strict=True)
        )
        return any(
            fit.hits - _HITS_PER_MISS * fit.misses >= 2 + min(1, doubt + gaps + (not fit.common))
            for fit in found
        )

    def _is_suspect(self, column: Column) -> bool:
        """Whether the heading is no name: absent, a sign, a word such as Sum, or repeated."""
        title = column.title.text if column.title else ""
        words = [column.word, *map(folded, title.split()[:4])]
        return (
            (not column.word and all(sign.isascii() or sign in "±−–∑∆⌀" for sign in title))
            or not _NO_NAMES.isdisjoint(words)
            or (
                bool(column.word)
                and self._headings[column.word] > 1
                and column.word not in labels.POINTS_WORDS
                and list(self._headings.values()).count(1) == self._headings[column.word]
            )
        )

    def _is_impossible(self, column: Column) -> bool:
        """Whether some number in the column cannot be a score."""
        most = math.inf if self._written else DEAL_POINTS
        return any(
            number % 1 or number < 0 or (number > most and number not in MATCH_POINTS)
            for number in column.numbers
        )

    def _is_aside(self, column: Column, sides: Sequence[Column]) -> bool:
        """Whether the column, whatever it holds, does not hold scores like those of `sides`."""
        if _has_score_marks(column):
            return False
        if self._is_suspect(column) and column.title:
            too_many = len(sides) == (self._expected or MAX_SIDES)
            return too_many or self._is_impossible(column) or self._smallness(column, sides) > 0
        return bool(column.title) and self._smallness(column, sides) >= 3

    def _smallness(self, column: Column, sides: Sequence[Column]) -> int:
        """In how many rows the column stays empty or small, if all the while the sides score."""
        others = [side for side in sides if side is not column]
        if not column.filled:
            return min(len(side.filled) for side in others)
        numbers = [number for side in others for number in side.numbers]
        counts = len(set(column.numbers)) == len(column.numbers) and 1 in column.numbers
        most = max(map(abs, column.numbers), default=math.inf)
        if (
            most > max(_SMALL, 4 * len(column.cells) * counts)
            or median(numbers or [0]) < 2 * _SMALL
        ):
            return 0
        if self._written:
            return min(len(column.numbers), 2)
        # No card is worth 1, and no score is negative.
        return sum(map(bool, column.numbers)) + (1 in column.numbers or -1 in column.numbers)

    def _doubts(self, sides: list[Column]) -> Iterator[Remark]:
        for side in sides if MIN_SIDES <= len(sides) <= MAX_SIDES else ():
            if len(sides) == MIN_SIDES and side.word not in labels.DERIVED_WORDS:
                continue  # there cannot be fewer sides
            others = tuple(other for other in sides if other is not side)
            found = [*self._fits(side, others)]
            found += (fit for other in others for fit in self._fits(side, (other,)))
            least = 1 if side is sides[-1] else 2
            if (
                any(fit.hits - 2 * fit.misses >= least + (not fit.common) for fit in found)
                or self._smallness(side, sides) >= 2
                or (self._is_suspect(side) and side.title)
            ):
                yield Remark(
                    "The column {value} in cell {cell} was scored as a player. If it is none,"
                    " remove it.",
                    **_named(side),
                )


def _oddness(column: Column, columns: list[Column]) -> float:
    """How far the column's numbers lie from the middle of their rows, as a mean logarithm."""
    distances = [
        abs(math.log((abs(figure) + 1) / (median(_sizes(columns, row)) + 1)))
        for row, figure in enumerate(column.figures)
        if figure is not None
    ]
    return fmean(distances or [0])


def _sizes(columns: list[Column], row: int) -> list[float]:
    return [abs(figure) for each in columns if (figure := each.figures[row]) is not None]


def _has_score_marks(column: Column) -> bool:
    """Whether a cell says Match, 0* or 71+, as only a side's own does."""
    return any(
        is_match(cell) or (cell.text[0].isdigit() and cell.text[-1] in "*+")
        for cell in column.filled
    )


def _holds_formulas(column: Column) -> bool:
    """Whether each cell is a formula on other cells, saved without its result."""
    return bool(column.filled) and all(
        cell.text.startswith("=") and any(map(str.isalpha, cell.text)) for cell in column.filled
    )


def _holds_words(column: Column, others: list[Column]) -> bool:
    words = [cell.text for cell in column.filled if not is_stroke(cell)]
    if column.word in _NO_NAMES and 2 * len(column.numbers) < len(words):
        return True
    names = {other.word for other in others}
    return not any(map(looks_scored, column.filled)) and (
        len(words) > 1 or any(folded(word) in names for word in words)
    )


def _named(column: Column) -> dict[str, str]:
    return {"cell": column.first_cell.address, "value": quoted(column.first_cell.text)}


def _worked_out(column: Column) -> Remark:
    return Remark(
        "The column {value} in cell {cell} is worked out from the others, so it was passed over."
        " If it is a player, name a preset with that many sides (--preset).",
        **_named(column),
    )


def _no_scores(column: Column) -> Remark:
    return Remark(
        "The column {value} in cell {cell} does not seem to hold scores, so it was passed over."
        " If it is a player, name a preset with that many sides (--preset).",
        **_named(column),
    )


def _either_or(one: list[Column], other: list[Column]) -> BadSheet:
    first, second = sorted(set(one) ^ set(other), key=lambda column: column.place)[:2]
    return BadSheet(
        "One of the columns in cells {first} and {second} is worked out from the others, but it"
        " could be either. Call it Difference or Sum, or remove it.",
        first=first.first_cell.address,
        second=second.first_cell.address,
    )
