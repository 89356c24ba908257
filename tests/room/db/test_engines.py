"""Whatever a host's PostgreSQL is set to, moves are durable and names come back as typed."""

import psycopg
import pytest
from sqlalchemy import text

from beiz.room.db.engines import BadDatabase, open_engine, reading
from beiz.room.db.migrate import migrate


def answer(url, query, **parameters):
    engine = open_engine(url)
    try:
        with reading(engine) as connection:
            return connection.scalar(text(query), parameters)
    finally:
        engine.dispose()


def database_in(postgres, encoding):
    with psycopg.connect(postgres.url(), autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {encoding} ENCODING {encoding} TEMPLATE template0")
    return postgres.url().removesuffix("postgres") + encoding


@pytest.mark.parametrize(("given", "used"), [("off", "on"), ("remote_apply", "remote_apply")])
def test_postgresql_flushes_every_commit_and_keeps_a_stricter_setting(postgres, given, used):
    url = f"{postgres.url()}?options=-csynchronous_commit%3D{given}"
    assert answer(url, "SHOW synchronous_commit") == used


def test_a_database_without_an_encoding_keeps_any_name(postgres):
    assert answer(database_in(postgres, "sql_ascii"), "SELECT :name", name="علی‌رضا") == "علی‌رضا"


def test_a_database_that_cannot_hold_every_name_is_refused_at_the_start(postgres):
    with pytest.raises(BadDatabase, match="Create it as UTF8"):
        migrate(open_engine(database_in(postgres, "latin1")))
