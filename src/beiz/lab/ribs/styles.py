"""Arena entrants with fixed styles: three that no net trains against, and three exploiters."""

from collections.abc import Callable

from beiz.bots import view_seed
from beiz.bots.ribs import book
from beiz.bots.ribs.kernels.conversion import action_text, deal_from, objective_from
from beiz.bots.ribs.network.weights import shipped_net
from beiz.bots.ribs.search.assessment import policy_at
from beiz.bots.ribs.search.decision import draw_action, warm_up
from beiz.games.chance import Source
from beiz.games.ribs import cards
from beiz.games.ribs.views import RibsTurn

__all__ = [
    "always_outbid",
    "guess_ace_king",
    "highest_ribs",
    "never_bid",
    "policy",
    "reckless",
    "timid",
    "warm_up",
]

VERSION = "2"
Player = Callable[[RibsTurn], str]


def policy(seed: int, mixed: bool = True) -> Player:
    """`expert`'s net without the search. With `mixed=False` it plays its likeliest action."""
    net, source = shipped_net("expert"), Source(seed)

    def choose(view: RibsTurn) -> str:
        deal = deal_from(view, view_seed(source, view))
        _, actions, chances = policy_at(deal, objective_from(view), net)
        if mixed:
            return draw_action(deal, actions, chances)
        return action_text(deal, int(actions[chances.argmax()]))

    return choose


def timid() -> Player:
    """Bids only when it must, and gives as few points as it can."""

    def choose(view: RibsTurn) -> str:
        if "pass" in view["legal_actions"]:
            return "pass"
        if _verb(view) == "play":
            return "play " + " ".join(min(cards.pairs(view["hand"]), key=cards.points))
        return book.choose(view, 0)

    return choose


def reckless() -> Player:
    """Bids up to three points per opponent on any hand, and answers with its richest pair."""

    def choose(view: RibsTurn) -> str:
        if _verb(view) == "play":
            return "play " + " ".join(max(cards.pairs(view["hand"]), key=cards.points))
        if bid := _raise(view):
            return bid if int(bid.split()[1]) <= 3 * (view["players"] - 1) else "pass"
        return book.choose(view, 0)

    return choose


def highest_ribs() -> Player:
    """The book, but its ribs are always its two highest cards."""

    def choose(view: RibsTurn) -> str:
        if _verb(view) == "ribs":
            height = book.read_situation(view).height
            return "ribs " + " ".join(max(cards.pairs(view["hand"]), key=height))
        return book.choose(view, 0)

    return choose


def always_outbid(seed: int) -> Player:
    """Plays as `policy` does, but bids whenever it can."""
    otherwise = policy(seed)
    return lambda view: _raise(view) or otherwise(view)


def never_bid(seed: int) -> Player:
    """Plays as `policy` does, but passes whenever it can."""
    return _whenever_legal("pass", policy(seed))


def guess_ace_king(seed: int) -> Player:
    """Plays as `policy` does, but answers with A-K whenever it can."""
    return _whenever_legal("play A K", policy(seed))


def _whenever_legal(action: str, otherwise: Player) -> Player:
    return lambda view: action if action in view["legal_actions"] else otherwise(view)


def _verb(view: RibsTurn) -> str:
    return view["legal_actions"][0].split()[0]


def _raise(view: RibsTurn) -> str | None:
    return next((each for each in view["legal_actions"] if each.startswith("bid")), None)
