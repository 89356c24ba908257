import numpy as np
import pytest
from fixtures.episodes import every_table

import beiz
from beiz.games import game_class
from beiz.lab import batch_env, pettingzoo_env


def finished_deals(env, count, choose=None):
    """Each deal as its steps (seat, observation, mask, action) and its rewards."""
    step, running, deals = env.reset(), [[] for _ in range(env.tables)], []
    while len(deals) < count:
        actions = choose(step) if choose else env.random_actions()
        for table, steps in enumerate(running):
            shown = step.observation[table].copy(), step.action_mask[table].copy()
            steps.append((int(step.to_act[table]), *shown, actions[table]))
        step = env.step(actions)
        assert not step.rewards[~step.done].any()
        for table in np.flatnonzero(step.done):
            deals.append((running[table], step.rewards[table].copy()))
            running[table] = []
    return deals


def same_deal_in_aec(game, options, layout, steps):
    """The cards and the dealer, read from what each seat saw first."""
    players = layout.players
    kinds = list(dict.fromkeys(game_class(game).read_rules(None, {}).pack))
    first = {seat: layout.fields(observation) for seat, observation, *_ in reversed(steps)}
    hands = [np.repeat(kinds, first[seat]["hand"]).tolist() for seat in range(players)]
    if "first_dealer" not in options:
        played = len(options.get("start", {}).get("deals", []))
        options = options | {"first_dealer": (int(first[0]["dealer"].argmax()) - played) % players}
    aec = pettingzoo_env(game, deals=1, hands=[hands], **options)
    aec.reset()
    return aec


def compare(game, options, count, choose=None):
    env = batch_env(game, 3, seed=1, **options)
    for steps, rewards in finished_deals(env, count, choose):
        aec = same_deal_in_aec(game, options, env.layout, steps)
        for seat, observation, mask, action in steps:
            assert aec.agent_selection == f"player_{seat}"
            seen = aec.last()[0]
            assert seen["observation"].tolist() == observation.tolist()
            assert seen["action_mask"].tolist() == mask.tolist()
            aec.step(action)
        assert all(aec.terminations.values())
        if not aec.game.record().get("cuts"):  # a batch pays a cut's mean
            assert list(aec.rewards.values()) == pytest.approx(rewards, abs=1e-4)


@every_table
@pytest.mark.parametrize("reward", ["deal", "score"])
def test_a_batch_shows_and_pays_what_the_aec_environment_does(game, options, reward):
    compare(game, options | {"reward": reward}, 9)


def test_an_auction_ends_at_the_points_in_the_pack():
    def bid_whenever_possible(step):
        return np.where(step.action_mask[:, 1], 1, step.action_mask.argmax(1))

    compare("ribs", {"players": 10}, 1, bid_whenever_possible)


def test_a_tied_row_pays_the_mean_of_its_cuts():
    rows = [{"id": "obenabe", "factor": 2}]
    start = {"cells": {"obenabe": [157, 157, None]}}
    env = batch_env("coiffeur", 50, seed=1, rows=rows, start=start, reward="score")
    paid = {tuple(rewards) for _, rewards in finished_deals(env, 50)}
    assert (1, 1, -2) in paid
    assert paid <= {(1, 1, -2), (2, 2, -4)}  # the second if it took no trick


@pytest.mark.parametrize("game", ["coiffeur", "ribs"])
def test_a_seed_fixes_the_batch_and_tables_differ(game):
    env = batch_env(game, 8)

    def play(seed):
        env.reset(seed)
        return np.stack([env.step(env.random_actions()).observation.copy() for _ in range(90)])

    once = play(1)
    assert (once == play(1)).all()
    assert (once != play(2)).any()
    assert len(np.unique(once[-1], axis=0)) == 8


def test_random_actions_and_cards_are_even():
    env = batch_env("coiffeur", 20_000, seed=1)
    step = env.reset()
    fields = env.layout.fields(step.observation)
    assert fields["hand"].mean(0) == pytest.approx(1 / 3, abs=0.015)
    assert np.bincount(step.to_act) / env.tables == pytest.approx(1 / 3, abs=0.015)
    legal = step.action_mask[0]
    chosen = np.bincount(env.random_actions(), minlength=len(legal)) / env.tables
    assert chosen == pytest.approx(legal / legal.sum(), abs=0.006)


@pytest.mark.parametrize("wrong", [[1, 0], [1, -1], [1, 74], [1, 2**40], [1], [1.0, 1.0], "bid"])
def test_a_wrong_action_changes_no_table(wrong):
    env = batch_env("ribs", 2, seed=1)
    step = env.reset()
    before = step.observation.copy()
    with pytest.raises(beiz.BeizError, match=r"table 1|whole numbers"):
        env.step(wrong)
    assert (step.observation == before).all()
    assert (env.step([1, 1]).observation != before).any()


@pytest.mark.parametrize(
    ("tables", "options", "cause"),
    [(0, {}, "tables"), (1, {"deals": 2}, "single"), (1, {"reward": "win"}, "reward")],
)
def test_bad_options_are_named(tables, options, cause):
    with pytest.raises(beiz.BadOption, match=cause):
        batch_env("ribs", tables, **options)
