"""The training loop: the kernels play a batch of deals, and PyTorch takes one step on it."""

from collections.abc import Callable, Iterator, Mapping
from copy import deepcopy
from pathlib import Path
from time import monotonic
from typing import Any, NamedTuple

import numpy as np
import torch

from beiz.bots.ribs.network.weights import fill_net, stack_nets
from beiz.lab.training.checkpoints import resume, save_checkpoint
from beiz.lab.training.ribs.batch import empty_batch
from beiz.lab.training.ribs.losses import critic_loss, decision_losses
from beiz.lab.training.ribs.network import Network
from beiz.lab.training.ribs.seating import LEARNER, NOVICE, REFERENCE, Tables
from beiz.lab.training.ribs.selfplay import fill_batch
from beiz.lab.training.ribs.soap import Soap

CHECKPOINT_STEPS = 250
DECISIONS = 2048  # in a batch
WARM_UP_STEPS = 30
WEIGHT_DECAY = 0.01
# The running average looks back over this share of the steps so far.
AVERAGED_SHARE = 1 / 30


class Lesson(NamedTuple):
    """One step's tables and settings."""

    tables: Tables
    rate: float
    entropy_bonus: float
    magnet: float = 0.0  # the pull of the ribs toward the reference's


Schedule = Callable[[int, np.random.Generator], Lesson]


class Trainer:
    """Trains `learner` among `rivals`, which are given by their index in `seating`.

    `mean` is the learner's running average. It is the reference that the learner is pulled
    toward, its critic judges the tricks, and it is the net that ships.
    """

    def __init__(self, learner: Network, rivals: Mapping[int, Network], seed: int) -> None:
        torch.set_num_threads(1)  # the layers are too small to gain from more
        self.learner, self.mean, self.seed, self.step = learner, deepcopy(learner), seed, 0
        self.players = {**rivals, LEARNER: learner, REFERENCE: self.mean}
        self.optimiser = Soap(learner.parameters(), WEIGHT_DECAY)
        self.report: dict[str, float] = {}
        self._batch = empty_batch(DECISIONS)
        self.nets = stack_nets(
            [self.players.get(place, learner).weights() for place in range(NOVICE + 1)]
        )

    def seat(self, place: int, network: Network) -> None:
        """Copy a net's weights to the rival of the same shape in this place."""
        self.players[place].load_state_dict(network.state_dict())
        fill_net(self.nets[place], network.weights())

    def run(
        self, schedule: Schedule, last_step: int, checkpoint: Path, settings: object, end: float
    ) -> Iterator[int]:
        """Resume, and yield after each step until `last_step`, or until the clock shows `end`."""
        parts: dict[str, Any] = {str(place): net for place, net in self.players.items()}
        parts["optimiser"] = self.optimiser
        self.step = resume(checkpoint, parts, settings) or self.step
        for place, network in self.players.items():
            fill_net(self.nets[place], network.weights())
        while self.step < last_step and monotonic() < end:
            self.advance(schedule(self.step, np.random.default_rng([self.seed, self.step])))
            yield self.step
            if self.step % CHECKPOINT_STEPS == 0:
                save_checkpoint(checkpoint, parts, self.step, settings)
        save_checkpoint(checkpoint, parts, self.step, settings)

    def advance(self, lesson: Lesson) -> None:
        fill_batch(self._batch, lesson.tables, self.nets, lesson.magnet)
        self.step += 1
        losses = decision_losses(self.learner, self._batch, lesson.entropy_bonus)
        critic = critic_loss(self.learner, self._batch)
        descend(self.optimiser, losses.total() + critic, lesson.rate, self.step)
        with torch.no_grad():
            for mean, latest in zip(self.mean.parameters(), self.learner.parameters(), strict=True):
                mean.lerp_(latest, 1 / (1 + AVERAGED_SHARE * self.step))
        for place in (LEARNER, REFERENCE):
            fill_net(self.nets[place], self.players[place].weights())
        measured = losses._asdict() | {"critic": critic}
        self.report = {name: value.item() for name, value in measured.items()}


def descend(optimiser: torch.optim.Optimizer, loss: torch.Tensor, rate: float, step: int) -> None:
    """Take one step down the loss. Steps count from 1."""
    for group in optimiser.param_groups:
        group["lr"] = rate * min(1, step / WARM_UP_STEPS)
    optimiser.zero_grad()
    torch.autograd.backward(loss)
    optimiser.step()
