"""Testing whether a column's numbers are worked out from other columns."""

import math
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from beiz.games.coiffeur.cards import DEAL_POINTS

Figures = Sequence[float | None]  # a column, row by row; None is an empty cell
MATCH = 257.0  # stands for a match, whose value at this table is not known yet


class Fit(NamedTuple):
    """How well a formula gives a column. Only rows that could have come out otherwise count."""

    hits: int
    misses: int
    common: bool  # whether many sheets have such a column


def _nearest(number: float) -> float:
    return math.floor(number + 0.5)


# What a side may write for its card points in a row with some factor.
_Step = Callable[[float, int], float]
_AS_IS: _Step = lambda points, _: points  # noqa: E731
_WRITTEN: tuple[_Step, ...] = (
    lambda points, factor: points // 10 * factor,
    lambda points, factor: _nearest(points / 10) * factor,
    lambda points, factor: points * factor,
)
_HALF_WRITTEN: tuple[_Step, ...] = (
    lambda points, _: points // 10,
    lambda points, _: _nearest(points / 10),
    lambda points, factor: math.ceil(points / 10) * factor,
    lambda points, factor: points * factor // 10,
    lambda points, factor: points * factor / 10,
    lambda points, _: points / 10,
)
_OTHERS_POINTS: _Step = lambda points, _: max(DEAL_POINTS - points, 0)  # noqa: E731

_Combine = Callable[[Sequence[float]], float]
_OF_TWO: tuple[_Combine, ...] = (lambda two: two[0] - two[1], lambda two: two[1] - two[0])
_OF_ALL: tuple[_Combine, ...] = (
    sum,
    lambda figures: max(figures) - min(figures),
    lambda figures: sum(figures) / len(figures),
)
_SHARES: tuple[_Combine, ...] = (
    lambda two: 100 * two[0] / (sum(two) or 1),
    lambda two: 100 * two[1] / (sum(two) or 1),
)
_PICKS: tuple[_Combine, ...] = (max, min)


def fits(column: Figures, sources: Sequence[Figures], factors: Sequence[int]) -> Iterator[Fit]:
    """The fit of each formula that could give `column` from all of `sources`."""
    lines = list(zip(*sources, strict=True))
    for step, combine, common in _formulas(len(sources)):
        worked = [
            combine([step(figure or 0, factor) for figure in line])
            for line, factor in zip(lines, factors, strict=True)
        ]
        yield Fit(*_compare(column, worked, lines), common)
        running = [sum(worked[: row + 1]) for row in range(len(worked))]
        yield Fit(*_compare(column, running, lines, running=True), common=False)
    if len(sources) > 1:  # a spreadsheet's average leaves out the empty cells
        filled = [[figure for figure in line if figure is not None] for line in lines]
        means = [sum(line) / (len(line) or 1) for line in filled]
        yield Fit(*_compare(column, means, lines), common=True)


def _formulas(sources: int) -> Iterator[tuple[_Step, _Combine, bool]]:
    if sources == 1:
        yield from ((step, sum, True) for step in _WRITTEN)
        yield from ((step, sum, False) for step in (_AS_IS, _OTHERS_POINTS, *_HALF_WRITTEN))
        return
    yield from ((_AS_IS, share, False) for share in _SHARES * (sources == 2))
    for step in (_AS_IS, *_WRITTEN):
        yield from ((step, combine, True) for combine in _OF_ALL + _OF_TWO * (sources == 2))
        yield from ((step, combine, False) for combine in _PICKS)
    for step in _HALF_WRITTEN[:2]:
        yield from ((step, combine, False) for combine in _OF_ALL + _OF_TWO * (sources == 2))


def _compare(
    column: Figures, worked: Sequence[float], lines: Sequence[Figures], *, running: bool = False
) -> tuple[int, int]:
    """The rows in which `column` holds what was `worked` out, and those in which it does not."""
    hits = misses = 0
    repeats, unknown = True, False
    for figure, expected, line in zip(column, worked, lines, strict=True):
        # What a match is worth, and what no trick costs, differs from table to table.
        unknown = (running and unknown) or MATCH in line or (0 in line and (figure or 0) < 0)
        if figure is None:
            continue
        if abs(figure - expected) > 0.7:  # an average may be rounded either way
            misses += not unknown
        elif any(line) and (len(line) == 1 or len({figure, *line}) > 1):
            hits += 1
            repeats = repeats and figure in line
    # One player can equal another in a row or two, so a column of copies proves less.
    return max(hits - repeats, 0), misses
