"""What follows a move in likely deals: the expert's lines of play, as tables to count in.

A *world* is one guess at the hidden cards, drawn from the mover's view alone. Players read of it
as a "likely deal". Every table has a row for each world, and numbers the cards as `PACK` does.
"""

from collections.abc import Sequence
from typing import NamedTuple, cast

import numpy as np
from numpy.typing import NDArray

from beiz.bots.coiffeur import book
from beiz.bots.coiffeur.kernels.bits import Ints
from beiz.bots.coiffeur.search.lines import play_lines
from beiz.bots.coiffeur.views import declared_in, rules_of
from beiz.coach.coiffeur.adviser import game_for
from beiz.coach.interfaces import Reason
from beiz.games.coiffeur.cards import DEAL_POINTS, LAST_TRICK_POINTS, PACK, Card
from beiz.games.coiffeur.contracts import contract
from beiz.games.coiffeur.views import CoiffeurTurn
from beiz.games.interfaces import Json

Bools = NDArray[np.bool_]

# A share of these has a standard error of 0.035, or 0.05, at most. Each contract needs worlds of
# its own, so it gets fewer.
CARD_WORLDS, CONTRACT_WORLDS = 200, 100
# A difference between two moves is told only if it is this many tenths of the worlds, and this
# many standard errors. Some dozens are tried, so a looser test would often tell of noise.
LEAST_TENTHS, SIGNIFICANCE = 2, 3.0

SUIT_OF = np.array([card[0] for card in PACK])
_FOLLOWS, _TRUMPS = len(PACK), 2 * len(PACK)  # added to a card's strength in a trick


class Told(NamedTuple):
    """A reason, and the worlds in which its event happens, if it tells of this move's own."""

    reason: Reason
    happens: Bools | None = None


class Forecast:
    """The rest of the deal after one card, in each world.

    "Ours" is the mover's side. As in a hint's points, all who defend are one side.
    """

    def __init__(self, view: CoiffeurTurn, cards: Ints, seats: Ints) -> None:
        rules, declared = rules_of(view), declared_in(view)
        self.contract, self.now = contract(declared.contract, rules), len(view["deal"]["tricks"])
        declaring = np.arange(rules.players) % rules.sides == declared.declarer % rules.sides
        self.allies: Bools = declaring == declaring[view["seat"]]

        # By world, trick and turn.
        self.cards = cards.reshape(len(cards), -1, rules.players)
        self.seats = seats.reshape(self.cards.shape)
        plan, suits = self.contract.plan, SUIT_OF[self.cards]
        strengths = np.array([[mode.strength[card] for card in PACK] for mode in plan])
        is_trump = suits == np.array([[mode.trump or ""] for mode in plan])
        ranks = strengths[np.arange(len(plan))[:, None], self.cards]
        ranks = ranks + _FOLLOWS * (suits == suits[..., :1]) + _TRUMPS * is_trump
        wins = ranks == ranks.max(axis=2, keepdims=True)

        # By world and trick.
        self.winners: Ints = (self.seats * wins).sum(axis=2)
        self.ours: Bools = self.allies[self.winners]
        self.trumped: Bools = is_trump.any(axis=2) & ~is_trump[..., 0]
        self.led = suits[..., 0]
        values = np.array([self.contract.values[card] for card in PACK])
        self.points: Ints = values[self.cards].sum(axis=2)
        self.points[:, -1] += LAST_TRICK_POINTS

        # By world and card.
        turns = cards.argsort(axis=1)
        self.trick_of: Ints = turns // rules.players
        self.holder: Ints = np.take_along_axis(seats, turns, axis=1)
        self.wins: Bools = np.take_along_axis(wins.reshape(cards.shape), turns, axis=1)
        self.leads: Bools = turns % rules.players == 0
        self.gained: Bools = np.take_along_axis(self.ours, self.trick_of, axis=1)

        # By world. The score is what a hint calls points.
        self.taken: Ints = (self.points * self.ours).sum(axis=1)
        self.score: Ints = DEAL_POINTS - self.taken if self.contract.misere else self.taken

    def typical_line(self, points: float, happens: Bools | None) -> Json:
        """The line that scores nearest to `points`. If an event mostly `happens`, it does here."""
        distance = np.abs(self.score - points)
        if happens is not None and 2 * happens.sum() >= len(happens):
            distance = np.where(happens, distance, np.inf)
        world = int(distance.argmin())
        tricks = [
            {
                "leader": int(self.seats[world, trick, 0]),
                "cards": [PACK[card] for card in self.cards[world, trick]],
                "winner": int(self.winners[world, trick]),
                "ours": bool(self.ours[world, trick]),
                "points": int(self.points[world, trick]),
                "mode": self.contract.plan[trick].name,
            }
            for trick in range(self.now, len(self.contract.plan))
        ]
        return {"first": self.now, "tricks": tricks, "points": int(self.score[world])}


def forecasts(view: CoiffeurTurn, actions: Sequence[str], seed: int) -> dict[str, Forecast]:
    """A forecast for each of these legal actions, except a pass."""
    if view["deal"]["contract"]:
        cards = [action.split()[1] for action in actions]
        return dict(zip(actions, _after_cards(view, cards, seed, CARD_WORLDS), strict=True))
    # The row does not change how a contract is played.
    contracts = {action: action.split()[2] for action in actions if action != "pass"}
    one_each = {name: action for action, name in contracts.items()}
    found = {name: _after_declaring(view, one_each[name], seed) for name in one_each}
    return {action: found[name] for action, name in contracts.items()}


def _after_cards(
    view: CoiffeurTurn, cards: Sequence[Card], seed: int, worlds: int
) -> list[Forecast]:
    lines = play_lines(view, cards, worlds, seed)
    return [Forecast(view, *line) for line in zip(lines.cards, lines.seats, strict=True)]


def _after_declaring(view: CoiffeurTurn, action: str, seed: int) -> Forecast:
    """The opening lead is `book`'s, as a search for each contract's would take too long."""
    rules, standing, deal = dict(view["rules"]), dict(view["standing"]), view["deal"]
    passes = len(deal["passed"])
    game = game_for(view["players"], rules, standing, deal["dealer"], passes, view["hand"])
    game.play(action)
    leading = cast(CoiffeurTurn, game.view(view["seat"]))
    return _after_cards(leading, [book.choose(leading, seed).split()[1]], seed, CONTRACT_WORLDS)[0]


def lead_of(here: Bools, there: Bools) -> float:
    """By what share of the worlds an event is likelier `here` than `there`; 0 unless clearly."""
    gaps = here.astype(float) - there
    lead, noise = gaps.mean(), gaps.std() / len(gaps) ** 0.5
    is_clear = in_ten(here) - in_ten(there) >= LEAST_TENTHS and lead >= SIGNIFICANCE * noise
    return float(lead) if is_clear else 0.0


def in_ten(happens: Bools) -> int:
    """In how many of ten likely deals."""
    return round(10 * float(happens.mean()))
