from functools import partial
from itertools import count

from beiz.bots.ribs.network.weights import load
from beiz.lab.training.ribs import stages, trainer


def test_a_run_paused_in_both_stages_goes_on_to_the_same_net(tmp_path, monkeypatch):
    monkeypatch.setattr(stages, "train_imitator", partial(stages.train_imitator, examples=600))
    monkeypatch.setattr(stages, "EXPLOITER_STEPS", 2)
    whole, parts = tmp_path / "whole", tmp_path / "parts"
    stages.train(whole, steps=3, hardening=3)
    # On this clock a stage takes two steps before its time is up.
    monkeypatch.setattr(trainer, "monotonic", count().__next__)
    monkeypatch.setattr(stages, "monotonic", lambda: 0)
    for _ in range(3):
        assert not (parts / "expert.npz").exists()
        stages.train(parts, steps=3, hardening=3, seconds=2.5)
    expert = load(whole / "expert.npz").tobytes()
    assert load(parts / "expert.npz").tobytes() == expert
    assert load(parts / "learned.npz").tobytes() != expert
