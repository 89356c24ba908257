"""Teach the net by self-play, in rounds: play deals with it, and then fit it to their lessons.

In the first rounds the table policy finishes the playouts, which is quicker. The net that plays,
and that is shipped, is a running average of the one being fitted.
"""

from copy import deepcopy
from itertools import product
from pathlib import Path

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
from beiz.lab.training.coiffeur.net import CardNet, batch_of, loss_of
from beiz.lab.training.coiffeur.selfplay import Lessons, collect, empty_lessons

# The shares of a round's lessons.
SEATING_SHARES = {2: 0.62, 3: 0.28, 4: 0.1}
FAMILY_SHARES = (0.42, 0.14, 0.14, 0.05, 0.05, 0.035, 0.035, 0.04, 0.03, 0.02, 0.02, 0.02)
RULE_SHARES = {"": 0.65, "six_eleven": 0.3, "must_trump": 0.05}  # by the option that is on

QUICK_ROUNDS = 0.5  # their share of all rounds
FIRST_TEMPERATURE, LAST_TEMPERATURE = 2.5, 1.0  # card points; see `collect`
BATCH, CHUNK = 4096, 1024  # lessons a step, and at a time: more would not fit the processor's cache
RATE, LAST_RATE, VECTOR_RATE, WEIGHT_DECAY = 0.016, 0.001, 0.001, 0.02
SPARSITY = 0.0003  # a cost on the hidden units, since the kernels skip those that are zero
AVERAGED_STEPS = 200


def train_net(
    tables: dict[int, Learned],
    lessons: int,
    rounds: int,
    seed: int,
    checkpoints: Path | None,
    out: Path,
) -> None:
    """Train on so many `lessons` in all, and write the weights. `tables` are by number of sides."""
    torch.set_num_threads(1)
    torch.manual_seed(Source(seed).below(2**61, "first weights", 0))
    fitted = CardNet()
    average = deepcopy(fitted).requires_grad_(False)
    matrices = [layer for layer in fitted.parameters() if len(layer) > 1]
    vectors = [layer for layer in fitted.parameters() if len(layer) == 1]
    muon, adam = Muon(matrices, RATE, WEIGHT_DECAY), torch.optim.Adam(vectors, VECTOR_RATE)
    parts = {"fitted": fitted, "average": average, "muon": muon, "adam": adam}
    settings = [lessons, rounds, seed]
    saved = checkpoints / f"net-{lessons}-{rounds}-{seed}.pt" if checkpoints else None

    for number in range(resume(saved, parts, settings) if saved else 0, rounds):
        rng = np.random.RandomState(Source(seed).below(2**32, "net", number))
        progress = number / max(rounds - 1, 1)
        temperature = FIRST_TEMPERATURE + progress * (LAST_TEMPERATURE - FIRST_TEMPERATURE)
        found = _play(
            tables, average, temperature, lessons // rounds, rng, quick=progress < QUICK_ROUNDS
        )
        rate = RATE + progress * (LAST_RATE - RATE)
        muon.param_groups[0]["lr"], adam.param_groups[0]["lr"] = rate, VECTOR_RATE * rate / RATE
        _fit(fitted, average, (muon, adam), found, rng)
        if saved:
            save_checkpoint(saved, parts, number + 1, settings)
        print(f"net: round {number + 1} of {rounds}", flush=True)
    write_weights(out, average.weights())


def _play(
    tables: dict[int, Learned],
    player: CardNet,
    temperature: float,
    size: int,
    rng: np.random.RandomState,
    *,
    quick: bool,
) -> Lessons:
    """So many lessons, from every seating, family of contracts and house rule."""
    weights = table_of({name: layer.numpy() for name, layer in player.weights().items()})
    lessons, done, share = empty_lessons(size), 0, 0.0
    for sides, (family, family_share), (option, rule_share) in product(
        SEATINGS, zip(FAMILIES, FAMILY_SHARES, strict=True), RULE_SHARES.items()
    ):
        rules = read_rules(None, {"preset": SEATINGS[sides]} | ({option: True} if option else {}))
        share += SEATING_SHARES[sides] * family_share * rule_share
        end = round(share * size)
        collect(
            terms_of(rules, family, 0),
            net_with(weights, policy_in(tables[sides], rules, family)),
            tables[sides].worths[CONTRACTS.index(family)][None],
            quick,
            temperature,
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
