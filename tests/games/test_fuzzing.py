"""Whatever is typed is refused cleanly, or survives a round trip."""

import json

import pytest
from fixtures.games.damaged_json import JUNK, damaged
from fixtures.games.playing import play_at_random
from hypothesis import given, settings
from hypothesis import strategies as st

import beiz
from beiz.i18n import message_text

OPTIONS = {
    "coiffeur": {"preset": "teams", "rows": [{"id": "red", "contracts": ["roses"]}, {"id": "tuo"}]},
    "ribs": {"players": 5, "chips": True},
}
WORDS = "pass bid ribs play fold declare PLAY bells joker1 slalom-undenufe BA R10 K 9 10 2 3 ۳ ² -1"
ACTIONS = st.lists(st.sampled_from(WORDS.split()) | st.text(max_size=3), max_size=4).map(" ".join)


def position(name, moves):
    return play_at_random(beiz.new_game(name, seed=3, **OPTIONS[name]), moves=moves)


def is_clean(refusal):
    json.dumps(refusal.to_json(), allow_nan=False)
    return 0 < len(message_text(refusal)) < 1000


@pytest.mark.parametrize("name", OPTIONS)
@settings(max_examples=200)
@given(moves=st.integers(0, 12), action=ACTIONS | JUNK)
def test_actions(name, moves, action):
    game = position(name, moves)
    before, legal = game.record(), game.legal_actions()
    try:
        game.play(action)
    except (beiz.MalformedAction, beiz.IllegalAction) as refusal:
        assert is_clean(refusal)  # noqa: PT017 - either outcome is right
        assert game.record() == before
    else:
        assert game.record()["deals"][0]["actions"][-1] in legal
        assert beiz.load(game.record()).view(0) == game.view(0)


@pytest.mark.parametrize("name", OPTIONS)
@settings(max_examples=300)
@given(data=st.data())
def test_rule_options(name, data):
    record = position(name, 0).record()
    options = data.draw(damaged(record["rules"] | {"players": record["players"]}))
    try:
        game = beiz.new_game(name, seed=1, **options)
    except beiz.BadOption as refusal:
        assert is_clean(refusal)  # noqa: PT017
    else:
        record = json.loads(json.dumps(play_at_random(game, deals=1).record()))
        assert beiz.load(record).view(0) == game.view(0)


@pytest.mark.parametrize("name", OPTIONS)
@settings(max_examples=200)
@given(data=st.data())
def test_views(name, data):
    view = data.draw(damaged(position(name, 20).view(0)))
    try:
        game = beiz.sample(view, seed=1)
    except beiz.BeizError as refusal:
        assert is_clean(refusal)  # noqa: PT017
    else:
        assert beiz.load(game.record()).view(0)["hand"] == game.view(0)["hand"]
