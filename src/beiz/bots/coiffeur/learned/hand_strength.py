"""A hand's strength in a contract: a learned sum over its four suits, in outcomes.

It is the quick guess that stands in for playouts wherever thousands of hands must be rated:
the hands that later deals may bring, and those that a declarer or a passer may hold.
"""

import numpy as np

from beiz.bots.coiffeur.kernels.bits import ONE_SUIT, Ints, at, compiled, inlined

GRADES = 32  # strengths are told apart to five card points
_GRADE_WIDTH = 5


@inlined
def strength_of(worths: Ints, contract: int, hand: int) -> int:
    """`worths` is indexed by contract, suit and the nine bits held in that suit."""
    total = 0
    for suit in range(4):
        total += at(worths, (4 * contract + suit) * 512 + (hand >> 9 * suit & ONE_SUIT))
    return total


@inlined
def grade_of(worths: Ints, contract: int, hand: int) -> int:
    """A hand's strength, rounded down to one of `GRADES` steps."""
    return min(max(strength_of(worths, contract, hand), 0) // _GRADE_WIDTH, GRADES - 1)


@compiled
def _fill_grades(worths: Ints, hands: Ints, grades: Ints) -> None:
    for contract in range(len(worths)):
        for index in range(len(hands)):
            grades[contract, index] = grade_of(worths, contract, hands[index])


def grades_of(worths: Ints, hands: Ints) -> Ints:
    """The grade of each hand, by contract."""
    grades = np.empty((len(worths), len(hands)), dtype=np.int64)
    _fill_grades(worths, hands, grades)
    return grades
