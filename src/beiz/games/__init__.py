"""The rules, and nothing else: no I/O, clock, NumPy or web.

Imports only the standard library. A new game is a folder here and a name in `GAMES`.
"""

from collections.abc import Sequence
from importlib import import_module
from typing import Any

from beiz.games.base import AnyGame
from beiz.games.chance import Seed, Source
from beiz.games.checks import one_of, whole_number

GAMES = ("coiffeur", "ribs")


def game_class(game: object) -> type[AnyGame]:
    """The class that plays `game`."""
    found: type[AnyGame] = import_module(f"beiz.games.{one_of('game', game, GAMES)}.game").GAME
    return found


def new_game(
    game: str,
    *,
    players: int | None = None,
    seed: Seed | None = None,
    first_dealer: int | None = None,
    hands: Sequence[Sequence[Sequence[str]]] | None = None,
    **rules: Any,
) -> AnyGame:
    """Deal a game of "coiffeur" or "ribs".

    One `seed` gives the same deals however the cards are played; without one they come from
    the operating system. `hands` fixes the first deals, each a list of hands by seat.
    Raises `BadOption` for an unknown or contradictory argument.

    >>> new_game("ribs", players=5, seed=1).legal_actions()
    ['bid 2']
    """
    kind = game_class(game)
    agreed = kind.read_rules(players, rules)
    source = Source(seed)
    if first_dealer is None:
        first_dealer = source.first_dealer(agreed.players)
    first_dealer = whole_number("first_dealer", first_dealer, 0, agreed.players - 1)
    made = kind(agreed, first_dealer, source)
    if hands is not None:
        made.fix_hands(hands)
    made.take_chances()
    return made
