"""What a seat knows for certain of the hidden cards, and dealing them in agreement with it."""

from typing import NamedTuple

import numpy as np

from beiz.bots.coiffeur.kernels.bits import Ints, at, below, compiled, inlined, scramble
from beiz.bots.coiffeur.kernels.rules import Terms, after, legal_cards, opening
from beiz.bots.coiffeur.kernels.terms import bits_of, terms_of
from beiz.bots.coiffeur.views import declared_in
from beiz.games.coiffeur.cards import INDEX
from beiz.games.coiffeur.options import Rules
from beiz.games.coiffeur.views import CoiffeurTurn

_EVERY_BYTE = 0x01010101


class Knowledge(NamedTuple):
    """One seat's certainties. `room` and `holders` give each seat a byte."""

    known: Ints  # by seat, the cards that it is known to have been dealt
    unseen: Ints  # the other cards, those with the fewest possible holders first
    holders: Ints  # for each of those, 255 for every seat that may hold it
    room: int  # how many of them each seat holds


def cards_played(view: CoiffeurTurn) -> Ints:
    """The cards of the running deal, in the order of play."""
    deal = view["deal"]
    tricks = [*deal["tricks"], deal["trick"]] if deal["trick"] else []
    return np.array([INDEX[card] for trick in tricks for card in trick["cards"]], dtype=np.int64)


def knowledge_of(view: CoiffeurTurn, rules: Rules) -> Knowledge:
    """What the view's seat knows for certain."""
    known, barred = np.zeros((2, rules.players), dtype=np.int64)
    if view["deal"]["contract"]:
        declared = declared_in(view)
        terms = terms_of(rules, declared.contract, declared.declarer)
        _read_plays(terms, cards_played(view), known, barred)
    known[view["seat"]] |= bits_of(view["hand"])
    barred[view["seat"]] = -1
    unseen = np.flatnonzero(~known.sum() >> np.arange(36) & 1)
    may_hold = ~barred >> unseen[:, None] & 1
    order = np.argsort(may_hold.sum(axis=1), kind="stable")
    bytes_ = 1 << 8 * np.arange(rules.players)
    room = np.array([rules.tricks - int(cards).bit_count() for cards in known])
    return Knowledge(known, unseen[order], 255 * may_hold[order] @ bytes_, int(room @ bytes_))


@compiled
def _read_plays(terms: Terms, cards: Ints, known: Ints, barred: Ints) -> None:
    """A seat cannot hold a card beside which one of its plays would have been illegal."""
    position = opening(terms)
    for index in range(len(cards)):
        played = 1 << cards[index]
        known[position.seat] |= played
        for other in range(36):
            if legal_cards(terms, position, played | 1 << other) & played == 0:
                barred[position.seat] |= 1 << other
        position = after(terms, position, cards[index])


@inlined
def _try_to_deal(knowledge: Knowledge, hands: Ints, key: int) -> float:
    """Deal the unseen cards once. Returns the deal's weight, or 0 at a dead end."""
    for seat in range(len(hands)):
        hands[seat] = at(knowledge.known, seat)
    room, weight = knowledge.room, 1.0
    for index in range(len(knowledge.unseen)):
        running = (room & at(knowledge.holders, index)) * _EVERY_BYTE
        places = running >> 24 & 255
        if places == 0:
            return 0.0
        place = below(scramble(key + index), places)
        seat = (place >= running & 255) + (place >= running >> 8 & 255)
        seat += place >= running >> 16 & 255
        hands[np.uint64(seat)] |= 1 << at(knowledge.unseen, index)
        room -= 1 << 8 * seat
        weight *= places
    return weight


@inlined
def deal_hidden(knowledge: Knowledge, hands: Ints, key: int) -> float:
    """Fill `hands` with a possible deal. Its weight makes all possible deals equally likely."""
    for _ in range(1_000_000):
        key = scramble(key + 64)
        weight = _try_to_deal(knowledge, hands, key)
        if weight > 0:
            return weight
    raise ValueError("No deal agrees with this view.")
