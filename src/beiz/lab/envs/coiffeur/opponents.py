"""Coiffeur's fast policy in a batch: the players that `expert` imagines in its search.

They declare what gains most on the slate with a hand of that strength, pass if that is too little,
and draw their cards from the playout policy.
"""

from typing import Any, NamedTuple

import numpy as np

from beiz.bots.coiffeur.kernels.bits import Floats, Ints, scramble
from beiz.bots.coiffeur.learned.hand_strength import GRADES, grade_of
from beiz.bots.coiffeur.learned.playout_policy import draw_card
from beiz.bots.coiffeur.learned.policy_weights import Policy, Weights
from beiz.bots.coiffeur.learned.tables import learned, policy_of
from beiz.bots.coiffeur.search.opponent_model import opponent_model_of
from beiz.bots.coiffeur.slate_value.outlook import outlook_of
from beiz.games.coiffeur.contracts import CONTRACTS, MISERE_VARIANTS
from beiz.lab.envs.batch_arrays import BatchArrays, inline_kernel, loop_kernel
from beiz.lab.envs.coiffeur.actions import DECLARE, PASS
from beiz.lab.envs.coiffeur.batch import (
    DEALT_BY,
    HANDS,
    KEY,
    PASSES,
    PLAYING,
    Config,
    DealBatch,
    move,
    position_at,
    terms_at,
)
from beiz.lab.envs.episode import Episode

_PAST_THE_SHUFFLE = 64  # the shuffle has used the deal's key plus 1 to 36


class _Tables(NamedTuple):
    """What the policy looks up."""

    worths: Ints  # for `grade_of`
    gains: Floats  # by side, declaration and grade
    pass_thresholds: Floats  # by dealer and passes so far
    weights: Weights  # the ordinary ones, and those of the misère variants
    policies: Ints  # by contract: which weights, its styles and its turns


class FastPolicy:
    """Plays the other seats of a batch."""

    def __init__(self, episode: Episode, deals: DealBatch) -> None:
        rules: Any = episode.rules
        view: Any = episode.undealt(0).view(0)
        outlook, tables = outlook_of(view, rules), learned(rules.sides)
        declared = deals.config.declared
        gains = np.full((rules.sides, len(declared), GRADES), -np.inf)
        for side, open_rows in enumerate(outlook.open_rows):
            for number, (row, contract) in enumerate(declared.tolist()):
                if row in open_rows.keep_costs:
                    pays = tables.outcomes[contract] @ outlook.pay(side, row)
                    gains[side, number] = pays - open_rows.keep_costs[row]
        thresholds = np.full(deals.config.choosers.shape, -np.inf)
        for dealer in range(rules.players):
            by_turn = opponent_model_of(outlook, dealer).pass_thresholds
            thresholds[dealer, : len(by_turn)] = by_turn
        policies = [(name in MISERE_VARIANTS, *policy_of(rules, name)[1:]) for name in CONTRACTS]
        weights = np.stack([tables.weights, tables.variant_weights])
        self._deals = deals
        self._tables = _Tables(tables.worths, gains, thresholds, weights, np.array(policies))

    def play_until(self, seat: int) -> None:
        """Move at each table until it is the turn of `seat`."""
        deals = self._deals
        _play_until(self._tables, deals.config, deals.arrays, deals.states, seat)


@loop_kernel
def _play_until(
    tables: _Tables, config: Config, arrays: BatchArrays, states: Ints, learner: int
) -> None:
    for index in range(len(states)):
        state = states[index]
        while arrays.to_act[index] != learner:
            if _is_declaring(arrays, index):
                action = _declaration(tables, config, state, arrays.to_act[index])
            else:
                action = _card(tables, config, state)
            move(config, arrays, state, index, action)


@inline_kernel
def _is_declaring(arrays: BatchArrays, index: int) -> bool:
    legal_cards = 0
    for card in range(PASS):
        legal_cards += arrays.mask[index, card]
    return legal_cards == 0


@inline_kernel
def _declaration(tables: _Tables, config: Config, state: Ints, seat: int) -> int:
    # The last seat to be asked has a threshold of minus infinity, and so never passes.
    best, most = PASS, tables.pass_thresholds[state[DEALT_BY], state[PASSES]]
    for number in range(len(config.declared)):
        grade = grade_of(tables.worths, config.declared[number, 1], state[HANDS + seat])
        gain = tables.gains[seat % config.sides, number, grade]
        if gain > most:
            best, most = DECLARE + number, gain
    return best


@inline_kernel
def _card(tables: _Tables, config: Config, state: Ints) -> int:
    entry, position = tables.policies[state[PLAYING]], position_at(state)
    policy = Policy(tables.weights[entry[0]], entry[1], entry[2])
    hand = state[HANDS + position.seat] & ~position.gone
    key = scramble(state[KEY] + _PAST_THE_SHUFFLE)
    return draw_card(terms_at(config, state), policy, position, hand, key)
