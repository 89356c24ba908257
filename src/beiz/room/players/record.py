"""A player's record in each game: wins, rating, and how they fare by contract and by partner."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from sqlalchemy import Connection, Integer, cast, func, select

from beiz.bots import levels
from beiz.games.interfaces import Json
from beiz.room.db.schema import declarations, participants
from beiz.room.results.store import BOT_PREFIX
from beiz.tournaments.ratings import PROVISIONAL_GAMES, bot_rating, is_provisional

MOST_PLOTTED = 200
MOST_PARTNERS = 100


def by_game(connection: Connection, player: str) -> dict[str, Json]:
    """Only the games that the player has finished. A shared first place counts as a win."""
    played = defaultdict(list)
    for game, *row in connection.execute(
        select(*participants.c["game", "has_won", "played_at", "mu", "sigma"])
        .where(participants.c.player_id == player, participants.c.has_won.is_not(None))
        .order_by(participants.c.played_at, participants.c.result_id)
    ):
        played[game].append(row)
    return {
        game: {
            "games": len(rows),
            "wins": sum(has_won for has_won, *_ in rows),
            "rating": _rating([(at, mu, sigma) for _, at, mu, sigma in rows if mu is not None]),
            "bots": {
                level: rating.mu for level in levels(game) if (rating := bot_rating(game, level))
            },
            "contracts": _contracts(connection, player, game),
            "partners": _partners(connection, player, game),
        }
        for game, rows in sorted(played.items())
    }


def _rating(course: list[tuple[float, float, float]]) -> Json | None:
    """A long course is thinned evenly, keeping its first and its last game."""
    if not course:
        return None
    last, count = len(course) - 1, min(len(course), MOST_PLOTTED)
    plotted = [round(step * last / max(1, count - 1)) for step in range(count)]
    history = [
        {
            "games": index + 1,
            "at": course[index][0],
            "rating": round(course[index][1]),
            "error": round(course[index][2]),
        }
        for index in plotted
    ]
    return {
        **history[-1],
        "is_provisional": is_provisional(len(course), course[-1][2]),
        "games_needed": PROVISIONAL_GAMES,
        "history": history,
    }


def _contracts(connection: Connection, player: str, game: str) -> list[Json]:
    names = ("times", "points", "successes")
    totals = (
        select(declarations.c.contract, *(func.sum(declarations.c[n]).label(n) for n in names))
        .where(declarations.c.player_id == player, declarations.c.game == game)
        .group_by(declarations.c.contract)
    )
    found = [dict(row) for row in connection.execute(totals).mappings()]
    return sorted(found, key=lambda row: (-row["times"], row["contract"]))


def _partners(connection: Connection, player: str, game: str) -> list[Json]:
    """The most frequent. A player counts as one under their latest name, and others by name."""
    partners: dict[object, dict[str, Any]] = {}
    groups = sorted(_partner_groups(connection, player, game), key=lambda group: group[-1])
    for partner, bot, name, games, wins, _ in groups:
        key = partner if partner and name else (bot, name)
        row = partners.setdefault(key, {"bot": bot, "games": 0, "wins": 0})
        row.update(name=name, games=row["games"] + games, wins=row["wins"] + wins)
    return sorted(partners.values(), key=lambda row: -row["games"])[:MOST_PARTNERS]


def _partner_groups(connection: Connection, player: str, game: str) -> Iterator[list[Any]]:
    """Each partner's id, level and name, with the games, the wins and the time of the last."""
    own, other = participants.alias("own"), participants.alias("other")
    counted = (own.c.player_id == player, own.c.game == game, own.c.has_won.is_not(None))
    last = func.max(own.c.played_at).label("last")
    sums = (func.count(), func.sum(cast(own.c.has_won, Integer)), last)

    noted = select(own.c.partner, *sums).where(*counted, own.c.partner != "")
    groups = noted.group_by(own.c.partner).subquery()
    then = (other.c.player_id == groups.c.partner, other.c.played_at == groups.c.last)
    names = select(other.c.name).where(*then).limit(1).scalar_subquery()
    for name, partner, *figures in map(list, connection.execute(select(names, groups))):
        level = partner.removeprefix(BOT_PREFIX) if partner.startswith(BOT_PREFIX) else None
        yield [partner, level, name, *figures]

    same_side = (other.c.result_id == own.c.result_id) & (other.c.side == own.c.side)
    who = other.c["player_id", "bot", "name"]
    looked_up = (
        select(*who, *sums)
        .join_from(own, other, same_side & (other.c.seat != own.c.seat))
        .where(*counted, own.c.partner.is_(None))
        .group_by(*who)
    )
    yield from map(list, connection.execute(looked_up))
