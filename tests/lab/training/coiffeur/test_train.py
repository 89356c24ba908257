import runpy
import sys

import numpy as np
import pytest

from beiz.bots.coiffeur.kernels.bits import scramble
from beiz.bots.coiffeur.kernels.rules import after, opening, shuffle
from beiz.bots.coiffeur.kernels.terms import terms_of
from beiz.bots.coiffeur.learned import tables
from beiz.bots.coiffeur.learned.playout_policy import draw_card
from beiz.bots.coiffeur.learned.policy_weights import policy_for
from beiz.games.coiffeur.options import read_rules
from beiz.lab.training.coiffeur import train, train_tables
from beiz.lab.training.coiffeur.fit_strength import fit_worths


def test_a_little_self_play_beats_random_cards_and_resumes_to_the_same_tables(
    tmp_path, monkeypatch
):
    monkeypatch.setitem(train_tables.SHARES, "", {"acorns": 1.0})
    whole = train_tables.train_part("teams", "", 1000, 2, seed=1, checkpoints=None)

    learn_play = train_tables._learn_play

    def stop_in_the_last_round(*arguments, progress):
        if progress == 1:
            raise KeyboardInterrupt
        learn_play(*arguments, progress=progress)

    with monkeypatch.context() as patched:
        patched.setattr(train_tables, "_learn_play", stop_in_the_last_round)
        with pytest.raises(KeyboardInterrupt):
            train_tables.train_part("teams", "", 1000, 2, seed=1, checkpoints=tmp_path)
    resumed = train_tables.train_part("teams", "", 1000, 2, seed=1, checkpoints=tmp_path)
    with np.load(tables.FILE) as shipped:
        for name, table in whole.items():
            assert np.array_equal(table, resumed[name])
            assert (table.dtype, table.shape[1:]) == (shipped[name].dtype, shipped[name].shape[1:])

    terms, weights = terms_of(read_rules(4, {}), "acorns", 0), whole["teams-weights"]
    policies = [policy_for(each, [0] * 9, misere=False) for each in (weights, 0 * weights)]
    pack, hands, points = 1 << np.arange(36), np.zeros(4, dtype=np.int64), []
    for deal in range(200):
        shuffle(pack, hands, scramble(deal))
        position = opening(terms)
        for _ in range(36):
            hand, policy = hands[position.seat] & ~position.gone, policies[position.seat % 2]
            position = after(
                terms, position, draw_card(terms, policy, position, hand, scramble(deal))
            )
        points.append(position.points)
    assert np.mean(points) > 90


def test_the_fit_finds_what_a_card_is_worth():
    held = np.random.RandomState(0).randint(1 << 36, size=5000, dtype=np.int64)
    trumps, others = fit_worths(held, 40 + 30 * (held >> 5 & 1), has_trump=True)
    assert trumps[0b100011] - trumps[0b000111] == pytest.approx(30, abs=2)
    assert others[0b100011] - others[0b000111] == pytest.approx(0, abs=2)


def test_training_without_a_round_is_refused(capsys):
    with pytest.raises(SystemExit):
        train.main(["--rounds", "0"])
    assert "at least one round" in capsys.readouterr().err


def test_the_documented_command_reaches_the_training(monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", ["train", "--rounds", "0"])
    with pytest.raises(SystemExit):
        runpy.run_module("beiz.lab.coiffeur.train", run_name="__main__")
    assert "at least one round" in capsys.readouterr().err
