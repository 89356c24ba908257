"""The policy: one small net for every table size and option, run one position at a time.

Two layers read the position. From them come the position's value, a belief about the hidden ribs
(a correction to the exact count) and a context, in which one more layer scores each choice.
"""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np

from beiz.bots.jit import kernel
from beiz.bots.ribs.kernels.counting import chance_held, count_cards
from beiz.bots.ribs.kernels.encoding import PAIRS
from beiz.bots.ribs.kernels.payoffs import Aim
from beiz.bots.ribs.kernels.rules import (
    ANSWER,
    MOST_CHOICES,
    Array,
    Deal,
    legal_actions,
    random_share,
    whole,
)
from beiz.bots.ribs.network.features import (
    CHOICE_FEATURES,
    POSITION_FEATURES,
    SIGHT,
    describe_choice,
    describe_position,
)
from beiz.bots.ribs.network.layer import add_layer

FIRST, SECOND, CONTEXT = 192, 128, 64
# The heads: the context, then these. `POINTS` are those still to come, in `points_scale`.
BELIEF, VALUE, POINTS, HEADS = CONTEXT, CONTEXT + PAIRS, CONTEXT + PAIRS + 1, 128

NET = np.dtype(
    [
        ("first", np.float32, (POSITION_FEATURES, FIRST)),
        ("second", np.float32, (FIRST, SECOND)),
        ("second_bias", np.float32, SECOND),
        ("heads", np.float32, (SECOND, HEADS)),
        ("heads_bias", np.float32, HEADS),
        ("choice", np.float32, (CHOICE_FEATURES, CONTEXT)),
        ("liking", np.float32, CONTEXT),
    ]
)
THOUGHT = np.dtype(
    [
        ("first", np.float32, FIRST),
        ("second", np.float32, SECOND),
        ("heads", np.float32, HEADS),
        ("choices", np.float32, (MOST_CHOICES, CONTEXT)),
        ("policy", np.float32, MOST_CHOICES),
        ("active", np.int64, FIRST + 1),
        ("sight", SIGHT),
    ],
    align=True,
)
Net: TypeAlias = Any
Thought: TypeAlias = Any

WEIGHTS = Path(__file__).parents[1] / "weights"


def stacked(nets: Sequence[Net]) -> Array:
    """Copies of the nets in one array that starts on a cache line, where they are read faster."""
    room = np.zeros(len(nets) * NET.itemsize + 64, np.uint8)
    start = -room.ctypes.data % 64
    stack = room[start : start + len(nets) * NET.itemsize].view(NET)
    for index, net in enumerate(nets):
        stack[index] = net
    return stack


@cache
def shipped(level: str) -> Net:
    return load(WEIGHTS / f"{level}.npz")


def load(path: Path) -> Net:
    net = np.zeros(1, NET)[0]
    with np.load(path) as layers:
        for name in NET.names or ():
            net[name] = layers[name]
    return stacked([net])[0]


def save(net: Net, path: Path) -> None:
    np.savez_compressed(path, **{name: net[name].astype(np.float16) for name in NET.names or ()})


@kernel
def read_position(deal: Deal, aim: Aim, net: Net, thought: Thought) -> None:
    """Fill the heads and the belief. The value is a `payoff` to the seat to act."""
    sight, zero = thought.sight, np.float32(0)
    count_cards(deal, whole(deal.to_act), sight.count)
    describe_position(deal, aim, sight)
    for unit in range(FIRST):
        thought.first[unit] = 0
    add_layer(sight.position[:], net.first[:], thought.first[:], thought.active[:])
    for unit in range(FIRST):
        thought.first[unit] = max(zero, thought.first[unit])
    for unit in range(SECOND):
        thought.second[unit] = net.second_bias[unit]
    add_layer(thought.first[:], net.second[:], thought.second[:], thought.active[:])
    for unit in range(SECOND):
        thought.second[unit] = max(zero, thought.second[unit])
    for unit in range(HEADS):
        thought.heads[unit] = net.heads_bias[unit]
    add_layer(thought.second[:], net.heads[:], thought.heads[:], thought.active[:])
    if deal.phase == ANSWER:
        guess_ribs(thought)


@kernel
def guess_ribs(thought: Thought) -> None:
    sight, total = thought.sight, 0.0
    for ribs in range(PAIRS):
        leaning = min(np.float32(30), max(np.float32(-30), thought.heads[BELIEF + ribs]))
        sight.belief[ribs] = max(0.0, chance_held(sight.count, ribs)) * np.exp(leaning)
        total += sight.belief[ribs]
    for ribs in range(PAIRS):
        sight.belief[ribs] /= total


@kernel
def weigh_choices(deal: Deal, net: Net, thought: Thought) -> None:
    """Fill `thought.policy` from the heads and the belief."""
    sight, legal = thought.sight, thought.sight.legal
    best = np.float32(-np.inf)
    for choice in range(legal):
        describe_choice(deal, sight, choice)
        units = thought.choices[choice]
        for unit in range(CONTEXT):
            units[unit] = thought.heads[unit]
        add_layer(sight.choices[choice], net.choice[:], units, thought.active[:])
        for unit in range(CONTEXT):
            units[unit] = max(np.float32(0), units[unit])
        even = odd = np.float32(0)
        for unit in range(0, CONTEXT, 2):
            even += units[unit] * net.liking[unit]
            odd += units[unit + 1] * net.liking[unit + 1]
        thought.policy[choice] = even + odd
        best = max(best, even + odd)
    total = 0.0
    for choice in range(legal):
        thought.policy[choice] = np.exp(max(np.float32(-30), thought.policy[choice] - best))
        total += thought.policy[choice]
    for choice in range(legal):
        thought.policy[choice] /= total


@kernel
def think(deal: Deal, aim: Aim, net: Net, thought: Thought) -> int:
    """Fill `thought.policy` for the legal `thought.sight.actions`, and return how many they are.

    A forced move costs nothing, and leaves the rest of the thought stale.
    """
    sight = thought.sight
    legal = sight.legal = legal_actions(deal, sight.actions)
    if legal == 1:
        thought.policy[0] = 1
        return 1
    read_position(deal, aim, net, thought)
    weigh_choices(deal, net, thought)
    return legal


@kernel
def pick(deal: Deal, thought: Thought) -> int:
    """Draw a choice from the policy."""
    left = random_share(deal)
    for choice in range(thought.sight.legal - 1):
        left -= thought.policy[choice]
        if left < 0:
            return choice
    return int(thought.sight.legal - 1)


@kernel
def favourite(thought: Thought) -> int:
    best = 0
    for choice in range(1, thought.sight.legal):
        if thought.policy[choice] > thought.policy[best]:
            best = choice
    return best
