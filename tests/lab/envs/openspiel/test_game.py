import copy
import json
import pickle
import random
import subprocess
import sys

import numpy as np
import pyspiel
import pytest
from fixtures.episodes import every_table
from open_spiel.python import observation, rl_environment
from open_spiel.python.algorithms import ismcts, mcts

import beiz
from beiz.lab import arena, pettingzoo_env, register_open_spiel


def load(game, options):
    register_open_spiel()
    flat = {k: json.dumps(v) if isinstance(v, list | dict) else v for k, v in options.items()}
    return pyspiel.load_game(f"beiz_{game}", flat)


def states(game, seed=0):
    state, rng = game.new_initial_state(), random.Random(seed)
    while not state.is_terminal():
        yield state
        state.apply_action(rng.choice(state.legal_actions()))
    yield state


@every_table
def test_open_spiels_own_test_passes(game, options):
    pyspiel.random_sim_test(load(game, options), num_sims=1, serialize=True, verbose=False)


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("coiffeur", {"rows": [{"id": "slalom"}], "reward": "score"}),
        ("ribs", {"chips": True, "chip_deals": 2, "reward": "score"}),
        ("ribs", {"target": 2}),
    ],
)
def test_whole_games_pass_it_too(game, options):
    whole = load(game, options | {"deals": 0})
    pyspiel.random_sim_test(whole, num_sims=1, serialize=True, verbose=False)
    *_, end = states(whole)
    assert beiz.load(end.stepper.game.record()).is_over


@every_table
def test_a_resampled_state_looks_the_same_to_its_player_alone(game, options):
    sampler, others_differ = pyspiel.UniformProbabilitySampler(1, 0.0, 1.0), False
    for state in states(load(game, options | {"deals": 2})):
        if state.move_number() % 13 == 0:
            twin = state.resample_from_infostate(1, sampler)
            assert twin.information_state_string(1) == state.information_state_string(1)
            assert twin.observation_tensor(1) == state.observation_tensor(1)
            assert twin.current_player() == state.current_player()
            assert len(twin.history()) == len(state.history())
            others_differ |= twin.information_state_string(0) != state.information_state_string(0)
    assert others_differ


@pytest.mark.parametrize("game", ["coiffeur", "ribs"])
def test_an_information_state_recalls_every_move_and_earlier_deal(game):
    seen = [
        state.information_state_string(0)
        for state in states(load(game, {"deals": 3}))
        if not state.is_chance_node()
    ]
    assert len(set(seen)) == len(seen)
    assert seen[-1].count("'hands'") == 3


@pytest.mark.parametrize(
    "twin_of", [copy.deepcopy, lambda state: pickle.loads(pickle.dumps(state))]
)
def test_a_state_can_be_copied_or_sent_to_another_process(twin_of):
    *_, end = states(load("ribs", {"chips": True, "reward": "score"}))
    twin = twin_of(end)
    assert (twin.history(), twin.returns()) == (end.history(), end.returns())
    assert str(twin.get_game()) == str(end.get_game())


def test_chance_deals_each_card_left_with_equal_odds():
    state = load("ribs", {"first_dealer": 0}).new_initial_state()
    for _ in range(4):
        state.apply_action(0)
    state.apply_action(1)
    assert state.chance_outcomes() == [(1, 3 / 27), *((rank, 4 / 27) for rank in range(2, 8))]
    with pytest.raises(beiz.IllegalAction):
        state.apply_action(0)


def test_a_tie_is_cut_by_chance():
    options = {"rows": [{"id": "obenabe"}], "start": {"cells": {"obenabe": [157, 157, None]}}}
    last = [state.clone() for state in states(load("coiffeur", options))][-3:]
    assert [last[0].action_to_string(each) for each in last[0].legal_actions()] == [
        "draw 0",
        "draw 1",
    ]
    assert last[-1].stepper.game.result()["undecided"] == []


@pytest.mark.parametrize("game", ["coiffeur", "ribs"])
def test_its_arrays_and_rewards_are_pettingzoos(game):
    *_, end = states(spiel := load(game, {}))
    record = end.stepper.game.record()
    hands = [record["deals"][0]["hands"]]
    aec = pettingzoo_env(game, deals=1, hands=hands, first_dealer=record["first_dealer"])
    aec.reset()
    state = spiel.new_initial_state()
    for action in end.history():
        if not state.is_chance_node():
            assert state.information_state_tensor() == aec.last()[0]["observation"].tolist()
            aec.step(action)
        state.apply_action(action)
    assert state.returns() == list(aec.rewards.values())
    assert rl_environment.Environment(spiel).reset().observations["legal_actions"]


@pytest.mark.parametrize("game", ["coiffeur", "ribs"])
def test_open_spiels_ismcts_plays_a_deal(game):
    spiel, rng = load(game, {}), np.random.RandomState(1)
    bot = ismcts.ISMCTSBot(spiel, mcts.RandomRolloutEvaluator(1, rng), 0.3, 3, random_state=rng)
    state = spiel.new_initial_state()
    while not state.is_terminal():
        chance = state.is_chance_node()
        state.apply_action(state.legal_actions()[0] if chance else bot.step(state))
    assert sum(state.returns()) == pytest.approx(0)


@pytest.mark.parametrize(("game", "others"), [("coiffeur", 1), ("ribs", 3)])
def test_ismcts_enters_the_arena_and_a_seed_fixes_its_play(game, others):
    bots = ["beiz.lab.spiel.ismcts:bot(simulations=2)", *["random"] * others]
    first, again = (arena.run(game, bots, games=1, deals=2, workers=1) for _ in range(2))
    assert first["bots"] == again["bots"]
    assert first["bots"][0]["version"].startswith("open-spiel")


def test_a_game_loads_by_name_and_python_then_ends_cleanly():
    script = (
        "import beiz, pyspiel; beiz.lab.register_open_spiel(); beiz.lab.register_open_spiel();"
        "print(pyspiel.load_game('beiz_ribs(players=6,lemons=ten,folding=false)').num_players())"
    )
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (0, "6\n")


@pytest.mark.parametrize("name", ["coiffeur", "ribs"])
@pytest.mark.parametrize("recall", [False, True])
def test_the_public_observer_shows_all_that_is_public_and_no_hidden_card(name, recall):
    nothing_private = pyspiel.PrivateInfoType.NONE
    kind = pyspiel.IIGObservationType(perfect_recall=recall, private_info=nothing_private)
    game, rng = load(name, {}), random.Random(0)
    public, private = observation.make_observation(game, kind), observation.make_observation(game)
    from_cpp = pyspiel._Observation(game, game.make_observer(kind, {}))

    def seen(observer, state, player):
        observer.set_from(state, player)
        return observer.string_from(state, player), public.tensor.tolist()

    texts = []
    for state in states(game):
        shown = seen(public, state, 0)
        if state.is_chance_node():
            continue
        for player in range(game.num_players()):
            redealt = state.resample_from_infostate(player, rng.random)
            assert seen(public, redealt, player) == shown
        private.set_from(state, 0)
        assert public.dict.keys() == {"seat", "shared"}
        assert all((part == private.dict[key]).all() for key, part in public.dict.items())
        from_cpp.set_from(state, 1)
        assert (
            from_cpp.string_from(state, 1),
            np.frombuffer(from_cpp, np.float32).tolist(),
        ) == shown
        texts.append(shown[0])
    assert len(set(texts)) == len(texts)
