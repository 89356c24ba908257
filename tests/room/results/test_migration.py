import sqlite3
from contextlib import closing

from fixtures.paths import FORMATS
from sqlalchemy import insert, select

from beiz.room.db.engines import open_engine, reading, writing
from beiz.room.db.migrate import migrate
from beiz.room.db.schema import results, tables
from beiz.room.results import store


def test_each_finished_table_of_the_first_release_becomes_a_result(database_url):
    with closing(sqlite3.connect(":memory:")) as old:
        old.executescript((FORMATS / "database-1.sql").read_text(encoding="utf-8"))
        old.row_factory = sqlite3.Row
        rows = [dict(row) for row in old.execute("SELECT * FROM tables")]
    engine = open_engine(database_url)
    migrate(engine, "0002")
    with writing(engine) as connection:
        connection.execute(insert(tables), rows)
    migrate(engine)
    with reading(engine) as connection:
        [result] = store.find(connection, connection.scalars(select(results.c.id)).all()).values()
    engine.dispose()
    assert (result.id, result.game) == ("YuXrtk5DoCqi", "ribs")
    assert (result.totals, result.winners) == ((-11, 5, 1, 22, -17), (3,))
    assert "before-ratings" in result.unrated
    assert all(one.name or one.bot for one in result.participants)
