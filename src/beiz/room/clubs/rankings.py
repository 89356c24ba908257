"""Rankings as clients get them, from rows that are read first. A large one is made in a child."""

import json
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from pydantic_core import to_json

from beiz.games.interfaces import Json
from beiz.room.clubs.model import Member, Season, SeatedRow, Tournament
from beiz.tournaments.ranking import Played, Standing, as_number, dropped_rounds, rank_tournament
from beiz.tournaments.season import SEASON_PARTS, Held, rank_season


@dataclass(frozen=True)
class Sources:
    """What a ranking is made from. `heading` holds the fields that go into it as they are."""

    heading: Json
    members: list[Member]
    tournaments: list[Tournament]
    rounds: dict[str, int]  # by tournament
    tables: list[SeatedRow]


def tournament_ranking(sources: Sources, corrected: dict[str, list[int]]) -> bytes:
    """`corrected` has the numbers of each member's corrected rounds."""
    [tournament] = sources.tournaments
    members = {member.id: member for member in sources.members}
    rows = [
        {
            "member": row.member,
            "name": members[row.member].name,
            "guest": members[row.member].guest,
            "rank": row.rank,
            "total": as_number(row.total),
            "rounds": [score and as_number(score) for score in row.scores],
            "dropped": dropped_rounds(row.scores, tournament.drop),
            "corrected": corrected.get(row.member, []),
        }
        for row in _standings(sources, tournament, sources.tables)
    ]
    waiting = sum(totals is None for *_, totals in sources.tables)
    rounds = sources.rounds.get(tournament.id, 0)
    return to_json(sources.heading | {"rounds": rounds, "waiting": waiting, "rows": rows})


def season_ranking(sources: Sources, season: Season) -> bytes:
    tables = defaultdict(list)
    for table in sources.tables:
        tables[table[0]].append(table)
    played = [it for it in sources.tournaments if any(table[-1] for table in tables[it.id])]
    held = [
        Held(
            {row.member: row.rank for row in _standings(sources, it, tables[it.id])},
            it.weight,
            it.final,
        )
        for it in played
    ]
    names = {it.id: it.name for it in sources.members if season.guests or not it.guest}
    rows = [
        {
            "member": course.member,
            "name": names[course.member],
            "rank": course.ranks[-1],
            "total": as_number(course.totals[-1], SEASON_PARTS),
            "results": [
                None
                if earned is None
                else {
                    "rank": tournament.ranks[course.member],
                    "points": as_number(earned, SEASON_PARTS),
                    "counts": counts,
                }
                for tournament, earned, counts in zip(
                    held, course.earned, course.counts, strict=True
                )
            ],
            "course": [as_number(total, SEASON_PARTS) for total in course.totals],
            "ranks": course.ranks,
        }
        for course in rank_season(list(names), held, season.points, season.best)
    ]
    listed = [
        {"id": it.id, "name": it.name, "date": it.date, "weight": it.weight, "final": it.final}
        for it in played
    ]
    return to_json(sources.heading | {"tournaments": listed, "rows": rows})


def _standings(sources: Sources, tournament: Tournament, tables: list[SeatedRow]) -> list[Standing]:
    """Ranks those who are there or have sat at a table, in the order of the roster."""
    seats = _parse_all(table[2] for table in tables)
    totals = _parse_all(table[-1] or "null" for table in tables)
    played = [
        Played(table[1], seated, reached, same_cards=table[3])
        for table, seated, reached in zip(tables, seats, totals, strict=True)
        if reached
    ]
    took_part = set(tournament.members).union(*seats)
    members = [member.id for member in sources.members if member.id in took_part]
    rounds = sources.rounds.get(tournament.id, 0)
    return rank_tournament(members, rounds, played, tournament.rank_by, tournament.drop)


def _parse_all(texts: Iterable[str]) -> list[Any]:
    """One call of the parser is several times quicker than one for each text."""
    parsed: list[Any] = json.loads(f"[{','.join(texts)}]")
    return parsed
