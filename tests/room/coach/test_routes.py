import pytest
from fixtures.games.playing import play_at_random
from fixtures.room.table_client import Table, http

import beiz

pytestmark = pytest.mark.usefixtures("compiled_coach")

HAND = ["BU", "B9", "BA", "BK", "BO", "B10", "B8", "AA", "RA"]
QUESTION = {"game": "coiffeur", "players": 4, "dealer": 0, "hand": HAND}
BOTS = {1: "book", 2: "book", 3: "book"}


def post(server, path, body):
    return http.post(f"{server.url}/api/{path}", json=body, timeout=600)


def hint(table, who, **fields):
    return table.ask("POST", "/hints", who, **{"version": table.state()["version"]} | fields)


def test_among_people_a_hint_needs_the_hosts_permission_and_is_shown(server):
    table = Table(server, people=[0, 1], bots={2: "book", 3: "book"})
    state = table.turn()
    seat = state["seat"]
    assert hint(table, seat).status_code == 403
    table.ask("PATCH", "", "host", hints=True)
    refused = [hint(table, None), hint(table, seat, version=99), hint(table, 1 - seat)]
    assert [each.status_code for each in refused] == [401, 409, 422]
    choices = hint(table, seat).json()["choices"]
    assert sorted(each["action"] for each in choices) == sorted(state["legal_actions"])
    after = table.state()
    assert [each["hints"] for each in after["table"]["seats"]] == [seat == 0, seat == 1, 0, 0]
    assert after["version"] == state["version"]


def test_a_running_game_is_reviewed_no_further_than_its_finished_deals(server):
    table = Table(server, people=[0], bots=BOTS)
    refused = post(server, "reviews", table.ask("GET", "/record").json())
    assert (refused.status_code, refused.json()["detail"]) == (
        422,
        "No deal of this game is finished yet.",
    )
    while not table.turn()["view"]["previous"]:
        table.move()
    table.move()
    (deal,) = post(server, "reviews", table.ask("GET", "/record").json()).json()["deals"]
    assert deal["points"] == table.state()["result"]["deals"][0]
    actions = deal["record"]["deals"][0]["actions"]
    for each in post(server, "deals/decisions", {"record": deal["record"], "seat": 0}).json()[
        "decisions"
    ]:
        assert (each["seat"], each["played"]) == (0, actions[each["move"]])


@pytest.mark.parametrize(
    ("path", "deals", "fields", "cause"),
    [
        ("positions", 0, {"seat": 0}, "one finished deal"),
        ("decisions", 0, {"seat": 0}, "one finished deal"),
        ("choices", 0, {"move": 0}, "one finished deal"),
        ("club", 0, {}, "one finished deal"),
        ("deciding-trick", 0, {}, "one finished deal"),
        ("club", 2, {}, "one finished deal"),
        ("positions", 1, {"seat": 4}, "seat"),
        ("decisions", 1, {"seat": 4}, "seat"),
        ("choices", 1, {"move": 999}, "move"),
    ],
)
def test_a_bad_question_about_a_deal_is_refused_with_its_cause(server, path, deals, fields, cause):
    game = play_at_random(beiz.new_game("ribs", seed=1), deals=deals)
    answer = post(
        server, f"deals/{path}", {"record": game.record(finished_only=deals > 0), **fields}
    )
    assert answer.status_code == 422
    assert cause in answer.json()["detail"]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"hand": HAND[:8]}, "9 different cards"),
        ({"hand": [*HAND[:8], "BU"]}, "9 different cards"),
        ({"hand": [*HAND[:8], "XX"]}, "XX"),
        ({"dealer": 4}, "dealer"),
        ({"passes": 5}, "pass"),
        ({"standing": {"cells": {"nonsense": [1, 2]}}}, "nonsense"),
        (
            {
                "rules": {"rows": [{"id": "bells"}], "teams": True},
                "standing": {"cells": {"bells": [9, 8]}},
            },
            "full",
        ),
    ],
)
def test_the_adviser_names_what_is_wrong(server, change, cause):
    answer = post(server, "advice", QUESTION | change)
    assert answer.status_code == 422
    assert cause in answer.json()["detail"]
