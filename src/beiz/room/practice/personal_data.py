"""Reviews and puzzles in a player's export, deletion and merging."""

from sqlalchemy import Connection, delete, select, update

from beiz.games.interfaces import Json
from beiz.room.db.schema import puzzles, reviewed_deals, reviews

_TABLES = (reviews, reviewed_deals, puzzles)


def export(connection: Connection, player: str) -> Json:
    found = {}
    for table in _TABLES:
        columns = [column for column in table.c if column.name != "player_id"]
        own = select(*columns).where(table.c.player_id == player).order_by(*table.primary_key)
        found[table.name] = [dict(row) for row in connection.execute(own).mappings()]
    return found


def erase(connection: Connection, player: str) -> None:
    for table in _TABLES:
        connection.execute(delete(table).where(table.c.player_id == player))


def merge(connection: Connection, old: str, new: str) -> None:
    """Where both have reviewed one table, or have one puzzle, that of `new` stays."""
    # A review's deals go first, since they are told apart by the reviews that `new` had before.
    for table, keys, key in (
        (reviewed_deals, reviews.alias(), "table_id"),
        (reviews, reviews.alias(), "table_id"),
        (puzzles, puzzles.alias(), "id"),
    ):
        taken = select(keys.c[key]).where(keys.c.player_id == new)
        only_old = (table.c.player_id == old, table.c[key].not_in(taken))
        connection.execute(update(table).where(*only_old).values(player_id=new))
    erase(connection, old)
