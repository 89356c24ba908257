"""Converting a view to the kernels' deal, and actions between text and numbers."""

from collections import Counter
from functools import lru_cache

import numpy as np

from beiz.bots.jit import kernel
from beiz.bots.ribs.kernels.encoding import BID, FOLD, HIGH, LAY, LOW, PAIR, PAIRS, PASS
from beiz.bots.ribs.kernels.payoffs import Objective, objective_for
from beiz.bots.ribs.kernels.rules import begin, next_bid, play
from beiz.bots.ribs.kernels.state import DEAL, Array, Deal
from beiz.games.ribs import cards
from beiz.games.ribs.views import FACE_DOWN, RibsTurn, RibsView, RulesView

LEMONS = ("off", "ten", "three")


def ranks(lemons: int) -> tuple[str, ...]:
    """The names of the ranks, in the kernels' order."""
    return (cards.LEMON, *cards.RANKS[:-1]) if lemons else cards.RANKS


def set_rules(deals: Deal, rules: RulesView) -> None:
    """Copy a view's rules into one deal, or into an array of deals."""
    for name in ("folding", "open_last_trick", "chips", "fold_fee"):
        deals[name] = rules[name]
    for number in ("bid_step", "big_stake", "small_stake"):
        deals[number] = rules[number]
    deals["lemons"] = LEMONS.index(rules["lemons"])


def pair_text(lemons: int, pair: int) -> str:
    names = ranks(lemons)
    return " ".join(cards.sort((names[HIGH[pair]], names[LOW[pair]])))


def action_text(deal: Deal, action: int) -> str:
    if action < LAY:
        return f"bid {next_bid(deal)}" if action == BID else "pass"
    verb = "fold" if action >= FOLD else "ribs" if deal["to_act"] == deal["bidder"] else "play"
    return f"{verb} {pair_text(deal['lemons'], (action - LAY) % PAIRS)}"


def action_number(deal: Deal, action: str) -> int:
    verb, *words = action.split()
    if verb in ("pass", "bid"):
        return BID if verb == "bid" else PASS
    high, low = map(ranks(deal["lemons"]).index, words)
    return (FOLD if verb == "fold" else LAY) + int(PAIR[high, low])


def deal_from(view: RibsTurn, seed: int = 0) -> Deal:
    """The deal that a seat's view shows.

    The unseen cards are placed in an arbitrary way that fits, so `redeal` them before playing on.
    """
    deal, actions = as_dealt(view, seed)
    replay(deal, actions)
    return deal


def as_dealt(view: RibsTurn, seed: int) -> tuple[Deal, Array]:
    """The deal as it was dealt, and the actions that lead from there to the view."""
    deal, players = np.zeros(1, DEAL)[0], view["players"]
    set_rules(deal, view["rules"])
    deal["players"], deal["dealer"], deal["rng"] = players, view["deal"]["dealer"], seed % 2**64
    tricks = [trick for trick in (*view["deal"]["tricks"], view["deal"]["trick"]) if trick]
    seen = [card for trick in tricks for pair in trick["pairs"] if pair for card in pair.split()]
    unseen = list((Counter(cards.RANKS * players) - Counter(seen + view["hand"])).elements())
    hands: list[list[str]] = [[] for _ in range(players)]
    hands[view["seat"]] += view["hand"]
    actions = []
    for trick in tricks:
        actions += [BID if bid else PASS for _, bid in trick["calls"]]
        if trick["bidder"] is None:
            break
        for step in range(players):
            seat = (trick["bidder"] + step) % players
            if (pair := trick["pairs"][seat]) is None:
                break
            pair = f"{unseen.pop()} {unseen.pop()}" if pair == FACE_DOWN else pair
            hands[seat] += pair.split()
            actions.append(
                action_number(deal, ("fold " if seat in trick["folded"] else "play ") + pair)
            )
    names = ranks(deal["lemons"])
    for seat, hand in enumerate(hands):
        hand += [unseen.pop() for _ in range(2 * cards.TRICKS - len(hand))]
        deal["hand"][seat] = [hand.count(name) for name in names]
    return deal, np.array(actions, np.int64)


@kernel
def replay(deal: Deal, actions: Array) -> None:
    begin(deal)
    for action in actions:
        play(deal, action)


def games_needed(view: RibsView | RibsTurn) -> tuple[int, ...]:
    """How many more games each seat needs to win the match."""
    return tuple(view["rules"]["target"] - games for games in view["standing"]["totals"])


def objective_from(view: RibsTurn) -> Objective:
    """The objective at the view's standing. With chips, the standing does not matter."""
    return _cached_objective(
        (1,) * view["players"] if view["rules"]["chips"] else games_needed(view)
    )


_cached_objective = lru_cache(256)(objective_for)
