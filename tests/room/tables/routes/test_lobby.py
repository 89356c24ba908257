import pytest
from fixtures.room.table_client import Table, hear, http
from websockets.exceptions import ConnectionClosed

import beiz

BOTS = {1: "book", 2: "book", 3: "book"}


def test_the_game_starts_when_every_seat_is_taken_and_shows_no_hand_before(server):
    table = Table(server, people=[0, 1, 2])
    waiting = table.state(0)
    assert (waiting["to_act"], waiting["legal_actions"], waiting["view"]["hand"]) == (None, [], [])
    assert table.ask("POST", "/actions", 0, action="bid 2", version=0).status_code == 422
    assert table.join().json()["seat"] == 3
    started = table.state(0)
    assert started["version"] > waiting["version"]
    assert len(started["view"]["hand"]) == 8
    assert table.join().status_code == 409


def test_a_retry_with_the_same_key_gets_the_same_seat_even_at_a_full_table(server):
    table = Table(server, bots=BOTS)
    first, again = (table.join(key="a long and random key") for _ in range(2))
    assert (again.status_code, again.json()) == (201, first.json())
    assert table.join(key="another long random key").status_code == 409
    assert table.join(key="short").status_code == 422


def test_people_change_and_leave_seats_until_the_start(server):
    table = Table(server, people=[0, 1])
    assert table.ask("PATCH", "/seats/me", 0, seat=1).status_code == 409
    assert table.ask("PATCH", "/seats/me", 0, seat=4).status_code == 422
    with table.listen(0) as socket:
        table.ask("PATCH", "/seats/me", 0, seat=2, name="Vreni")
        moved = hear(socket)
    assert (moved["seat"], moved["table"]["seats"][2]["name"]) == (2, "Vreni")
    assert table.ask("DELETE", "/seats/me", 1).json()["table"]["seats"][1]["name"] is None
    assert table.ask("GET", "", 1).status_code == 401


def test_the_host_fills_and_clears_seats_until_the_start(server):
    table = Table(server, people=[0, 1], bots={2: "random"})
    assert table.ask("PATCH", "", "host", bots={0: "book"}).status_code == 409
    with table.listen(1) as socket:
        table.ask("DELETE", "/seats/1", "host")
        with pytest.raises(ConnectionClosed, match="4401"):
            hear(socket)
    assert table.ask("PATCH", "", "host", bots=BOTS, aids=False).json()["table"]["started"]
    assert table.ask("PATCH", "", "host", bots={2: None}).status_code == 409
    assert table.ask("DELETE", "/seats/0", "host").status_code == 409
    assert table.state()["table"]["aids"] is False


@pytest.mark.parametrize(("method", "path"), [("PATCH", ""), ("DELETE", "/seats/0")])
def test_only_the_host_does_the_hosts_things(server, method, path):
    table, other = Table(server, people=[0]), Table(server)
    askers = (None, other.tokens["host"], 0)
    assert [table.ask(method, path, who).status_code for who in askers] == [401, 401, 403]


@pytest.mark.parametrize(
    "fields",
    [
        {"game": "poker"},
        {"seed": 1},
        {"rules": {"seed": 1}},
        {"rules": {"hands": []}},
        {"rules": {"first_dealer": 0}},
        {"rules": {"game": "ribs"}},
        {"rules": {"target": 10**9}},
        {"players": 11},
        {"bots": {"4": "book"}},
        {"bots": {"0": "os:system"}},
        {"pace": -1},
        {"clock": 0},
        {"practice": {"seed": 1}},
        {"practice": {"record": {}}, "bots": BOTS},
    ],
    ids=str,
)
def test_a_table_that_cannot_be_is_refused(server, fields):
    answer = http.post(f"{server.url}/api/tables", json={"game": "ribs", **fields})
    assert answer.status_code == 422
    assert isinstance(answer.json()["detail"], str)


@pytest.mark.parametrize(
    ("name", "status"), [("x" * 24, 201), ("x" * 25, 422), (" \u200b\x00", 422), ("علی‌رضا", 201)]
)
def test_a_name_is_short_and_visible(server, name, status):
    assert Table(server).join(name=name).status_code == status


def test_a_practice_table_deals_the_chosen_cards_and_is_marked(server):
    game = beiz.new_game("ribs", seed=5, first_dealer=0)
    for practice in (
        {"seed": 5, "first_dealer": 0},
        {"hands": [game.record()["deals"][0]["hands"]], "first_dealer": 0},
        {"record": game.record()},
    ):
        table = Table(server, bots=BOTS, practice=practice, people=[0])
        state = table.state(0)
        assert state["view"] == game.view(0)
        assert state["table"]["practice"]


def test_a_practice_table_never_gets_a_second_person(server):
    table = Table(server, bots=BOTS, practice={})
    assert table.ask("DELETE", "/seats/1", "host").status_code == 422
    assert table.ask("PATCH", "", "host", bots={1: None}).status_code == 422


def test_a_rematch_keeps_seats_and_tokens_and_adds_to_the_tally(server):
    table = Table(server, people=[0, 1], bots={2: "book", 3: "book"}, rules={"target": 1})
    assert table.ask("POST", "/rematch", 0).status_code == 409
    first = table.finish()["result"]
    assert table.ask("POST", "/rematch").status_code == 401
    [following] = {table.ask("POST", "/rematch", who).json()["id"] for who in (0, 1, "host")}
    assert table.state()["table"]["rematch"] == following
    end = table.on(server, following).finish()
    totals = [a + b for a, b in zip(first["totals"], end["result"]["totals"], strict=True)]
    assert end["table"]["tally"] == {"games": 2, "wins": totals, "totals": totals}
