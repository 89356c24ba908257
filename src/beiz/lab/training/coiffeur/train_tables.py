"""Teach the table policy and the strength of hands by self-play.

Each seating is a pure function of the seed, and takes one thread. In every round the strength
of hands is fitted to the policy, and the policy then learns on hands chosen by that strength.
"""

import os
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from itertools import product
from pathlib import Path
from typing import Any

import numpy as np

from beiz.bots.coiffeur.kernels.bits import Ints
from beiz.bots.coiffeur.kernels.terms import terms_of
from beiz.bots.coiffeur.learned.hand_strength import grades_of
from beiz.bots.coiffeur.learned.policy_features import ROW_SIZE
from beiz.bots.coiffeur.learned.policy_weights import STYLES
from beiz.bots.coiffeur.learned.tables import FAMILIES, PARTS, SEATINGS, policy_with, worths_by_suit
from beiz.games.chance import Source
from beiz.games.coiffeur.contracts import MISERE_VARIANTS
from beiz.games.coiffeur.options import Rules, read_rules
from beiz.lab.training.coiffeur.fit_strength import count_outcomes, fit_worths
from beiz.lab.training.coiffeur.policy_gradient import Learner, learn, play_deals

Tables = dict[str, Any]
Shares = dict[str, float]

STOPPED = "Stopped. With --checkpoints, the same command goes on."
DEALS = {"teams": 1.0, "three": 0.7, "four": 0.35}  # each seating's share of --deals
# For each part of the tables, its families with their shares of a seating's deals.
SHARES = {
    "": dict(zip(FAMILIES, (0.42, 0.1, 0.1, 0.07, 0.07, 0.05, 0.05, 0.06, 0.08), strict=False)),
    "variants-": dict(zip(MISERE_VARIANTS, (0.08, 0.06, 0.06), strict=True)),
}
BATCH = 2000  # deals, shared among the families, which also share some weights
FIRST_RATE, LAST_RATE = 1.8, 0.3
FIRST_TEMPERATURE, LAST_TEMPERATURE = 0.9, 0.5  # card points that make a card e times as likely
WEIGHT_STEP = 16  # weights are rounded to a multiple of this, and so compress to a third


def train_tables(deals: int, rounds: int, seed: int, checkpoints: Path | None, out: Path) -> None:
    """Train every seating's tables, and write them."""
    job = partial(train_part, deals=deals, rounds=rounds, seed=seed, checkpoints=checkpoints)
    with ThreadPoolExecutor(len(SEATINGS)) as pool:
        try:
            parts = list(pool.map(lambda pair: job(*pair), product(SEATINGS.values(), PARTS)))
        except KeyboardInterrupt:
            print(STOPPED, file=sys.stderr)
            os._exit(130)  # a thread cannot be stopped, and would train to the end
    with out.open("wb") as file:
        np.savez_compressed(file, **{name: table for part in parts for name, table in part.items()})


def train_part(
    seating: str, part: str, deals: int, rounds: int, seed: int, checkpoints: Path | None
) -> Tables:
    """One part of a seating's tables. With `checkpoints`, a stopped run resumes from there."""
    rules, source = read_rules(None, {"preset": seating}), Source(seed)
    deals = round(deals * DEALS[seating])
    shares, prefix = SHARES[part], f"{seating}-{part}"
    saved = checkpoints / f"{prefix}{deals}-{rounds}-{seed}.npz" if checkpoints else None
    state: Tables = {
        "round": 0,
        "weights": np.zeros((STYLES, ROW_SIZE), dtype=np.int16),
        "exact": np.zeros(STYLES * ROW_SIZE, dtype=np.float32),
        "squares": np.zeros(STYLES * ROW_SIZE, dtype=np.float32),
        "worths": np.zeros((len(shares), 2, 512), dtype=np.int64),
    }
    if saved and saved.exists():
        with np.load(saved) as stored:
            state = dict(stored)
    for number in range(state["round"], rounds):
        key = source.below(2**61, seating, number)
        _fit_strength(rules, shares, state, deals // rounds // 4, key)
        _learn_play(
            rules, shares, state, deals // rounds, key, progress=number / max(rounds - 1, 1)
        )
        if saved:
            state["round"] = number + 1
            np.savez(saved.with_suffix(".new.npz"), **state)
            saved.with_suffix(".new.npz").replace(saved)
        print(f"{prefix.rstrip('-')}: round {number + 1} of {rounds}", flush=True)
    state["weights"] = (np.rint(state["weights"] / WEIGHT_STEP) * WEIGHT_STEP).astype(np.int16)
    outcomes = _fit_strength(rules, shares, state, deals // 4, source.below(2**61, seating, rounds))
    return {
        f"{prefix}weights": state["weights"],
        f"{prefix}worths": state["worths"].astype(np.int16),
        f"{prefix}outcomes": outcomes.astype(np.int32),
    }


def _fit_strength(rules: Rules, shares: Shares, state: Tables, deals: int, key: int) -> Ints:
    """Renew each family's worths from so many deals, and count their outcomes by grade."""
    counts = []
    held, outcomes = np.empty((2, max(deals, 100)), dtype=np.int64)
    for family, worths in zip(shares, state["worths"], strict=True):
        terms, policy = terms_of(rules, family, 0), policy_with(state["weights"], rules, family)
        play_deals(terms, policy, worths_by_suit(worths, 0)[None], key, held, outcomes)
        worths[:] = fit_worths(held, outcomes, has_trump=family.endswith("acorns"))
        counts.append(count_outcomes(grades_of(worths_by_suit(worths, 0)[None], held)[0], outcomes))
    return np.array(counts)


def _learn_play(
    rules: Rules, shares: Shares, state: Tables, deals: int, key: int, progress: float
) -> None:
    learner = Learner(state["exact"], state["squares"], state["weights"].reshape(-1))
    rate = FIRST_RATE + progress * (LAST_RATE - FIRST_RATE)
    temperature = FIRST_TEMPERATURE + progress * (LAST_TEMPERATURE - FIRST_TEMPERATURE)
    for batch, done in enumerate(range(0, deals, BATCH)):
        varied = replace(rules, six_eleven=batch % 3 == 2)
        for family, worths in zip(shares, state["worths"], strict=True):
            share, key = round(min(BATCH, deals - done) * shares[family]), key + 1
            terms = terms_of(varied, family, 0)
            policy = policy_with(state["weights"], varied, family)
            by_suit = worths_by_suit(worths, 0)[None]
            learn(terms, policy, learner, by_suit, share, key, rate, temperature)
