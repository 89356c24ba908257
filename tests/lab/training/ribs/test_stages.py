from functools import partial
from itertools import count

import numpy as np
import pytest

from beiz.bots.ribs.kernels.rules import blank
from beiz.bots.ribs.network import model
from beiz.lab.ribs import exploit
from beiz.lab.training.ribs import gradient, league, selfplay, stages, trainer


def test_the_gradient_is_the_slope_of_the_loss():
    nets, trace = model.stacked([gradient.untrained(0)] * 3), selfplay.empty_trace(200)
    tables = league.league_tables(np.random.default_rng(0), 20, nets=3)
    kept, _, _ = selfplay.gather(tables, nets, False, 0.1, trace, blank(model.THOUGHT))
    choices = trace.first_choice[kept]
    owner = np.repeat(np.arange(kept), np.diff(trace.first_choice[: kept + 1]))

    def forward(weights):
        first = np.maximum(0, trace.position[:kept].astype(float) @ weights["first"])
        second = np.maximum(0, first @ weights["second"] + weights["second_bias"])
        heads = second @ weights["heads"] + weights["heads_bias"]
        units = heads[owner, : model.CONTEXT] + trace.choice_features[:choices] @ weights["choice"]
        return heads, np.maximum(0, units) @ weights["liking"]

    def loss(weights):
        heads, likings = forward(weights)
        others = (heads * trace.heads_slope[:kept])[:, model.CONTEXT :].sum()
        return (others + likings @ trace.slope[:choices]) / kept

    weights = {name: nets[0][name].astype(float) for name in model.NET.names}
    odds = np.exp(forward(weights)[1])
    assert trace.policy[:choices] == pytest.approx(odds / np.bincount(owner, odds)[owner], abs=1e-4)
    slopes = gradient.gradient(nets[0], trace, kept).view(model.NET)[0]
    for name in model.NET.names:
        way = np.random.default_rng(1).normal(size=weights[name].shape)
        moved = loss(weights | {name: weights[name] + 1e-8 * way})
        assert (moved - loss(weights)) / 1e-8 == pytest.approx(np.sum(slopes[name] * way), rel=0.01)


def test_a_run_paused_in_both_stages_goes_on_to_the_same_net(tmp_path, monkeypatch):
    monkeypatch.setattr(stages, "mimic", partial(stages.mimic, examples=600))
    monkeypatch.setattr(stages, "EXPLOITER_STEPS", 2)
    whole, parts = tmp_path / "whole", tmp_path / "parts"
    stages.train(whole, steps=3, hardening=3)
    # On this clock a stage takes two steps before its time is up.
    monkeypatch.setattr(trainer, "monotonic", count().__next__)
    monkeypatch.setattr(stages, "monotonic", lambda: 0)
    for _ in range(3):
        assert not (parts / "expert.npz").exists()
        stages.train(parts, steps=3, hardening=3, seconds=2.5)
    expert = model.load(whole / "expert.npz").tobytes()
    assert model.load(parts / "expert.npz").tobytes() == expert
    assert model.load(parts / "learned.npz").tobytes() != expert


def test_an_exploiter_sits_alone_among_learners_at_small_tables():
    tables = league.exploited_tables(np.random.default_rng(0), 200)
    joined = np.isin(tables.seating, league.EXPLOITERS).any(axis=1)
    assert set(tables.deals["players"][joined]) == {4, 5, 6}
    assert set((tables.seating[joined] != selfplay.LEARNER).sum(axis=1)) == {1}


def test_the_exploiter_learns_to_beat_a_weak_net(tmp_path, monkeypatch):
    weak = gradient.untrained(0)
    monkeypatch.setattr(exploit, "shipped", lambda level: weak)
    assert exploit.best_response(tmp_path / "response.npz", 4, mixed=True, steps=30)
    nets = model.stacked([model.load(tmp_path / "response.npz"), weak])
    tables = league.lone_tables(np.random.default_rng(9), 500, players=4)
    trace, thought = selfplay.empty_trace(8000), blank(model.THOUGHT)
    assert selfplay.gather(tables, nets, False, 0.0, trace, thought)[2] > 0.25
