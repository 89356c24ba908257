"""What a Ribs player reads: the hand, the table, the scores, and what has just happened."""

from collections.abc import Iterator, Sequence

from rich import box
from rich.cells import cell_len, set_cell_size
from rich.console import Group, RenderableType
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from beiz.games.ribs.scoreboard import Scoreboard
from beiz.games.ribs.views import DealView, RibsTurn, TrickView
from beiz.i18n import _, pgettext

_STYLES = {"ribs": "bold", "safe": "green", "beaten": "red", "cracks": "bold magenta"}


def position(
    view: RibsTurn, scoreboard: Scoreboard, names: Sequence[str], _sides: Sequence[str]
) -> Panel:
    """Every seat's call, pair and score, and below them the hand."""
    deal, trick = view["deal"], view["deal"]["trick"]
    assert trick is not None
    calls = {seat: _call(bid) for seat, bid in trick["calls"]}
    seats = range(len(names))
    columns: dict[str, Sequence[object]] = {
        _("Bid"): [calls.get(seat, "") for seat in seats],
        _("Cards"): [pair or "" for pair in trick["pairs"]],
        _("Points"): deal["scores"],
        _("Chips") if scoreboard.rules.chips else _("Games"): _totals(view),
    }
    if scoreboard.rules.lemons != "off":
        columns[_("Lemons")] = deal["lemons"]
    if scoreboard.rules.folding:
        columns[_("Fold")] = [_("used") if seat in deal["folded"] else "" for seat in seats]
    table = Table("", *columns, box=None, pad_edge=False)
    for seat, name in enumerate(names):
        cells = [str(column[seat]) for column in columns.values()]
        table.add_row(name, *cells, style="bold" if seat == trick["bidder"] else None)
    parts: list[RenderableType] = [table]
    if deal["pots"]:
        parts.append(Text(_("Big pot {big}, small pot {small}", **deal["pots"])))
    parts += [Text(), Text("  ".join(view["hand"]), "bold cyan"), Text(_prompt(view, scoreboard))]
    title = _("Deal {number}, trick {n}", number=deal["number"] + 1, n=len(deal["tricks"]) + 1)
    return Panel(Group(*parts), title=title, expand=False)


def move_lines(
    seat: int, before: DealView, after: DealView, names: Sequence[str]
) -> Iterator[Text]:
    """What the move by `seat` has changed."""
    revealed = len(after["tricks"]) > len(before["tricks"])
    trick = after["trick"] if after["trick"] and not revealed else after["tricks"][-1]
    pair = trick["pairs"][seat]
    if pair is None:
        yield Text(f"{names[seat]}: {_call(trick['calls'][-1][1])}")
    elif seat == trick["bidder"] or seat in trick["folded"]:
        yield Text(
            f"{names[seat]}: {pair} ({_fate('ribs' if seat == trick['bidder'] else 'folded')})"
        )
    else:
        yield Text(f"{names[seat]}: {pair}")
    if revealed:
        yield Text()
        for each, name in enumerate(names):
            yield Text.assemble(
                "  " + set_cell_size(name, max(map(cell_len, names)) + 2),
                _revealed_pair(after, len(after["tricks"]) - 1, each),
            )
        yield Text(f"  {_outcome(trick, names)}\n", "italic")


def whole_deal(deal: DealView, names: Sequence[str]) -> Group:
    """A deal with a line for each seat and a column for each trick."""
    tricks = deal["tricks"]
    heads = [_("Bid {bid}", bid=trick["bid"]) for trick in tricks]
    table = Table("", *heads, _("Points"), box=None, pad_edge=False)
    for seat, name in enumerate(names):
        pairs = [_revealed_pair(deal, number, seat) for number in range(len(tricks))]
        table.add_row(name, *pairs, str(deal["scores"][seat]))
    title = Text(_("Deal {number}", number=deal["number"] + 1), "bold underline")
    return Group(Text(), title, table)


def standing(scoreboard: Scoreboard, names: Sequence[str]) -> Table:
    """Each seat's games or chips."""
    table = Table("", _("Chips") if scoreboard.rules.chips else _("Games"), box=box.SIMPLE_HEAD)
    for name, total in zip(names, scoreboard.result()["totals"], strict=True):
        table.add_row(
            name, f"{total:+}" if scoreboard.rules.chips else f"{total} / {scoreboard.rules.target}"
        )
    return table


def _totals(view: RibsTurn) -> list[int]:
    """Games won, or the chips that each seat has not yet put in a pot."""
    figures, trick = view["deal"]["figures"], view["deal"]["trick"]
    if "chips" not in figures or trick is None:
        return view["standing"]["totals"]
    chips = list(figures["chips"][-1])
    layers = [((trick["bidder"] or 0) + turn) % len(chips) for turn in range(len(chips))]
    movers = [seat or 0 for seat, _bid in trick["calls"]] + layers
    for seat, paid in zip(movers, figures["payments"][-1], strict=False):
        chips[seat] -= paid
    return chips


def _call(bid: int | None) -> str:
    return str(bid) if bid else pgettext("ribs", "Pass")


def _fate(fate: str) -> str:
    return {
        "ribs": _("ribs"),
        "safe": _("safe"),
        "beaten": _("beaten"),
        "cracks": _("cracks"),
        "cracked": _("lost"),
        "folded": _("folded"),
    }[fate]


def _revealed_pair(deal: DealView, number: int, seat: int) -> Text:
    trick, scores = deal["tricks"][number], deal["figures"]["scores"]
    fate, change = trick["fates"][seat], scores[number + 1][seat] - scores[number][seat]
    gain = f" {change:+}" if change else ""
    return Text(f"{trick['pairs'][seat]:<5} {_fate(fate)}{gain}", _STYLES.get(fate, "dim"))


def _outcome(trick: TrickView, names: Sequence[str]) -> str:
    params = {"bid": trick["bid"], "points": trick["beaten"]}
    if trick["outcome"] == "cracked":
        return _(
            "The ribs are cracked: all goes to {name}.", name=names[trick["fates"].index("cracks")]
        )
    if trick["outcome"] == "made":
        return _("The bid of {bid} is made: the beaten cards count {points}.", **params)
    return _("The bid of {bid} fails: the beaten cards count only {points}.", **params)


def _prompt(view: RibsTurn, scoreboard: Scoreboard) -> str:
    legal = view["legal_actions"]
    verb, _space, rest = legal[0].partition(" ")
    if verb == "bid" and int(rest) > scoreboard.rules.highest_makeable_bid:
        return _("Bid {bid} (b), which can never be made, or pass (p)?", bid=rest)
    if verb == "bid" and len(legal) > 1:
        return _("Bid {bid} (b), or pass (p)?", bid=rest)
    if verb in ("bid", "pass"):
        return _("Your only call is {call}. Press Enter.", call=rest or pgettext("ribs", "Pass"))
    if verb == "ribs":
        return _("Lay two cards as the ribs.")
    if legal[-1].startswith("fold"):
        return _("Play two cards, or fold them with f.")
    return _("Play two cards.")
