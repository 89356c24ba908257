"""Dealing the unseen cards anew, so that everything played so far stays legal."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import factorial, prod

from beiz.games.chance import Source
from beiz.games.coiffeur import cards
from beiz.games.coiffeur.cards import PACK, Card
from beiz.games.coiffeur.contracts import MODES, Mode
from beiz.games.coiffeur.options import Rules
from beiz.games.coiffeur.trick import legal_cards
from beiz.games.coiffeur.views import CoiffeurView, DealView
from beiz.games.events import Hands
from beiz.games.interfaces import Json

Seats = tuple[int, ...]


def standing_before(view: CoiffeurView) -> Json:
    """The slate as it was before the view's previous deal."""
    standing, previous = view["standing"], view["previous"]
    if previous is None or previous["row"] is None or previous["declarer"] is None:
        raise ValueError("the view has no finished deal")
    row, side = previous["row"], previous["declarer"] % len(standing["totals"])
    cells = list(standing["cells"][row])
    cells[side] = None
    return {
        "cells": standing["cells"] | {row: cells},
        "sweeps": standing["sweeps"][:-1] if previous["sweep"] else standing["sweeps"],
        "cuts": {name: order for name, order in standing["cuts"].items() if name != row},
    }


def redeal(
    rules: Rules, deal: DealView, seat: int | None, hand: Sequence[Card], source: Source
) -> tuple[Hands, list[str]]:
    """Hands and actions that lead to `deal` as `seat`, holding `hand`, has seen it."""
    actions = ["pass"] * len(deal["passed"])
    if deal["contract"]:
        actions.append(f"declare {deal['row']} {deal['contract']}")
    known: list[list[Card]] = [[] for _ in range(rules.players)]
    for player, card, _, _ in _plays(deal, rules.players):
        actions.append(f"play {card}")
        known[player].append(card)
    if seat is not None and "hands" not in deal:
        known[seat] += hand
    seen = {card for held in known for card in held}
    holders = possible_holders(rules, deal, [card for card in PACK if card not in seen])
    spaces = tuple(rules.tricks - len(held) for held in known)
    for card, holder in _deal_uniformly(holders, spaces, source):
        known[holder].append(card)
    return tuple(tuple(cards.sort(held)) for held in known), actions


def _plays(deal: DealView, players: int) -> Iterator[tuple[int, Card, list[Card], Mode]]:
    """Each card played: by whom, onto which cards, and in which mode."""
    tricks = [*deal["tricks"], *([deal["trick"]] if deal["trick"] else [])]
    for trick, mode in zip(tricks, deal["plan"], strict=False):
        for turn, card in enumerate(trick["cards"]):
            yield (trick["leader"] + turn) % players, card, trick["cards"][:turn], MODES[mode]


def possible_holders(rules: Rules, deal: DealView, unseen: list[Card]) -> dict[Card, Seats]:
    """A seat may hold a card unless, holding it, one of its plays would have been illegal."""
    holders = {card: set(range(rules.players)) for card in unseen}
    for player, played, trick, mode in _plays(deal, rules.players):
        if not trick or played[0] == trick[0][0]:
            continue
        for card in unseen:
            if played not in legal_cards([played, card], trick, mode, must_trump=rules.must_trump):
                holders[card].discard(player)
    return {card: tuple(sorted(seats)) for card, seats in holders.items()}


def _deal_uniformly(
    holders: dict[Card, Seats], spaces: tuple[int, ...], source: Source
) -> Iterator[tuple[Card, int]]:
    """Give each card to a seat that may hold it. Every possible deal is equally likely."""
    order = sorted(holders, key=lambda card: (len(holders[card]), holders[card]))
    restricted = tuple(holders[card] for card in order if len(holders[card]) < len(spaces))
    pick = source.below(_count_deals(restricted, spaces), "redeal", 0)
    for index, card in enumerate(order):
        for seat in holders[card]:
            ways = _count_deals(restricted[index + 1 :], _one_fewer(spaces, seat))
            if pick < ways:
                spaces = _one_fewer(spaces, seat)
                yield card, seat
                break
            pick -= ways


@lru_cache(maxsize=1 << 14)
def _count_deals(restricted: tuple[Seats, ...], spaces: tuple[int, ...]) -> int:
    """The ways to fill each seat's `spaces`: with the `restricted` cards, then with the rest."""
    if min(spaces) < 0:
        return 0
    if not restricted:
        return factorial(sum(spaces)) // prod(map(factorial, spaces))
    return sum(_count_deals(restricted[1:], _one_fewer(spaces, seat)) for seat in restricted[0])


def _one_fewer(spaces: tuple[int, ...], seat: int) -> tuple[int, ...]:
    return (*spaces[:seat], spaces[seat] - 1, *spaces[seat + 1 :])
