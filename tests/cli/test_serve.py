import os
import queue
import socket
import sqlite3
import sys
from contextlib import closing

import pytest
from fixtures import cli

from beiz.cli import main, serve
from beiz.games.errors import BeizError
from beiz.room import logs
from beiz.room.db import engines
from beiz.room.server import Addresses


@pytest.fixture(autouse=True)
def keep_pytests_logging(monkeypatch):
    monkeypatch.setattr(logs, "start_logging", lambda log_format: None)


def refusal(**options):
    with pytest.raises(BeizError) as refused:
        serve.command(**{"port": 0} | options)
    assert "\n" not in str(refused.value)
    return str(refused.value)


def test_a_taken_port_is_one_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        said = cli.refusal("serve", "--port", port, "--db", f"sqlite:///{tmp_path}/tables.db")
    assert said == f"beiz: Port {port} is taken. Choose another with --port."


def test_a_taken_port_for_metrics_is_one_line(tmp_path, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        monkeypatch.setenv("BEIZ_METRICS_PORT", str(taken.getsockname()[1]))
        assert "Cannot listen" in refusal(db=f"sqlite:///{tmp_path}/tables.db")


def test_a_data_folder_that_cannot_be_written_is_one_line(tmp_path, monkeypatch):
    monkeypatch.setattr(engines, "user_data_path", lambda *_, **__: tmp_path)
    monkeypatch.setattr(os, "access", lambda path, _: path != tmp_path)  # root may write anywhere
    assert refusal() == (
        f"Cannot write to {tmp_path / 'tables.db'}: Permission denied."
        " Choose another place with --db."
    )


def test_postgresql_without_its_extra_says_what_to_install(monkeypatch, deaf_port):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    assert 'pip install "beiz[postgres]"' in refusal(db=f"postgresql://127.0.0.1:{deaf_port}/beiz")


def test_a_newer_releases_database_is_one_line(tmp_path):
    with closing(sqlite3.connect(tmp_path / "tables.db")) as newer:
        newer.executescript("CREATE TABLE tables (id); CREATE TABLE entries (id)")
        newer.executescript("CREATE TABLE alembic_version AS SELECT '9999' AS version_num")
    assert "from a newer release" in refusal(db=f"sqlite:///{tmp_path}/tables.db")


def test_a_data_folder_that_cannot_be_made_is_one_line(tmp_path):
    (tmp_path / "file").touch()
    assert "Cannot write to" in refusal(db=f"sqlite:///{tmp_path}/file/beiz/tables.db")


def test_a_file_that_is_no_database_is_one_line_and_left_alone(tmp_path):
    (letter := tmp_path / "letter.txt").write_text("Liebe Vreni\n" * 100)
    assert "not a database" in refusal(db=f"sqlite:///{letter}")
    assert letter.read_text() == "Liebe Vreni\n" * 100


@pytest.mark.parametrize("url", ["tables.db", "mysql://127.0.0.1:{port}/name", "sqlite://"])
def test_an_unusable_database_address_is_one_line(url, deaf_port):
    assert "sqlite:///" in refusal(db=url.format(port=deaf_port))


def test_a_postgresql_that_is_down_is_one_line_without_its_password(deaf_port):
    said = refusal(db=f"postgresql://beiz:geheim@127.0.0.1:{deaf_port}/beiz")
    assert "Cannot use the database" in said
    assert "geheim" not in said


def test_by_default_only_this_computer_is_served(server):
    assert f"Beiz is open at {server.url}" in server.log.read_text()
    assert "--host 0.0.0.0" in server.log.read_text()


def test_on_a_network_the_address_comes_with_a_qr_code(capsys):
    serve._announce(Addresses("http://localhost:8000", ["http://192.168.1.20:8000"], "tables.db"))
    printed = capsys.readouterr().out
    assert "http://192.168.1.20:8000" in printed
    assert "█" in printed


def test_with_no_command_the_room_is_served_and_opened_in_the_browser(monkeypatch):
    opened = queue.Queue()
    addresses = Addresses("http://127.0.0.1:8000", [], "tables.db")
    monkeypatch.setattr("beiz.room.server.serve", lambda *given: given[-1](addresses))
    monkeypatch.setattr("webbrowser.open", opened.put)
    monkeypatch.setattr(sys, "argv", ["beiz"])
    monkeypatch.setenv("DISPLAY", ":0")
    monkeypatch.setenv("BEIZ_LANG", "en")
    with pytest.raises(SystemExit):
        main()
    assert opened.get(timeout=60) == addresses.own
