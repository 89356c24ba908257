"""`club`: the expert's ideas, with a short search."""

from beiz.bots.coiffeur.player import appraise_with, warm_up_with
from beiz.bots.coiffeur.race import Budget
from beiz.games.parts import View

VERSION = "1"
BUDGET = Budget(card_worlds=24, declaring_worlds=32, solved_cards=12)


def choose(view: View, seed: int) -> str:
    """The action that is worth most on the slate."""
    return appraise_with(BUDGET, view, seed)[0].action


def warm_up() -> None:
    """Compile or load the kernels."""
    warm_up_with(BUDGET)
