import sqlite3
from contextlib import closing

import httpx
import pytest
from fixtures.room.player_client import Player
from fixtures.room.table_client import hear, http


def browser(server, **headers):
    """A client with a cookie jar of its own."""
    return httpx.Client(base_url=server.url, headers=headers, trust_env=False, verify=False)


def test_a_retry_makes_no_second_player_or_device(server):
    first, again = (Player(server, key="the same request") for _ in range(2))
    assert (first.id, first.token) == (again.id, again.token)
    assert Player(server, "Ueli", key="the same request").id != first.id

    body = {"code": first.ask("POST", "/api/me/links").json()["code"], "key": "the same request"}
    answers = [http.post(f"{server.url}/api/devices", json=body).json() for _ in range(2)]
    assert answers[0] == answers[1]
    assert len(first.get("/api/me")["devices"]) == 2


def test_a_link_works_once_and_not_for_long(server):
    vreni, nobody = Player(server), Player(server, token="")
    link = vreni.ask("POST", "/api/me/links").json()
    assert link["url"].endswith(f"/players/#link={link['code']}")
    assert nobody.ask("POST", "/api/links", code=link["code"]).json()["name"] == "Vreni"
    assert nobody.ask("POST", "/api/devices", code=link["code"][:-1]).status_code == 404
    assert nobody.ask("POST", "/api/devices", code=link["code"]).json()["id"] == vreni.id
    assert nobody.ask("POST", "/api/devices", code=link["code"]).status_code == 404

    code = vreni.ask("POST", "/api/me/links").json()["code"]
    with closing(sqlite3.connect(server.db.removeprefix("sqlite:///"))) as database, database:
        database.execute("UPDATE devices SET linked_until = 1 WHERE player_id = ?", [vreni.id])
    assert nobody.ask("POST", "/api/devices", code=code).status_code == 404


def test_revoking_a_device_ends_all_that_it_held(server):
    phone = Player(server)
    tablet, table = phone.second_device(), phone.table_with_bots()
    seat = tablet.get(f"/api/tables/{table.id}/seats/me")["token"]
    code = tablet.ask("POST", "/api/me/links").json()["code"]
    assert table.state(seat)["view"]["hand"] == table.state(phone.token)["view"]["hand"] != []

    revoking = f"/api/me/devices/{tablet.get('/api/me')['device']}"
    assert Player(server, "Ueli").ask("DELETE", revoking).status_code == 404
    with table.listen(seat) as socket:
        assert phone.ask("DELETE", revoking).status_code == 204
        assert hear(socket, lambda message: "error" in message)["error"]["code"] == "no-player"
    assert tablet.ask("GET", "/api/me").status_code == 401
    assert [table.ask("GET", "", token).status_code for token in (seat, tablet.token)] == [401] * 2
    assert http.post(f"{server.url}/api/devices", json={"code": code}).status_code == 404

    last = phone.ask("DELETE", f"/api/me/devices/{phone.get('/api/me')['device']}")
    assert last.json()["code"] == "last-device"
    assert table.finish()["is_over"]


def test_a_player_has_at_most_twenty_devices(server):
    vreni = Player(server)
    for _ in range(19):
        vreni.second_device("\u202e" + "x" * 100)
    assert vreni.get("/api/me")["devices"][1]["label"] == "x" * 40
    code = vreni.ask("POST", "/api/me/links").json()["code"]
    assert vreni.ask("POST", "/api/devices", code=code).json()["code"] == "too-many-devices"


def test_the_cookie_gives_the_token_back_and_authorises_nothing(server):
    with browser(server) as client:
        assert client.get("/api/me/cookie").json() is None
        made = client.post("/api/players", json={"name": "Vreni"})
        cookie = made.headers["set-cookie"]
        assert all(part in cookie for part in ("HttpOnly", "SameSite=strict", "Max-Age=34560000"))
        assert "Secure" not in cookie
        assert client.get("/api/me/cookie").json() == made.json() | {"name": "Vreni"}

        forced = {"Cookie": cookie.split(";")[0]}
        for method, path in [("DELETE", ""), ("GET", "/export"), ("PUT", "/cookie")]:
            assert client.request(method, f"/api/me{path}", headers=forced).status_code == 401
        # What a form on another site can send must not replace the cookie.
        form = {"content": '{"name": "Mallory"}', "headers": {"Content-Type": "text/plain"}}
        assert "set-cookie" not in client.post("/api/players", **form).headers

        Player(server, token=made.json()["token"]).ask("DELETE", "/api/me")
        assert client.get("/api/me/cookie").json() is None


def test_behind_https_the_cookie_is_secure(server):
    with browser(server, **{"X-Forwarded-Proto": "https"}) as client:
        assert "Secure" in client.post("/api/players", json={"name": "V"}).headers["set-cookie"]


@pytest.mark.parametrize("holder", ["nobody", "seat", "host", "guesser"])
def test_only_a_players_own_token_opens_their_routes(server, holder):
    vreni = Player(server)
    table = vreni.table_with_bots()
    token = {
        "nobody": "",
        "seat": vreni.get(f"/api/tables/{table.id}/seats/me")["token"],
        "host": table.tokens["host"],
        "guesser": vreni.token[:-48] + "0" * 48,
    }[holder]
    paths = http.get(f"{server.url}/openapi.json").json()["paths"]
    own = [(verb, path) for path in paths if path.startswith("/api/me") for verb in paths[path]]
    assert len(own) > 10
    for verb, path in own:
        if (verb, path) != ("get", "/api/me/cookie"):
            assert Player(server, token=token).ask(verb.upper(), path).status_code == 401, path
