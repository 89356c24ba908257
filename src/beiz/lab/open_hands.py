"""Solving a running deal with all hands open, in the games that have a solver."""

from typing import Protocol

from beiz.games.base import AnyGame, Game
from beiz.games.errors import BadOption
from beiz.games.interfaces import Json
from beiz.plugins import Plugin


class Solver(Protocol):
    """A game's exact search."""

    def solve(self, game: AnyGame, /) -> list[Json]:
        """Each legal action of the seat to move with its exact result, best first."""


SOLVER = Plugin[Solver]("beiz.lab.{game}.solver")


def solve(game: AnyGame) -> list[Json]:
    """Each legal action, best first, with the deal's result if all see every card and play best.

    >>> from beiz import new_game
    >>> game = new_game("coiffeur", preset="teams", seed=1)
    >>> for _ in range(20):
    ...     game.play(game.legal_actions()[-1])
    >>> sorted(solve(game)[0])
    ['action', 'sweep', 'written']
    """
    if not isinstance(game, Game):
        raise BadOption("The solver needs a game with all its hands. For a view, use sample(view).")
    solver = SOLVER.load(game.name)
    if game.to_act is None:
        raise BadOption("No deal is running, so there is nothing to solve.")
    return solver.solve(game)
