"""The net of `beiz.bots.coiffeur.network.model` in PyTorch, and its loss on a batch of lessons."""

from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn

from beiz.bots.coiffeur.kernels.bits import Ints, compiled, lowest
from beiz.bots.coiffeur.network.features import FACTS
from beiz.bots.coiffeur.network.model import CARD_FACTS, LAYERS, SITUATION_FACTS
from beiz.bots.coiffeur.network.vectors import WIDTH, Table
from beiz.lab.training.coiffeur.selfplay import Lessons

VALUE_SCALE = 8.0  # card points for one unit of the last layer, so that all weights are of a size


class Batch(NamedTuple):
    """Decisions, and their cards laid end to end."""

    suits: Tensor  # a row for each suit of each decision
    situations: Tensor
    cards: Tensor
    decision: Tensor  # by card: its row in `situations`
    suit: Tensor  # by card: its row in `suits`
    rewards: Tensor
    weights: Tensor


@compiled
def _set_bits(sets: Ints, ones: Table) -> None:
    for row in range(len(sets)):
        facts = sets[row]
        while facts:
            ones[row, lowest(facts)] = 1
            facts &= facts - 1


def _unpacked(sets: Ints) -> Tensor:
    ones = np.zeros((sets.size, FACTS), dtype=np.float32)
    _set_bits(sets.ravel(), ones)
    return torch.from_numpy(ones)


def batch_of(lessons: Lessons, rows: Ints) -> Batch:
    """These rows of `lessons`."""
    facts, suits, rewards, weights = lessons.rows(rows)
    used = np.nonzero(weights)
    return Batch(
        _unpacked(facts[:, :SITUATION_FACTS]).view(-1, 2 * FACTS),
        _unpacked(facts[:, SITUATION_FACTS]),
        _unpacked(facts[:, CARD_FACTS:][used]),
        torch.from_numpy(used[0]),
        torch.from_numpy(4 * used[0] + suits[used]),
        torch.from_numpy(rewards[used]).float(),
        torch.from_numpy(weights[used]).float(),
    )


class CardNet(nn.Module):
    """Gives each card of a batch its value, and the mean sum of a decision's hidden units."""

    def __init__(self) -> None:
        super().__init__()
        spreads = {"suit": 0.15, "situation": 0.1, "card": 0.15, "pooled": 0.04, "trunk_bias": 0}
        self.layers = nn.ParameterDict(
            {
                name: torch.randn(rows, WIDTH) * spreads.get(name, 0.02 if rows == 1 else 0.08)
                for name, rows in LAYERS.items()
            }
        )

    def forward(self, batch: Batch) -> tuple[Tensor, Tensor]:
        layers = self.layers
        suits = (batch.suits @ layers["suit"]).relu_()
        pooled = suits.view(-1, 4, WIDTH).sum(dim=1)
        first = (batch.situations @ layers["situation"]).addmm_(pooled, layers["pooled"]).relu_()
        trunk = torch.addmm(layers["trunk_bias"], first, layers["trunk"]).relu_()
        cards = (trunk @ layers["context"]).index_select(0, batch.decision)
        cards = cards.addmm_(suits.index_select(0, batch.suit), layers["own_suit"])
        cards = cards.addmm_(batch.cards, layers["card"]).relu_()
        activity = (pooled.sum() + first.sum() + trunk.sum()) / len(trunk)
        return VALUE_SCALE * (cards @ layers["value"][0]), activity

    def weights(self) -> dict[str, Tensor]:
        """The layers by name, with values in card points."""
        layers = {name: layer.detach() for name, layer in self.layers.items()}
        return layers | {"value": VALUE_SCALE * layers["value"]}


def read_net(path: Path) -> CardNet:
    """The net whose `weights` were written to this file."""
    net = CardNet()
    with np.load(path) as stored:
        layers = {name: torch.from_numpy(stored[name]).float() for name in LAYERS}
    net.layers.load_state_dict(layers | {"value": layers["value"] / VALUE_SCALE})
    return net


def loss_of(values: Tensor, batch: Batch) -> Tensor:
    """The weighted variance of reward less value, within each decision: only differences count."""
    errors, totals = batch.rewards - values, torch.zeros(len(batch.situations))
    weights = totals.index_add(0, batch.decision, batch.weights)
    means = totals.index_add(0, batch.decision, batch.weights * errors) / weights
    return (batch.weights * (errors - means[batch.decision]).square()).sum() / len(totals)
