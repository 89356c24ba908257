import itertools
import random
import re

import numpy as np
import pytest
from fixtures.episodes import LATE_SLATE, every_table
from fixtures.paths import ROOT
from pettingzoo.test import api_test, seed_test

import beiz
from beiz.lab import pettingzoo_env

SHORT = {"coiffeur": {"preset": "teams-short"}, "ribs": {"target": 2}}


def moves(env, seed=0):
    """Play at random to the end, pausing before each move."""
    rng = random.Random(seed)
    while not env.terminations[env.agent_selection]:
        yield
        env.step(rng.choice(np.flatnonzero(env.last()[0]["action_mask"])))


@every_table
def test_pettingzoos_own_tests_pass(game, options):
    api_test(pettingzoo_env(game, deals=2, **options), num_cycles=100)
    seed_test(lambda: pettingzoo_env(game, deals=1, **options), num_cycles=10)


@pytest.mark.parametrize("game", SHORT)
def test_a_whole_game_has_the_deals_of_its_seed_and_pays_the_winners(game):
    env = pettingzoo_env(game, seed=5, **SHORT[game])
    env.reset()
    list(moves(env))
    twin = beiz.new_game(game, seed=5, **SHORT[game])
    for deal in env.game.record()["deals"]:
        for action in deal["actions"]:
            twin.play(action)
    assert twin.is_over
    assert twin.record() == env.game.record()
    winners = twin.result()["winners"]
    shares = [(twin.side_of(seat) in winners) / len(winners) for seat in range(4)]
    assert list(env.rewards.values()) == [share - 1 / twin.sides for share in shares]


def test_resets_deal_anew_and_follow_from_the_last_seed():
    env = pettingzoo_env("coiffeur")
    hands = []
    for seed in (1, None, None, 1, None):
        env.reset(seed)
        hands.append(tuple(env.game.view(0)["hand"]))
    assert len(set(hands)) == 3
    assert hands[:2] == hands[3:]


def test_a_deal_from_a_slate_pays_its_marks_and_ends_with_its_cut():
    start = {"cells": {"obenabe": [157, 157, None], "bells": [1, 2, 3]}}
    rows = [{"id": "obenabe", "factor": 2}, {"id": "bells"}]
    env = pettingzoo_env("coiffeur", rows=rows, start=start, deals=1, reward="score")
    env.reset(1)
    list(moves(env))
    assert list(env.rewards.values()) in ([2, 0, -2], [0, 2, -2])


@every_table
def test_an_observation_holds_nothing_hidden_and_forgets_nothing(game, options):
    env = pettingzoo_env(game, deals=1, **options)
    env.reset(2)
    real, seen = env.game, set()
    for turn, _ in enumerate(moves(env)):
        mine = env.observe("player_1")["observation"]
        assert mine.tobytes() not in seen
        seen.add(mine.tobytes())
        if turn % 7 == 0:
            env._game = beiz.sample(real.view(1), seed=turn)
            assert (env.observe("player_1")["observation"] == mine).all()
            env._game = real


def test_fields_count_seats_from_the_observer():
    env = pettingzoo_env("coiffeur", preset="three-short", start=LATE_SLATE, first_dealer=1)
    env.reset(1)
    env.step(env.actions.index("declare trump bells"))
    fields = env.layout.fields(env.observe("player_1")["observation"])
    assert fields["cells"].tolist() == [[30, 1, 0], [0, 0, 62], [106, 160, 62]]
    assert fields["declarer"].ravel().tolist() == [0, 1, 0]
    assert fields["mode"].tolist() == [0, 0, 0, 1, 0, 0]


@pytest.mark.parametrize("game", SHORT)
def test_the_manual_explains_every_field(game):
    manual = (ROOT / "docs" / "research.md").read_text(encoding="utf-8")
    section = manual.split(f"### {game.title()}\n")[1].split("\n#")[0]
    listed = re.findall(r"`(\w+)`", "".join(re.findall(r"^\|[^|]*\|([^|]*)", section, re.M)))
    layout = pettingzoo_env(game).layout
    assert listed == [*layout.own, *layout.seat, *layout.shared]


@pytest.mark.parametrize("wrong", [0, -1, 74, None, 1.5, "bid 2"])
def test_a_wrong_action_is_refused_and_changes_nothing(wrong):
    env = pettingzoo_env("ribs")
    env.reset(1)
    before = env.game.record()
    with pytest.raises(beiz.BeizError, match="ction"):
        env.step(wrong)
    assert env.game.record() == before


def test_the_text_shows_the_table_as_the_mover_sees_it(capsys):
    hands = [[["A", "K", "Q", "J", "10", "9", "8", "7"]] * 4]
    env = pettingzoo_env("ribs", hands=hands, first_dealer=0, render_mode="human")
    env.reset()
    for name in ("bid", "pass", "pass", "pass", "lay A K", "lay 8 7"):
        env.step(env.actions.index(name))
    assert capsys.readouterr().out.split("\n\n")[-2].splitlines()[2:] == [
        "trick 1, bids by seat: 0: 2, 1: pass, 2: pass, 3: pass",
        "  seat 0 ribs ? ?",
        "  seat 1 plays 8 7",
        "scores: [0, 0, 0, 0]",
        "seat 2 holds: A K Q J 10 9 8 7",
        "seat 2 to act",
    ]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"reward": "deal"}, "deals=1"),
        ({"render_mode": "rgb"}, "render_mode"),
        ({"deals": 0}, "deals"),
        ({"target": 1, "start": {"deals": [[1, 0, 0, 0]]}}, "no deal to play"),
    ],
)
def test_bad_options_are_named(options, cause):
    with pytest.raises(beiz.BadOption, match=cause):
        pettingzoo_env("ribs", **options)


@every_table
def test_the_state_holds_what_each_seat_sees(game, options):
    env = pettingzoo_env(game, deals=1, **options)
    env.reset(seed=1)
    for _ in itertools.chain(itertools.islice(moves(env), 0, None, 5), ["the end"]):
        state = env.state()
        assert state in env.state_space
        whole = env.state_layout.fields(state)
        for seat, agent in enumerate(env.possible_agents):
            for name, seen in env.layout.fields(env.observe(agent)["observation"]).items():
                if name in env.layout.own:
                    assert whole[name][seat].tolist() == seen.tolist()
                else:
                    turned = np.roll(seen, seat, axis=0) if name in env.layout.seat else seen
                    assert whole[name].tolist() == turned.tolist()
