import json
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from fixtures.paths import FORMATS
from fixtures.room.table_client import Table, http
from sqlalchemy import text

from beiz.room.db.engines import BadDatabase, open_engine, reading, writing
from beiz.room.db.migrate import known_revisions, migrate, revision_of
from beiz.room.db.schema import metadata

NODE = """
import sys, alembic.command
from beiz.room.db import engines, migrate
engine = engines.open_engine(sys.argv[1], wait_seconds=60)
print(flush=True); input()
migrate.migrate(engine)
"""


@pytest.fixture
def engine(database_url):
    engine = open_engine(database_url)
    yield engine
    engine.dispose()


def test_the_migrations_arrive_at_the_schema(engine):
    migrate(engine)
    with reading(engine) as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_nodes_that_start_together_all_come_up(engine, database_url):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    command = [sys.executable, "-c", NODE, database_url]
    with subprocess.Popen(command, **pipes) as first, subprocess.Popen(command, **pipes) as second:
        for node in (first, second):
            node.stdout.readline()
        for node in (first, second):
            node.stdin.write(b"\n")
            node.stdin.flush()
    assert (first.returncode, second.returncode) == (0, 0)
    with reading(engine) as connection:
        assert revision_of(connection) == known_revisions()[-1]


def test_a_newer_releases_database_is_refused(engine):
    migrate(engine)
    with writing(engine) as connection:
        connection.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    with pytest.raises(BadDatabase, match="newer release"):
        migrate(engine)


@pytest.mark.parametrize("revision", ["1975ea83b712", "0001", "9999"])
def test_a_database_that_another_program_migrates_is_refused_as_that(engine, revision):
    with writing(engine) as connection:
        connection.execute(text("CREATE TABLE alembic_version (version_num TEXT)"))
        connection.execute(text("INSERT INTO alembic_version VALUES (:it)"), {"it": revision})
    with pytest.raises(BadDatabase, match="Another program"):
        migrate(engine)


def test_a_database_of_the_first_release_still_opens_and_plays_on(start_server, tmp_path):
    with closing(sqlite3.connect(tmp_path / "tables.db")) as old:
        old.executescript((FORMATS / "database-1.sql").read_text(encoding="utf-8"))
    expected = json.loads((FORMATS / "database-1.json").read_text(encoding="utf-8"))
    server = start_server(env={"BEIZ_KEEP_ABANDONED_DAYS": "0"})
    for known in expected["tables"]:
        table = Table(server).on(server, known["id"])
        table.tokens[0] = known["token"]
        state = table.state(0)
        assert known == known | {
            "version": state["version"],
            "is_over": state["is_over"],
            "hand": state["view"]["hand"],
            "totals": state["result"]["totals"],
            "games_tallied": state["table"]["tally"]["games"],
            "deals": len(table.ask("GET", "/record").json()["deals"]),
        }
        assert table.ask("POST", "/chat", 0, text="Wieder da").status_code == 201
        if state["legal_actions"]:
            table.move(state)

    slate = f"{server.url}/api/slates/{expected['slate']['id']}"
    evening = http.get(slate).json()["evening"]
    assert [entry["points"] for entry in evening["entries"]] == [88, 257]
    undo = {"after": 2, "entries": [{"kind": "undo"}], "names": evening["names"]}
    writer = {"Authorization": f"Bearer {expected['slate']['token']}"}
    assert http.post(f"{slate}/entries", json=undo, headers=writer).json() == {"count": 3}


def within(old, new):
    """`new`, less the fields that were added since `old`."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {name: within(old[name], new[name]) for name in old if name in new}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return list(map(within, old, new))
    return new


def test_a_database_with_players_and_a_club_still_gives_its_answers(start_server, tmp_path):
    with closing(sqlite3.connect(tmp_path / "tables.db")) as old:
        old.executescript((FORMATS / "database-2.sql").read_text(encoding="utf-8"))
    server = start_server(env={"BEIZ_KEEP_ABANDONED_DAYS": "0"})
    for known in json.loads((FORMATS / "database-2.json").read_text(encoding="utf-8")):
        headers = {"Authorization": f"Bearer {known['token']}"}
        answer = http.get(server.url + known["path"], headers=headers).json()
        assert within(known["answer"], answer) == known["answer"], known["path"]
