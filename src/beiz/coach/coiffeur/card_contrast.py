"""What makes one card differ from another: what it keeps, sets up, draws, signals or gives away.

Each candidate is an event that is counted in the same worlds after both cards. Of those that are
clearly likelier after this card, and that point the right way, the weightiest is told.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from beiz.bots.coiffeur.conventions import Convention, conventions_in
from beiz.bots.coiffeur.views import declared_in
from beiz.coach.coiffeur.card_sentences import Differs, Signals
from beiz.coach.coiffeur.forecast import Bools, Forecast, Told, in_ten, lead_of
from beiz.games.coiffeur.cards import DEAL_POINTS, INDEX, PACK, SUIT_NAMES, Card
from beiz.games.coiffeur.trick import best_card
from beiz.games.coiffeur.views import CoiffeurTurn
from beiz.games.interfaces import Json

# About how many card points hang on an event. They only decide which true sentence is told, so an
# event with a plain cause is given more than a bare outcome.
TRICK, PLANNED_TRICK, RUFF, DRAWN_CARD, MATCH, TOTAL = 12, 20, 24, 8, 50, 4
ENTRY, POSTPONED_TRICK, LAST_TRICK = 9, 2, 7
OWN_POINTS, OTHER_POINTS = 2.0, 0.6  # times the points of one of the two cards, and of another
SIGNAL = 3.0  # in all, since a signal is given in every world
COSTLY = 8  # card points
MOSTLY, OFTEN = 0.7, 0.35  # shares of the worlds
# These count what would follow the other card, so this card's typical line cannot show it.
OF_THE_OTHER_CARD = (Differs.SPENDS_WINNER, Differs.SHEDS_WINNER, Differs.SPENDS_ENTRY)


class _Event(NamedTuple):
    """Where it happens after this card and after the other, and what taking it is worth."""

    why: Differs
    here: Bools
    there: Bools
    stake: float
    params: Json


def _either_way(
    more: Differs, less: Differs, here: Bools, there: Bools, stake: float, **params: object
) -> Iterator[_Event]:
    """An event, and its opposite."""
    yield _Event(more, here, there, stake, params)
    yield _Event(less, ~here, ~there, -stake, params)


class Contrast:
    """One of two cards, each with its forecast."""

    def __init__(
        self, view: CoiffeurTurn, card: Card, other: Card, here: Forecast, there: Forecast
    ) -> None:
        self.view, self.card, self.other, self.here, self.there = view, card, other, here, there
        self.now, self.contract = here.now, here.contract
        self.mode, self.is_lead = here.contract.plan[here.now], not declared_in(view).trick["cards"]
        gathered = {each for trick in view["deal"]["tricks"] for each in trick["cards"]}
        self.in_play = [each for each in PACK if each not in gathered]
        seen = {*view["hand"], *declared_in(view).trick["cards"]}
        self.out = [each for each in self.in_play if each not in seen]

    def told(self, *, is_merit: bool) -> Told | None:
        """The card's weightiest merit over the other, or else its weightiest fault."""
        # In a misère, all that a side takes counts against it.
        sign = 1 if is_merit != self.contract.misere else -1
        weighed = [
            (sign * event.stake * lead_of(event.here, event.there), event)
            for event in self._events()
            if sign * event.stake > 0
        ]
        weight, event = max(weighed, key=lambda each: each[0])
        if weight < SIGNAL and (signal := self.signal(is_merit=is_merit)):
            return signal
        if not weight:
            return self._points_in_trick(sign)
        counts = {"n": in_ten(event.here), "m": in_ten(event.there), "other_card": self.other}
        shown = {name: each for name, each in counts.items() if f"{{{name}}}" in event.why.value}
        is_own = event.why not in OF_THE_OTHER_CARD
        return Told(event.why(**event.params, **shown), event.here if is_own else None)

    def signal(self, *, is_merit: bool) -> Told | None:
        """A convention that this card keeps and the other breaks, or else the reverse."""
        if not self.view["rules"]["teams"]:
            return None
        keeping, breaking = (self.card, self.other) if is_merit else (self.other, self.card)
        own, broken = SUIT_NAMES[self.card[0]], SUIT_NAMES[breaking[0]]
        sentences = {
            Convention.TOP_OF_A_RUN: (Signals.SHOWS_RUN(suit=own), Signals.HIDES_RUN(card=keeping)),
            Convention.WEAK_DISCARD: (
                Signals.SHOWS_WEAK_SUIT(suit=own),
                Signals.DENIES_STRONG_SUIT(suit=own),
            ),
            Convention.PARTNERS_SUIT: (
                Signals.HEEDS_DISCARD(suit=broken),
                Signals.IGNORES_DISCARD(suit=broken),
            ),
        }
        for convention, cards in conventions_in(self.view).items():
            is_rival = convention != Convention.TOP_OF_A_RUN or keeping[0] == breaking[0]
            if is_rival and keeping in cards.keeps and breaking in cards.breaks:
                merit, fault = sentences[convention]
                return Told(merit if is_merit else fault)
        return None

    def _points_in_trick(self, sign: int) -> Told | None:
        """Where the trick mostly goes one way after either card, their values differ in it."""
        points, other_points = (self.contract.values[each] for each in (self.card, self.other))
        here, there = self.here.ours[:, self.now], self.there.ours[:, self.now]
        if points == other_points:
            return None
        if (points > other_points) == (sign > 0):
            why = Differs.ADDS_MORE if sign > 0 else Differs.ADDS_LESS
        else:
            why, here, there = Differs.COSTS_LESS if sign > 0 else Differs.COSTS_MORE, ~here, ~there
        if min(here.mean(), there.mean()) < MOSTLY:
            return None
        compared = {"points": points, "other_points": other_points, "other_card": self.other}
        return Told(why(n=in_ten(here), **compared), here)

    def _events(self) -> Iterator[_Event]:
        yield from self._this_trick()
        yield from self._card_kept()
        yield from self._later_winners()
        yield from self._points()
        yield from self._drawing()
        yield from self._ruffing()
        yield from self._whole_deal()

    def _this_trick(self) -> Iterator[_Event]:
        here, there = self.here.ours[:, self.now], self.there.ours[:, self.now]
        points = max(each.points[:, self.now].mean() for each in (self.here, self.there))
        # A winner that is not led now can mostly be led later.
        stake = max(points, TOTAL) / (2 if self.is_lead else 1)
        yield from _either_way(Differs.TAKES_TRICK, Differs.GIVES_TRICK, here, there, stake)
        ruffs = (_ruffs_against(each)[:, self.now] for each in (self.here, self.there))
        if self.is_lead:
            yield _Event(Differs.GETS_TRUMPED, next(ruffs), next(ruffs), -PLANNED_TRICK, {})

    def _card_kept(self) -> Iterator[_Event]:
        """Each move keeps the other's card."""
        here, there, card, other = self.here, self.there, INDEX[self.card], INDEX[self.other]
        kept, spent = here.wins[:, other], there.wins[:, card]
        keeping, spending = self._keeping(other, there, here), self._keeping(card, here, there)
        yield _Event(Differs.KEEPS_WINNER, kept, spent, keeping, {"card": self.other})
        why = Differs.SHEDS_WINNER if self.contract.misere else Differs.SPENDS_WINNER
        yield _Event(why, spent, kept, -spending, {})
        if self.is_lead and not self.contract.misere:
            kept, spent = kept & ~here.leads[:, other], spent & ~there.leads[:, card]
            yield _Event(Differs.KEEPS_ENTRY, kept, spent, ENTRY, {"card": self.other})
            yield _Event(Differs.SPENDS_ENTRY, spent, kept, -ENTRY, {})

    def _keeping(self, card: int, playing: Forecast, keeping: Forecast) -> float:
        """What a card's later trick is worth: little, if playing it now would gain one too."""
        gained = playing.ours[:, self.now].mean() - keeping.ours[:, self.now].mean()
        now = playing.wins[:, card].mean() if self.is_lead else max(gained, 0)
        return float(now * POSTPONED_TRICK + (1 - now) * PLANNED_TRICK)

    def _later_winners(self) -> Iterator[_Event]:
        for held in self.view["hand"]:
            if held in (self.card, self.other):
                continue
            more, less, gain, loss = Differs.LATER_WINNER, Differs.LATER_LOSER, TRICK, TRICK
            if self._is_threatened(held) and not self.contract.misere:
                if self.is_lead and held[0] == self.card[0]:
                    more, gain = Differs.SETS_UP_WINNER, PLANNED_TRICK
                if self._guards(self.other, held):
                    more, gain = Differs.KEEPS_GUARD, PLANNED_TRICK
                if self._guards(self.card, held):
                    less, loss = Differs.SPENDS_GUARD, PLANNED_TRICK
            here, there = self.here.wins[:, INDEX[held]], self.there.wins[:, INDEX[held]]
            yield _Event(more, here, there, gain, {"card": held})
            yield _Event(less, ~here, ~there, -loss, {"card": held})

    def _is_threatened(self, held: Card) -> bool:
        """Whether another hand has a better card of its suit."""
        return best_card([held, *self._out_in(held[0])], self.mode) != held

    def _guards(self, guard: Card, held: Card) -> bool:
        """Whether `guard` is a weaker card of its suit, and only one of the two moves spends it."""
        is_weaker = guard[0] == held[0] and best_card([held, guard], self.mode) == held
        return is_weaker and self.card[0] != self.other[0] and not self.is_lead

    def _out_in(self, suit: str) -> list[Card]:
        return [each for each in self.out if each[0] == suit]

    def _points(self) -> Iterator[_Event]:
        for each in self.in_play:
            points = self.contract.values[each]
            gained = self.here.gained[:, INDEX[each]], self.there.gained[:, INDEX[each]]
            if each == self.card:
                sentences = Differs.BANKS_POINTS, Differs.GIVES_POINTS
                yield from _either_way(*sentences, *gained, OWN_POINTS * points, points=points)
            elif each == self.other:
                sentences, stake = (
                    (Differs.SAVES_POINTS, Differs.STRANDS_POINTS),
                    OWN_POINTS * points,
                )
                yield from _either_way(*sentences, *gained, stake, card=each, points=points)
            elif points >= COSTLY:
                sentences, stake = (Differs.CATCHES_CARD, Differs.LOSES_CARD), OTHER_POINTS * points
                yield from _either_way(*sentences, *gained, stake, card=each, points=points)

    def _drawing(self) -> Iterator[_Event]:
        """Drawing a card matters if it stands above one that is kept."""
        kept = [each for each in self.view["hand"] if each[0] == self.card[0] and each != self.card]
        if self.is_lead and not self.contract.misere and any(map(self._is_threatened, kept)):
            top = best_card(self._out_in(self.card[0]), self.mode)
            here, there = (
                (each.trick_of[:, INDEX[top]] == self.now)
                & ~each.allies[each.holder[:, INDEX[top]]]
                for each in (self.here, self.there)
            )
            if here.mean() >= OFTEN:
                yield _Event(Differs.DRAWS_CARD, here, there, DRAWN_CARD, {"card": top})

    def _ruffing(self) -> Iterator[_Event]:
        trump, both, suit = self.mode.trump, (self.here, self.there), self.card[0]
        if self.is_lead and suit != self.other[0]:
            here, there = (_ever(_ruffs_against(each)[:, self.now :]) for each in both)
            if suit == trump:
                yield _Event(Differs.STOPS_RUFFS, ~here, ~there, RUFF, {})
            elif self.other[0] == trump:
                yield _Event(Differs.ALLOWS_RUFFS, here, there, -RUFF, {})
        if trump and [each[0] for each in self.view["hand"]].count(suit) == 1:
            own = (
                each.trumped & (each.led == suit) & (each.winners == self.view["seat"])
                for each in both
            )
            here, there = (_ever(ruffs[:, self.now + 1 :]) for ruffs in own)
            yield _Event(Differs.PREPARES_RUFF, here, there, RUFF, {"suit": SUIT_NAMES[suit]})

    def _whole_deal(self) -> Iterator[_Event]:
        here, there = self.here, self.there
        last = here.ours[:, -1], there.ours[:, -1]
        yield from _either_way(Differs.TAKES_LAST, Differs.GIVES_LAST, *last, LAST_TRICK)
        every = ~_ever(~here.ours), ~_ever(~there.ours)
        yield from _either_way(Differs.TAKES_ALL, Differs.GIVES_ONE, *every, MATCH)
        some = _ever(here.ours), _ever(there.ours)
        yield from _either_way(Differs.TAKES_ONE, Differs.GIVES_ALL, *some, MATCH)
        for score in range(10, DEAL_POINTS, 10):
            more = here.taken >= score, there.taken >= score
            yield from _either_way(
                Differs.TAKES_MORE, Differs.TAKES_LESS, *more, TOTAL, score=score
            )


def _ever(by_trick: Bools) -> Bools:
    """By world: whether it happens in any trick."""
    return np.asarray(by_trick.any(axis=1))


def _ruffs_against(forecast: Forecast) -> Bools:
    """By world and trick: whether the other side takes it by trumping."""
    return forecast.trumped & ~forecast.ours
