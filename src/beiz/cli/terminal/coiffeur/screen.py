"""What a Coiffeur player reads: the hand, the trick, the slate, and what has just happened."""

from collections.abc import Iterable, Iterator, Sequence

from rich.cells import cell_len, set_cell_size
from rich.columns import Columns
from rich.console import Group, RenderableType
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from beiz.cli.terminal.coiffeur.move_parser import numbered
from beiz.cli.terminal.coiffeur.slate import draw_slate
from beiz.games.coiffeur.cards import SUIT_NAMES, Card
from beiz.games.coiffeur.slate import Slate
from beiz.games.coiffeur.views import CoiffeurTurn, DealView, OpenTrickView, TrickView
from beiz.i18n import _
from beiz.i18n.coiffeur.names import card_name, contract_name, row_name, row_title

COLOURS = {"A": "green", "R": "red", "S": "blue", "B": "yellow"}

standing = draw_slate


def position(
    view: CoiffeurTurn, slate: Slate, names: Sequence[str], sides: Sequence[str]
) -> Columns:
    """All that the player needs for this move, with the slate beside it."""
    deal = view["deal"]
    number = {action: place for place, action in enumerate(numbered(view), 1)}
    if deal["trick"]:
        parts = [_declared(deal, names), _direction(deal), _trick(deal["trick"], names), Text()]
        parts.append(_hand(view["hand"], number))
    else:
        parts = [_hand(view["hand"], {}), Text(), _declarations(number, slate)]
    title = Text(_("Deal {number}", number=deal["number"] + 1))
    return Columns([draw_slate(slate, sides), Panel(Group(*parts), title=title, expand=False)])


def move_lines(
    seat: int, before: DealView, after: DealView, names: Sequence[str]
) -> Iterator[Text]:
    """What the move by `seat` has changed."""
    if not after["contract"]:
        yield Text(_("{name}: pass", name=names[seat]))
    elif not before["contract"]:
        yield _declared(after, names)
    else:
        taken = len(after["tricks"]) > len(before["tricks"])
        trick = after["trick"] if after["trick"] and not taken else after["tricks"][-1]
        card = trick["cards"][-1]
        yield Text.assemble(f"{names[seat]}: ", (card_name(card), COLOURS[card[0]]))
        if taken:
            yield _taken(after["tricks"][-1], names)


def whole_deal(deal: DealView, names: Sequence[str]) -> Group:
    """A deal with a column for each seat and a line for each trick. A > marks the lead."""
    table = Table("", *names, _("Points"), box=None)
    for number, trick in enumerate([*deal["tricks"], *filter(None, [deal["trick"]])], 1):
        cells = [Text() for _name in names]
        for turn, card in enumerate(trick["cards"]):
            cells[(trick["leader"] + turn) % len(names)] = Text(" " if turn else ">") + _card(card)
        if number <= len(deal["tricks"]):
            done = deal["tricks"][number - 1]
            cells[done["winner"]].append(" *", "bold")
            cells.append(Text(f"{done['points']:>3}"))
        table.add_row(f"{number:>2}", *cells)
    title = Text(_("Deal {number}", number=deal["number"] + 1), "bold underline")
    parts: list[RenderableType] = [Text(), title]
    parts += [Text(_("{name}: pass", name=names[seat])) for seat in deal["passed"]]
    if deal["contract"]:
        parts += [_declared(deal, names), table]
    if "written" in deal:
        sweep = {"match": _("Match"), "no-trick": _("No trick")}.get(deal["sweep"] or "")
        written = f"{deal['written']} ({sweep})" if sweep else deal["written"]
        parts.append(Text(_("Written on the slate: {points}", points=written), "bold"))
    return Group(*parts)


def _card(card: Card) -> Text:
    return Text(card, f"bold {COLOURS[card[0]]}")


def _declared(deal: DealView, names: Sequence[str]) -> Text:
    contract, row = deal["contract"] or "", deal["row"] or ""
    params = {"name": names[deal["declarer"] or 0], "contract": contract_name(contract)}
    if contract.partition("-")[0] == row and "row_name" not in deal:
        return Text(_("{name}: {contract}", **params), "bold")
    title = deal.get("row_name") or row_name(row)
    return Text(_("{name}: {contract}, as {row}", row=title, **params), "bold")


def _direction(deal: DealView) -> Text:
    done = len(deal["tricks"])
    mode = deal["plan"][done]
    how = {"obenabe": _("highest wins"), "undenufe": _("lowest wins")}.get(mode)
    how = how or _("trump: {suit}", suit=row_name(mode))
    return Text(_("Trick {n} of {all}, {how}", n=done + 1, all=len(deal["plan"]), how=how))


def _trick(trick: OpenTrickView, names: Sequence[str]) -> Text:
    lines = [
        Text.assemble(f"  {names[(trick['leader'] + turn) % len(names)]}: ", _card(card))
        for turn, card in enumerate(trick["cards"])
    ]
    return Text("\n").join(lines or [Text("  " + _("Your lead."))])


def _taken(trick: TrickView, names: Sequence[str]) -> Text:
    why = {
        "trump": _("highest trump"),
        "highest": _("highest of the suit led"),
        "lowest": _("lowest of the suit led"),
    }[trick["why"]]
    params = {"name": names[trick["winner"]], "why": why, "points": trick["points"]}
    return Text("  " + _("Trick to {name} ({why}): +{points}", **params) + "\n", "italic")


def _hand(hand: Iterable[Card], number: dict[str, int]) -> Text:
    """The hand, a suit to a line. While cards are played, only the legal ones have a number."""
    suits: dict[str, list[Text]] = {}
    for card in hand:
        if place := number.get(f"play {card}"):
            shown = Text.assemble((f"{place}:", "dim"), _card(card))
        else:
            shown = Text(card, "dim") if number else _card(card)
        suits.setdefault(card[0], []).append(shown)
    return Text("\n").join(
        Text.assemble((_suit_label(suit), COLOURS[suit]), Text(" ").join(cards))
        for suit, cards in suits.items()
    )


def _suit_label(suit: str) -> str:
    """The suit's name, as wide as the widest. A Japanese letter takes two cells."""
    widest = max(cell_len(row_name(name)) for name in SUIT_NAMES.values())
    return set_cell_size(row_name(SUIT_NAMES[suit]), widest + 2)


def _declarations(number: dict[str, int], slate: Slate) -> Text:
    titles = {f"declare {row.id}": row_title(row) for row in slate.rules.rows} | {"pass": _("Pass")}
    return Text("\n".join(f"{place:>2}  {titles[choice]}" for choice, place in number.items()))
