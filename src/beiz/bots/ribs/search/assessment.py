"""What the bot works out from its view before it searches: the policy and the opponents' habits."""

from typing import NamedTuple

from beiz.bots.ribs.kernels.conversion import as_dealt, objective_from, replay
from beiz.bots.ribs.kernels.payoffs import Objective
from beiz.bots.ribs.kernels.state import Array, Deal, new_record
from beiz.bots.ribs.network.model import ACTIVATIONS, Activations, run_policy
from beiz.bots.ribs.network.weights import Net
from beiz.bots.ribs.search.opponent_model import adjust_answer, habitual_ribs, infer_habits
from beiz.games.ribs.views import RibsTurn


class Assessment(NamedTuple):
    """A position, ready to be searched. `chances` is the policy's chance of each of `actions`."""

    deal: Deal
    objective: Objective
    net: Net
    activations: Activations
    habit_chances: Array
    habitual: Array
    actions: Array
    chances: Array


def policy_at(deal: Deal, objective: Objective, net: Net) -> tuple[Activations, Array, Array]:
    """Run the net. Returns its activations, the legal actions and the chance of each."""
    activations = new_record(ACTIVATIONS)
    legal = run_policy(deal, objective, net, activations)
    return (
        activations,
        activations["inputs"]["actions"][:legal],
        activations["policy"][:legal].astype(float),
    )


def assess(view: RibsTurn, seed: int, net: Net) -> Assessment:
    """Infer the opponents' habits, and run the net with what they imply about the hidden ribs."""
    (deal, history), objective = as_dealt(view, seed), objective_from(view)
    replay(deal, history)
    activations, actions, _ = policy_at(deal, objective, net)
    habit_chances = infer_habits(deal, history, objective, net)
    habitual = habitual_ribs(deal, habit_chances)
    adjust_answer(deal, habitual, net, activations)
    chances = activations["policy"][: len(actions)].astype(float)
    return Assessment(deal, objective, net, activations, habit_chances, habitual, actions, chances)
