import numpy as np
import pytest

from beiz.bots.ribs import net
from beiz.bots.ribs.kernels import blank
from beiz.lab.ribs import exploit, gradient, league, selfplay, train


def test_the_gradient_is_the_slope_of_the_loss():
    nets, trace = net.stacked([gradient.untrained(0)] * 3), selfplay.empty_trace(200)
    tables = league.league_tables(np.random.default_rng(0), 20, nets=3)
    kept, _, _ = selfplay.gather(tables, nets, False, 0.1, trace, blank(net.THOUGHT))
    choices = trace.first_choice[kept]
    owner = np.repeat(np.arange(kept), np.diff(trace.first_choice[: kept + 1]))

    def forward(weights):
        first = np.maximum(0, trace.position[:kept].astype(float) @ weights["first"])
        second = np.maximum(0, first @ weights["second"] + weights["second_bias"])
        heads = second @ weights["heads"] + weights["heads_bias"]
        units = heads[owner, : net.CONTEXT] + trace.choice_features[:choices] @ weights["choice"]
        return heads, np.maximum(0, units) @ weights["liking"]

    def loss(weights):
        heads, likings = forward(weights)
        others = (heads * trace.heads_slope[:kept])[:, net.CONTEXT :].sum()
        return (others + likings @ trace.slope[:choices]) / kept

    weights = {name: nets[0][name].astype(float) for name in net.NET.names}
    odds = np.exp(forward(weights)[1])
    assert trace.policy[:choices] == pytest.approx(odds / np.bincount(owner, odds)[owner], abs=1e-4)
    slopes = gradient.gradient(nets[0], trace, kept).view(net.NET)[0]
    for name in net.NET.names:
        way = np.random.default_rng(1).normal(size=weights[name].shape)
        moved = loss(weights | {name: weights[name] + 1e-8 * way})
        assert (moved - loss(weights)) / 1e-8 == pytest.approx(np.sum(slopes[name] * way), rel=0.01)


def test_a_paused_run_goes_on_to_the_same_net(tmp_path, monkeypatch):
    whole = train.train(tmp_path / "whole", steps=3)
    with monkeypatch.context() as patch:
        patch.setattr(train, "monotonic", iter(range(9)).__next__)
        paused = train.train(tmp_path / "parts", steps=3, seconds=1.5)
    assert paused.tobytes() != whole.tobytes()
    assert train.train(tmp_path / "parts", steps=3).tobytes() == whole.tobytes()
    assert net.load(tmp_path / "parts/expert.npz")["first"] == pytest.approx(
        whole["first"], abs=1e-3
    )


def test_the_exploiter_learns_to_beat_a_weak_net(tmp_path, monkeypatch):
    weak = gradient.untrained(0)
    monkeypatch.setattr(exploit, "shipped", lambda level: weak)
    assert exploit.best_response(tmp_path / "response.npz", 4, mixed=True, steps=30)
    nets = net.stacked([net.load(tmp_path / "response.npz"), weak])
    tables = league.lone_tables(np.random.default_rng(9), 500, players=4)
    trace, thought = selfplay.empty_trace(8000), blank(net.THOUGHT)
    assert selfplay.gather(tables, nets, False, 0.0, trace, thought)[2] > 0.25
