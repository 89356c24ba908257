import os

import numpy as np
import pytest

if "BEIZ_WITHOUT_TORCH" in os.environ:
    pytest.skip("BEIZ_WITHOUT_TORCH is set", allow_module_level=True)

import torch
from fixtures.games.coiffeur_positions import random_deal

from beiz.bots.coiffeur.kernels.terms import bits_of
from beiz.bots.coiffeur.learned.tables import policy_of
from beiz.bots.coiffeur.network import weights
from beiz.bots.coiffeur.network.model import CARD_FACTS, net_with, value_cards
from beiz.bots.coiffeur.search.playouts import start_of
from beiz.games.coiffeur.cards import INDEX
from beiz.lab.training.coiffeur import train, train_net
from beiz.lab.training.coiffeur.net import CardNet, batch_of, loss_of
from beiz.lab.training.coiffeur.selfplay import MOST_CARDS, empty_lessons


def test_the_kernels_and_pytorch_give_the_same_values():
    torch.manual_seed(0)
    module = CardNet()
    table = weights.table_of({name: layer.numpy() for name, layer in module.weights().items()})
    for seed in range(36):
        game = random_deal(seed, cards_left=36 - seed // 2)
        view, lesson = game.view(game.to_act), empty_lessons(1)
        cards = np.array([INDEX[card] for card in view["hand"][:MOST_CARDS]])
        net = net_with(table, policy_of(game.rules, view["deal"]["contract"]))
        terms, position, history = start_of(view, game.rules)
        value_cards(terms, net, position, history, bits_of(view["hand"]), (1 << cards).sum())
        facts = np.append(net.facts[:CARD_FACTS], net.facts[CARD_FACTS + cards])
        lesson.facts[0, : len(facts)] = facts
        lesson.suits[0, : len(cards)], lesson.weights[0, : len(cards)] = cards // 9, 1
        values, _ = module(batch_of(lesson, np.array([0])))
        assert net.values[cards] == pytest.approx(values.detach().numpy(), abs=0.03)


def test_only_the_differences_between_a_decisions_cards_count():
    lessons = empty_lessons(2)
    lessons.weights[:, :2], lessons.rewards[:, :2] = 0.5, [[10, 14], [100, 90]]
    batch = batch_of(lessons, np.arange(2))
    assert loss_of(torch.tensor([0.0, 4, 5, -5]), batch) == 0
    assert loss_of(torch.zeros(4), batch) == (2**2 + 5**2) / 2


def test_a_stopped_run_resumes_to_the_same_weights(tmp_path, monkeypatch, capsys):
    def run(name, *more):
        out = tmp_path / f"{name}.npz"
        train.main(["--keep-tables", "--lessons=3000", f"--net-out={out}", *more])
        return dict(np.load(out))

    whole, play = run("whole"), train_net._play

    def stop_in_the_last_round(tables, player, stage, progress, *more):
        if stage == train_net.STAGES[-1] and progress == 1:
            raise KeyboardInterrupt
        return play(tables, player, stage, progress, *more)

    with monkeypatch.context() as patched:
        patched.setattr(train_net, "_play", stop_in_the_last_round)
        with pytest.raises(SystemExit, match="130"):
            run("resumed", f"--checkpoints={tmp_path}")
    capsys.readouterr()
    resumed = run("resumed", f"--checkpoints={tmp_path}")
    assert "round 1" not in capsys.readouterr().out
    with np.load(weights.FILE) as shipped:
        assert set(whole) == set(shipped)
        for name, layer in whole.items():
            assert np.array_equal(layer, resumed[name])
            assert layer.shape == shipped[name].shape
    assert whole["trunk_bias"].any()  # it starts as zeros
