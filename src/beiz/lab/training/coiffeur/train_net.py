"""Teach the net by self-play, in rounds: play deals with it, and then fit it to their lessons.

There are two stages. The second starts from the weights of the first, with a fresh learning rate.
The net that plays, and that is shipped, is a running average of the one being fitted.
"""

from copy import deepcopy
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import numpy as np
import torch

from beiz.bots.coiffeur.kernels.terms import terms_of
from beiz.bots.coiffeur.learned.tables import FAMILIES, SEATINGS, Learned, policy_in
from beiz.bots.coiffeur.network.model import net_with
from beiz.bots.coiffeur.network.weights import table_of
from beiz.bots.coiffeur.search.beliefs import random_key
from beiz.games.chance import Source
from beiz.games.coiffeur.contracts import CONTRACTS
from beiz.games.coiffeur.options import read_rules
from beiz.lab.training.checkpoints import resume, save_checkpoint, write_weights
from beiz.lab.training.coiffeur.muon import Muon
from beiz.lab.training.coiffeur.net import CardNet, batch_of, loss_of, read_net
from beiz.lab.training.coiffeur.selfplay import Lessons, collect, empty_lessons


class Stage(NamedTuple):
    """Part of a run. A pair holds the values in its first and last rounds."""

    name: str
    rounds: int  # in a run of full length
    quick_share: float  # of the rounds: the first ones, whose playouts the table policy finishes
    rates: tuple[float, float]
    temperatures: tuple[float, float]  # card points; see `collect`
    family_shares: tuple[float, ...]  # of a round's lessons, in the order of `FAMILIES`


STAGES = (
    Stage(
        "net",
        rounds=180,
        quick_share=0.5,
        rates=(0.016, 0.001),
        temperatures=(2.5, 1.0),
        family_shares=(0.42, 0.14, 0.14, 0.05, 0.05, 0.035, 0.035, 0.04, 0.03, 0.02, 0.02, 0.02),
    ),
    Stage(
        "refined",
        rounds=240,
        quick_share=0.0,
        rates=(0.008, 0.0004),
        temperatures=(1.5, 1.0),
        # The misères get more: little that is learned in the other contracts serves them.
        family_shares=(0.4, 0.13, 0.13, 0.04, 0.04, 0.03, 0.03, 0.04, 0.055, 0.035, 0.035, 0.035),
    ),
)
LESSONS_A_ROUND = 1 << 18
SEATING_SHARES = {2: 0.62, 3: 0.28, 4: 0.1}  # of a round's lessons
RULE_SHARES = {"": 0.65, "six_eleven": 0.3, "must_trump": 0.05}  # by the option that is on

BATCH, CHUNK = 4096, 1024  # lessons a step, and at a time: more would not fit the processor's cache
VECTOR_RATE = 1 / 16  # of the matrices' rate
WEIGHT_DECAY = 0.02
SPARSITY = 0.0003  # a cost on the hidden units, since the kernels skip those that are zero
AVERAGED_STEPS = 200


def train_net(
    tables: dict[int, Learned], lessons: int | None, seed: int, checkpoints: Path | None, out: Path
) -> None:
    """Train on so many `lessons`, or at full length, and write the weights.

    `tables` are by number of sides.
    """
    torch.set_num_threads(1)
    torch.manual_seed(Source(seed).below(2**61, "first weights", 0))
    net, all_rounds = CardNet(), sum(stage.rounds for stage in STAGES)
    lessons = lessons or all_rounds * LESSONS_A_ROUND
    with TemporaryDirectory() as scratch:
        for stage in STAGES:
            result = (checkpoints or Path(scratch)) / f"{stage.name}-{lessons}-{seed}.npz"
            if not result.exists():
                share = max(lessons * stage.rounds // all_rounds, 2)
                _run_stage(stage, net, tables, share, seed, result)
            net = read_net(result)
    write_weights(out, net.weights())


def _run_stage(
    stage: Stage, fitted: CardNet, tables: dict[int, Learned], lessons: int, seed: int, result: Path
) -> None:
    """Train on from `fitted`, with a checkpoint beside the `result`."""
    average = deepcopy(fitted).requires_grad_(False)
    matrices = [layer for layer in fitted.parameters() if len(layer) > 1]
    vectors = [layer for layer in fitted.parameters() if len(layer) == 1]
    muon, adam = Muon(matrices, stage.rates[0], WEIGHT_DECAY), torch.optim.Adam(vectors)
    parts = {"fitted": fitted, "average": average, "muon": muon, "adam": adam}
    rounds, saved = max(-(-lessons // LESSONS_A_ROUND), 2), result.with_suffix(".pt")
    settings = [lessons, rounds, seed]

    for number in range(resume(saved, parts, settings), rounds):
        rng = np.random.RandomState(Source(seed).below(2**32, stage.name, number))
        progress = number / (rounds - 1)
        found = _play(tables, average, stage, progress, lessons // rounds, rng)
        rate = _along(stage.rates, progress)
        muon.param_groups[0]["lr"], adam.param_groups[0]["lr"] = rate, VECTOR_RATE * rate
        _fit(fitted, average, (muon, adam), found, rng)
        save_checkpoint(saved, parts, number + 1, settings)
        print(f"{stage.name}: round {number + 1} of {rounds}", flush=True)
    write_weights(result, average.weights())


def _along(ends: tuple[float, float], progress: float) -> float:
    return ends[0] + progress * (ends[1] - ends[0])


def _play(
    tables: dict[int, Learned],
    player: CardNet,
    stage: Stage,
    progress: float,
    size: int,
    rng: np.random.RandomState,
) -> Lessons:
    """So many lessons, from every seating, family of contracts and house rule."""
    weights = table_of({name: layer.numpy() for name, layer in player.weights().items()})
    lessons, done, share = empty_lessons(size), 0, 0.0
    for sides, (family, family_share), (option, rule_share) in product(
        SEATINGS, zip(FAMILIES, stage.family_shares, strict=True), RULE_SHARES.items()
    ):
        rules = read_rules(None, {"preset": SEATINGS[sides]} | ({option: True} if option else {}))
        share += SEATING_SHARES[sides] * family_share * rule_share
        end = round(share * size)
        collect(
            terms_of(rules, family, 0),
            net_with(weights, policy_in(tables[sides], rules, family)),
            tables[sides].worths[CONTRACTS.index(family)][None],
            progress < stage.quick_share,
            _along(stage.temperatures, progress),
            lessons.rows(slice(done, end)),
            random_key(rng),
        )
        done = end
    return lessons


def _fit(
    fitted: CardNet,
    average: CardNet,
    optimisers: tuple[torch.optim.Optimizer, ...],
    lessons: Lessons,
    rng: np.random.RandomState,
) -> None:
    """One pass over the lessons, in a random order."""
    order = rng.permutation(len(lessons.facts))
    for rows in np.array_split(order, -(-len(order) // BATCH)):
        fitted.zero_grad()
        for chunk in np.array_split(rows, -(-len(rows) // CHUNK)):
            batch = batch_of(lessons, chunk)
            values, activity = fitted(batch)
            torch.autograd.backward(loss_of(values, batch) + SPARSITY * activity)
        for optimiser in optimisers:
            optimiser.step()
        for mean, layer in zip(average.parameters(), fitted.parameters(), strict=True):
            mean.lerp_(layer.detach(), 1 / AVERAGED_STEPS)
