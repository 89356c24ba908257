"""How much a level searches."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Budget:
    """It counts work and never time, so a seed and a view always give the same move."""

    card_worlds: int
    declaring_worlds: int
    solved_cards: int  # with at most this many cards left in all, the solver joins in
    beliefs: bool = True  # whether worlds are weighted by what the others did
    net: bool = False  # whether the net's values count
    net_cards: int = 0  # that the net may play or read in a run-off
