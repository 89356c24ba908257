"""A Coiffeur slate as the lines of a sheet, which `read_sheet` reads back."""

from collections.abc import Sequence

from beiz.games.coiffeur.rows import JOKERS, USUAL_CONTRACTS, Row
from beiz.games.coiffeur.slate import Slate
from beiz.i18n import _
from beiz.i18n.coiffeur.names import row_name
from beiz.sheets.coiffeur.cells import LOST_CUT, WON_CUT, score_text
from beiz.sheets.grid import Lines


def lines(slate: Slate, names: Sequence[str]) -> Lines:
    """The header, a line for each row, the totals, and a note of the rules."""
    rules = slate.rules
    sheet: Lines = [[_("Contract"), _("Factor"), *names]]
    sheet += [[_label(row, rules.rows), row.factor, *_scores(slate, row.id)] for row in rules.rows]
    if rules.has_match_line:
        sheet.append([_("Match"), None, *slate.match_line()])
    noted = (f"{name}={value}".lower() for name, value in rules.to_json().items() if name != "rows")
    return [*sheet, [_("Total"), None, *slate.totals()], [], ["Beiz rules", " ".join(noted)]]


def _label(row: Row, rows: Sequence[Row]) -> str:
    """The row's usual name if it is a usual row, else its name or id, and its contracts."""
    if row.name:
        return f"{row.name} [{row.id}: {' '.join(row.contracts)}]".replace(": ]", ":]")
    others = {name for other in rows if other.id not in JOKERS for name in other.contracts}
    usual = others if row.id in JOKERS else set(USUAL_CONTRACTS.get(row.id, ()))
    if usual and usual == set(row.contracts):
        return row_name(row.id)
    return f"{row.id} [{' '.join(row.contracts)}]"


def _scores(slate: Slate, row: str) -> list[str | int | None]:
    sweeps = {sweep.side: sweep.kind for sweep in slate.sweeps if sweep.row == row}
    ends = zip(slate.best_and_worst(row), (WON_CUT, LOST_CUT), strict=True)
    places = {side: place for side, place in ends if side in slate.tied(row)}
    return [
        None if points is None else score_text(points, sweeps.get(side), places.get(side, 0))
        for side, points in enumerate(slate.cells[row])
    ]
