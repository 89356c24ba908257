import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import UTC, date, datetime

import pytest
from fixtures.room.outages import connect
from fixtures.room.table_client import Table, hear, http
from websockets.exceptions import ConnectionClosed

import beiz
from beiz.room.http import tokens

SHORT = {"coiffeur": {"rows": [{"id": "bells", "factor": 1}]}, "ribs": {"target": 1}}
FOUR = range(4)


@pytest.mark.parametrize("game", SHORT)
def test_a_person_plays_bots_to_the_end_and_the_record_replays(server, game):
    bots = {1: "book", 2: "random", 3: "book"}
    table = Table(server, game, players=4, rules=SHORT[game], bots=bots, people=[0])
    end = table.finish()
    assert end["to_act"] is None
    assert end["result"]["winners"]
    record = table.ask("GET", "/record").json()
    assert beiz.load(record).result() == end["result"]
    assert record["names"] == [seat["name"] or seat["bot"] for seat in end["table"]["seats"]]
    assert abs(datetime.now(UTC).date() - date.fromisoformat(record["date"])).days <= 1
    assert end["table"]["tally"]["totals"] == end["result"]["totals"]


def test_refusals_come_in_the_order_table_token_version_legality(server):
    table, other = Table(server, people=FOUR), Table(server, people=[0])
    state = table.turn()
    seat, version = state["seat"], state["version"]
    wrong = {"action": "bid 9", "version": version + 1}

    def status(who, at=table, **move):
        return at.ask("POST", "/actions", who, **wrong | move).status_code

    assert status(None, table.on(server, "nothinghere0")) == 404
    assert [status(who) for who in (None, other.tokens[0], "host")] == [401, 401, 403]
    assert [status(who, version="one") for who in (None, seat)] == [401, 422]
    assert status(seat) == 409
    assert status(seat, version=version) == 422
    assert status((seat + 1) % 4, action="bid 2", version=version) == 422
    assert table.state(seat) == state


def test_an_illegal_move_is_refused_with_its_rule(server):
    table = Table(server, people=FOUR)
    state = table.turn()
    refusal = table.ask("POST", "/actions", state["seat"], action="pass", version=1).json()
    assert refusal["detail"] == refusal["template"].format(**refusal["params"])
    assert "2" in refusal["detail"]


def test_a_move_sent_many_times_at_once_is_played_once(server):
    table = Table(server, people=FOUR)
    state = table.turn()

    def send(_):
        return table.ask("POST", "/actions", state["seat"], action="bid 2", version=1).status_code

    with ThreadPoolExecutor(6) as threads:
        assert sorted(threads.map(send, range(6))) == [200] + [409] * 5
    assert table.state()["version"] == 2


def test_a_running_deal_shows_only_to_its_holders(server):
    table = Table(server, "coiffeur", people=range(3))
    hands = [table.state(seat)["view"]["hand"] for seat in range(3)]
    assert table.ask("GET", "/record").json()["deals"] == []
    for who in (0, 1, 2, "host", None):
        with table.listen(who) as socket:
            seen = json.dumps([socket.first, table.state(who)])
        hidden = [card for seat, hand in enumerate(hands) if seat != who for card in hand]
        assert not [card for card in hidden if f'"{card}"' in seen]
        assert not [token for token in table.tokens.values() if token and token in seen]


def test_no_answer_holds_a_seed_the_tables_secret_or_the_hash_of_a_token(server):
    bots = dict.fromkeys((1, 2, 3), "book")
    table = Table(server, bots=bots, practice={"seed": "a telling seed"}, people=[0])
    with closing(connect(server.db)) as database:
        [(setup,)] = database.execute("SELECT setup FROM tables WHERE id = ?", [table.id])
    hidden = [json.loads(setup)[name] for name in ("seed", "secret")]
    hidden += [tokens.digest(table.tokens[who]) for who in (0, "host")]
    table.ask("POST", "/votes", 0, kind="stop")
    answers = [table.ask("GET", path, 0) for path in ("", "/record", "/invitation")]
    answers.append(http.post(f"{server.url}/api/summaries", json={"tables": [{"id": table.id}]}))
    told = "".join(answer.raise_for_status().text for answer in answers) + server.log.read_text()
    assert not [secret for secret in hidden if secret in told]


def test_chat_reaches_everyone_and_waits_for_latecomers_without_raising_the_version(server):
    table = Table(server, people=FOUR)
    with table.listen() as socket:
        table.ask("POST", "/chat", 1, text=" <b>Hoi</b>\x1b\n zäme ")
        [line] = hear(socket, lambda message: "chat" in message)["chat"]
    assert (line["seat"], line["text"]) == (1, "<b>Hoi</b> zäme")
    assert table.ask("POST", "/chat", 2, phrase="thanks").status_code == 201
    with table.listen(0) as socket:
        lines = hear(socket, lambda message: "chat" in message)["chat"]
    assert [(line["id"], line["phrase"]) for line in lines] == [(1, None), (2, "thanks")]
    assert socket.first["version"] == 1
    assert table.ask("GET", "/chat?after=1").json() == {"chat": lines[1:]}


def test_where_watching_is_off_only_the_players_follow_the_game(server):
    table = Table(server, people=range(3), watching=False)
    with table.listen() as spectator:
        table.join()
        with pytest.raises(ConnectionClosed, match="4403"):
            hear(spectator)
    for path in ("", "/record", "/chat"):
        assert [table.ask("GET", path, who).status_code for who in (None, 0)] == [403, 200]


def test_a_client_without_a_websocket_is_online(server):
    table = Table(server, people=FOUR)
    assert [seat["online"] for seat in table.state(1)["table"]["seats"]] == [0, 1, 0, 0]
    assert table.ask("POST", "/votes", 0, kind="stand-in", seat=1).json()["code"] == "still-here"


@pytest.mark.parametrize("message", [{}, {"text": " "}, {"text": "x" * 301}, {"phrase": "boo"}])
def test_a_bad_message_is_refused(server, message):
    assert Table(server, people=[0]).ask("POST", "/chat", 0, **message).status_code == 422


def test_a_take_back_needs_everyone_and_raises_the_version(server):
    table = Table(server, people=FOUR)
    before = table.turn()
    seat = before["seat"]
    assert table.move(before)["can_take_back"]
    vote = table.ask("POST", "/votes", seat, kind="take-back").json()["table"]["vote"]
    for voter in vote["waiting"]:
        assert table.state()["version"] == 2
        table.ask("POST", f"/votes/{vote['id']}", voter, agree=True)
    after = table.state(seat)
    assert (after["version"], after["view"]) == (3, before["view"])


def test_a_stand_in_plays_for_a_player_who_left_until_they_return(server):
    table = Table(server, people=[0, 1], bots={2: "book", 3: "book"})
    with table.listen(0):
        state = table.ask("POST", "/votes", 0, kind="stand-in", seat=1).json()
        assert state["table"]["seats"][1]["stand_in"]
        away = table.tokens.pop(1)
        while table.move()["view"]["deal"]["number"] == 0 and not table.state()["view"]["previous"]:
            pass
        with table.listen(away) as socket:
            assert not socket.first["table"]["seats"][1]["stand_in"]


def test_there_is_a_clock_only_where_the_host_set_one(server):
    free, timed = Table(server, people=FOUR), Table(server, people=FOUR, clock=5)
    assert free.state()["table"]["clock_left"] is None
    assert timed.state()["table"]["clock_left"] <= 5


@pytest.mark.parametrize(
    "content",
    [b"", b"{", b"[]", b"[" * 100_000, b"\xff\xfe\x00", b'{"action": "\\ud800", "version": 1}'],
    ids=["empty", "cut", "list", "deep", "binary", "surrogate"],
)
def test_a_broken_body_gets_a_sentence(server, content):
    table = Table(server, people=FOUR)
    token = table.tokens[table.turn()["seat"]]
    headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}
    url = f"{server.url}/api/tables/{table.id}/actions"
    answer = http.post(url, content=content, headers=headers)
    assert answer.status_code == 422
    assert answer.json()["detail"].endswith(".")
