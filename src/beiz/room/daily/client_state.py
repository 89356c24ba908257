"""Days and results as clients get them. No seed is ever in them."""

from sqlalchemy import Connection

from beiz.games.interfaces import Json
from beiz.room.clubs.client_state import clubs_of
from beiz.room.daily import days, store
from beiz.room.daily.model import SEAT, Attempt
from beiz.tournaments.ranking import ranks_of


def attempt_json(attempt: Attempt) -> Json:
    return {
        "game": attempt.game,
        "day": attempt.day,
        "practice": attempt.is_practice,
        "table": attempt.table_id,
        "seat": SEAT,
        "status": attempt.status,
        "scores": attempt.scores,
        "total": sum(attempt.scores),
    }


def recent_attempts(connection: Connection, player: str, today: str) -> list[Json]:
    since = days.days_before(today, days.LISTED_DAYS)
    return [attempt_json(each) for each in store.attempts(connection, since, player_id=player)]


def club_results(connection: Connection, player: str, game: str, day: str) -> list[Json]:
    """For each of the player's clubs, the members who have finished that day's game, best first."""
    return [
        {"id": club["id"], "name": club["name"]}
        | {"rows": _ranked(store.finished_in_club(connection, club["id"], game, day), player)}
        for club in clubs_of(connection, player)["clubs"]
    ]


def _ranked(finished: list[tuple[str, str | None, list[int]]], reader: str) -> list[Json]:
    rows: dict[str, Json] = {
        player: {"name": name, "me": player == reader, "scores": scores, "total": sum(scores)}
        for player, name, scores in finished
    }
    ranks = ranks_of({player: row["total"] for player, row in rows.items()})
    return [rows[player] | {"rank": rank} for player, rank in ranks.items()]
