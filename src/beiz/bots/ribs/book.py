"""`book`: the published advice on Ribs, as short named rules. It never searches."""

from collections import Counter
from dataclasses import dataclass
from itertools import combinations_with_replacement

from beiz.games.ribs import cards
from beiz.games.ribs.cards import LEMON, RANKS, SOUR_LEMON, Pair, Rank
from beiz.games.ribs.trick import is_safe
from beiz.games.ribs.views import FACE_DOWN, RibsTurn

VERSION = "1"

# The points in a low pair. The advice says that a bid above 6 fails if three opponents play low.
LOW_PAIR = 2
# Opponents choose their pairs, so ribs catch only this part of what they would from random ones.
CAUGHT_IN_PRACTICE = 0.8


@dataclass(frozen=True)
class Situation:
    """What the rules below need of a view."""

    players: int
    lemons: str
    hand: list[Rank]
    unseen: Counter[Rank]
    bid: int
    face_up: list[Pair]
    to_come: int

    def worth(self, pair: Pair) -> int:
        """What the pair scores for whoever takes it."""
        sour = pair.count(LEMON) if self.lemons != "off" else 0
        return cards.points(pair) + sour * (SOUR_LEMON - 1)

    def height(self, pair: Pair) -> list[int]:
        return sorted((cards.height(card, self.lemons) for card in pair), reverse=True)


def choose(view: RibsTurn, seed: int) -> str:
    """The action that the published advice gives."""
    situation, legal = read_situation(view), view["legal_actions"]
    verb = legal[0].split()[0]
    if verb == "ribs":
        return "ribs " + " ".join(best_ribs(situation))
    if verb == "play":
        return answer(situation, may_fold=legal[-1].startswith("fold"))
    for action in legal:
        if action != "pass" and (
            situation.bid <= 2 or int(action.split()[1]) <= bid_limit(situation)
        ):
            return action  # never let the opening 2 stand
    return "pass"


def read_situation(view: RibsTurn) -> Situation:
    players, trick = view["players"], view["deal"]["trick"]
    assert trick is not None
    unseen = Counter(dict.fromkeys(RANKS, players)) - Counter(view["hand"])
    for each in [*view["deal"]["tricks"], trick]:
        unseen -= Counter(card for pair in each["pairs"] if pair for card in pair.split())
    face_up = [
        (pair.split()[0], pair.split()[1])
        for seat, pair in enumerate(trick["pairs"])
        if pair is not None and pair != FACE_DOWN and seat != trick["bidder"]
    ]
    to_come = trick["pairs"].count(None) - 1
    lemons = view["rules"]["lemons"]
    return Situation(players, lemons, view["hand"], unseen, trick["bid"], face_up, to_come)


def catch(situation: Situation, ribs: Pair) -> float:
    """The expected points that the ribs beat in a random pair of unseen cards."""
    points = ways = 0
    for high, low in combinations_with_replacement(RANKS, 2):
        pair = (high, low)
        count = situation.unseen[high] * (
            situation.unseen[low] - 1 if high == low else 2 * situation.unseen[low]
        )
        ways += count
        if not is_safe(pair, ribs, situation.lemons):
            points += count * cards.points(pair)
    return points / ways


def best_ribs(situation: Situation) -> Pair:
    """The pair that catches most. Ties go to the richer pair, then to the harder one to crack."""

    def merit(ribs: Pair) -> tuple[float, int, int]:
        return (
            catch(situation, ribs),
            situation.worth(ribs),
            -situation.unseen[ribs[0]] * situation.unseen[ribs[1]],
        )

    return max(cards.pairs(situation.hand), key=merit)


def bid_limit(situation: Situation) -> float:
    """The highest bid that the hand's best ribs can be expected to make at this table."""
    return CAUGHT_IN_PRACTICE * catch(situation, best_ribs(situation)) * (situation.players - 1)


def answer(situation: Situation, *, may_fold: bool) -> str:
    pairs = cards.pairs(situation.hand)
    richest = max(pairs, key=lambda pair: (situation.worth(pair), -situation.height(pair)[0]))
    if must_fail(situation, richest):
        return "play " + " ".join(richest)  # bank high cards under a bid that must fail
    # Starve the bid: as few points as possible, but keep the aces for ribs.
    poorest = min(
        pairs, key=lambda pair: (cards.points(pair) + 2 * pair.count("A"), situation.height(pair))
    )
    if may_fold and fold_starves(situation, poorest):
        return "fold " + " ".join(poorest)
    return "play " + " ".join(poorest)


def points_shown(situation: Situation) -> int:
    return sum(cards.points(pair) for pair in situation.face_up)


def must_fail(situation: Situation, pair: Pair) -> bool:
    """Whether the bid fails even if this pair is beaten, provided that the rest play low."""
    return (
        points_shown(situation) + cards.points(pair) + LOW_PAIR * situation.to_come < situation.bid
    )


def fold_starves(situation: Situation, pair: Pair) -> bool:
    """Whether the bid would be made with this pair, and fall short without it."""
    without = points_shown(situation) + LOW_PAIR * situation.to_come
    return without < situation.bid <= without + cards.points(pair)
