"""The Muon optimiser (Jordan et al., 2024), in float32.

`torch.optim.Muon` works in bfloat16, which most processors only emulate. There it would take longer
than the net's own gradients.
"""

from collections.abc import Iterable

import torch
from torch import Tensor

MOMENTUM = 0.95
_NEWTON_SCHULZ, _ITERATIONS = (3.4445, -4.775, 2.0315), 4


class Muon(torch.optim.Optimizer):
    """Momentum, made about orthogonal before each step. No matrix may be taller than wide."""

    def __init__(self, matrices: Iterable[Tensor], lr: float, weight_decay: float) -> None:
        super().__init__(matrices, {"lr": lr, "weight_decay": weight_decay})

    @torch.no_grad()
    def step(self, closure: None = None) -> None:  # type: ignore[override]
        (group,), (a, b, c) = self.param_groups, _NEWTON_SCHULZ
        for matrix in group["params"]:
            momentum = self.state[matrix].setdefault("momentum", torch.zeros_like(matrix))
            update = matrix.grad.lerp(momentum.lerp_(matrix.grad, 1 - MOMENTUM), MOMENTUM)
            update /= update.norm() + 1e-9
            for _ in range(_ITERATIONS):
                gram = update @ update.T
                update = update.addmm(gram.addmm(gram, gram, beta=b, alpha=c), update, beta=a)
            matrix.mul_(1 - group["lr"] * group["weight_decay"]).sub_(update, alpha=group["lr"])
