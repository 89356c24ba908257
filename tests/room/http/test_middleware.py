import json
import select
import socket
from contextlib import ExitStack, suppress

import pytest
from fixtures.room.servers import PATIENCE, Server, free_port
from fixtures.room.table_client import Table, hear, http, until
from websockets.exceptions import ConnectionClosed

LIMITS = {
    "BEIZ_BODY_BYTES": "1000",
    "BEIZ_UPLOAD_BYTES": "3000",
    "BEIZ_MESSAGE_BYTES": "100",
    "BEIZ_REQUESTS_PER_SECOND": "20",
    "BEIZ_TABLES_PER_CLIENT": "2",
    "BEIZ_CONNECTIONS_PER_CLIENT": "2",
    "BEIZ_CONNECTIONS": "3",
    "BEIZ_CHATS_PER_MINUTE": "1",
    "BEIZ_PUBLIC_URL": "https://jass.example",
}


@pytest.fixture(scope="module")
def strict(tmp_path_factory):
    env = LIMITS | {"BEIZ_METRICS_PORT": str(free_port())}
    room = Server(tmp_path_factory.mktemp("strict"), env=env).start()
    yield room
    room.stop()


@pytest.fixture(scope="module")
def table(strict):
    return Table(strict, people=[0])


def metrics(server):
    return http.get(f"http://127.0.0.1:{server.env['BEIZ_METRICS_PORT']}/metrics").text


def client(address):
    """What a proxy on loopback adds to name its client."""
    return {"X-Forwarded-For": address}


def test_a_body_may_reach_the_limit_but_not_pass_it_however_it_is_sent(strict):
    def status(content):
        headers = {"Content-Type": "application/json"}
        return http.post(f"{strict.url}/api/rules", content=content, headers=headers).status_code

    body = b'{"game": "ribs"}'.ljust(1000)
    assert [status(body), status(body + b" "), status(iter([body, b" "]))] == [200, 413, 413]


@pytest.mark.parametrize(
    ("path", "limit", "address"),
    [
        ("sheets/import", 3000, "10.0.3.1"),
        ("reviews", 3000, "10.0.3.2"),
        ("slates", 1_000_000, "10.0.3.3"),
    ],
)
def test_a_file_or_a_slate_has_a_limit_of_its_own(strict, path, limit, address):
    def status(size):
        headers = client(address) | {"Authorization": f"Bearer {'w' * 32}"}
        url = f"{strict.url}/api/{path}"
        return http.post(url, content=b" " * size, headers=headers).status_code

    assert [status(limit), status(limit + 1)] == [422, 413]


def test_only_so_many_large_bodies_are_in_memory_at_once(strict):
    def stall(address, count):
        for _ in range(count):
            upload = sockets.enter_context(socket.create_connection(("127.0.0.1", strict.port)))
            head = f"Host: x\r\nX-Forwarded-For: {address}\r\nContent-Length: 3000"
            upload.sendall(f"POST /api/reviews HTTP/1.1\r\n{head}\r\n\r\n{'x' * 1001}".encode())
            uploads.append(upload)

    def refusal():
        [refused] = select.select(uploads, [], [], PATIENCE)[0]
        uploads.remove(refused)
        return refused.recv(12)

    uploads = []
    with ExitStack() as sockets:
        stall("10.0.4.0", 5)
        assert refusal() == b"HTTP/1.1 429"
        for host in range(1, 8):
            stall(f"10.0.4.{host}", 4)
        stall("10.0.4.8", 1)
        assert refusal() == b"HTTP/1.1 503"
        assert http.get(f"{strict.url}/api/games").is_success
    url, headers = f"{strict.url}/api/sheets/import", client("10.0.4.0")
    until(lambda: http.post(url, content=b" " * 1001, headers=headers).status_code == 422)


def test_a_message_may_reach_the_limit_but_not_pass_it(table):
    with table.listen() as listening:
        listening.send('{"ping": true}'.ljust(100))
        assert hear(listening, lambda message: "pong" in message)
        listening.send('{"ping": true}'.ljust(101))
        with pytest.raises(ConnectionClosed, match="1009"):
            hear(listening)
    until(lambda: "beiz_connections 0.0" in metrics(table.server))


def test_a_flood_of_messages_loses_its_connection(table):
    with table.connect(additional_headers=client("10.0.5.1")) as flooding:
        with suppress(ConnectionClosed):
            for _ in range(100_000):
                flooding.send("{}")
        assert hear(flooding, lambda message: "error" in message)["error"]["code"] == "too-fast"
    until(lambda: "beiz_connections 0.0" in metrics(table.server))


def test_one_clients_flood_is_refused_and_costs_the_others_nothing(strict):
    def guess(address):
        return http.get(f"{strict.url}/j/ABCDEF", headers=client(address))

    refusal = until(lambda: (answer := guess("10.0.0.1")).status_code == 429 and answer)
    assert refusal.headers["retry-after"]
    assert guess("10.0.0.2").status_code == 302


def test_a_client_has_only_so_many_unfinished_tables(strict):
    def make(address):
        body = {"game": "ribs"}
        return http.post(f"{strict.url}/api/tables", json=body, headers=client(address)).status_code

    assert [make("10.0.1.1") for _ in range(3)] == [201, 201, 429]
    assert make("10.0.1.2") == 201


def test_connections_are_limited_for_each_client_and_in_all(table):
    def first_word(address):
        page = sockets.enter_context(table.connect(additional_headers=client(address)))
        if address not in admitted:
            return hear(page, lambda message: True)["error"]["code"]
        admitted.remove(address)
        page.send("{}")
        return hear(page)["table"]["id"]

    admitted = ["10.0.2.1", "10.0.2.1", "10.0.2.2"]
    with ExitStack() as sockets:
        heard = [first_word(f"10.0.2.{host}") for host in (1, 1, 1, 2, 3)]
    assert heard == [table.id, table.id, "too-many-connections", table.id, "server-full"]


def test_the_chat_cannot_be_flooded(table):
    assert table.ask("POST", "/chat", 0, phrase="hello").status_code == 201
    until(lambda: table.ask("POST", "/chat", 0, phrase="hello").status_code == 429)


def test_behind_a_proxy_links_use_the_public_address(table):
    assert table.ask("GET", "/invitation").json()["url"] == f"https://jass.example/t/{table.id}"


def test_metrics_are_on_their_own_port_only(strict, table):
    assert 'beiz_answers_total{status="201"}' in metrics(strict)
    assert http.get(f"{strict.url}/metrics").status_code == 404


def test_by_default_a_club_of_sixty_arrives_at_once_behind_one_address(server):
    def ask(method, path, **body):
        return http.request(method, server.url + path, json=body or None, headers=club)

    club = client("10.0.6.1")
    with ExitStack() as pages:
        for _ in range(15):
            table = Table(server)
            for _ in range(4):
                assert ask("GET", f"/j/{table.code}").status_code == 302
                token = ask("POST", f"/api/tables/{table.id}/seats", name="Vreni").json()["token"]
                page = pages.enter_context(table.connect(additional_headers=club))
                page.send(json.dumps({"token": token}))
                assert hear(page)["seat"] is not None
