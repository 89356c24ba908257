from fixtures.room.player_client import SHORT_RIBS, Player
from fixtures.room.results import result, save_to
from fixtures.room.table_client import Table, hear, until
from sqlalchemy import select

from beiz.room.db.backup import back_up, restore
from beiz.room.db.engines import open_engine, reading
from beiz.room.db.schema import metadata
from beiz.room.results.model import Participant


def everything_in(url):
    engine = open_engine(url)
    with reading(engine) as connection:
        rows = [connection.execute(select(table)).all() for table in metadata.sorted_tables]
    engine.dispose()
    return str([tuple(row) for table in rows for row in table])


def test_export_then_backup_then_deletion(start_server, database_url, tmp_path):
    """On PostgreSQL, the two players use a node each."""
    first = start_server(db=database_url)
    second = start_server(db=database_url) if "postgres" in database_url else first
    vreni, ueli = Player(first, "Vreneli", device="Handy"), Player(second, "Ueli")
    finished, running, lobby, left = (
        *(ueli.table_with_bots(vreni) for _ in "12"),
        Table(first),
        Table(first),
    )
    vreni.sit(lobby), vreni.sit(left)
    for table in (finished, running, lobby, left):
        assert table.ask("POST", "/chat", vreni.token, text="Geheimnis").is_success
    assert running.ask("POST", "/chat", ueli.token, text="Bleibt").is_success
    assert left.ask("DELETE", "/seats/me", vreni.token).is_success
    finished.finish()

    exported = vreni.get("/api/me/export")
    assert (exported["name"], exported["devices"][0]["label"]) == ("Vreneli", "Handy")
    assert len(exported["games"]) == 3
    assert [line["text"] for t in exported["tables"] for line in t["chat"]] == ["Geheimnis"] * 4
    assert exported["record"]["ribs"]["rating"]["games"] == 1
    assert ueli.id not in str(exported)

    back_up(database_url, tmp_path / "backup.db")
    restore(tmp_path / "backup.db", copy := f"sqlite:///{tmp_path / 'copy.db'}")
    restored = vreni.on(start_server(db=copy)).get("/api/me/export")
    assert (restored["record"], restored["devices"]) == (exported["record"], exported["devices"])

    before = ueli.get("/api/me/record")
    with running.listen(vreni.token) as socket:
        assert vreni.ask("DELETE", "/api/me").status_code == 204
        hear(socket, lambda message: "error" in message)
    assert vreni.on(second).ask("GET", "/api/me").status_code == 401
    stored = everything_in(database_url)
    assert [part for part in ("Vreneli", "Geheimnis", vreni.id) if part in stored] == []
    assert "Bleibt" in stored
    assert "Vreneli" not in finished.ask("GET").text
    assert lobby.state()["table"]["seats"][0]["name"] is None
    assert ueli.get("/api/me/record") == before
    del running.tokens[1]
    assert running.finish()["is_over"]


def test_deletion_reaches_a_seat_that_got_a_new_link(start_server):
    server = start_server()
    vreni, tables = Player(server, "Vreneli"), []
    for _ in range(2):
        tables.append(table := Table(server, bots=dict.fromkeys((1, 2, 3), "book"), **SHORT_RIBS))
        vreni.sit(table)
        table.tokens[0] = table.ask("POST", "/seats/0/link", "host").json()["token"]
    finished, running = tables
    finished.finish()
    assert vreni.ask("DELETE", "/api/me").status_code == 204
    assert running.finish()["is_over"]  # whoever holds the link plays on
    assert "Vreneli" not in everything_in(server.db)


def test_a_node_learns_that_another_has_revoked_a_device(start_server, postgres):
    url = postgres.new_database()
    first, second = start_server(db=url), start_server(db=url)
    phone = Player(first)
    tablet = phone.second_device().on(second)
    table = phone.table_with_bots().on(second)
    table.tokens[0] = tablet.token
    table.move()
    with table.listen(0) as socket:
        phone.ask("DELETE", f"/api/me/devices/{tablet.get('/api/me')['device']}")
        hear(socket, lambda message: "error" in message)
    assert table.ask("POST", "/actions", 0, action="pass", version=0).status_code == 401


def test_merging_brings_games_seats_and_devices_together(server):
    phone, laptop = Player(server, "Guest"), Player(server, "Vreni")
    own, shared = phone.table_with_bots(), laptop.table_with_bots(phone)
    own.finish()
    running = phone.table_with_bots()
    seat = phone.get(f"/api/tables/{running.id}/seats/me")["token"]

    assert laptop.ask("POST", "/api/me/merge", token=seat).status_code == 401
    assert laptop.ask("POST", "/api/me/merge", token=phone.token).json()["code"] == "same-table"
    shared.finish()
    for _ in range(2):
        assert laptop.ask("POST", "/api/me/merge", token=phone.token).status_code == 204
    assert phone.get("/api/me")["id"] == laptop.id
    games = laptop.get("/api/me/games")["games"]
    assert [game["table"] for game in games] == [running.id, shared.id, own.id]
    assert running.state(seat)["seat"] == own.state(laptop.token)["seat"] == 0
    until(lambda: laptop.get("/api/me/record")["games"]["ribs"]["rating"]["games"] == 2)


def test_a_partners_line_follows_their_merge_and_their_deletion(server):
    vreni, phone, laptop = (Player(server, name) for name in ("Vreni", "Guest", "Ueli"))
    me, *partners = (Participant(one.name, one.id) for one in (vreni, phone, laptop))
    seatings = [[me, "book", partner, "book"] for partner in partners]
    save_to(server, *(result(n, s, (n, 0.5), id=f"{vreni.id}{n}") for n, s in enumerate(seatings)))

    def lines():
        record = vreni.get("/api/me/record")["games"]["coiffeur"]
        return [(line["name"], line["games"], line["wins"]) for line in record["partners"]]

    assert lines() == [("Guest", 1, 0), ("Ueli", 1, 1)]
    laptop.ask("POST", "/api/me/merge", token=phone.token)
    assert lines() == [("Ueli", 2, 1)]
    laptop.ask("DELETE", "/api/me")
    assert lines() == [(None, 2, 1)]
