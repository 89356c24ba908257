"""What the daily game stores about a player: exporting it, and giving it to another player."""

from dataclasses import replace

from sqlalchemy import Connection

from beiz.games.interfaces import Json
from beiz.room.daily import store
from beiz.room.daily.client_state import attempt_json


def export(connection: Connection, player: str) -> list[Json]:
    return [
        attempt_json(attempt) | {"began_at": attempt.began_at}
        for attempt in store.attempts(connection, player_id=player)
    ]


def merge(connection: Connection, old: str, new: str) -> None:
    """Where both have played a day, the first look at the cards is the one that counts."""
    began = {
        (each.game, each.day, each.is_practice): each.began_at
        for each in store.attempts(connection, player_id=new)
    }
    for each in store.attempts(connection, player_id=old):
        if each.began_at < began.get((each.game, each.day, each.is_practice), float("inf")):
            store.save_attempt(connection, replace(each, player_id=new))
