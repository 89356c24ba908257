"""All that is stored about a player, as one JSON file."""

from collections.abc import Iterable

from pydantic_core import to_json
from sqlalchemy import Connection, select

from beiz.games.interfaces import Json
from beiz.room.auth import store as auth
from beiz.room.auth.model import Player
from beiz.room.db.schema import declarations, player_tables, players
from beiz.room.players import games, record
from beiz.room.players.personal_data import PersonalData
from beiz.room.tables.store import queries

FORMAT = 1
# Plain strings as keys: a row's own are of a subclass, which is many times slower to encode.
_DECLARED = ("result_id", "contract", "times", "points", "successes")


def export_json(connection: Connection, player: Player, parts: Iterable[PersonalData]) -> bytes:
    """Tokens are left out, since only their hashes are stored, and so are other players' ids."""
    declared = select(*declarations.c[_DECLARED])
    own = declared.where(declarations.c.player_id == player.id)
    made = select(players.c.created_at).where(players.c.id == player.id)
    return to_json(
        {
            "format": FORMAT,
            "id": player.id,
            "name": player.name,
            "created_at": connection.scalar(made),
            "devices": auth.devices_of(connection, player.id),
            "games": _all_games(connection, player.id),
            "record": record.by_game(connection, player.id),
            "declarations": [
                dict(zip(_DECLARED, row, strict=True)) for row in connection.execute(own)
            ],
            "tables": _tables(connection, player.id),
            **{part.name: part.export(connection, player.id) for part in parts},
        }
    )


def _all_games(connection: Connection, player: str) -> list[Json]:
    found, after = [], None
    while True:
        page = games.page(connection, player, after, games.LARGEST_PAGE, None)
        found += page["games"]
        if not (after := page["next"]):
            return found


def _tables(connection: Connection, player: str) -> list[Json]:
    """Each table that is still stored, with the player's name and chat there, and its record."""
    sat = select(*player_tables.c["table_id", "name"]).where(player_tables.c.player_id == player)
    found = []
    for some in connection.execute(sat).partitions(queries.IDS_PER_STATEMENT):
        summaries = queries.summaries(connection, [table for table, _ in some])
        for table, name in some:
            seat = summaries[table].seats.of_player(player)
            own = [line for line in summaries[table].chat if line.is_from(seat, name)]
            record_path = f"/api/tables/{table}/record"
            found.append({"table": table, "name": name, "chat": own, "record": record_path})
    return found
