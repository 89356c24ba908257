import numpy as np
import pytest

from beiz.bots.ribs.kernels.state import new_record
from beiz.bots.ribs.network.model import ACTIVATIONS
from beiz.bots.ribs.network.weights import CONTEXT, NET, stack_nets
from beiz.lab.training.ribs import gradient, league, selfplay


def test_the_gradient_is_the_slope_of_the_loss():
    nets, trace = stack_nets([gradient.untrained(0)] * 3), selfplay.empty_trace(200)
    tables = league.league_tables(np.random.default_rng(0), 20, nets=3)
    kept, _, _ = selfplay.collect_decisions(
        tables, nets, False, 0.1, trace, new_record(ACTIVATIONS)
    )
    choices = trace.first_choice[kept]
    owner = np.repeat(np.arange(kept), np.diff(trace.first_choice[: kept + 1]))

    def forward(weights):
        first = np.maximum(0, trace.position[:kept].astype(float) @ weights["first"])
        second = np.maximum(0, first @ weights["second"] + weights["second_bias"])
        heads = second @ weights["heads"] + weights["heads_bias"]
        units = heads[owner, :CONTEXT] + trace.choice_features[:choices] @ weights["choice"]
        return heads, np.maximum(0, units) @ weights["logit"]

    def loss(weights):
        heads, logits = forward(weights)
        others = (heads * trace.heads_gradient[:kept])[:, CONTEXT:].sum()
        return (others + logits @ trace.logit_gradient[:choices]) / kept

    weights = {name: nets[0][name].astype(float) for name in NET.names}
    odds = np.exp(forward(weights)[1])
    assert trace.policy[:choices] == pytest.approx(odds / np.bincount(owner, odds)[owner], abs=1e-4)
    slopes = gradient.loss_gradient(nets[0], trace, kept).view(NET)[0]
    for name in NET.names:
        way = np.random.default_rng(1).normal(size=weights[name].shape)
        moved = loss(weights | {name: weights[name] + 1e-8 * way})
        assert (moved - loss(weights)) / 1e-8 == pytest.approx(np.sum(slopes[name] * way), rel=0.01)
