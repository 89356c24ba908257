"""Clubs on several nodes, and in a backup."""

import json
from concurrent.futures import ThreadPoolExecutor

from fixtures.room.club_client import KEY, Club, ask, slate_of
from fixtures.room.table_client import hear
from websockets.sync.client import connect

from beiz.room.db.backup import back_up, restore


def test_two_nodes_share_a_club_and_its_backup_opens_on_sqlite(postgres, start_server, tmp_path):
    url = postgres.new_database()
    one, two = start_server(db=url), start_server(db=url)
    club = Club(one, "ABCDEFG")
    tournament, season, phone = club.tournament(), club.season(), club.phone_of("A")
    organisers = [club.organiser, club.second_organiser().on(two)]

    def at_once(request):
        with ThreadPoolExecutor() as threads:
            return sorted(answer.status_code for answer in threads.map(request, organisers))

    assert at_once(lambda by: tournament.ask("POST", "/rounds", by, number=1)) == [201, 409]
    assert at_once(lambda by: tournament.ask("POST", "/rounds", by, key=KEY)) == [201, 201]
    first, second = tournament.get()["rounds"]
    table, online = (tournament.table(each["tables"][0]["id"]) for each in (first, second))
    typed = at_once(
        lambda by: table.ask("PUT", "/result", by, totals=[organisers.index(by), 5], seen=0)
    )
    assert typed == [200, 409]
    online.do("PUT", "/online")

    with connect(f"{two.url.replace('http', 'ws')}{club.path}/events", proxy=None) as socket:
        socket.send(json.dumps({"token": phone.token}))
        stale = tournament.get("/ranking", phone.on(two))
        table.report(slate_of(90, 80))
        table.type_in(90, 80)
        revision = club.get()["revision"]
        hear(socket, lambda message: message["revision"] == revision)
    assert stale != tournament.get("/ranking", phone.on(two))

    club.do("POST", f"/members/{club.add('Twin')[0]}/merge", into=club.ids["A"])
    assert club.phone_of("B").ask("DELETE", "/api/me").status_code == 204
    back_up(url, tmp_path / "backup.db")
    restore(tmp_path / "backup.db", restored_url := f"sqlite:///{tmp_path / 'restored.db'}")
    restored = start_server(db=restored_url)
    paths = [club.path, tournament.path, f"{table.path}/reports/2", f"{season.path}/ranking"]
    for path in paths:
        live, copy = (ask(it, phone.token, "GET", path).text for it in (two, restored))
        assert '"code"' not in live
        assert json.loads(live.replace(two.url, restored.url)) == json.loads(copy)
    club.do("DELETE")
    assert ask(two, phone.token, "GET", tournament.path).status_code == 404
