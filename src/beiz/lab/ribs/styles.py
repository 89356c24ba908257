"""Arena entrants with habits: three styles that no net trains against, and fixed exploiters."""

from collections.abc import Callable

from beiz.bots import view_seed
from beiz.bots.ribs import book
from beiz.bots.ribs.kernels.conversion import action_text, aim_from, deal_from
from beiz.bots.ribs.network.model import shipped
from beiz.bots.ribs.search.decision import draw_action, first_thought, warm_up
from beiz.games.chance import Source
from beiz.games.interfaces import View
from beiz.games.ribs import cards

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

VERSION = "1"
Player = Callable[[View], str]


def policy(seed: int, mixed: bool = True) -> Player:
    """`expert`'s net alone. Unmixed, it plays its likeliest action."""
    net, source = shipped("expert"), Source(seed)

    def choose(view: View) -> str:
        deal = deal_from(view, view_seed(source, view))
        _, actions, chances = first_thought(deal, aim_from(view), net)
        if mixed:
            return draw_action(deal, actions, chances)
        return action_text(deal, int(actions[chances.argmax()]))

    return choose


def timid() -> Player:
    """Never bids of its own will, and gives as few points as it can."""

    def choose(view: View) -> str:
        if "pass" in view["legal_actions"]:
            return "pass"
        if _verb(view) == "play":
            return "play " + " ".join(min(cards.pairs(view["hand"]), key=cards.points))
        return book.choose(view, 0)

    return choose


def reckless() -> Player:
    """Bids up to three points an opponent on any hand, and answers with its richest pair."""

    def choose(view: View) -> str:
        if _verb(view) == "play":
            return "play " + " ".join(max(cards.pairs(view["hand"]), key=cards.points))
        if bid := _raise(view):
            return bid if int(bid.split()[1]) <= 3 * (view["players"] - 1) else "pass"
        return book.choose(view, 0)

    return choose


def highest_ribs() -> Player:
    """The book, but its ribs are always its two highest cards."""

    def choose(view: View) -> str:
        if _verb(view) == "ribs":
            height = book.read_table(view).height
            return "ribs " + " ".join(max(cards.pairs(view["hand"]), key=height))
        return book.choose(view, 0)

    return choose


def always_outbid(seed: int) -> Player:
    """This and the next two play as `policy` does, but for the one habit."""
    otherwise = policy(seed)
    return lambda view: _raise(view) or otherwise(view)


def never_bid(seed: int) -> Player:
    return _whenever_legal("pass", policy(seed))


def guess_ace_king(seed: int) -> Player:
    return _whenever_legal("play A K", policy(seed))


def _whenever_legal(action: str, otherwise: Player) -> Player:
    return lambda view: action if action in view["legal_actions"] else otherwise(view)


def _verb(view: View) -> str:
    return str(view["legal_actions"][0].split()[0])


def _raise(view: View) -> str | None:
    return next((each for each in view["legal_actions"] if each.startswith("bid")), None)
