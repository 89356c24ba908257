"""Each claim is put to the trick's judge, with the cards that the mover really cannot see."""

from itertools import chain

import pytest
from fixtures.coach.reasons import cases_by_code, codes
from fixtures.games.playing import play, play_at_random
from fixtures.games.ribs_positions import position, random_moments

import beiz
from beiz.coach.ribs.reasons import Because
from beiz.games.ribs.cards import height, pairs, points
from beiz.games.ribs.trick import Fate, Laid, Outcome, judge

RICHEST, LOSES_TO = ("K", "Q"), ("A", "K")


class Truth:
    def __init__(self, game, action):
        self.game, self.lemons, seat = game, game.rules.lemons, game.to_act
        self.verb, *words = action.split()
        self.pair, view = tuple(words), game.view(seat)
        self.hand, self.trick = view["hand"], view["deal"]["trick"]
        self.hidden = []
        for other in set(range(game.players)) - {seat}:
            theirs = game.view(other)
            self.hidden += theirs["hand"]
            both = ([*each["deal"]["tricks"], each["deal"]["trick"]] for each in (view, theirs))
            for seen, known in zip(*both, strict=True):
                if seen["pairs"][other] != known["pairs"][other]:
                    self.hidden += known["pairs"][other].split()
        self.best = max(self.hand, key=lambda card: height(card, self.lemons))
        self.richest = points(RICHEST) * (game.players - 1)

    def fate(self, pair, ribs):
        return judge(0, Laid(0, ribs), [Laid(1, pair)], self.lemons).fates[1]

    def answers(self, ribs):
        """The fates that the others' pairs can meet."""
        return {self.fate(pair, ribs) for pair in pairs(self.hidden)}

    @property
    def fates(self):
        """Those of this pair, against all that the ribs could be."""
        ribs = self.trick["pairs"][self.trick["bidder"]]
        possible = pairs(self.hidden) if "?" in ribs else [tuple(ribs.split())]
        bidder, pairs_laid = self.trick["bidder"], self.trick["pairs"]
        answers = [
            Laid(seat, tuple(pair.split()))
            for seat, pair in enumerate(pairs_laid)
            if pair and seat != bidder and seat not in self.trick["folded"]
        ]
        answers.append(Laid(self.game.to_act, self.pair))
        verdicts = [judge(0, Laid(bidder, each), answers, self.lemons) for each in possible]
        return [verdict.fates[self.game.to_act] for verdict in verdicts]

    def could_make(self, bid):
        """If every other seat is beaten with as many points as a pair can hold."""
        answers = [Laid(seat, RICHEST) for seat in range(1, self.game.players)]
        return judge(bid, Laid(0, LOSES_TO), answers).outcome == Outcome.MADE


def starves(t, bid):
    laid = [
        pair.split()
        for seat, pair in enumerate(t.trick["pairs"])
        if pair and seat != t.trick["bidder"] and seat not in t.trick["folded"]
    ]
    to_come = [RICHEST] * (t.trick["pairs"].count(None) - 1)
    own = [] if t.verb == "fold" else [t.pair]
    return bid == t.trick["bid"] and sum(map(points, [*laid, *own, *to_come])) < bid


def next_bid(t, bid, most):
    allowed = [action for action in t.game.legal_actions() if action != "pass"]
    return allowed == [f"bid {bid}"] and t.could_make(most) and not t.could_make(most + 1)


CLAIMS = {
    "hopeless": lambda t, bid: t.pair == (str(bid),) and not t.could_make(bid),
    "holds-the-top": lambda t: Fate.SAFE not in t.answers((t.best, t.best)),
    "must-beat": next_bid,
    "leaves-hopeless": lambda t, bid: t.trick["bid"] == bid and not t.could_make(bid),
    "outranked": lambda t, n: (
        sum(t.fate((card, card), (t.best, t.best)) == Fate.SAFE for card in t.hidden) == n
    ),
    "next-bid": next_bid,
    "untouchable": lambda t: t.answers(t.pair) == {Fate.BEATEN},
    "nothing-safe": lambda t: t.answers(t.pair) - {Fate.BEATEN} == {Fate.CRACKS},
    "uncrackable": lambda t: Fate.CRACKS not in t.answers(t.pair),
    "matches": lambda t, n: (
        sum(card in t.pair for card in t.hidden) == n
        and all(
            t.fate(each, t.pair) != Fate.SAFE for each in pairs(t.hidden) if {*each} & {*t.pair}
        )
    ),
    "too-late": lambda t: t.fates == [Fate.CRACKED],
    "cracks": lambda t: t.fates == [Fate.CRACKS],
    "safe": lambda t: t.fates == [Fate.SAFE],
    "starves": starves,
    "always-safe": lambda t: set(t.fates) == {Fate.SAFE},
    "often-safe": lambda t, n, count: (t.fates.count(Fate.SAFE), len(t.fates)) == (n, count),
    "fewest-points": lambda t: points(t.pair) == min(map(points, pairs(t.hand))),
    "may-crack": lambda t: Fate.CRACKS in t.fates,
    "at-stake": lambda t, n: points(t.pair) == n,
    "withholds": lambda t, n: t.verb == "fold" and points(t.pair) == n,
}


def rare_positions():
    """An auction driven past hope, a seat that holds every ace, and tricks played face up."""
    for players in range(4, 10):
        bids = ",".join(f"bid {bid}" for bid in range(2, 4 * players))
        yield position({}, bids, players)
        passes = ",".join(["pass"] * (players - 1))
        yield position({0: " ".join((["A"] * players + ["9"] * 4)[:8])}, f"bid 2,{passes}", players)
    for low in ("J", "10", "9", "8", "7"):
        seen = position({0: f"K K K K Q Q Q {low}", 1: f"A A A A Q {low} {low} {low}"}, "bid 2")
        yield play(seen, "pass", "pass", "pass", "ribs K K")
    for seed in range(150):
        game = beiz.new_game("ribs", seed=seed, open_last_trick=True)
        for _ in range(3):
            play_at_random(play(game, "bid 2", "pass", "pass", "pass"), seed, moves=4)
        play(game, "bid 2", "pass", "pass", "pass")
        for _ in range(3):
            yield play_at_random(game, seed, moves=1)


@pytest.fixture(scope="module")
def cases():
    usual = (game for seed in range(16) for game, _ in random_moments(seed))
    return cases_by_code(chain(rare_positions(), usual))


@pytest.mark.parametrize("code", codes(Because))
def test_a_reason_is_true(cases, code):
    assert len(cases[code]) >= 3
    for game, action, params in cases[code]:
        assert CLAIMS[code](Truth(game, action), **params), (game.record(), action)
