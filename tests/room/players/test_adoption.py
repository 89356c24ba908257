import json
import sqlite3
from contextlib import closing

from fixtures.paths import FORMATS
from fixtures.room.player_client import SHORT_RIBS, Player
from fixtures.room.table_client import Table, http


def offer(player, *seats):
    tables = [{"id": table, "token": token} for table, token in seats]
    return player.ask("POST", "/api/me/seats", tables=tables).json()["tables"]


def test_a_released_databases_games_become_results_and_are_adopted(start_server, tmp_path):
    with closing(sqlite3.connect(tmp_path / "tables.db")) as old:
        old.executescript((FORMATS / "database-1.sql").read_text(encoding="utf-8"))
    known = json.loads((FORMATS / "database-1.json").read_text(encoding="utf-8"))["tables"]
    server = start_server(env={"BEIZ_KEEP_ABANDONED_DAYS": "0"})
    tickets = {"tables": [{"id": table["id"]} for table in known]}
    listed = http.post(f"{server.url}/api/summaries", json=tickets).json()

    vreni = Player(server)
    for _ in range(2):
        offer(vreni, *((table["id"], table["token"]) for table in known))
    games = {game["table"]: game for game in vreni.get("/api/me/games")["games"]}
    assert len(games) == len(known)
    for table in known:
        game = games[table["id"]]
        assert (game["is_over"], game["totals"]) == (table["is_over"], table["totals"])
        for token in (table["token"], vreni.token):
            seen = Table(server).on(server, table["id"]).state(token)
            assert seen["view"]["hand"] == table["hand"]
        assert not game["is_over"] or "before-ratings" in game["unrated"]
    record = vreni.get("/api/me/record")["games"]["ribs"]
    assert (record["games"], record["wins"], record["rating"]) == (1, 0, None)
    assert http.post(f"{server.url}/api/summaries", json=tickets).json() == listed


def test_a_seat_adopted_during_a_game_is_rated_from_the_rematch_on(server):
    table = Table(server, bots={1: "book", 2: "book", 3: "book"}, people=[0], **SHORT_RIBS)
    vreni, ueli, held = Player(server), Player(server, "Ueli"), (table.id, table.tokens[0])
    assert offer(ueli, (table.id, table.tokens["host"]), ("nothing", "here")) == []
    assert table.state(offer(vreni, held)[0]["token"])["seat"] == 0
    assert offer(ueli, held) == []
    table.finish()
    table.on(server, table.ask("POST", "/rematch", 0).json()["id"]).finish()
    games = vreni.get("/api/me/games")["games"]
    assert [game["unrated"] for game in games] == [[], ["adopted"]]

    device = vreni.get("/api/me")["device"]
    assert vreni.second_device().ask("DELETE", f"/api/me/devices/{device}").is_success
    assert table.ask("GET", "", 0).status_code == 401


def test_a_connected_bot_is_nobodys_seat_and_leaves_the_game_unrated(server):
    table = Table(server, bots={2: "book", 3: "book"}, **SHORT_RIBS)
    vreni, owner = Player(server), Player(server, "Ueli")
    vreni.sit(table)
    seated = table.ask("POST", "/seats", owner.token, name="Deep", bot=True)
    table.tokens[1] = seated.json()["token"]
    assert offer(owner, (table.id, table.tokens[1])) == []
    marked = {"name": "Deep", "bot": "connected"}
    assert vreni.get("/api/me/games")["games"][0]["seats"][1] == marked
    table.finish()
    (game,) = vreni.get("/api/me/games")["games"]
    assert (game["seats"][1], game["unrated"], game["rating"]) == (marked, ["connected-bot"], None)
    assert owner.get("/api/me/games")["games"] == []
