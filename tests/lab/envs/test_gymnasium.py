import random

import numpy as np
import pytest
from fixtures.episodes import LATE_SLATE, every_table
from gymnasium.utils.env_checker import check_env

import beiz
from beiz.lab import gym_env, pettingzoo_env, policy_bot

GAMES = ["coiffeur", "ribs"]


def episode(env, seed=None):
    """Play at random. Returns each observation before a move, and the last reward."""
    (observation, info), rng, seen, done = env.reset(seed=seed), random.Random(0), [], False
    while not done:
        assert info["action_mask"].tolist() == env.action_masks().tolist()
        seen.append(observation)
        number = rng.choice(np.flatnonzero(env.action_masks()))
        observation, reward, done, cut_short, info = env.step(number)
        assert observation in env.observation_space
        assert (cut_short, info["illegal"]) == (False, False)
        assert done or reward == 0
    assert not env.action_masks().any()
    return np.stack(seen).tolist(), reward


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("opponents", ["book", "random", "fast"])
def test_gymnasiums_own_checks_pass(game, opponents):
    check_env(gym_env(game, opponents=opponents))


@every_table
def test_the_seat_sees_and_earns_what_it_would_in_pettingzoo(game, options):
    options = options | {"deals": 2, "reward": "score"}
    env, aec = gym_env(game, seat=2, **options), pettingzoo_env(game, **options)
    seen, reward = episode(env, seed=5)
    aec.reset(seed=5)
    expected = []
    for deal in env.game.record()["deals"]:
        for action in deal["actions"]:
            if aec.agent_selection == "player_2":
                expected.append(aec.observe("player_2")["observation"].tolist())
            aec.step(aec._encoding.number(action))
    assert (seen, reward) == (expected, aec.rewards["player_2"])
    assert aec.terminations["player_2"]


def test_by_default_an_episode_is_a_whole_game():
    env = gym_env("coiffeur", preset="three-short", start=LATE_SLATE)
    _, reward = episode(env, seed=1)
    winners = env.game.result()["winners"]
    assert reward == pytest.approx((0 in winners) / len(winners) - 1 / 3)


@pytest.mark.parametrize("opponents", ["random", "fast"])
def test_a_seed_fixes_its_episode_and_the_next_ones(opponents):
    def three(env, seed):
        return [episode(env, seed), episode(env), episode(env)]

    env = gym_env("ribs", opponents=opponents, deals=1)
    once = three(env, 1)
    assert (
        once == three(env, 1) == three(gym_env("ribs", opponents=opponents, deals=1, seed=1), None)
    )
    assert once != three(env, 2)
    assert once[0] != once[1] != once[2]


def test_a_reset_in_the_middle_of_a_fast_deal_deals_anew():
    env = gym_env("coiffeur", opponents="fast", seed=1)
    hands = {env.layout.fields(env.reset()[0])["hand"].tobytes() for _ in range(5)}
    assert len(hands) == 5


def test_listed_opponents_sit_after_the_learner_and_see_only_their_own_view():
    asked = set()

    def named(name):
        def choose(view):
            asked.add((name, view["seat"]))
            return view["legal_actions"][-1]

        return choose

    first_legal = policy_bot(lambda seen, mask: mask.argmax())
    episode(gym_env("ribs", seat=2, deals=1, opponents=[named("a"), first_legal, named("c")]), 1)
    assert asked == {("a", 3), ("c", 1)}
    episode(gym_env("ribs", deals=1, opponents=beiz.bot("book")))


@pytest.mark.parametrize("opponents", ["book", "fast"])
def test_an_illegal_move_forfeits_and_a_malformed_one_changes_nothing(opponents):
    env = gym_env("ribs", opponents=opponents, deals=1)
    with pytest.raises(beiz.BeizError, match="reset"):
        env.step(1)
    env.reset(seed=1)
    for wrong in (74, -1, "bid", 1.0, None):
        with pytest.raises(beiz.MalformedAction):
            env.step(wrong)
    _, reward, done, _, info = env.step(np.array(env.action_masks().argmin()))
    assert (reward, done, info["illegal"]) == (-1, True, True)
    with pytest.raises(beiz.BeizError, match="over"):
        env.step(1)


def test_rendering_shows_only_the_learners_hand():
    env = gym_env("coiffeur", seat=1, render_mode="ansi")
    env.reset(seed=1)
    assert env.render().count("holds") == 1
    assert " ".join(["seat 1 holds:", *env.game.view(1)["hand"]]) in env.render()


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"opponents": "bok"}, "random, book, club, expert"),
        ({"opponents": None}, "opponent"),
        ({"opponents": ["book"]}, "3 other seats"),
        ({"opponents": ["fast"] * 3}, "in a list"),
        ({"opponents": "fast", "deals": 2}, "single deals"),
        ({"opponents": "fast", "reward": "win"}, "single deals"),
        ({"opponents": "fast", "render_mode": "ansi"}, "render_mode"),
        ({"seat": 4}, "seat"),
        ({"seed": "a"}, "seed"),
        ({"lemon": "ten"}, "lemons"),
    ],
)
def test_bad_options_are_named(options, cause):
    with pytest.raises(beiz.BadOption, match=cause):
        gym_env("ribs", **options)
