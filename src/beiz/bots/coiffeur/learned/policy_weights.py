"""The playout policy's weights, and which row of them each trick of a contract uses.

There is one row for each *style* of trick. `beiz.lab.training.coiffeur` learns them.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from beiz.bots.coiffeur.kernels.bits import (
    at,
    inlined,
)
from beiz.bots.coiffeur.kernels.rules import (
    TOP_DOWN,
)

Weights = NDArray[np.int16]

LOGIT_UNIT = 256  # a weight of this size makes a card e times as likely
# The styles: trumps to the end; trumps that will end (TUO); no trumps and one direction to the
# end; a direction that will turn once (Gustav); one that turns every trick (Slalom); Misère.
TRUMP, TRUMP_ENDING, STEADY, TURNING, ALTERNATING, MISERE = range(6)
STYLES = 6
FURTHEST_TURN = 4  # tricks; a change of mode that is further off counts as this far


class Policy(NamedTuple):
    """The weights, with what selects among them in one contract."""

    weights: Weights  # a row for each style
    styles: int  # four bits a trick: its style
    turns: int  # four bits a trick: tricks until the mode changes, or 0 if it never does


def policy_for(weights: Weights, modes: list[int], *, misere: bool) -> Policy:
    """The policy for a contract that plays its tricks in these modes."""
    styles = turns = 0
    for trick, mode in enumerate(modes):
        turn = next((n for n, later in enumerate(modes[trick:]) if later != mode), 0)
        if misere:
            style = MISERE
        elif mode < TOP_DOWN:
            style = TRUMP_ENDING if turn else TRUMP
        elif modes[0] == modes[2] != modes[1]:
            style = ALTERNATING
        else:
            style = TURNING if turn else STEADY
        styles |= style << 4 * trick
        turns |= min(turn, FURTHEST_TURN) << 4 * trick
    return Policy(weights, styles, turns)


@inlined
def score(weights: Weights, found: tuple[int, int, int, int, int]) -> int:
    """A card's logit times `LOGIT_UNIT`: the sum of the weights of its five features."""
    a, b, c, d, e = found
    return at(weights, a) + at(weights, b) + at(weights, c) + at(weights, d) + at(weights, e)
