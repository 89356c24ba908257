"""How many tricks in a row a declarer can take without trumps, however the other cards lie.

The worst case is one opponent who holds all the rest of a suit, and so loses only one card to each
lead. A suit is written from the six up to the ace, as in "--x-x": x is held, and - is still out.
"""

from collections.abc import Sequence
from functools import lru_cache

from beiz.games.coiffeur.cards import RANKS, SUITS, Card
from beiz.games.coiffeur.contracts import Mode

HELD, OUT = "x", "-"


def sure_tricks(hand: Sequence[Card], plan: Sequence[Mode]) -> int:
    """The tricks that `hand` takes from the first lead on, before anybody else can take one."""
    suits = [
        "".join(HELD if suit + rank in hand else OUT for rank in RANKS) for suit in SUITS.values()
    ]
    return _most(tuple(sorted(suits)), tuple(mode.bottom_up for mode in plan))


@lru_cache(maxsize=4096)
def _most(suits: tuple[str, ...], bottom_up: tuple[bool, ...]) -> int:
    most = 0
    for place, suit in enumerate(suits):
        if most == len(bottom_up):
            break
        # Held cards next to the best one are as good as it is.
        best, rest = (suit[:1], suit[1:]) if bottom_up[0] else (suit[-1:], suit[:-1])
        if best == HELD:
            others = suits[:place] + suits[place + 1 :]
            endings = (tuple(sorted((*others, left))) for left in _after_following(rest))
            most = max(most, 1 + min(_most(ending, bottom_up[1:]) for ending in endings))
    return most


def _after_following(suit: str) -> set[str]:
    """The suit without any one card that is still out, or as it is if none is."""
    return {suit[:at] + suit[at + 1 :] for at, card in enumerate(suit) if card == OUT} or {suit}
