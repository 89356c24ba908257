"""Each claim is checked in the real game, with all hands known, by playing the trick out."""

from collections import Counter
from itertools import chain

import pytest
from fixtures.coach.reasons import cases_by_code, codes
from fixtures.games.coiffeur_positions import random_deal, set_up

from beiz.coach.coiffeur.card_reasons import Because
from beiz.coach.hints import reason
from beiz.games.coiffeur.cards import SUITS
from beiz.games.coiffeur.contracts import CONTRACTS, contract
from beiz.games.coiffeur.trick import best_card, legal_cards


class Truth:
    def __init__(self, game, card):
        self.game, self.card, self.seat = game, card, game.to_act
        self.deal = game.view(None)["deal"]
        played = contract(self.deal["contract"], game.rules)
        self.mode, *self.later = played.plan[len(self.deal["tricks"]) :]
        self.values, self.value = played.values, played.values[card]
        self.hand = game.view(self.seat)["hand"]
        self.legal = [action.split()[1] for action in game.legal_actions()]
        others = [seat for seat in range(game.players) if seat != self.seat]
        self.out = [each for seat in others for each in game.view(seat)["hand"]]
        self.trumps_out = [each for each in self.out if each[0] == self.mode.trump]
        self.partner = (self.seat + 2) % 4 if game.rules.teams else None
        self.laid = self.deal["trick"]["cards"]
        self.must_trump = game.rules.must_trump
        self.beaters = self.beating(card)
        if self.laid:
            self.winning = best_card(self.laid, self.mode)
            self.holder = (
                self.deal["trick"]["leader"] + self.laid.index(self.winning)
            ) % game.players
            self.goes_over = best_card([*self.laid, card], self.mode) == card

    def beating(self, card):
        """The others' cards that beat `card`, and that a seat still to play may hold."""
        later = range(self.seat + 1, self.seat + self.game.players - len(self.laid))
        return [
            each
            for each in self.out
            if best_card([*self.laid, card, each], self.mode) == each
            and any(self.may_hold(seat % self.game.players, each) for seat in later)
        ]

    def may_hold(self, seat, card):
        """Whether all that `seat` has played would have been legal with `card` in its hand."""
        plan, must_trump = contract(self.deal["contract"], self.game.rules).plan, self.must_trump
        for trick, mode in zip(self.deal["tricks"], plan, strict=False):
            turn = (seat - trick["leader"]) % self.game.players
            *before, played = trick["cards"][: turn + 1]
            if played not in legal_cards([played, card], before, mode, must_trump=must_trump):
                return False
        return True

    @property
    def only_trumps_beat(self):
        return {each[0] for each in self.beaters} == {self.mode.trump}

    @property
    def best_of_suit(self):
        return best_card(self.of_suit([*self.hand, *self.out]), self.mode)

    def of_suit(self, cards):
        return [each for each in cards if each[0] == self.card[0]]

    def winners(self, card=None):
        """Every seat that can take this trick, however the others play."""

        def after(game, action):
            game = game.copy()
            game.move(action)
            view = game.view(None)
            tricks = (view["deal"] or view["previous"])["tricks"]
            if len(tricks) > len(self.deal["tricks"]):
                return {tricks[-1]["winner"]}
            return set().union(*(after(game, each) for each in game.legal_actions()))

        return after(self.game, f"play {card or self.card}")

    @property
    def is_sure(self):
        return self.winners() == {self.seat}

    def is_suit(self, name):
        return SUITS[name] == self.card[0]


def sets_up(t, card):
    rest = [each for each in t.of_suit(t.out) if each != card]
    kept = [each for each in t.of_suit(t.hand) if each != t.card]
    stays_best = all(best_card([*rest, *kept], mode) in kept for mode in t.later)
    return t.of_suit(t.beaters) == [card] and stays_best


def cheapest_winner(t):
    last = len(t.laid) == t.game.players - 1
    takers = [each for each in t.legal if best_card([*t.laid, each], t.mode) == each]
    sure = [each for each in takers if last or not t.beating(each)]
    return t.is_sure and all(best_card([t.card, each], t.mode) == each for each in sure)


def takes(t, n):
    last_trick = 0 if t.later else 5
    return t.is_sure and sum(map(t.values.get, t.laid)) + t.value + last_trick == n


def longest_suit(t, n):
    (suit, most), *others = Counter(each[0] for each in t.hand).most_common()
    return (suit, most) == (t.card[0], n) and all(count < n for _, count in others)


CLAIMS = {
    "last-trump-lower": lambda t: (
        len(t.trumps_out) == 1 and t.card[0] == t.mode.trump and t.is_sure
    ),
    "draws-trumps": lambda t, n: (
        t.card[0] == t.mode.trump and len(t.trumps_out) == n > 1 and not t.beaters and t.is_sure
    ),
    "calls-trumps": lambda t, n: t.card[0] == t.mode.trump and not t.laid and len(t.beaters) == n,
    "before-the-turn": lambda t: t.is_sure and t.later[0] != t.mode,
    "sure-lead": lambda t: t.is_sure and not t.beaters,
    "best-of-suit": lambda t, suit: (
        t.is_suit(suit) and t.only_trumps_beat and t.best_of_suit == t.card
    ),
    "best-outside": lambda t, suit: (
        t.is_suit(suit) and t.only_trumps_beat and t.best_of_suit in set(t.hand) - {t.card}
    ),
    "all-beat-it": lambda t, suit: t.is_suit(suit) and t.of_suit(t.out) == t.beaters != [],
    "sets-up": sets_up,
    "partners-suit": lambda t, suit: (
        t.is_suit(suit)
        and any(
            each["leader"] == t.partner and t.of_suit(each["cards"][:1])
            for each in t.deal["tricks"]
        )
    ),
    "longest-suit": longest_suit,
    "lead-at-risk": lambda t, n, card: t.value == n and card in t.of_suit(t.beaters),
    "clears-suit": lambda t, suit: (
        t.is_suit(suit)
        and t.of_suit(t.hand) == [t.card]
        and any(each[0] == t.mode.trump for each in t.hand if each != t.card)
    ),
    "cheap-lead": lambda t, suit: t.is_suit(suit) and not t.laid and t.value == 0,
    "open-lead": lambda t, n: len(t.beaters) == n,
    "overtakes": lambda t, card: (t.winning, t.holder) == (card, t.partner) and t.goes_over,
    "cheapest-winner": cheapest_winner,
    "takes": takes,
    "only-a-trump": lambda t, card: t.winning == card and t.goes_over and t.only_trumps_beat,
    "for-now": lambda t, card, n: t.winning == card and t.goes_over and len(t.beaters) == n,
    "ducks": lambda t, card: t.winning == card and t.seat not in t.winners(),
    "smears": lambda t, n: t.winners() == {t.partner} and t.value == n,
    "starves": lambda t, n: t.deal["declarer"] not in {t.seat, *t.winners()} and t.value == n,
    "no-points": lambda t: t.seat not in t.winners() and t.value == 0,
    "fewest-points": lambda t: (
        t.seat not in t.winners() and t.value == min(map(t.values.get, t.legal))
    ),
    "trusts-partner": lambda t, n: t.holder == t.partner and not t.goes_over and t.value == n,
    "adds-points": lambda t, n, card: t.winning == card and not t.goes_over and t.value == n,
}


def test_of_the_two_best_cards_of_a_suit_only_one_is_called_the_best():
    view = set_up(["RA RK", "", ""], "declare bells bells").view(0)
    given = [reason(view, f"play {card}")["code"] for card in ("RA", "RK")]
    assert given == ["best-of-suit", "best-outside"]


@pytest.fixture(scope="module")
def cases():
    anywhere = (random_deal(seed, 1 + seed * 7 % 36) for seed in range(1000))
    late_trump_leads = (random_deal(seed * len(CONTRACTS), 12) for seed in range(150))
    return cases_by_code(chain(anywhere, late_trump_leads))


@pytest.mark.parametrize("code", codes(Because))
def test_a_reason_for_a_card_is_true(cases, code):
    assert len(cases[code]) >= 5
    for game, action, params in cases[code]:
        assert CLAIMS[code](Truth(game, action.split()[1]), **params), (game.record(), action)
