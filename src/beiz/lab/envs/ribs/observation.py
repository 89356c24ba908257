"""A Ribs view as an array. docs/research.md explains each field."""

from collections.abc import Mapping
from typing import cast

from beiz.games.ribs.cards import INDEX, RANKS, TRICKS, lemon_score
from beiz.games.ribs.options import PLAYERS, Rules
from beiz.games.ribs.views import FACE_DOWN, RibsView, TrickView
from beiz.lab.envs.layout import LARGEST, Bytes, Field, Layout

_MOST_POINTS = 10 * PLAYERS[-1]
_PAIR = Field(len(RANKS), 2)

OWN = {"hand": Field(len(RANKS), 2 * TRICKS), "ribs": _PAIR, "fold": _PAIR}
SEAT = {
    "shown": Field(TRICKS * len(RANKS), 2),
    "bids": Field(TRICKS, _MOST_POINTS),
    "folded": Field(TRICKS),
    "to_act": Field(),
    "dealer": Field(),
    "passed": Field(),
    "bidder": Field(),
    "points": Field(high=_MOST_POINTS),
    "lemons": Field(high=PLAYERS[-1]),
    "standing": Field(high=LARGEST),
}
SHARED = {
    "trick": Field(TRICKS),
    "phase": Field(3),
    "bid": Field(high=_MOST_POINTS),
    "deals": Field(high=LARGEST),
}


def layout(rules: Rules) -> Layout:
    """The fields at a table with these rules."""
    return Layout(rules.players, OWN, SEAT, SHARED)


def fill(view: RibsView, fields: Mapping[str, Bytes]) -> None:
    """Write a seat's view to zeroed fields. Between deals, the one just finished is shown."""
    players, rules, totals = view["players"], view["rules"], view["standing"]["totals"]
    observer = view["seat"]
    assert observer is not None
    relative_seat = [(seat - observer) % players for seat in range(players)]
    behind = [min(max(totals) - total, LARGEST) for total in totals]
    fields["standing"][relative_seat, 0] = behind if rules["chips"] else totals
    fields["deals"][0] = min(len(view["standing"]["deals"]), LARGEST)
    _count(view["hand"], fields["hand"])
    if not (deal := view["deal"] or view["previous"]):
        return
    fields["dealer"][relative_seat[deal["dealer"]]] = 1
    fields["lemons"][relative_seat, 0] = deal["lemons"]
    fields["points"][relative_seat, 0] = [
        score - lemon_score(lemons, players, rules["lemons"])
        for score, lemons in zip(deal["scores"], deal["lemons"], strict=True)
    ]
    for number, trick in enumerate(deal["tricks"]):
        _fill_trick(trick, number, relative_seat, fields, hidden=None)
    if running := deal["trick"]:
        number = len(deal["tricks"])
        is_open = rules["open_last_trick"] and number == TRICKS - 1
        _fill_trick(
            running, number, relative_seat, fields, hidden=None if is_open else running["bidder"]
        )
        _fill_running(running, relative_seat, fields)
        assert view["to_act"] is not None
        fields["trick"][number] = fields["to_act"][relative_seat[view["to_act"]]] = 1


def _fill_trick(
    trick: TrickView,
    number: int,
    relative_seat: list[int],
    fields: Mapping[str, Bytes],
    hidden: int | None,
) -> None:
    """`hidden` is the seat whose ribs are face down."""
    for seat, bid in _calls(trick):
        if bid:
            fields["bids"][relative_seat[seat], number] = bid
    for seat, pair in enumerate(trick["pairs"]):
        cards = [] if pair in (None, FACE_DOWN) else pair.split()
        if seat in trick["folded"]:
            fields["folded"][relative_seat[seat], number] = 1
        if seat != hidden and seat not in trick["folded"]:
            _count(cards, fields["shown"][relative_seat[seat], number * len(RANKS) :])
        elif relative_seat[seat] == 0:
            _count(cards, fields["ribs" if seat == hidden else "fold"])


def _fill_running(trick: TrickView, relative_seat: list[int], fields: Mapping[str, Bytes]) -> None:
    for seat, bid in _calls(trick):
        if bid is None:
            fields["passed"][relative_seat[seat]] = 1
        elif bid == trick["bid"]:
            fields["bidder"][relative_seat[seat]] = 1
    fields["bid"][0] = trick["bid"]
    fields["phase"][(trick["bidder"] is not None) + any(trick["pairs"])] = 1


def _calls(trick: TrickView) -> list[tuple[int, int | None]]:
    """Each call as its seat and its bid, which is None for a pass."""
    return cast("list[tuple[int, int | None]]", trick["calls"])


def _count(cards: list[str], counts: Bytes) -> None:
    for card in cards:
        counts[INDEX[card]] += 1
