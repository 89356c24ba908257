"""Converting the rules' objects to the kernels' numbers."""

from collections.abc import Iterable
from functools import lru_cache

import numpy as np

from beiz.bots.coiffeur.kernels.rules import Terms
from beiz.games.coiffeur.cards import INDEX, PACK, Card
from beiz.games.coiffeur.contracts import MODES, contract
from beiz.games.coiffeur.options import Rules


def bits_of(cards: Iterable[Card]) -> int:
    """These cards as a set of bits."""
    return sum(1 << INDEX[card] for card in cards)


def modes_of(rules: Rules, name: str) -> list[int]:
    """The mode of each trick of a contract."""
    return [list(MODES).index(mode.name) for mode in contract(name, rules).plan]


@lru_cache(maxsize=1024)
def terms_of(rules: Rules, name: str, declarer: int) -> Terms:
    """The terms of a deal in which `declarer` plays the contract `name`."""
    played = contract(name, rules)
    return Terms(
        players=rules.players,
        tricks=rules.tricks,
        declarer=declarer,
        side=sum(1 << seat for seat in range(declarer % rules.sides, rules.players, rules.sides)),
        misere=int(played.misere),
        must_trump=int(rules.must_trump),
        plan=sum(mode << 4 * trick for trick, mode in enumerate(modes_of(rules, name))),
        values=np.array([played.values[card] for card in PACK], dtype=np.int64),
    )
