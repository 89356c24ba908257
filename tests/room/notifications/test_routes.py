"""Notifications from a real server to a stand-in on loopback, which decrypts them."""

import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from fixtures.room.club_client import Club
from fixtures.room.player_client import Player
from fixtures.room.push_service import PushService, encoded
from fixtures.room.servers import Server
from fixtures.room.table_client import Table, until

from beiz.room.db.backup import back_up, restore

SLOW = {"clock": 86_400, "stand_ins": False}


@pytest.fixture(scope="module")
def room(tmp_path_factory, push_service):
    env = {"BEIZ_PUSH_SERVICES": push_service.origin}
    room = Server(tmp_path_factory.mktemp("push"), env=env).start()
    yield room
    room.stop()
    assert "error=" not in room.log.read_text()


def test_the_server_starts_without_the_push_libraries():
    check = "import sys, beiz.room.server; print({'pywebpush', 'aiohttp'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", check], text=True).strip() == "set()"


def test_a_turn_and_a_round_reach_each_device_in_its_language_and_no_move_waits(room, push_service):
    club = Club(room, "ABCDE")
    players = [club.phone_of(name) for name in "ABCDE"]
    phones = [push_service.inbox() for _ in players]
    for player, phone, name in zip(players, phones, "ABCDE", strict=True):
        player.name = name
        assert phone.subscribe(player).status_code == 204
        phone.is_open.clear()
    table = Table(room, "coiffeur", players=4, **SLOW)
    for seat in range(4):
        players[seat].sit(table, seat)
    mover = table.turn()["seat"]
    tablet = push_service.inbox()
    tablet.subscribe(players[(mover + 2) % 4].second_device(), language="de")

    until(lambda: phones[mover].posts)
    others = ", ".join("ABCD".replace("ABCD"[mover], ""))
    turn = {"url": f"/t/{table.id}", "tag": f"turn-{table.id}"}
    assert phones[mover].messages == [
        {"title": "Your turn", "body": f"Coiffeur with {others}", **turn}
    ]
    assert table.id not in str(phones[mover].posts[0][0])

    # The service has yet to answer, and the game goes on.
    while (state := table.turn())["seat"] != (mover + 2) % 4:
        table.move(state)
    tournament = club.tournament(seatings=[{"players": 4}])
    drawn = tournament.do("POST", "/rounds", fill="byes")
    until(lambda: len(tablet.posts) == 2 and phones[4].posts)
    for phone in phones:
        phone.is_open.set()
    titles = {message["title"] for message in tablet.messages}
    assert titles == {"Du bist dran", "Passe 1 ist ausgelost"}
    seated = club.ids["E"] in drawn["tables"][0]["seats"]
    assert phones[4].messages == [
        {
            "title": "Round 1 is drawn",
            "body": "January: see where you sit." if seated else "January: you sit this one out.",
            "url": f"/clubs/#tournament={tournament.id}",
            "tag": f"round-{tournament.id}",
        }
    ]


def test_a_subscription_is_refused_for_another_service_or_with_damaged_keys(room, push_service):
    player, inbox, unlisted = Player(room), push_service.inbox(), PushService()
    assert unlisted.inbox().subscribe(player).json()["code"] == "push-service"
    unlisted.stop()
    keys = inbox.subscription["keys"]
    for damage in ({"p256dh": encoded(b"\4" + bytes(64))}, {"auth": "AAAA"}, {"p256dh": "A"}):
        assert inbox.subscribe(player, keys=keys | damage).json()["code"] == "push-keys"
    assert inbox.subscribe(player, language="xx").status_code == 422
    assert player.get("/api/me/push")["endpoint"] is None


def test_a_subscription_is_its_devices_in_the_export_the_backup_and_the_deletion(
    room, push_service, tmp_path
):
    player, inboxes = Player(room), [push_service.inbox() for _ in range(4)]
    devices = [player, *(player.second_device() for _ in range(3))]
    for inbox, device in zip(inboxes, devices, strict=True):
        inbox.subscribe(device)
    endpoints = [inbox.subscription["endpoint"] for inbox in inboxes]

    def exported():
        stored = player.get("/api/me/export")["notifications"]["subscriptions"]
        return {each["endpoint"] for each in stored}

    def backed_up(name):
        back_up(room.db, tmp_path / f"{name}.backup")
        restore(tmp_path / f"{name}.backup", f"sqlite:///{tmp_path / name}")
        with closing(sqlite3.connect(tmp_path / name)) as restored:
            query = "SELECT endpoint FROM push_subscriptions JOIN push_keys ON public = server_key"
            return {endpoint for (endpoint,) in restored.execute(query)} & set(endpoints)

    assert exported() == backed_up("before") == set(endpoints)
    devices[1].ask("DELETE", "/api/me/push")
    player.ask("DELETE", f"/api/me/devices/{devices[2].get('/api/me')['device']}")
    inboxes[3].subscribe(Player(room, "Sepp"))
    assert exported() == {endpoints[0]}
    player.ask("DELETE", "/api/me")
    assert backed_up("after") == {endpoints[3]}
