from concurrent.futures import ThreadPoolExecutor

import pytest
from fixtures.room.club_client import Club, refusal
from fixtures.room.duplicate_tables import daily_table
from fixtures.room.player_client import Player
from fixtures.room.table_client import http

import beiz
from beiz.room.db.backup import back_up, restore

pytestmark = pytest.mark.usefixtures("compiled_coach")
# They are 26 hours apart, so the second is always on a later day.
WEST, EAST = {"BEIZ_TIME_ZONE": "Etc/GMT+12"}, {"BEIZ_TIME_ZONE": "Pacific/Kiritimati"}


def path_of(table, game="ribs"):
    return f"/api/daily/{game}/{table.state(0)['table']['duplicate']['key']}"


def test_a_player_has_one_table_a_day_with_no_help(server):
    player = Player(server)
    with ThreadPoolExecutor(4) as pool:
        answers = list(pool.map(lambda _: player.ask("POST", "/api/daily/ribs").json(), range(4)))
    table = daily_table(player)
    assert answers == [{"table": table.id, "seat": 0}] * 4
    assert [game["table"] for game in player.get("/api/me/games")["games"]] == [table.id]
    version = table.state(0)["version"]
    assert [
        refusal(table.ask("POST", "/hints", 0, version=version)),
        refusal(table.ask("POST", "/votes", 0, kind="take-back")),
        refusal(table.ask("PATCH", "/seats/me", 0, stand_in=True)),
        refusal(table.ask("PATCH", "", 0, hints=True)),
        refusal(table.ask("POST", "/host", 0)),
        refusal(player.ask("GET", path_of(table))),
        refusal(player.ask("POST", f"{path_of(table)}/practice")),
        refusal(table.stop().ask("POST", "/rematch", 0)),
        refusal(http.post(f"{server.url}/api/daily/ribs")),
    ] == [
        (403, "hints-off"),
        (403, "take-backs-off"),
        (403, "stand-ins-off"),
        (403, "not-host"),
        (403, "fixed"),
        (409, "unfinished"),
        (422, "no-such-day"),
        (403, "fixed"),
        (401, "no-player"),
    ]
    assert daily_table(player).id == table.id
    assert player.ask("POST", "/api/daily/poker").status_code == 422


def test_equal_moves_get_equal_answers_and_the_experts_moves_its_result(server):
    club = Club(server, ["Anna", "Beat", "Cleo", "Dora"])
    anna, beat, cleo = map(club.phone_of, ["Anna", "Beat", "Cleo"])
    first, second = daily_table(anna).play(), daily_table(beat).play(deals=1).stop()
    assert first.record()["deals"][:1] == second.record()["deals"]
    assert {seat["substitute"] for seat in first.state(0)["table"]["seats"]} == {None}
    path, total = path_of(first), first.state(0)["result"]["totals"][0]
    expert = anna.get(f"{path}/expert")
    assert expert["total"] == beiz.load(expert["record"]).result()["totals"][0]

    ours, theirs = (each["deals"][0]["actions"] for each in (first.record(), expert["record"]))
    move = next(number for number in range(len(ours)) if ours[number] != theirs[number])
    assert expert["partings"][0] == {"move": move, "played": ours[move], "expert": theirs[move]}

    moves = [action for deal in expert["record"]["deals"] for action in deal["actions"]]
    daily_table(cleo).play(lambda state: moves[state["version"]])
    assert cleo.get(f"{path}/expert")["partings"] == [None] * 6
    assert cleo.get(path)["scores"] == expert["scores"]

    own = anna.get(path)
    assert (own["status"], own["total"], len(own["scores"])) == ("finished", total, 6)
    totals = {"Anna": total, "Cleo": expert["total"]}
    assert {
        row["name"]: (row["total"], row["rank"], row["me"]) for row in own["clubs"][0]["rows"]
    } == {
        name: (mine, 1 + sum(other > mine for other in totals.values()), name == "Anna")
        for name, mine in totals.items()
    }
    assert (beat.get(path)["status"], beat.get(path)["clubs"]) == ("stopped", None)
    cut_short = beat.get(f"{path}/expert")
    assert (cut_short["scores"], cut_short["record"]) == (expert["scores"][:1], None)

    assert [each["total"] for each in anna.get("/api/me/export")["daily"]] == [total]
    assert cleo.ask("DELETE", "/api/me").status_code == 204
    assert {row["name"] for row in anna.get(path)["clubs"][0]["rows"]} == {"Anna"}


def test_a_days_cards_outlast_a_restore_and_then_can_be_practised(start_server, tmp_path):
    west = start_server(env=WEST)
    early, late = Player(west), Player(west)
    stopped, running = daily_table(early).play(deals=1).stop(), daily_table(late)
    day, deals = early.get("/api/daily")["today"], stopped.record()["deals"]
    back_up(west.db, tmp_path / "backup.db")
    restore(tmp_path / "backup.db", restored := f"sqlite:///{tmp_path / 'restored.db'}")
    east = start_server(db=restored, env=EAST)
    early, late, stopped, newcomer = early.on(east), late.on(east), stopped.on(east), Player(east)
    assert day in early.get("/api/daily")["earlier"]
    assert early.get(f"/api/daily/ribs/{day}")["clubs"] == []

    practice = daily_table(newcomer, practice=day)
    assert practice.state(0)["table"]["hints"]
    assert practice.play(deals=1).stop().record()["deals"] == deals
    assert newcomer.get(f"/api/daily/ribs/{day}")["practice"]
    assert daily_table(newcomer, practice=day).id != practice.id
    assert daily_table(early).play(deals=1).record()["deals"][0]["hands"] != deals[0]["hands"]

    assert daily_table(late, practice=day).id == running.id
    assert stopped.ask("GET", "/record", late.token).status_code == 403
    assert practice.ask("GET", "/record", late.token).status_code == 403
    assert stopped.ask("GET", "/record").status_code == 403
    assert stopped.ask("GET", "/record", newcomer.token).status_code == 200
    assert running.on(east).play(deals=1).stop().record()["deals"] == deals
    assert stopped.ask("GET", "/record", late.token).status_code == 200


def test_two_nodes_deal_alike_and_open_one_table(start_server, postgres):
    url = postgres.new_database()
    nodes = [start_server(db=url), start_server(db=url)]
    anna, beat = Player(nodes[0]), Player(nodes[1])
    with ThreadPoolExecutor(4) as pool:
        tables = list(
            pool.map(daily_table, [one.on(node) for one in (anna, beat) for node in nodes])
        )
    assert tables[0].id == tables[1].id != tables[2].id == tables[3].id
    assert tables[0].play(deals=1).record()["deals"] == tables[3].play(deals=1).record()["deals"]
    scores = anna.on(nodes[1]).get(path_of(tables[0].stop()))["scores"]
    assert scores == tables[0].state(0)["result"]["totals"][:1]


def test_of_two_merged_players_the_first_look_counts(server):
    phone, tablet = Player(server), Player(server)
    first = daily_table(tablet).stop()
    daily_table(phone)
    assert phone.ask("POST", "/api/me/merge", token=tablet.token).is_success
    assert [each["table"] for each in phone.get("/api/daily")["attempts"]] == [first.id]
