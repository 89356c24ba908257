"""The net and the critic as PyTorch modules. They compute what `beiz.bots.ribs.network` does."""

from dataclasses import dataclass
from itertools import pairwise

import torch
from torch import Tensor, nn

from beiz.bots.ribs.network.inputs import CHOICE_FEATURES, POSITION_FEATURES, SEAT_FEATURES
from beiz.bots.ribs.network.weights import CONTEXT, GAINS, POINTS_TO_COME, Weights

# The last layers start this much smaller, so that the first policy is nearly uniform.
_OUTPUT_SCALE = 0.1


@dataclass(frozen=True)
class Shape:
    """The widths of the layers, each a multiple of 64."""

    hidden: tuple[int, ...]
    choice: int = 64
    critic: tuple[int, int] = (64, 64)


class Critic(nn.Module):
    def __init__(self, own: int, joined: int) -> None:
        super().__init__()
        self.seat, self.table = nn.Linear(SEAT_FEATURES, own), nn.Linear(own, joined)
        self.joined = nn.Linear(own, joined, bias=False)
        self.results = nn.Linear(joined, POINTS_TO_COME + 1, bias=False)

    def forward(self, features: Tensor, present: Tensor) -> Tensor:
        """The results by table and seat. `present` says which seats each table has."""
        own = self.seat(features).relu()
        shares = present / present.sum(dim=1, keepdim=True)
        table = self.table((own * shares[..., None]).sum(dim=1))
        results: Tensor = self.results((self.joined(own) + table[:, None]).relu())
        return results


class Network(nn.Module):
    def __init__(self, shape: Shape) -> None:
        super().__init__()
        widths = (POSITION_FEATURES, *shape.hidden)
        self.hidden = nn.ModuleList(nn.Linear(*sizes) for sizes in pairwise(widths))
        self.heads = nn.Linear(widths[-1], CONTEXT + shape.choice)
        self.choice = nn.Linear(CHOICE_FEATURES, shape.choice, bias=False)
        self.logit = nn.Linear(shape.choice, 1, bias=False)
        self.critic = Critic(*shape.critic)

    def forward(self, positions: Tensor, choices: Tensor, owners: Tensor) -> tuple[Tensor, Tensor]:
        """Each position's heads, and each choice's logit. `owners` has each choice's position."""
        units = positions
        for layer in self.hidden:
            units = layer(units).relu_()
        heads, gains, context = self.heads(units).split(
            [GAINS, CONTEXT - GAINS, self.choice.out_features], dim=1
        )
        units = torch.addmm(context.index_select(0, owners), choices, self.choice.weight.T).relu_()
        direct = (gains.index_select(0, owners) * choices[:, GAINS:]).sum(dim=1)
        return heads, units @ self.logit.weight[0] + direct

    def weights(self) -> Weights:
        """The weights as arrays that share the module's memory."""
        return {name: tensor.numpy() for name, tensor in self.state_dict().items()}


def untrained(shape: Shape, seed: int) -> Network:
    """A net with random weights."""
    network, generator = Network(shape), torch.Generator().manual_seed(seed)
    for layer in network.modules():
        if isinstance(layer, nn.Linear):
            is_output = layer in (network.heads, network.critic.results)
            spread = (_OUTPUT_SCALE if is_output else 1) * (2 / layer.in_features) ** 0.5
            nn.init.normal_(layer.weight, std=spread, generator=generator)
            if layer.bias is not None:
                nn.init.zeros_(layer.bias)
    return network


def from_weights(weights: Weights) -> Network:
    """The net that has these weights, and their shape."""
    widths = {name.removesuffix(".weight"): len(array) for name, array in weights.items()}
    hidden = tuple(widths[name] for name in sorted(widths) if name[:-1] == "hidden.")
    critic = widths["critic.seat"], widths["critic.joined"]
    network = untrained(Shape(hidden, widths["choice"], critic), seed=0)
    given = {name: torch.tensor(array) for name, array in weights.items()}
    network.load_state_dict(network.state_dict() | given)
    return network
