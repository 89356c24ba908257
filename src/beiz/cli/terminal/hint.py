"""A hint in the terminal, and the coach's figures in words."""

from collections.abc import Sequence

from rich.console import Group
from rich.table import Table
from rich.text import Text

from beiz.cli.terminal.interfaces import HINT_DETAILS
from beiz.coach.hints import hint
from beiz.games.errors import BeizError
from beiz.games.interfaces import Json, View
from beiz.i18n import _, message_text


def hint_table(view: View, names: Sequence[str]) -> Group:
    """The expert's best few choices, each as it can be typed."""
    found, game = hint(view, 0), view["game"]
    details = HINT_DETAILS.load(game) if game in HINT_DETAILS.games else None
    unit, table = found["unit"], Table(box=None, header_style="dim")
    table.caption = whose_text(found["whose"]) or None
    table.add_column(Text(_("Hint")), style="bold", no_wrap=True)
    table.add_column(Text(_("Points")), justify="right")
    table.add_column()
    for place, choice in enumerate(each for each in found["choices"] if each["shortlisted"]):
        behind = _("About as good.") if choice["close"] else cost_text(unit, choice["cost"])
        lines = [behind] * bool(place) + [reason_text(choice["reason"])]
        lines += details.choice_details(choice, found) if details else []
        if choice["keep_cost"] is not None:
            lines.append(_row_cost_text(unit, choice["keep_cost"]))
        points = "" if choice["points"] is None else f"{choice['points']:.1f}"
        table.add_row(choice["action"], points, " ".join(lines))
    below = details.hint_details(view, found, names) if details else []
    return Group(table, *map(Text, below))


def whose_text(whose: str) -> str:
    """What the points stand for, unless they are simply the side's own."""
    return {
        "both-defenders": _("The points are those of both defenders together."),
        "all-defenders": _("The points are those of all three defenders together."),
        "forced-on-declarer": _("The points are those that the declarer is made to take."),
    }.get(whose, "")


def reason_text(reason: Json) -> str:
    """The coach's reason as a translated sentence."""
    return message_text(BeizError(reason["template"], **reason["params"]))


def cost_text(unit: str, cost: float) -> str:
    """What a move costs in the standing."""
    return {
        "written": _("Worse by {cost} on the slate.", cost=f"{cost:.1f}"),
        "marks": _("Worse by {cost} marks.", cost=f"{cost:.2f}"),
        "games": _("Worse by {cost} of a game.", cost=f"{cost:.0%}"),
        "chips": _("Worse by {cost} chips.", cost=f"{cost:.1f}"),
    }[unit]


def _row_cost_text(unit: str, cost: float) -> str:
    if unit != "marks":
        return _("Spending the row costs {cost}.", cost=round(cost))
    if cost < 0:
        return _("Being rid of the row saves {cost} marks.", cost=f"{-cost:.2f}")
    return _("Spending the row costs {cost} marks.", cost=f"{cost:.2f}")
