"""`book`: the published advice on Ribs, as short named rules. It never searches."""

from collections import Counter
from dataclasses import dataclass
from itertools import combinations_with_replacement

from beiz.games.interfaces import View
from beiz.games.ribs import cards
from beiz.games.ribs.cards import LEMON, RANKS, SOUR_LEMON, Pair, Rank
from beiz.games.ribs.trick import is_safe
from beiz.games.ribs.views import FACE_DOWN

VERSION = "1"

# "One above 6 fails if everybody plays low": what three opponents who starve a bid still give.
LOW_PAIR = 2
# Opponents choose their pairs, so ribs catch only this part of what they would from random ones.
CAUGHT_IN_PRACTICE = 0.8


@dataclass(frozen=True)
class Table:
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


def choose(view: View, seed: int) -> str:
    """The action that the published advice gives."""
    table, legal = read_table(view), view["legal_actions"]
    verb = legal[0].split()[0]
    if verb == "ribs":
        return "ribs " + " ".join(best_ribs(table))
    if verb == "play":
        return answer(table, may_fold=legal[-1].startswith("fold"))
    for action in legal:
        if action != "pass" and (table.bid <= 2 or int(action.split()[1]) <= bid_limit(table)):
            return str(action)  # never let the opening 2 stand
    return "pass"


def read_table(view: View) -> Table:
    players, trick = view["players"], view["deal"]["trick"]
    unseen = Counter(dict.fromkeys(RANKS, players)) - Counter(view["hand"])
    for each in [*view["deal"]["tricks"], trick]:
        unseen -= Counter(card for pair in each["pairs"] if pair for card in pair.split())
    face_up = [
        (pair.split()[0], pair.split()[1])
        for seat, pair in enumerate(trick["pairs"])
        if pair not in (None, FACE_DOWN) and seat != trick["bidder"]
    ]
    to_come = trick["pairs"].count(None) - 1
    lemons = view["rules"]["lemons"]
    return Table(players, lemons, view["hand"], unseen, trick["bid"], face_up, to_come)


def catch(table: Table, ribs: Pair) -> float:
    """Count the cards: the points that the ribs beat in a random pair of the unseen ones."""
    points = ways = 0
    for high, low in combinations_with_replacement(RANKS, 2):
        pair = (high, low)
        count = table.unseen[high] * (
            table.unseen[low] - 1 if high == low else 2 * table.unseen[low]
        )
        ways += count
        if not is_safe(pair, ribs, table.lemons):
            points += count * cards.points(pair)
    return points / ways


def best_ribs(table: Table) -> Pair:
    """The pair that catches most; of equals the richer, then the one less often cracked."""

    def merit(ribs: Pair) -> tuple[float, int, int]:
        return catch(table, ribs), table.worth(ribs), -table.unseen[ribs[0]] * table.unseen[ribs[1]]

    return max(cards.pairs(table.hand), key=merit)


def bid_limit(table: Table) -> float:
    """Bid by the hand and the table's size."""
    return CAUGHT_IN_PRACTICE * catch(table, best_ribs(table)) * (table.players - 1)


def answer(table: Table, *, may_fold: bool) -> str:
    pairs = cards.pairs(table.hand)
    richest = max(pairs, key=lambda pair: (table.worth(pair), -table.height(pair)[0]))
    if must_fail(table, richest):
        return "play " + " ".join(richest)  # bank high cards under a bid that must fail
    # Starve the bid: as few points as possible, but keep the aces for ribs.
    poorest = min(
        pairs, key=lambda pair: (cards.points(pair) + 2 * pair.count("A"), table.height(pair))
    )
    if may_fold and fold_starves(table, poorest):
        return "fold " + " ".join(poorest)
    return "play " + " ".join(poorest)


def points_shown(table: Table) -> int:
    return sum(cards.points(pair) for pair in table.face_up)


def must_fail(table: Table, pair: Pair) -> bool:
    """Even with this pair beaten, the bid fails if the rest play low."""
    return points_shown(table) + cards.points(pair) + LOW_PAIR * table.to_come < table.bid


def fold_starves(table: Table, pair: Pair) -> bool:
    """The bid is in the balance: made with this pair, short without it."""
    without = points_shown(table) + LOW_PAIR * table.to_come
    return without < table.bid <= without + cards.points(pair)
