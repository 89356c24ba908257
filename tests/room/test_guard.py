from contextlib import ExitStack

import pytest
from fixtures.servers import Server, free_port
from fixtures.tables import Table, hear, http, until

LIMITS = {
    "BEIZ_BODY_BYTES": "1000",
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


def client(address):
    """What a proxy on loopback adds to name its client."""
    return {"X-Forwarded-For": address}


def test_a_body_may_reach_the_limit_but_not_pass_it_however_it_is_sent(strict):
    def status(content):
        json = {"Content-Type": "application/json"}
        return http.post(f"{strict.url}/api/rules", content=content, headers=json).status_code

    body = b'{"game": "ribs"}'.ljust(1000)
    assert [status(body), status(body + b" "), status(iter([body, b" "]))] == [200, 413, 413]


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
        socket = sockets.enter_context(table.connect(additional_headers=client(address)))
        if address not in admitted:
            return hear(socket, lambda message: True)["error"]["code"]
        admitted.remove(address)
        socket.send("{}")
        return hear(socket)["table"]["id"]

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
    metrics = http.get(f"http://127.0.0.1:{strict.env['BEIZ_METRICS_PORT']}/metrics").text
    assert 'beiz_answers_total{status="201"}' in metrics
    assert http.get(f"{strict.url}/metrics").status_code == 404
