import asyncio
import json
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from fixtures.snapshots import running_room
from sqlalchemy import text

from beiz.room import tokens
from beiz.room.storage.engines import BadDatabase, open_engine, reading, writing
from beiz.room.storage.migrate import known_revisions, migrate, revision_of
from beiz.room.storage.schema import metadata

HERE = Path(__file__).parent
NODE = """
import sys, alembic.command
from beiz.room.storage import engines, migrate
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


def test_a_database_of_the_first_release_still_opens(tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.db")) as old:
        old.executescript((HERE / "first_release.sql").read_text(encoding="utf-8"))
    expected = json.loads((HERE / "first_release.json").read_text(encoding="utf-8"))

    async def check():
        async with running_room(f"sqlite:///{tmp_path / 'old.db'}", keep_abandoned_days=0) as room:
            for known in expected:
                now = (await room.hall.find(known["id"])).now
                assert now.company.seat_of(tokens.digest(known["token"])) == known["seat"]
                assert now.progress.version == known["version"]
                assert now.game.view(known["seat"])["hand"] == known["hand"]
                assert now.game.result()["totals"] == known["totals"]
                assert now.company.chat[0].text == "Hoi zäme"

    asyncio.run(check())
