"""From a view to the kernels' deal, and from their actions back to the game's."""

from collections import Counter
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

import numpy as np

from beiz.bots.jit import kernel
from beiz.bots.ribs.kernels.encoding import BID, FOLD, HIGH, LAY, LOW, PAIR, PAIRS, PASS
from beiz.bots.ribs.kernels.payoffs import Aim, aim_for
from beiz.bots.ribs.kernels.rules import DEAL, Array, Deal, begin, next_bid, play
from beiz.games.interfaces import View
from beiz.games.ribs import cards
from beiz.games.ribs.views import FACE_DOWN

LEMONS = ("off", "ten", "three")
_COPIED = (
    "folding",
    "open_last_trick",
    "bid_step",
    "chips",
    "big_stake",
    "small_stake",
    "fold_fee",
)


def ranks(lemons: int) -> tuple[str, ...]:
    """The cards by the kernels' number."""
    return (cards.LEMON, *cards.RANKS[:-1]) if lemons else cards.RANKS


def set_rules(deals: Deal, rules: Mapping[str, Any]) -> None:
    """Write spelled-out rules to one deal or an array of them."""
    for name in _COPIED:
        deals[name] = rules[name]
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


def deal_from(view: View, seed: int = 0) -> Deal:
    """The running deal of a seat's view. Unseen cards lie in some way that fits: redeal them."""
    deal, actions = as_dealt(view, seed)
    replay(deal, actions)
    return deal


def as_dealt(view: View, seed: int) -> tuple[Deal, Array]:
    """A deal yet to `begin`, and the actions that lead from there to the view."""
    deal, players = np.zeros(1, DEAL)[0], view["players"]
    set_rules(deal, view["rules"])
    deal["players"], deal["dealer"], deal["luck"] = players, view["deal"]["dealer"], seed % 2**64
    tricks = [*view["deal"]["tricks"], view["deal"]["trick"]]
    seen = [card for trick in tricks for pair in trick["pairs"] if pair for card in pair.split()]
    unseen = list((Counter(cards.RANKS * players) - Counter(seen + view["hand"])).elements())
    hands: list[list[str]] = [[] for _ in range(players)]
    hands[view["seat"]] += view["hand"]
    actions = []
    for trick in tricks:
        actions += [BID if bid else PASS for _, bid in trick["calls"]]
        for step in range(players - trick["pairs"].count(None)):
            seat = (trick["bidder"] + step) % players
            pair = trick["pairs"][seat]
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


def games_needed(view: View) -> tuple[int, ...]:
    return tuple(view["rules"]["target"] - games for games in view["standing"]["totals"])


def aim_from(view: View) -> Aim:
    """With chips the standing does not matter."""
    return _aim((1,) * view["players"] if view["rules"]["chips"] else games_needed(view))


_aim = lru_cache(256)(aim_for)
