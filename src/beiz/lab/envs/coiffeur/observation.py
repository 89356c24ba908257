"""A Coiffeur view as an array. docs/research.md explains each field."""

from collections.abc import Mapping

from beiz.games.coiffeur.cards import DEAL_POINTS, INDEX, PACK, SUITS
from beiz.games.coiffeur.contracts import CONTRACTS, MISERE_VARIANTS, MODES
from beiz.games.coiffeur.deal import MATCH
from beiz.games.coiffeur.options import Rules
from beiz.games.coiffeur.views import CoiffeurView, DealView, StandingView
from beiz.lab.envs.layout import LARGEST, Bytes, Field, Layout

_CARDS = Field(len(PACK))
_NO_TRICK_CELL, _ZERO_CELL, _MATCH_CELL = 1, 2, 3 + DEAL_POINTS

# The fields whose sizes no rule changes; the others follow them.
OWN = {"hand": _CARDS}
SEAT = {
    "played": _CARDS,
    "to_act": Field(),
    "dealer": Field(),
    "passed": Field(),
    "declarer": Field(),
    "points": Field(high=DEAL_POINTS),
    "behind": Field(high=LARGEST),
}
SHARED = {
    "trick": _CARDS,
    "led": Field(len(SUITS)),
    "order": Field(len(PACK), len(PACK)),
    "mode": Field(len(MODES)),
}


def layout(rules: Rules) -> Layout:
    """The fields at a table with these rules."""
    rows = len(rules.rows)
    # Agents are trained on a layout, so only a table that plays the misère variants has them.
    varied = any(name in MISERE_VARIANTS for row in rules.rows for name in row.contracts)
    contracts = len(CONTRACTS) - (0 if varied else len(MISERE_VARIANTS))
    shared = SHARED | {"contract": Field(contracts), "row": Field(rows)}
    return Layout(rules.players, OWN, SEAT | {"cells": Field(rows, _MATCH_CELL)}, shared)


def fill(view: CoiffeurView, fields: Mapping[str, Bytes]) -> None:
    """Write a seat's view to zeroed fields. Between deals, the one just finished is shown."""
    players = view["players"]
    observer = view["seat"]
    assert observer is not None
    relative_seat = [(seat - observer) % players for seat in range(players)]
    _fill_slate(view["standing"], relative_seat, fields)
    fields["hand"][[INDEX[card] for card in view["hand"]]] = 1
    if view["to_act"] is not None:
        fields["to_act"][relative_seat[view["to_act"]]] = 1
    if deal := view["deal"] or view["previous"]:
        fields["dealer"][relative_seat[deal["dealer"]]] = 1
        fields["passed"][[relative_seat[seat] for seat in deal["passed"]]] = 1
        if deal["row"]:
            fields["row"][list(view["standing"]["cells"]).index(deal["row"])] = 1
            _fill_play(deal, relative_seat, fields)


def _fill_slate(slate: StandingView, relative_seat: list[int], fields: Mapping[str, Bytes]) -> None:
    totals = slate["totals"]
    sweeps = {
        (sweep["row"], sweep["side"]): _MATCH_CELL if sweep["kind"] == MATCH else _NO_TRICK_CELL
        for sweep in slate["sweeps"]
    }
    for seat, at in enumerate(relative_seat):
        side = seat % len(totals)
        fields["behind"][at] = min(max(totals) - totals[side], LARGEST)
        fields["cells"][at] = [
            0 if (points := cells[side]) is None else sweeps.get((row, side), _ZERO_CELL + points)
            for row, cells in slate["cells"].items()
        ]


def _fill_play(deal: DealView, relative_seat: list[int], fields: Mapping[str, Bytes]) -> None:
    players, running = len(relative_seat), deal["trick"]
    assert deal["declarer"] is not None
    fields["declarer"][relative_seat[deal["declarer"]]] = 1
    fields["contract"][CONTRACTS.index(deal["contract"])] = 1
    fields["points"][relative_seat, 0] = deal["points"]
    for number, trick in enumerate(filter(None, [*deal["tricks"], running])):
        for turn, card in enumerate(trick["cards"]):
            fields["played"][relative_seat[(trick["leader"] + turn) % players], INDEX[card]] = 1
            fields["order"][INDEX[card]] = number * players + turn + 1
    if running:
        fields["mode"][list(MODES).index(deal["plan"][len(deal["tricks"])])] = 1
        fields["trick"][[INDEX[card] for card in running["cards"]]] = 1
        if running["cards"]:
            fields["led"][list(SUITS.values()).index(running["cards"][0][0])] = 1
