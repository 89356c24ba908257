"""Self-play in the kernels, recording the learner's decisions with the credit that they earn."""

import numpy as np

from beiz.bots.jit import kernel
from beiz.bots.ribs.kernels.encoding import BID, MOST_PLAYERS, PASS
from beiz.bots.ribs.kernels.rng import random_below, random_fraction
from beiz.bots.ribs.kernels.rules import next_bid, play, score, shuffle
from beiz.bots.ribs.kernels.state import (
    AUCTION,
    DEAL,
    NONE,
    OVER,
    RIBS,
    Array,
    Deal,
    as_int64,
    new_record,
)
from beiz.bots.ribs.network.critic import judge_table
from beiz.bots.ribs.network.inputs import MONTE_CARLO, STRONG, WEAK
from beiz.bots.ribs.network.model import ACTIVATIONS, Activations, run_policy
from beiz.bots.ribs.network.position_features import points_scale
from beiz.lab.training.ribs.alternatives import TRIAL, Table, Trial, try_pairs
from beiz.lab.training.ribs.batch import Batch, is_full, record_decision, record_table
from beiz.lab.training.ribs.seating import (
    IMITATOR,
    LEARNER,
    NOVICE,
    RANDOM,
    REFERENCE,
    Tables,
    draw_choice,
)

# A call is judged by the seat's next value, and with this weight by what came after that.
LAMBDA = 0.5
# Self-play alone never reaches some auctions, so this share of them start with random calls.
ODD_AUCTIONS = 0.06
# A call that the net is this sure of teaches little, and only a share of those is recorded.
SURE, SURE_RECORDED = 0.97, 0.4


@kernel
def _call_at_random(deal: Deal) -> None:
    """Make the first calls of an auction, at a level of daring that is itself random."""
    daring = np.sqrt(random_fraction(deal))
    for _ in range(random_below(deal, 5 * deal.players)):
        if deal.phase == AUCTION and next_bid(deal) <= 4 * deal.players:
            raises = not deal.bid or random_fraction(deal) < daring
            play(deal, as_int64(BID if raises else PASS))


@kernel
def _play_auction(deal: Deal, table: Table, batch: Batch) -> None:
    activations = table.activations
    while deal.phase == AUCTION:
        player, daring = table.seating[deal.to_act], table.daring[deal.to_act]
        choice = draw_choice(deal, table.objective, player, table.nets, activations)
        chooses = player == LEARNER and activations.inputs.legal > 1
        if chooses and daring != 1:
            odds = daring * activations.policy[BID] / activations.policy[PASS]
            choice = BID if random_fraction(deal) < odds / (1 + odds) else PASS
        elif chooses:
            is_sure = max(activations.policy[PASS], activations.policy[BID]) > SURE
            if not is_sure or random_fraction(deal) < SURE_RECORDED:
                record_decision(deal, activations, choice, batch)
        play(deal, as_int64(activations.inputs.actions[choice]))


@kernel
def _play_pairs(deal: Deal, table: Table, batch: Batch, trials: Array, played: Array) -> None:
    """Play the ribs and the answers, and note each seat's in `trials` and `played`."""
    activations = table.activations
    for _ in range(deal.players):
        seat = deal.to_act
        trial, player = trials[seat], table.seating[seat]
        choice = draw_choice(deal, table.objective, player, table.nets, activations)
        trial.before, trial.row, trial.legal = deal, NONE, activations.inputs.legal
        trial.action = played[seat] = activations.inputs.actions[choice]
        if player == LEARNER and trial.legal > 1:
            trial.row = record_decision(deal, activations, choice, batch)
        play(deal, trial.action)


@kernel
def _pull_to_reference(trial: Trial, choices: Array, table: Table) -> None:
    """Add the gradient of the policy's divergence from the reference's to the credits.

    The choice of ribs is a guessing game, in which a plain gradient goes round in circles.
    """
    run_policy(trial.before, table.objective, table.nets[REFERENCE], table.activations)
    reference, divergence = table.activations.policy, 0.0
    for choice in range(len(choices)):
        divergence += choices[choice].chance * np.log(choices[choice].chance / reference[choice])
    for choice in range(len(choices)):
        excess = np.log(choices[choice].chance / reference[choice]) - divergence
        choices[choice].credit -= table.magnet * choices[choice].chance * excess


@kernel
def _credit_pairs(
    deal: Deal, table: Table, batch: Batch, trials: Array, played: Array, results: Array
) -> None:
    """Credit the finished trick's pairs. `results` gets each seat's mean payoff in the trials."""
    critic, estimates = table.activations.critic, 1
    judge_table(deal, table.objective, table.nets[REFERENCE], critic)
    for seat in range(deal.players):
        results[seat] = critic.payoffs[seat]
    for seat in range(deal.players):
        trial = trials[seat]
        if trial.row != NONE:
            decision = batch.decisions[trial.row]
            choices = batch.choices[decision.first : decision.first + trial.legal]
            try_pairs(deal, trial, played, choices, table)
            if decision.phase == RIBS and table.magnet:
                _pull_to_reference(trial, choices, table)
            decision.payoff, estimates = trial.means[seat], estimates + 1
            for other in range(deal.players):
                results[other] += (trial.means[other] - results[other]) / estimates


@kernel
def _credit_calls(batch: Batch, first: int, results: Array) -> None:
    """Credit the trick's calls by TD(lambda), back from `results` to the decision `first`."""
    for row in range(batch.filled[0].decisions - 1, first - 1, -1):
        decision = batch.decisions[row]
        if decision.phase == AUCTION:
            decision.payoff = results[decision.seat]
            batch.choices[decision.chosen].credit = decision.payoff - decision.value
        results[decision.seat] = LAMBDA * results[decision.seat] + (1 - LAMBDA) * decision.value


@kernel
def _play_deal(
    deal: Deal, table: Table, batch: Batch, trials: Array, played: Array, results: Array
) -> None:
    filled = batch.filled[0]
    first_decision, first_table = filled.decisions, filled.tables
    shuffle(deal)
    while deal.phase != OVER:
        first, row = filled.decisions, NONE
        if random_fraction(deal) < ODD_AUCTIONS:
            _call_at_random(deal)
        elif deal.trick:
            row = record_table(deal, table.objective, table.activations.critic.seats, batch)
        _play_auction(deal, table, batch)
        _play_pairs(deal, table, batch, trials, played)
        _credit_pairs(deal, table, batch, trials, played, results)
        if row != NONE:
            for seat in range(deal.players):
                batch.tables[row].payoffs[seat] = results[seat]
        _credit_calls(batch, first, results)
    for row in range(first_decision, filled.decisions):
        decision = batch.decisions[row]
        decision.points += score(deal, decision.seat) / points_scale(deal)
    for row in range(first_table, filled.tables):
        for seat in range(deal.players):
            batch.tables[row].points[seat] += score(deal, seat) / points_scale(deal)


@kernel
def _fill(
    batch: Batch,
    tables: Tables,
    nets: Array,
    magnet: float,
    activations: Activations,
    trials: Array,
    world: Array,
) -> None:
    played, results = np.zeros(MOST_PLAYERS, np.int64), np.zeros(MOST_PLAYERS)
    for index in range(len(tables.deals)):
        if is_full(batch):
            return
        seating = tables.seating[index]
        for seat, player in enumerate(seating):
            style = WEAK if player in (RANDOM, NOVICE) else STRONG
            activations.critic.seats.styles[seat] = MONTE_CARLO if player == IMITATOR else style
        objective, daring = tables.objectives[index], tables.daring[index]
        table = Table(objective, seating, daring, nets, magnet, activations, world)
        _play_deal(tables.deals[index], table, batch, trials, played, results)


def fill_batch(batch: Batch, tables: Tables, nets: Array, magnet: float) -> None:
    """Empty the batch, and play one deal at each table until it is full."""
    batch.filled[:] = 0
    scratch = new_record(ACTIVATIONS), np.zeros(MOST_PLAYERS, TRIAL), np.zeros(1, DEAL)
    _fill(batch, tables, nets, float(magnet), *scratch)
