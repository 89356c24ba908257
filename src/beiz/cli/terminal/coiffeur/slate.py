"""The slate as a table of text."""

from collections.abc import Sequence

from rich import box
from rich.table import Table
from rich.text import Text

from beiz.games.coiffeur.rows import Row
from beiz.games.coiffeur.slate import Slate
from beiz.i18n import _
from beiz.i18n.coiffeur.names import row_title


def draw_slate(slate: Slate, sides: Sequence[str]) -> Table:
    """Each cell has its card points, and beside them its marks or its written points."""
    marks = slate.rules.scoring == "marks"
    table = Table(box=box.SIMPLE_HEAD, show_footer=True, pad_edge=False)
    table.add_column("", _("Total"))
    table.add_column("", justify="right", style="dim")
    for name, total in zip(sides, slate.totals(), strict=True):
        table.add_column(Text(name), f"{total:+}" if marks and total else str(total), min_width=7)
    for row in slate.rules.rows:
        table.add_row(Text(row_title(row)), f"×{row.factor}", *_cells(slate, row))
    if slate.rules.has_match_line:
        table.add_row(_("Match"), "", *map(_marks if marks else _bonus, slate.match_line()))
    if tied := [row_title(row) for row in slate.rules.rows if row.id in slate.undecided()]:
        table.caption = _("Tied, with no cut: {rows}", rows=", ".join(tied))
    return table


def _cells(slate: Slate, row: Row) -> list[Text]:
    if slate.rules.scoring == "marks":
        worth = [_marks(count) for count in slate.row_marks(row)]
    else:
        worth = [Text(f"→ {written}", "bold") for written in slate.row_points(row)]
    return [
        Text("  ·", "dim") if points is None else Text.assemble(f"{points:>3} ", beside)
        for points, beside in zip(slate.cells[row.id], worth, strict=True)
    ]


def _bonus(points: int) -> Text:
    return Text(f"{points:+}" if points else "", "bold green" if points > 0 else "bold red")


def _marks(count: int) -> Text:
    """Sticks or potatoes, or their number if they would not fit."""
    drawn = ("|" if count > 0 else "o") * abs(count) if abs(count) <= 6 else f"{count:+}"
    return Text(drawn, "bold green" if count > 0 else "bold red")
