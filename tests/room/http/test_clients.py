from types import SimpleNamespace

from fixtures.room.table_client import http

from beiz.room.http import clients
from beiz.room.settings import DAY


def test_what_a_client_has_stored_is_forgiven_over_a_day(monkeypatch):
    clock = SimpleNamespace(monotonic=lambda: 0)
    monkeypatch.setattr(clients, "time", clock)
    client = clients.Clients(bytes_per_day=1000)["a"]
    client.count_stored(1000)
    assert not client.can_store(1)
    clock.monotonic = lambda: DAY / 2
    assert [client.can_store(size) for size in (500, 501)] == [True, False]


def test_a_client_is_limited_in_storage_and_in_practice_tables_that_it_stops(start_server):
    server = start_server(env={"BEIZ_STORAGE_PER_CLIENT": "20000", "BEIZ_TABLES_PER_CLIENT": "2"})

    def post(address, path, body, token="w" * 32):
        headers = {"X-Forwarded-For": address} | (
            {"Authorization": f"Bearer {token}"} if token else {}
        )
        return http.post(f"{server.url}/api/{path}", json=body, headers=headers).json()

    def share(address, token):
        evening = {"format": 1, "game": "ribs", "players": 4, "rules": {}, "names": list("ABCD")}
        entries = [{"kind": "undo"}] * 800
        body = evening | {"first_dealer": 0, "started": 1, "entries": entries}
        return post(address, "slates", body, token * 32).get("code")

    assert [share("10.0.0.1", "a"), share("10.0.0.1", "b")] == [None, "too-much-stored"]
    assert share("10.0.0.2", "b") is None

    wish = {"game": "ribs", "bots": dict.fromkeys("123", "book"), "practice": {}, "pace": 10}
    for _ in range(2):
        path = f"tables/{post('10.0.0.3', 'tables', wish, None)['id']}"
        token = post("10.0.0.3", f"{path}/seats", {"name": "A"}, None)["token"]
        assert post("10.0.0.3", f"{path}/votes", {"kind": "stop"}, token)["is_over"]
    # The limit is checked before the record is looked at.
    refusal = post("10.0.0.3", "tables", wish | {"practice": {"record": {}}}, None)
    assert refusal["code"] == "too-many-tables"
    assert "id" in post("10.0.0.3", "tables", {"game": "ribs"}, None)
