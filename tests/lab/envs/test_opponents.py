"""The batch with the fast policies in the other seats."""

import numpy as np
import pytest
from fixtures.episodes import TABLES, every_table

import beiz
from beiz.games.coiffeur.cards import PACK
from beiz.games.coiffeur.contracts import CONTRACTS
from beiz.lab import batch_env, pettingzoo_env


@every_table
def test_every_turn_is_the_seats_and_every_deal_is_paid(game, options):
    env = batch_env(game, 4, opponents="fast", seat=2, seed=1, **options)
    step, finished = env.reset(), 0
    while finished < 40:
        assert (step.to_act == 2).all()
        step = env.step(env.random_actions())
        assert (step.observation <= env.layout.high).all()  # a card laid twice would wrap round
        assert not step.rewards[~step.done].any()
        assert step.rewards.sum(axis=1) == pytest.approx(0, abs=1e-4)
        finished += step.done.sum()


@pytest.mark.parametrize("table", [name for name in TABLES if TABLES[name][0] == "coiffeur"])
def test_the_rules_accept_every_move_of_coiffeurs_fast_players(table):
    options = TABLES[table][1]
    env = batch_env("coiffeur", 8, opponents="fast", seed=1, **options)
    step = env.reset()
    for _ in range(8):  # late in the first deal
        step = env.step(env.random_actions())
    for seen, held in zip(step.observation, env._deals.arrays.own, strict=True):
        fields = env.layout.fields(seen)
        hands = [[PACK[card] for card in hand.nonzero()[0]] for hand in held | fields["played"]]
        dealer = {"first_dealer": int(fields["dealer"].argmax())}
        aec = pettingzoo_env("coiffeur", hands=[hands], **dealer | options)
        aec.reset()
        game = aec.game
        while not fields["declarer"][game.to_act] or (
            fields["passed"][game.to_act] and game.to_act not in game.view(None)["deal"]["passed"]
        ):
            game.play("pass")
        row = game.rules.rows[fields["row"].argmax()].id
        game.play(f"declare {row} {CONTRACTS[fields['contract'].argmax()]}")
        for card in np.argsort(fields["order"])[(fields["order"] == 0).sum() :]:
            game.play(f"play {PACK[card]}")
        assert aec.observe("player_0")["observation"].tolist() == seen.tolist()


@pytest.mark.parametrize(("game", "most"), [("coiffeur", -0.05), ("ribs", -0.15)])
def test_a_random_player_loses_to_them(game, most):
    env = batch_env(game, 200, opponents="fast", seed=1)
    env.reset()
    paid = []
    while len(paid) < 1000:
        step = env.step(env.random_actions())
        paid += step.rewards[step.done, 0].tolist()
    assert np.mean(paid) < most


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"opponents": "book"}, "fast"),
        ({"seat": 1}, "opponents"),
        ({"opponents": "fast", "seat": 4}, "seat"),
    ],
)
def test_bad_options_are_named(options, cause):
    with pytest.raises(beiz.BadOption, match=cause):
        batch_env("ribs", 1, **options)
