"""Who probably holds what, and why. The shares are counted in worlds, never in the real hands."""

from collections.abc import Iterator
from dataclasses import asdict
from typing import NamedTuple

from beiz.bots.coiffeur.views import declared_in, rules_of
from beiz.coach.coiffeur.forecast import Forecast, in_ten
from beiz.coach.interfaces import Reason, Why
from beiz.games.coiffeur.cards import INDEX, PACK, RANKS, SUIT_NAMES, SUITS, Card, puur
from beiz.games.coiffeur.contracts import Mode
from beiz.games.coiffeur.redeal import possible_holders
from beiz.games.coiffeur.trick import best_card
from beiz.games.coiffeur.views import CoiffeurTurn
from beiz.games.errors import N_
from beiz.games.interfaces import Json

TELLING = 0.15  # how far a share must lie from a blind guess: four standard errors
LIKELY, MOST_SHOWN = 0.55, 6
TOP = 3  # a suit's best cards, of which a call or a lead says something


class Clue(Why):
    """What a player has done, and what that says of the hand. `n` counts the card in that hand."""

    LACKS_SUIT = N_("Did not follow {suit}, and so holds none.")
    LACKS_TRUMPS = N_("Did not follow trumps, and so holds none, except perhaps the Puur.")
    DECLARED = N_("Declared {contract}. That points to the {card}: {n} of 10 likely deals.")
    PASSED = N_("Passed. That speaks against the {card}: {n} of 10 likely deals.")
    LED_TOP = N_(
        "Led the {other_card}, often the top of a run. That points to the {card}: {n} of 10 likely "
        "deals."
    )
    THREW_AWAY = N_(
        "Threw away {suit} first, often a weak suit. That speaks against the {card}: {n} of 10 "
        "likely deals."
    )
    STAYED_UNDER = N_(
        "Did not beat the {other_card}. That speaks against the {card}: {n} of 10 likely deals."
    )


class _Play(NamedTuple):
    card: Card
    onto: list[Card]
    mode: Mode
    is_opposed: bool  # whether the other side was winning the trick


def holdings(view: CoiffeurTurn, forecast: Forecast) -> list[Json]:
    """For each other seat, in the order of play: its likely cards, and the clues to its hand."""
    seats = [(view["seat"] + turn) % view["players"] for turn in range(1, view["players"])]
    guesses = _Guesses(view, forecast)
    return [
        {
            "seat": seat,
            "cards": guesses.likely(seat),
            "clues": list(map(asdict, guesses.clues(seat))),
        }
        for seat in seats
    ]


def _is_top(card: Card, mode: Mode) -> bool:
    return mode.strength[card] >= len(RANKS) - TOP


class _Guesses:
    def __init__(self, view: CoiffeurTurn, forecast: Forecast) -> None:
        self.view, self.forecast = view, forecast
        self.plays: list[list[_Play]] = [[] for _ in range(view["players"])]
        tricks = [*view["deal"]["tricks"], declared_in(view).trick]
        for trick, mode in zip(tricks, forecast.contract.plan, strict=False):
            seats = [(trick["leader"] + turn) % view["players"] for turn in range(view["players"])]
            for turn, card in enumerate(trick["cards"]):
                onto = trick["cards"][:turn]
                winning = seats[onto.index(best_card(onto, mode)) if onto else 0]
                is_opposed = forecast.allies[winning] != forecast.allies[seats[turn]]
                self.plays[seats[turn]].append(_Play(card, onto, mode, is_opposed))
        seen = {*view["hand"], *(play.card for plays in self.plays for play in plays)}
        self.out = [card for card in PACK if card not in seen]
        self.holders = possible_holders(rules_of(view), view["deal"], self.out)

    def likely(self, seat: int) -> dict[Card, float]:
        """The cards that it surely holds, or far more often than a blind guess says."""
        shares = {
            card: round(self._share(seat, card), 2)
            for card in self.out
            if self._blind(seat, card) == 1 or self._surprise(seat, card) >= TELLING
        }
        ranked = sorted(shares, key=lambda card: -shares[card])
        return {
            card: shares[card]
            for place, card in enumerate(ranked)
            if shares[card] >= (LIKELY if place < MOST_SHOWN else 1)
        }

    def clues(self, seat: int) -> Iterator[Reason]:
        """What is certain, and then the most telling clue of each kind."""
        yield from self._voids(seat)
        telling: dict[Clue, Reason] = {}
        cards: set[Card] = set()
        weighed = [
            (way * self._surprise(seat, card), clue, card, params)
            for clue, card, way, params in self._signs(seat)
        ]
        for weight, clue, card, params in sorted(weighed, key=lambda each: -each[0]):
            if weight >= TELLING and clue not in telling and card not in cards:
                n = in_ten(self.forecast.holder[:, INDEX[card]] == seat)
                telling[clue] = clue(card=card, n=n, **params)
                cards.add(card)
        yield from telling.values()

    def _share(self, seat: int, card: Card) -> float:
        return float((self.forecast.holder[:, INDEX[card]] == seat).mean())

    def _blind(self, seat: int, card: Card) -> float:
        """The chance from the sizes of the hands alone, among those who may hold the card."""
        tricks = len(self.forecast.contract.plan)
        others = set(self.holders[card]) - {self.view["seat"]}
        sizes = {each: tricks - len(self.plays[each]) for each in others}
        return sizes.get(seat, 0) / sum(sizes.values())

    def _surprise(self, seat: int, card: Card) -> float:
        return self._share(seat, card) - self._blind(seat, card)

    def _out_in(self, suit: str, mode: Mode) -> list[Card]:
        """The best first."""
        of_suit = [card for card in self.out if card[0] == suit]
        return sorted(of_suit, key=mode.strength.__getitem__, reverse=True)

    def _tops_out(self, suit: str, mode: Mode) -> list[Card]:
        return [card for card in self._out_in(suit, mode) if _is_top(card, mode)]

    def _discards(self, seat: int) -> list[_Play]:
        """To trump proves nothing, as a player who could follow may do it too."""
        return [
            play
            for play in self.plays[seat]
            if play.onto and play.card[0] not in (play.onto[0][0], play.mode.trump)
        ]

    def _voids(self, seat: int) -> Iterator[Reason]:
        for suit in dict.fromkeys(play.onto[0][0] for play in self._discards(seat)):
            out = [card for card in self.out if card[0] == suit]
            if puur(suit) in out and seat in self.holders[puur(suit)]:
                yield Clue.LACKS_TRUMPS()
            elif out:
                yield Clue.LACKS_SUIT(suit=SUIT_NAMES[suit])

    def _signs(self, seat: int) -> Iterator[tuple[Clue, Card, int, Json]]:
        """Each clue that may apply, with a card that it makes likelier (1) or less likely (-1)."""
        played, deal = self.forecast.contract, self.view["deal"]
        if played.misere:
            return
        first, declarer = played.plan[0], declared_in(self.view).declarer
        suits = [first.trump] if first.trump else list(SUITS.values())
        for card in (card for suit in suits for card in self._tops_out(suit, first)):
            if seat == declarer:
                yield Clue.DECLARED, card, 1, {"contract": played.name}
            # A card that the declaration accounts for says nothing about a pass.
            elif seat in deal["passed"] and self._surprise(declarer, card) < TELLING:
                yield Clue.PASSED, card, -1, {}
        for play in self._discards(seat)[:1]:
            for card in self._out_in(play.card[0], play.mode)[:1]:
                yield Clue.THREW_AWAY, card, -1, {"suit": SUIT_NAMES[play.card[0]]}
        for play in self.plays[seat]:
            out, mode = self._out_in(play.card[0], play.mode), play.mode
            if out and not play.onto:
                if _is_top(out[0], mode) and best_card([play.card, out[0]], mode) == play.card:
                    yield Clue.LED_TOP, out[0], 1, {"other_card": play.card}
            elif out and play.is_opposed:
                winning = best_card([*play.onto, play.card], mode)
                if winning != play.card and best_card([*play.onto, out[0]], mode) == out[0]:
                    yield Clue.STAYED_UNDER, out[0], -1, {"other_card": winning}
