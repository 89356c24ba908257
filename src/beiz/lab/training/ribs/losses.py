"""The losses on a batch: the policy's, those of the other heads, and the critic's."""

from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from beiz.bots.ribs.kernels.encoding import MOST_PLAYERS
from beiz.bots.ribs.kernels.state import NONE, Array
from beiz.bots.ribs.network.weights import (
    BELIEF,
    CHIPS_REST,
    GAMES_REST,
    POINTS,
    POINTS_TO_COME,
    VALUE,
    WIN_LOGIT,
)
from beiz.lab.training.ribs.batch import Batch
from beiz.lab.training.ribs.network import Network

# By phase (calls, ribs, answers): the weight of the policy's loss, and of the entropy within it.
# Pairs weigh more because their credit is less noisy. Ribs must stay the hardest to guess.
POLICY_WEIGHTS, ENTROPY_WEIGHTS = (1.5, 4.0, 4.0), (1.0, 2.0, 1.0)
VALUE_WEIGHT, BELIEF_WEIGHT, POINTS_WEIGHT = 0.5, 0.2, 0.03
_IMPOSSIBLE = -1e4  # a logit
_LEAST_LOGIT = -30.0  # below the best one, as in the kernels


class Losses(NamedTuple):
    """Means over the batch. `entropy` is only reported: `policy` includes its bonus."""

    policy: Tensor
    value: Tensor
    belief: Tensor
    points: Tensor
    entropy: Tensor

    def total(self) -> Tensor:
        others = VALUE_WEIGHT * self.value + BELIEF_WEIGHT * self.belief
        return self.policy + others + POINTS_WEIGHT * self.points


def _column(rows: Array, name: str) -> Tensor:
    return torch.from_numpy(np.ascontiguousarray(rows[name]))


def log_chances(logits: Tensor, owners: Tensor, decisions: int) -> Tensor:
    """The log-softmax over the choices of each decision."""
    best = torch.full([decisions], -torch.inf).scatter_reduce(0, owners, logits.detach(), "amax")
    logits = (logits - best[owners]).clamp(min=_LEAST_LOGIT)
    totals = torch.zeros(decisions).index_add(0, owners, logits.exp())
    return logits - totals.log().index_select(0, owners)


def decision_losses(network: Network, batch: Batch, entropy_bonus: float) -> Losses:
    count = int(batch.filled[0]["decisions"])
    decisions, choices = batch.decisions[:count], batch.choices[: batch.filled[0]["choices"]]
    owners = _column(choices, "decision")
    heads, logits = network(_column(decisions, "position"), _column(choices, "features"), owners)
    logs = log_chances(logits, owners, count)
    entropies, phases = -logs.exp() * logs, _column(decisions, "phase")[owners]
    bonuses = entropy_bonus * torch.tensor(ENTROPY_WEIGHTS)[phases] * entropies
    gains = torch.tensor(POLICY_WEIGHTS)[phases] * (_column(choices, "credit") * logs + bonuses)
    answers = np.flatnonzero(decisions["ribs"] != NONE)
    held = torch.from_numpy(decisions["held"][answers]).clamp(min=1e-9).log()
    beliefs = heads[torch.from_numpy(answers), BELIEF:VALUE] + held
    ribs = torch.from_numpy(decisions["ribs"][answers])
    return Losses(
        policy=-gains.sum() / count,
        value=functional.mse_loss(heads[:, VALUE], _column(decisions, "payoff")),
        belief=functional.cross_entropy(beliefs, ribs, reduction="sum") / count,
        points=functional.mse_loss(heads[:, POINTS], _column(decisions, "points")),
        entropy=entropies.sum().detach() / count,
    )


def critic_estimates(network: Network, tables: Array) -> tuple[Tensor, Tensor, Tensor]:
    """By table and seat: whether the seat is there, its payoff, and its points to come."""
    present = torch.arange(MOST_PLAYERS) < _column(tables, "players")[:, None]
    results = network.critic(_column(tables, "features"), present)
    wins = results[..., WIN_LOGIT].masked_fill(~present, _IMPOSSIBLE).softmax(dim=1)
    chips = _column(tables, "chips")[:, None] > 0
    rest = torch.where(chips, results[..., CHIPS_REST], results[..., GAMES_REST])
    by_wins = (_column(tables, "of_win") * wins[:, None]).sum(dim=2)
    return present, _column(tables, "so_far") + by_wins + rest, results[..., POINTS_TO_COME]


def critic_loss(network: Network, batch: Batch) -> Tensor:
    tables = batch.tables[: batch.filled[0]["tables"]]
    present, payoffs, points = critic_estimates(network, tables)
    errors = (payoffs - _column(tables, "payoffs")) ** 2
    errors = errors + POINTS_WEIGHT * (points - _column(tables, "points")) ** 2
    return (errors * present).sum() / present.sum().clamp(min=1)
