import json
import secrets
import sqlite3
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
from fixtures.room.servers import PATIENCE
from fixtures.web.slate_page import cell, evening, upgraded
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

ENTRIES = [cell("acorns", side, 80 + side) for side in range(3)]


class Writer:
    def __init__(self, server, slate=None):
        self.server, self.id, self.token = server, slate, secrets.token_hex(16)

    def ask(self, method, path, body=None):
        headers = {"Authorization": f"Bearer {self.token}", "Content-Type": "application/json"}
        return httpx.request(
            method,
            f"{self.server.url}/api/slates{path}",
            content=None if body is None else json.dumps(body),
            headers=headers,
            timeout=PATIENCE,
            trust_env=False,
            verify=False,
        )

    def share(self):
        self.id = self.ask("POST", "", evening()).json()["id"]
        return self

    def send(self, after, entries, names=("Vreni", "Sepp", "Ruedi")):
        body = {"after": after, "entries": entries, "names": names}
        return self.ask("POST", f"/{self.id}/entries", body)

    def offer(self, count):
        return self.ask("POST", f"/{self.id}/offer", {"count": count})

    def take(self, code):
        return self.ask("POST", f"/{self.id}/writer", {"code": code})

    def read(self):
        return self.ask("GET", f"/{self.id}").json()["evening"]


def follow(server, slate):
    url = f"ws://127.0.0.1:{server.port}/api/slates/{slate}/events"
    return connect(url, proxy=None, open_timeout=PATIENCE)


def hear(socket, wanted):
    while not wanted(message := json.loads(socket.recv(PATIENCE))):
        pass
    return message


def refused(response):
    return response.status_code, response.json()["code"]


def test_a_repeat_shares_nothing_twice_and_adds_no_entry_twice(server):
    writer = Writer(server).share()
    assert writer.send(0, ENTRIES[:2]).json() == {"count": 2}
    assert writer.ask("POST", "", evening()).json()["id"] == writer.id
    assert writer.send(0, ENTRIES[:1]).json() == {"count": 2}
    assert writer.send(1, ENTRIES[1:]).json() == {"count": 3}
    assert writer.read() == evening(entries=ENTRIES)


def test_a_gap_or_another_entry_under_the_same_number_is_refused(server):
    writer = Writer(server).share()
    writer.send(0, ENTRIES[:1])
    gap = writer.send(2, ENTRIES[2:])
    assert (refused(gap), gap.json()["params"]) == ((409, "gap"), {"count": 1})
    assert refused(writer.send(0, ENTRIES[1:])) == (409, "diverged")
    assert writer.read()["entries"] == ENTRIES[:1]


def test_a_closed_slate_is_gone_from_its_link_and_kept_for_its_followers(server):
    writer, shared = Writer(server), upgraded(evening(entries=ENTRIES))
    assert writer.ask("POST", "", shared | {"id": None}).status_code == 422
    writer.id = writer.ask("POST", "", shared).json()["id"]
    follower, path, known = Writer(server), f"/{writer.id}", {"evening": shared["id"]}
    assert refused(follower.ask("POST", f"{path}/close", known)) == (403, "not-the-writer")
    assert writer.ask("POST", f"{path}/close", known).status_code == 204
    assert refused(follower.ask("GET", path)) == (404, "no-slate")
    assert refused(writer.send(3, ENTRIES)) == (404, "no-slate")
    assert refused(follower.ask("POST", f"{path}/final", {"evening": "x"})) == (404, "no-slate")
    final = follower.ask("POST", f"{path}/final", known).json()["evening"]
    assert final | {"aside": False} == shared

    database = sqlite3.connect(server.db.removeprefix("sqlite:///"), timeout=PATIENCE)
    with database:
        database.execute("UPDATE slates SET updated_at = updated_at - 8 * 86400 WHERE writer = ''")
    assert refused(follower.ask("POST", f"{path}/final", known)) == (404, "no-slate")
    Writer(server).share()
    assert database.execute("SELECT id FROM slates WHERE writer = ''").fetchall() == []
    database.close()


def test_a_follower_can_change_nothing(server):
    follower = Writer(server, Writer(server).share().id)
    assert refused(follower.send(0, ENTRIES)) == (403, "not-the-writer")
    assert refused(follower.offer(0)) == (403, "not-the-writer")
    assert refused(follower.take("")) == (403, "no-offer")
    assert refused(follower.ask("DELETE", f"/{follower.id}")) == (403, "not-the-writer")
    follower.token = "short"
    assert refused(follower.send(0, ENTRIES)) == (401, "no-token")
    assert follower.read() == evening()


def test_a_code_hands_over_once_and_only_when_all_entries_have_arrived(server):
    first = Writer(server).share()
    second, third = Writer(server, first.id), Writer(server, first.id)
    assert refused(first.offer(1)) == (409, "gap")
    replaced, code = first.offer(0).json()["code"], first.offer(0).json()["code"]
    assert refused(second.take(replaced)) == (403, "no-offer")
    assert second.take(code).json()["turn"] == second.take(code).json()["turn"] == 1
    assert refused(third.take(code)) == (403, "no-offer")
    assert refused(first.send(0, ENTRIES)) == (403, "not-the-writer")
    assert second.send(0, ENTRIES).json() == {"count": 3}


def test_followers_hear_each_change_and_the_end(server):
    writer = Writer(server).share()
    with follow(server, writer.id) as socket:
        assert hear(socket, bool) == {"revision": 0, "turn": 0, "evening": evening()}
        names = ["=1+1", "\ud83d", "a\0b"]
        assert writer.send(0, ENTRIES, names).json() == {"count": 3}
        assert hear(socket, bool)["evening"] == evening(entries=ENTRIES, names=names)
        writer.ask("DELETE", f"/{writer.id}")
        assert hear(socket, bool)["error"]["code"] == "no-slate"
        with pytest.raises(ConnectionClosed, match="4404"):
            socket.recv(PATIENCE)
    assert (
        refused(writer.ask("GET", "/no%00id")) == refused(writer.send(0, [])) == (404, "no-slate")
    )


@pytest.mark.parametrize(
    ("changes", "status"),
    [
        ({"format": 2}, 422),
        ({"game": "poker"}, 422),
        ({"rules": {"preset": "five"}}, 422),
        ({"names": ["Vreni"]}, 422),
        ({"names": ["x" * 101] * 3}, 422),
        ({"entries": [7]}, 422),
        ({"entries": [{"points": float("nan")}]}, 422),
        ({"entries": [{"deep": json.loads("[" * 50 + "]" * 50)}]}, 422),
        ({"entries": [{"kind": "undo"}] * 5001}, 413),
        ({"entries": [{"kind": "x" * 500_000}]}, 413),
    ],
)
def test_a_bad_evening_is_refused(server, changes, status):
    assert Writer(server).ask("POST", "", evening() | changes).status_code == status


def test_slates_are_limited_outlast_a_crash_hide_their_tokens_and_expire(start_server):
    server = start_server(env={"BEIZ_TABLES_PER_CLIENT": "2"})
    writer, old = Writer(server).share(), Writer(server).share()
    assert refused(Writer(server).ask("POST", "", evening())) == (429, "too-many-slates")
    writer.send(0, ENTRIES)
    code = writer.offer(3).json()["code"]
    server.kill()
    with sqlite3.connect(server.db.removeprefix("sqlite:///")) as database:
        stored = "".join(database.iterdump()) + server.log.read_text()
        database.execute("UPDATE slates SET updated_at = 0 WHERE id = ?", [old.id])
    database.close()
    assert writer.token not in stored
    assert code not in stored
    server.start()
    Writer(server).share()
    assert writer.read()["entries"] == ENTRIES
    assert refused(old.send(0, [])) == (404, "no-slate")


def test_two_nodes_keep_one_slate(start_server, postgres):
    database = postgres.new_database()
    nodes = [start_server(db=database), start_server(db=database)]
    writers = [Writer(nodes[0]).share(), Writer(nodes[1])]
    writers[1].id, writers[1].token = writers[0].id, writers[0].token
    entries = [cell("acorns", 0, points) for points in range(2, 22)]
    with follow(nodes[1], writers[0].id) as socket, ThreadPoolExecutor(8) as pool:
        hear(socket, bool)
        sent = pool.map(lambda count: writers[count % 2].send(0, entries[:count]), range(20))
        assert {response.status_code for response in sent} == {200}
        writers[0].send(19, entries[19:])
        hear(socket, lambda message: message and message["evening"]["entries"] == entries)

        code = writers[0].offer(20).json()["code"]
        rivals = [Writer(node, writers[0].id) for node in nodes * 3]
        taken = pool.map(lambda rival: rival.take(code).status_code, rivals)
        assert sorted(taken) == [200] + [403] * 5
