"""A Ribs match as the lines of a sheet."""

from collections.abc import Sequence

from beiz.games.ribs.scoreboard import Scoreboard
from beiz.i18n import _
from beiz.sheets.grid import Lines


def lines(board: Scoreboard, names: Sequence[str]) -> Lines:
    """The header, each deal's scores, and the games won or the settlement in chips."""
    deals: Lines = [[number, *scores] for number, scores in enumerate(board.deals, 1)]
    totals = board.result()["totals"]
    unit = _("Chips") if board.rules.chips else _("Games")
    return [[_("Deal"), *names], *deals, [unit, *totals]]
