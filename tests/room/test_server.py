"""A whole server on SQLite, and what can happen to it."""

import json
import socket
from contextlib import closing, contextmanager

import psutil
import pytest
from fixtures.room.outages import (
    LONG,
    TWO_BOTS,
    assert_each_move_stored_once,
    connect,
    interrupt_play,
)
from fixtures.room.servers import PATIENCE, Server, free_port
from fixtures.room.table_client import Table, hear, http, until
from websockets.exceptions import ConnectionClosed

from beiz.room.db.backup import back_up, restore


@pytest.fixture(scope="module")
def room(tmp_path_factory):
    env = {
        "BEIZ_DATABASE_SECONDS": "0.2",
        "BEIZ_UNREAD_MESSAGES": "10",
        "BEIZ_CHAT_LENGTH": "100000",
        "BEIZ_CHATS_PER_MINUTE": "1000",
        "BEIZ_METRICS_PORT": str(free_port()),
    }
    server = Server(tmp_path_factory.mktemp("mishaps"), env=env).start()
    yield server
    server.stop()


def test_kill_9_loses_no_answered_move_and_no_seat_and_stores_no_token(room):
    table = Table(room, people=[0, 1], bots=TWO_BOTS, rules=LONG)
    for _ in range(2):
        last_answered = interrupt_play(table, room.kill)
        room.start()
        assert table.state(0)["version"] >= last_answered
    assert_each_move_stored_once(table)
    with table.listen(0):
        written = b"".join(path.read_bytes() for path in room.log.parent.iterdir())
    assert not [token for token in table.tokens.values() if token and token.encode() in written]


@contextmanager
def locked_database(room):
    with closing(connect(room.db)) as rival:
        rival.execute("BEGIN IMMEDIATE")
        yield


@contextmanager
def full_disk(room):
    if not hasattr(psutil, "RLIMIT_FSIZE"):
        pytest.skip("only Linux limits the files of another process")
    serving = psutil.Process(room.process.pid)
    soft, hard = serving.rlimit(psutil.RLIMIT_FSIZE)
    serving.rlimit(psutil.RLIMIT_FSIZE, (0, hard))
    try:
        yield
    finally:
        serving.rlimit(psutil.RLIMIT_FSIZE, (soft, hard))


@pytest.mark.parametrize("outage", [locked_database, full_disk])
def test_a_move_that_cannot_be_stored_is_refused_and_can_be_sent_again(room, outage):
    table = Table(room, people=[0, 1], bots=TWO_BOTS, rules=LONG)
    state = table.turn()
    move = {"action": state["legal_actions"][-1], "version": state["version"]}
    with outage(room):
        refusal = table.ask("POST", "/actions", state["seat"], **move)
        assert (refusal.status_code, refusal.json()["code"]) == (503, "storage")
        assert table.state(state["seat"]) == state
        if outage is locked_database:
            assert http.get(f"{room.url}/healthz").status_code == 503
    assert http.get(f"{room.url}/healthz").status_code == 200
    assert table.ask("POST", "/actions", state["seat"], **move).status_code == 200
    assert_each_move_stored_once(table)


def test_a_backup_made_while_serving_plays_on_in_postgresql(room, start_server, postgres, tmp_path):
    table = Table(room, people=[0, 1], bots=TWO_BOTS, rules=LONG)
    answered, url = table.move()["version"], postgres.new_database()
    busy = Table(room, bots=dict.fromkeys(range(4), "book"), rules={"target": 3})
    back_up(room.db, tmp_path / "backup.db")
    restore(tmp_path / "backup.db", url)
    moved = start_server(db=url)
    assert table.on(moved).state(0)["version"] >= answered
    assert_each_move_stored_once(table.on(moved))
    assert busy.on(moved).state()["table"]["code"] == busy.code


def test_a_reader_that_has_stopped_is_cut_off_and_the_others_hear_everything(room):
    def cut_off():
        metrics = http.get(f"http://127.0.0.1:{room.env['BEIZ_METRICS_PORT']}/metrics")
        return "beiz_slow_readers_total 1.0" in metrics.text

    table = Table(room, people=range(4))
    with table.listen(0) as quick, table.connect(max_queue=1, close_timeout=0) as stopped:
        stopped.send("{}")
        hear(stopped)
        while not cut_off():
            line = table.ask("POST", "/chat", 1, text="x" * 100_000).json()
            assert hear(quick, lambda message: "chat" in message)["chat"] == [line]
        assert table.move()["version"] == hear(quick)["version"]


def test_a_clean_stop_answers_the_move_under_way_and_tells_pages_to_come_back(start_server):
    server = start_server(env={"BEIZ_LOG_FORMAT": "json"})
    Table(server, bots=dict.fromkeys(range(4), "book"), rules=LONG)
    table = Table(server, people=range(4))
    body = json.dumps({"action": "bid 2", "version": 1})
    head = (
        f"POST /api/tables/{table.id}/actions HTTP/1.1\r\nHost: x\r\nExpect: 100-continue\r\n"
        f"Authorization: Bearer {table.tokens[table.state()['to_act']]}\r\n"
        f"Content-Type: application/json\r\nContent-Length: {len(body)}\r\n\r\n"
    )
    with (
        table.listen() as page,
        socket.create_connection(("127.0.0.1", server.port), PATIENCE) as mover,
    ):
        mover.sendall(head.encode())
        assert mover.recv(100).startswith(b"HTTP/1.1 100")
        server.process.terminate()
        with pytest.raises(ConnectionClosed, match="1012"):
            hear(page)
        mover.sendall(body.encode())
        assert mover.recv(100).startswith(b"HTTP/1.1 200")
    assert server.process.wait(PATIENCE) == 0
    logged = [json.loads(line) for line in server.log.read_text().splitlines() if line[0] == "{"]
    assert [line["event"] for line in logged] == ["stopped"]


def test_the_first_game_against_expert_and_other_tables_wait_for_no_compile_or_review(
    start_server, tmp_path
):
    server = start_server(env={"BEIZ_CACHE": str(tmp_path / "empty")})
    serving = psutil.Process(server.process.pid)
    http.post(f"{server.url}/api/reviews", content=b"{}")  # starts the coach's process
    rules = {"rows": [{"id": "bells", "factor": 1}]}
    table = Table(server, "coiffeur", bots={1: "expert", 2: "expert"}, rules=rules, people=[0])
    engines = until(lambda: len(children := serving.children()) == 2 and children)
    for engine in engines:
        engine.suspend()  # as if its work never ended
    try:
        with socket.create_connection(("127.0.0.1", server.port)) as reviewer:
            reviewer.sendall(b"POST /api/reviews HTTP/1.1\r\nContent-Length: 2\r\n\r\n{}")
            seats = table.finish()["table"]["seats"]
    finally:
        for engine in engines:
            engine.resume()
    assert [seat["substitute"] for seat in seats] == [None, "book", "book"]


def test_a_searching_bot_takes_over_once_warm_in_a_process_that_dies_with_the_server(room):
    table = Table(room, people=[0], bots={1: "club", 2: "book", 3: "book"}, rules=LONG)
    table.move()
    until(lambda: "bot ready" in room.log.read_text(), patience=600)
    for _ in range(8):
        table.move()
    assert table.turn()["table"]["seats"][1]["substitute"] is None
    assert "bot failed" not in room.log.read_text()
    serving = psutil.Process(room.process.pid)
    assert not [each.path for each in serving.memory_maps() if "numpy" in each.path]
    [engine] = serving.children()
    room.kill()
    room.start()
    until(lambda: has_ended(engine))


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True
