from itertools import count

import pytest

pytest.importorskip("torch")

from beiz.bots.ribs.network.weights import load
from beiz.games.errors import BadOption
from beiz.lab.ribs.train import train
from beiz.lab.training.ribs import stages, trainer
from beiz.lab.training.ribs.network import Shape


@pytest.fixture(autouse=True)
def _small_run(monkeypatch):
    monkeypatch.setattr(stages, "SHAPE", Shape((64,)))
    monkeypatch.setattr(stages, "IMITATED_DECISIONS", 400)
    monkeypatch.setattr(stages, "NOVICE_STEP", 1)
    monkeypatch.setattr(stages, "CLUB_STEP", 3)


def test_a_run_paused_in_both_stages_goes_on_to_the_same_nets(tmp_path, monkeypatch):
    whole, parts = tmp_path / "whole", tmp_path / "parts"
    train(whole, steps=3, hardening=3)
    for _ in range(3):
        assert not (parts / "expert.npz").exists()
        # On this clock a run takes two steps before its time is up.
        monkeypatch.setattr(stages, "monotonic", clock := count().__next__)
        monkeypatch.setattr(trainer, "monotonic", clock)
        train(parts, steps=3, hardening=3, seconds=2.5)
    club, expert = (load(whole / name).tobytes() for name in ("club.npz", "expert.npz"))
    assert club != expert
    assert load(parts / "club.npz").tobytes() == club
    assert load(parts / "expert.npz").tobytes() == expert


def test_a_run_with_other_settings_does_not_take_over_a_folder(tmp_path):
    train(tmp_path, steps=1, hardening=0)
    with pytest.raises(BadOption, match="other settings"):
        train(tmp_path, steps=1, hardening=0, seed=1)


@pytest.mark.parametrize("options", [{"steps": 0, "hardening": 0}, {"steps": -1}, {"seed": -1}])
def test_senseless_numbers_are_refused(tmp_path, options):
    with pytest.raises(BadOption, match="at least one step"):
        train(tmp_path, **options)
