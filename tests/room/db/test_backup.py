import asyncio

import pytest
from fixtures.room.table_states import any_move, running_room, seated
from sqlalchemy import text

from beiz.room.db.backup import back_up, restore
from beiz.room.db.engines import BadDatabase, open_engine, reading
from beiz.room.db.migrate import known_revisions, migrate, revision_of
from beiz.room.db.schema import metadata


def backup_during_play(url, file):
    """Gives the table's id, and its record at each version."""

    async def play():
        async with running_room(url) as room:
            table = await room.tables.create(seated(target=50), "someone")
            records = [table.state.game.record()]
            backing_up = asyncio.create_task(asyncio.to_thread(back_up, url, file))
            while not backing_up.done() and not table.state.progress.is_over:
                records.append((await table.change(any_move)).game.record())
            assert set(await backing_up) == set(metadata.tables)
            return table.state.id, records

    return asyncio.run(play())


@pytest.mark.parametrize("kind", ["sqlite", "postgresql"])
def test_a_backup_made_during_play_restores_one_moment_into_either_database(
    database_url, kind, postgres, tmp_path
):
    file = tmp_path / "backup 100%?.db"
    table_id, records = backup_during_play(database_url, file)
    target = f"sqlite:///{tmp_path / 'new.db'}" if kind == "sqlite" else postgres.new_database()

    async def restore_while_serving():
        async with running_room(target) as room:
            await asyncio.to_thread(restore, file, target)
            table = await room.tables.find(table_id)
            assert table.state.game.record() == records[table.state.progress.version]
            await table.change(any_move)

    asyncio.run(restore_while_serving())
    with pytest.raises(BadDatabase, match="already holds"):
        restore(file, target)


def test_an_older_backup_is_migrated_on_the_way_and_stays_as_it_is(tmp_path):
    old, new = (f"sqlite:///{tmp_path / name}" for name in ("old.db", "new.db"))
    migrate(open_engine(old), known_revisions()[0])
    back_up(old, file := tmp_path / "backup")
    before = file.read_bytes()
    restore(file, new)
    with reading(open_engine(new)) as connection:
        assert revision_of(connection) == known_revisions()[-1]
        assert connection.scalar(text("SELECT count(*) FROM tables")) == 0
    assert file.read_bytes() == before


def test_a_backup_never_overwrites_a_file(tmp_path):
    (file := tmp_path / "precious").write_text("mine")
    with pytest.raises(BadDatabase, match="exists"):
        back_up(f"sqlite:///{tmp_path / 'tables.db'}", file)
    assert file.read_text() == "mine"


@pytest.mark.parametrize("kept", [0, 10, 9000])
def test_a_backup_that_was_cut_short_is_refused_before_anything_is_touched(tmp_path, kept):
    url, file = f"sqlite:///{tmp_path / 'tables.db'}", tmp_path / "backup"
    migrate(open_engine(url))
    back_up(url, file)
    file.write_bytes(file.read_bytes()[:kept])
    with pytest.raises(BadDatabase, match="damaged"):
        restore(file, f"sqlite:///{tmp_path / 'new.db'}")
    assert not (tmp_path / "new.db").exists()
