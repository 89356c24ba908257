import pytest
from fixtures.room.table_client import http

from beiz.games import GAMES


@pytest.mark.parametrize("name", GAMES)
def test_a_lesson_is_the_learners_views_with_a_reason_for_each_refusal(server, name):
    *positions, last = http.get(f"{server.url}/learn/{name}.json").json()
    assert last["move"] is None
    assert any(position["refusals"] for position in positions)
    for position in positions:
        view = position["view"]
        assert view["seat"] == 0
        assert (position["move"] in view["legal_actions"]) == (view["to_act"] == 0)
        assert not set(position["refusals"]) & set(view["legal_actions"])


def test_only_a_game_has_a_lesson(server):
    assert http.get(f"{server.url}/learn/chess.json").status_code == 404
