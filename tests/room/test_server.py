"""Whole servers, killed and started again: alone on SQLite, and several on PostgreSQL."""

import json
import sqlite3
import threading
from contextlib import closing, suppress

import httpx
import psutil
import psycopg
import pytest
from fixtures.tables import Table, hear, until
from websockets.exceptions import ConnectionClosed

import beiz

LONG = {"target": 50}
TWO_BOTS = {2: "book", 3: "random"}


def keep_playing(table, answered):
    """Plays until the server refuses or is gone, and notes each answered move's version."""
    with suppress(httpx.TransportError, AssertionError):
        while True:
            answered.append(table.move()["version"])


def interrupt_play(table, interruption):
    answered = []
    player = threading.Thread(target=keep_playing, args=(table, answered))
    player.start()
    until(lambda: len(answered) >= 10)
    interruption()
    player.join()
    return answered[-1]


def assert_each_move_stored_once(table):
    """The log has no gap, and what it holds replays through the rules."""
    state = table.turn()
    while not state["view"]["previous"]:
        state = table.move(state) and table.turn()
    assert beiz.load(table.ask("GET", "/record").json()).result() == state["result"]
    with closing(connect(table.server.db)) as database:
        query = f"SELECT version FROM entries WHERE table_id = '{table.id}' ORDER BY version"
        versions = [version for (version,) in database.execute(query)]
    assert versions == list(range(state["version"] + 1))


def connect(url):
    if url.startswith("sqlite"):
        return sqlite3.connect(url.removeprefix("sqlite:///"))
    return psycopg.connect(url)


def test_kill_9_loses_no_answered_move_and_no_seat_and_stores_no_token(start_server, tmp_path):
    server = start_server()
    table = Table(server, people=[0, 1], bots=TWO_BOTS, rules=LONG)
    for _ in range(2):
        last_answered = interrupt_play(table, server.kill)
        server.start()
        assert table.state(0)["version"] >= last_answered
    assert_each_move_stored_once(table)
    with table.listen(0):
        written = b"".join(path.read_bytes() for path in tmp_path.iterdir())
    assert not [token for token in table.tokens.values() if token and token.encode() in written]


def test_a_clean_stop_tells_clients_to_come_back_and_the_log_is_json(start_server):
    server = start_server(env={"BEIZ_LOG_FORMAT": "json"})
    Table(server, bots=dict.fromkeys(range(4), "book"), rules=LONG)
    with Table(server).listen() as socket:
        server.stop()
        with pytest.raises(ConnectionClosed, match="1012"):
            hear(socket)
    assert server.process.returncode == 0
    logged = [json.loads(line) for line in server.log.read_text().splitlines() if line[0] == "{"]
    assert [line["event"] for line in logged] == ["stopped"]


def test_nodes_share_tables_through_a_restart_of_postgresql_and_the_death_of_one(
    start_server, postgres
):
    url = postgres.new_database()
    first, second = start_server(db=url), start_server(db=url)
    here = Table(first, people=[0, 1], bots=TWO_BOTS, rules=LONG)
    there = here.on(second)

    def heard_there(version):
        return hear(socket, lambda message: message.get("version", -1) >= version)

    with there.listen(1) as socket:
        until(lambda: here.state()["table"]["seats"][1]["online"])
        for table in (here, there) * 5:
            version = table.move()["version"]
            assert min(here.state()["version"], there.state()["version"]) >= version
            heard_there(version)
        here.ask("POST", "/chat", 0, text="Hoi")
        assert hear(socket, lambda message: "chat" in message)["chat"][0]["text"] == "Hoi"

        last_answered = interrupt_play(here, postgres.crash)
        assert here.ask("POST", "/chat", 0, text="Hoi").status_code == 503
        postgres.start()
        heard_there(last_answered)
        heard_there(here.move()["version"])
        until(lambda: here.state()["table"]["seats"][1]["online"])

        # The node dies while it owes a bot's move.
        here.ask("PATCH", "", "host", pace=2)
        while (state := here.move())["to_act"] not in TWO_BOTS:
            pass
        first.kill()
        heard_there(state["version"] + 1)
    there.ask("PATCH", "", "host", pace=0)
    assert_each_move_stored_once(there)


def test_a_searching_bot_takes_over_once_warm_in_a_process_that_dies_with_the_server(start_server):
    server = start_server()
    table = Table(server, people=[0], bots={1: "club", 2: "book", 3: "book"}, rules=LONG)
    table.move()
    until(lambda: "bot ready" in server.log.read_text(), patience=600)
    for _ in range(8):
        table.move()
    assert table.turn()["table"]["seats"][1]["substitute"] is None
    assert "failed" not in server.log.read_text()
    serving = psutil.Process(server.process.pid)
    assert not [each.path for each in serving.memory_maps() if "numpy" in each.path]
    [engine] = serving.children()
    server.kill()
    until(lambda: has_ended(engine))


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True
