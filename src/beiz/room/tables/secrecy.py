"""Who may look into a duplicate table, whose cards other tables are dealt too.

Such a table lets nobody watch. Once it is over, the feature that made it may let others in.
"""

from collections.abc import Callable

from sqlalchemy import Connection

from beiz.room.auth.model import is_player_token
from beiz.room.auth.service import Authenticator
from beiz.room.db.database import Database
from beiz.room.tables.changes import seating
from beiz.room.tables.model.state import TableState

MayLook = Callable[[Connection, TableState, str | None], bool]
"""Whether the player with this id, or for None anybody, may see this finished table."""


class Secrecy:
    def __init__(self, database: Database) -> None:
        self.rules: dict[str, MayLook] = {}  # by `Duplicate.kind`. Features add theirs.
        self._database = database

    async def check_may_follow(
        self, state: TableState, token_hash: str | None, token: str | None, auth: Authenticator
    ) -> None:
        """Raises 403 unless the holder of `token` may follow this table, of whatever kind."""
        if seating.may_follow(state, token_hash):
            return
        if (duplicate := state.setup.duplicate) and state.progress.is_over:
            player = (await auth.player(token)).id if token and is_player_token(token) else None
            may_look = self.rules[duplicate.kind]
            if await self._database.read(lambda connection: may_look(connection, state, player)):
                return
        raise seating.no_watching()
