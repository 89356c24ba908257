"""A table's record: its game's, with what only the table knows."""

from datetime import UTC, datetime

from beiz.games.interfaces import Json
from beiz.room.tables.model.state import TableState


def record_of(state: TableState) -> Json:
    """Of the finished deals only, since a running one would show the hands."""
    record = state.game.record(finished_only=True)
    record["date"] = datetime.fromtimestamp(state.progress.ready_at, UTC).date().isoformat()
    record["names"] = [seat.name or seat.bot for seat in state.seats]
    if made := [move for move in _bot_moves(state) if move["deal"] < len(record["deals"])]:
        record["bot_moves"] = made
    return record


def _bot_moves(state: TableState) -> list[Json]:
    deals = state.game.record()["deals"]
    places = [
        (deal, move) for deal, each in enumerate(deals) for move in range(len(each["actions"]))
    ]
    # A practice table may have begun in the middle of a record.
    places = places[len(places) - state.history.played :]
    return [
        {"deal": places[number][0], "move": places[number][1], "seat": seat, "reason": reason}
        for number, seat, reason in state.history.assistance.bot_moves
    ]
