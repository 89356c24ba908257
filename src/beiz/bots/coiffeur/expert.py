"""`expert`: the strongest player."""

from beiz.bots.coiffeur.search.budget import Budget
from beiz.bots.coiffeur.search.player import appraise_with, warm_up_with
from beiz.games.coiffeur.views import CoiffeurTurn

VERSION = "2"
BUDGET = Budget(
    card_worlds=1536, declaring_worlds=1536, solved_cards=16, net=True, net_cards=100_000
)


def choose(view: CoiffeurTurn, seed: int) -> str:
    """The action that is worth most on the slate."""
    return appraise_with(BUDGET, view, seed)[0].action


def warm_up() -> None:
    """Compile or load the kernels."""
    warm_up_with(BUDGET)
