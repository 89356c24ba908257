"""A Coiffeur evening: cells, their corrections, and cuts."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from beiz.evenings.interfaces import Tally
from beiz.games.checks import listed, one_of, whole_number
from beiz.games.coiffeur.cards import DEAL_POINTS
from beiz.games.coiffeur.deal import MATCH, NO_TRICK
from beiz.games.coiffeur.options import Rules
from beiz.games.coiffeur.slate import Slate


class Cell(NamedTuple):
    row: str
    side: int
    points: int | None  # None empties it
    sweep: str | None


class Cut(NamedTuple):
    row: str
    order: Sequence[int]


def read_entry(rules: Rules, entry: Mapping[str, Any]) -> Cell | Cut:
    kind = one_of("kind", entry.get("kind"), ("cell", "cut"))
    row = one_of("row", entry.get("row"), [row.id for row in rules.rows])
    if kind == "cut":
        order = listed("order", entry.get("order"), 0, rules.sides)
        Slate(rules).check_cut(row, order)
        return Cut(row, order)
    side = whole_number("side", entry.get("side"), 0, rules.sides - 1)
    points, sweep = entry.get("points"), entry.get("sweep")
    if sweep is not None:
        sweep = one_of("sweep", sweep, (MATCH, NO_TRICK))
        points = one_of("points", points, [rules.match_points if sweep == MATCH else 0])
    elif points is not None:
        points = whole_number("points", points, 0, DEAL_POINTS)
    return Cell(row, side, points, sweep)


def tally(rules: Rules, entries: Sequence[Cell | Cut]) -> Tally:
    draft = Slate(rules)  # whose cells are overwritten, which the rules never do
    sweeps: dict[tuple[str, int], str | None] = {}
    cuts: dict[str, Sequence[int]] = {}
    for entry in entries:
        tie = _tie(draft, entry.row)
        if isinstance(entry, Cell):
            draft.cells[entry.row][entry.side] = entry.points
            sweeps[entry.row, entry.side] = entry.sweep
            if _tie(draft, entry.row) != tie:  # a cut belongs to one tie
                cuts.pop(entry.row, None)
        elif tie and tie.keys() <= set(entry.order):
            cuts[entry.row] = entry.order
    slate = Slate(rules)
    for (row, side), sweep in sweeps.items():
        if (points := draft.cells[row][side]) is not None:
            slate.write(row, side, points, sweep)
    for row, order in cuts.items():
        slate.cut(row, order)
    return Tally(slate.totals(), slate.is_over, is_settled=not slate.undecided())


def _tie(slate: Slate, row: str) -> dict[int, int | None]:
    return {side: slate.cells[row][side] for side in slate.tied(row)}
