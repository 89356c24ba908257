import os
import signal
import subprocess
import sys
from contextlib import contextmanager

import pytest
from fixtures.arena import SHORT, TEST_BOTS, program
from fixtures.cli import refusal
from fixtures.room.servers import PATIENCE
from fixtures.room.table_client import Table, until

from beiz.cli.terminal import bot_label


@pytest.fixture(autouse=True)
def own_data_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))


@contextmanager
def connected(link, *arguments):
    with subprocess.Popen(
        [sys.executable, "-m", "beiz", "connect", link, *arguments],
        stdout=subprocess.PIPE,
        text=True,
        env=os.environ | {"BEIZ_LANG": "en"},
    ) as bot:
        try:
            assert "is at the table" in bot.stdout.readline()
            yield bot
        finally:
            bot.kill()


def seat(table, number):
    return table.state()["table"]["seats"][number]


def test_a_bot_plays_on_through_restarts_of_the_server_and_of_itself(start_server):
    room = start_server()
    table = Table(room, "coiffeur", rules=SHORT, players=3, people=[0], bots={"2": "book"})
    command = (f"{room.url}/j/{table.code.lower()}", program("plain"), "--stay")
    with connected(*command) as bot:
        assert (seat(table, 1)["name"], seat(table, 1)["bot"]) == ("program", "connected")
        table.move()
        room.kill()
        assert "connection is lost" in bot.stdout.readline()
        room.start()
        assert "Connected again" in bot.stdout.readline()
        table.move()
        table.turn()
        with table.listen(0):
            table.ask("POST", "/votes", 0, kind="take-back")
            until(lambda: (table.state()["table"]["last_vote"] or {}).get("outcome") == "agreed")
        bot.send_signal(signal.SIGTERM)
        assert bot.wait(PATIENCE) == 130
        assert seat(table, 1)["stand_in"]
    with connected(*command) as bot:
        until(lambda: not seat(table, 1)["stand_in"])
        table.finish()
        assert "The game is over" in bot.stdout.readline()
        rematch = table.on(room, table.ask("POST", "/rematch", 0).json()["id"])
        until(lambda: seat(rematch, 1)["online"])
        rematch.ask("POST", "/votes", 0, kind="stop")
        assert "The game is over" in bot.stdout.readline()


def test_two_copies_take_two_seats_and_end_with_the_game_or_their_seat(server):
    table = Table(server, "coiffeur", rules=SHORT, players=3)
    command = (f"{server.url}/t/{table.id}", f"{TEST_BOTS}:nth")
    with connected(*command) as first, connected(*command) as second:
        table.ask("DELETE", "/seats/1", "host")
        assert second.wait(PATIENCE) == 1
        table.ask("PATCH", "", "host", bots={"1": "book", "2": "book"})
        assert first.wait(PATIENCE) == 0
    assert table.state()["is_over"]


def test_a_bot_that_breaks_a_rule_says_so_and_leaves_a_stand_in(server):
    table = Table(server, bots=dict.fromkeys("123", "book"))
    link = f"{server.url}/t/{table.id}"
    assert "cannot be loaded" in refusal("connect", link, "missing.py:bot")
    assert not table.state()["table"]["started"]
    assert "illegal chose 'bid 99'" in refusal("connect", link, f"{TEST_BOTS}:illegal")
    assert seat(table, 0)["stand_in"]


def test_a_link_that_leads_to_no_seat_gets_one_line(server, deaf_port):
    full = Table(server, people=range(4))
    for link, cause in (
        (f"{server.url}/t/{full.id}#token={full.tokens[0]}", "Every seat is taken"),
        (f"{server.url}/j/NOCODE", "leads to no table"),
        (f"127.0.0.1:{deaf_port}/t/abc", "cannot be reached"),
    ):
        assert cause in refusal("connect", link, "book")


@pytest.mark.parametrize(
    ("bot", "label"),
    [
        ("expert", "expert"),
        (r"C:\bots\mine.py:Deep(key='a:b')", "Deep"),
        ('cmd:"/opt/my tools/node" --fast /home/ida/greedy.js --key=secret', "greedy"),
        ("cmd:./target/jasser.exe --depth 3", "jasser"),
    ],
)
def test_a_bots_label_tells_no_folder_or_argument(bot, label):
    assert bot_label(bot) == label
