"""The net's forward pass, on one position at a time. One net serves all sizes and options.

Hidden layers read the position. They give the position's value, a belief about the hidden ribs (as
a correction to the exact count), a context, and a gain for some of a choice's features. One more
layer combines the context with each choice's features into that choice's logit.
"""

from typing import Any, TypeAlias

import numpy as np

from beiz.bots.jit import kernel
from beiz.bots.ribs.kernels.counting import chance_held, count_cards
from beiz.bots.ribs.kernels.encoding import PAIRS
from beiz.bots.ribs.kernels.payoffs import Objective
from beiz.bots.ribs.kernels.rng import random_fraction
from beiz.bots.ribs.kernels.rules import legal_actions
from beiz.bots.ribs.kernels.state import ANSWER, AUCTION, MOST_CHOICES, Deal, as_int64
from beiz.bots.ribs.network.choice_features import describe_choice
from beiz.bots.ribs.network.critic import CRITIC
from beiz.bots.ribs.network.dense import add_layer
from beiz.bots.ribs.network.inputs import INPUTS
from beiz.bots.ribs.network.layers import (
    copy_units,
    matrix_of,
    narrow_output,
    rectify,
    run_layer,
    width_of,
)
from beiz.bots.ribs.network.position_features import describe_position
from beiz.bots.ribs.network.weights import (
    BELIEF,
    CHOICE,
    CONTEXT,
    GAINS,
    HEADS,
    HIDDEN,
    LOGIT,
    MOST_UNITS,
    Net,
)

ACTIVATIONS = np.dtype(
    [
        ("hidden", np.float32, (2, MOST_UNITS)),  # the layers take turns in the two rows
        ("heads", np.float32, MOST_UNITS),
        ("units", np.float32, MOST_UNITS),  # of one choice
        ("policy", np.float32, MOST_CHOICES),
        ("active", np.int64, MOST_UNITS + 1),  # scratch space for `add_layer`
        ("inputs", INPUTS),
        ("critic", CRITIC),
    ],
    align=True,
)
Activations: TypeAlias = Any


@kernel
def evaluate_position(deal: Deal, objective: Objective, net: Net, activations: Activations) -> None:
    """Fill the heads and the belief. The value head predicts the seat to act's `payoff`."""
    inputs, active = activations.inputs, activations.active[:]
    count_cards(deal, as_int64(deal.to_act), inputs.count)
    describe_position(deal, objective, inputs)
    units = inputs.position[:]
    for layer in range(HIDDEN, HIDDEN + net.depth):
        outputs = activations.hidden[layer % 2, : width_of(net, layer)]
        run_layer(net, layer, units, outputs, active)
        rectify(outputs)
        units = outputs
    run_layer(net, as_int64(HEADS), units, activations.heads[:], active)
    if deal.phase == ANSWER:
        guess_ribs(activations)


@kernel
def guess_ribs(activations: Activations) -> None:
    """Fill the belief: the counted chance of each ribs, corrected by the belief head."""
    inputs, total = activations.inputs, 0.0
    for ribs in range(PAIRS):
        leaning = min(np.float32(30), max(np.float32(-30), activations.heads[BELIEF + ribs]))
        inputs.belief[ribs] = max(0.0, chance_held(inputs.count, ribs)) * np.exp(leaning)
        total += inputs.belief[ribs]
    for ribs in range(PAIRS):
        inputs.belief[ribs] /= total


@kernel
def score_choices(deal: Deal, net: Net, activations: Activations) -> None:
    """Fill `activations.policy` with the softmax of the choices' logits."""
    inputs, legal = activations.inputs, activations.inputs.legal
    units, matrix = activations.units[: width_of(net, CHOICE)], matrix_of(net, CHOICE)
    best = np.float32(-np.inf)
    for choice in range(legal):
        describe_choice(deal, inputs, choice)
        copy_units(activations.heads[CONTEXT:], units)
        add_layer(inputs.choices[choice], matrix, units, activations.active[:])
        rectify(units)
        logit = narrow_output(net, as_int64(LOGIT), as_int64(0), units)
        if deal.phase != AUCTION:  # a call has none of these features
            for feature in range(GAINS, CONTEXT):
                logit += activations.heads[feature] * inputs.choices[choice, feature]
        activations.policy[choice] = logit
        best = max(best, activations.policy[choice])
    total = 0.0
    for choice in range(legal):
        activations.policy[choice] = np.exp(max(np.float32(-30), activations.policy[choice] - best))
        total += activations.policy[choice]
    for choice in range(legal):
        activations.policy[choice] /= total


@kernel
def run_policy(deal: Deal, objective: Objective, net: Net, activations: Activations) -> int:
    """Fill `activations.inputs.actions` and the policy. Returns how many actions are legal.

    A forced move does not run the net, so the other activations keep their old values.
    """
    inputs = activations.inputs
    legal = inputs.legal = legal_actions(deal, inputs.actions)
    if legal == 1:
        activations.policy[0] = 1
        return 1
    evaluate_position(deal, objective, net, activations)
    score_choices(deal, net, activations)
    return legal


@kernel
def sample_choice(deal: Deal, activations: Activations) -> int:
    """Draw the index of an action from the policy."""
    left = random_fraction(deal)
    for choice in range(activations.inputs.legal - 1):
        left -= activations.policy[choice]
        if left < 0:
            return choice
    return int(activations.inputs.legal - 1)


@kernel
def likeliest_choice(activations: Activations) -> int:
    best = 0
    for choice in range(1, activations.inputs.legal):
        if activations.policy[choice] > activations.policy[best]:
            best = choice
    return best
