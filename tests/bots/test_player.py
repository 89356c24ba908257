import copy
import random

import pytest
from fixtures.games.playing import play_at_random

import beiz
from beiz.bots import LEVELS, SEARCHING_LEVELS

MISSING = object()
WRONG_TYPE = [MISSING, 1.5, {1}, [[[[]]]]]
WRONG_VALUE = [None, "", "x", "A6", "5", -1, 0, 2, 99, 10**30, True, [], {}]
UNREAD = ("previous", "figures")
ADDED_BY_A_REVEAL = ("outcome", "fates", "beaten", "won")


def a_view(name):
    game = play_at_random(beiz.new_game(name, seed=2), deals=1)
    play_at_random(game, moves=22)
    while len(game.legal_actions()) < 2:
        game.play(game.legal_actions()[0])
    return game.view(game.to_act)


def paths(data, path=()):
    items = data.items() if isinstance(data, dict) else enumerate(data[:2])
    for key, value in items:
        if key not in UNREAD:
            yield (*path, key)
            if isinstance(value, dict | list):
                yield from paths(value, (*path, key))


def changed(view, path, value):
    holder = view = copy.deepcopy(view)
    for key in path[:-1]:
        holder = holder[key]
    if value is MISSING:
        del holder[path[-1]]
    else:
        holder[path[-1]] = value
    return view


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("name", ["coiffeur", "ribs"])
def test_a_field_that_is_missing_or_of_the_wrong_type_is_refused(name, level):
    view, bot = a_view(name), beiz.bot(level, seed=1)
    for path in paths(view):
        may_be_missing = isinstance(path[-1], int) or path[-2:-1] == ("cells",)
        may_be_missing |= path[-1] in ADDED_BY_A_REVEAL
        for value in WRONG_TYPE[may_be_missing:]:
            with pytest.raises(beiz.BeizError):
                bot.choose(changed(view, path, value))


@pytest.mark.parametrize("level", ["random", "book", "club"])
@pytest.mark.parametrize("name", ["coiffeur", "ribs"])
def test_a_wrong_value_is_refused_or_does_no_harm(name, level):
    view, bot = a_view(name), beiz.bot(level, seed=1)
    cases = [(path, value) for path in paths(view) for value in (MISSING, *WRONG_VALUE)]
    for path, value in random.Random(1).sample(cases, 150):
        other = changed(view, path, value)
        try:
            action = bot.choose(other)
        except beiz.BeizError:
            continue
        assert action in other["legal_actions"] + view["legal_actions"], (path, value)


@pytest.mark.parametrize("level", SEARCHING_LEVELS)
@pytest.mark.parametrize("name", ["coiffeur", "ribs"])
def test_an_impossible_position_never_reaches_a_search(name, level):
    view = a_view(name)
    with pytest.raises(beiz.BadRecord):
        beiz.bot(level).choose(view | {"hand": view["hand"] * 2})


@pytest.mark.parametrize(
    "view", [None, [], "view", {}, {"legal_actions": 3}, {"legal_actions": ["pass"]}]
)
def test_what_is_no_view_at_all_is_refused(view):
    with pytest.raises(beiz.BeizError):
        beiz.bot("book").choose(view)


def test_a_view_may_have_further_fields_and_a_hand_in_any_order():
    view = a_view("coiffeur")
    other = view | {"mine": 1, "hand": view["hand"][::-1], "deal": view["deal"] | {"mine": 1}}
    assert beiz.bot("club", seed=1).choose(other) in view["legal_actions"]
