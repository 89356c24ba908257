"""SOAP: Adam in the eigenbasis of each matrix's gradients (Vyas and others, 2024).

The hand-made features are strongly correlated, and the rotation undoes that. PyTorch has no such
optimiser of its own.
"""

from collections.abc import Iterable
from typing import Any

import torch
from torch import Tensor

MOMENTUM, SQUARES_DECAY, COVARIANCE_DECAY = 0.9, 0.99, 0.99
BASIS_STEPS = 40  # between two updates of the bases
_EPSILON = 1e-8


class Soap(torch.optim.Optimizer):
    def __init__(self, parameters: Iterable[Tensor], weight_decay: float) -> None:
        super().__init__(parameters, {"lr": 0.0, "weight_decay": weight_decay})

    @torch.no_grad()
    def step(self) -> None:  # type: ignore[override]
        for group in self.param_groups:
            for parameter in group["params"]:
                if parameter.grad is not None:
                    gradient = parameter.grad.view(-1, parameter.shape[-1])
                    direction = _direction(self.state[parameter], gradient).view_as(parameter)
                    parameter.mul_(1 - group["lr"] * group["weight_decay"])
                    parameter.sub_(direction, alpha=group["lr"])


def _direction(state: dict[str, Any], gradient: Tensor) -> Tensor:
    if not state:
        rows, columns = gradient.shape
        state.update(steps=0, mean=torch.zeros_like(gradient), squares=torch.zeros_like(gradient))
        state.update(rows=torch.zeros(rows, rows), columns=torch.zeros(columns, columns))
        state.update(left=torch.eye(rows), right=torch.eye(columns))
    steps = state["steps"] = state["steps"] + 1
    left, right = state["left"], state["right"]
    rotated = left.T @ gradient @ right
    state["mean"].lerp_(rotated, 1 - MOMENTUM)
    state["squares"].lerp_(rotated.square_(), max(1 / steps, 1 - SQUARES_DECAY))
    direction: Tensor = left @ (state["mean"] / state["squares"].sqrt().add_(_EPSILON)) @ right.T
    state["rows"].addmm_(gradient, gradient.T, beta=COVARIANCE_DECAY)
    state["columns"].addmm_(gradient.T, gradient, beta=COVARIANCE_DECAY)
    if steps % BASIS_STEPS == 10:
        _update_bases(state)
    return direction


def _update_bases(state: dict[str, Any]) -> None:
    """Find the eigenvectors anew, and carry the moments over to them."""
    left, right = (_eigenvectors(state[side]) for side in ("rows", "columns"))
    to_left, to_right = left.T @ state["left"], state["right"].T @ right
    state["mean"] = to_left @ state["mean"] @ to_right
    state["squares"] = to_left.square() @ state["squares"] @ to_right.square()
    state.update(left=left, right=right)


def _eigenvectors(covariance: Tensor) -> Tensor:
    # In single precision the solver can fail on the zero rows of unused features.
    vectors: Tensor = torch.linalg.eigh(covariance.double()).eigenvectors
    return vectors.float().contiguous()
