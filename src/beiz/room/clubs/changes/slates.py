"""Games that were kept on a slate: reported from a table's card, or added afterwards."""

import json
import time
from collections.abc import Sequence
from itertools import count
from typing import Any, NamedTuple

from sqlalchemy import Connection

from beiz.games.errors import N_
from beiz.room.auth.model import Player
from beiz.room.clubs import codes
from beiz.room.clubs.changes import reporting, rounds, tournaments
from beiz.room.clubs.errors import check_limit, named_twice
from beiz.room.clubs.jobs import Scored
from beiz.room.clubs.model import MOST_SLATE_REPORTS, Report, Round, RoundTable, Tournament
from beiz.room.clubs.seatings import read_seating
from beiz.room.clubs.store import queries
from beiz.room.clubs.store.rows import REPORTS, ROUNDS, TABLES
from beiz.room.http import tokens
from beiz.room.http.errors import ApiError
from beiz.sheets.roster import name_key


class KeptGame(NamedTuple):
    members: list[str]  # by seat
    scored: Scored


def report(
    connection: Connection, tournament: Tournament, table: RoundTable, scored: Scored
) -> None:
    """A repeat, an older copy and a change that leaves the totals alone add nothing."""
    evening = scored.evening
    assert evening
    agreed = read_seating(tournament.game, len(table.seats), table.rules)
    if (scored.game, scored.seating) != (tournament.game, agreed):
        raise ApiError(422, "other-rules", N_("This slate has other rules than its table."))
    names = table.names(queries.names(connection, tournament.club_id))
    seats = _table_seats(evening["names"], names, table.sides)
    totals = [scored.totals[seats.index(side) % table.sides] for side in range(table.sides)]
    earlier = REPORTS.all(connection, table_id=table.id, source="slate")
    slate = REPORTS.count(connection, table_id=table.id) + 1
    for before in reversed(earlier):
        kept = queries.find_slate(connection, table.id, before.number)
        if _are_copies(kept, evening):
            if len(evening["entries"]) <= len(kept["entries"]) or totals == before.totals:
                return
            slate = before.slate or slate
            break
    template = N_("A table takes at most {limit} reports.")
    check_limit(len(earlier) + 1, MOST_SLATE_REPORTS, template)
    fields = {"slate": slate, "fingerprint": _fingerprint(tournament, table.seats, scored)}
    added = reporting.add_report(connection, tournament, table, "slate", totals, None, **fields)
    _keep(connection, added, evening, seats)


def add_games(
    connection: Connection,
    tournament: Tournament,
    games: Sequence[KeptGame],
    by: Player,
    key: str | None,
) -> list[str]:
    """Gives each game a table in the first round after its players' last. Returns their ids."""
    ids = [codes.id_for(key, tournament.id, "game", index) for index in range(len(games))]
    if TABLES.count(connection, id=ids[0]):
        return ids
    tournaments.admit(connection, tournament, (it for game in games for it in game.members))
    _check_games(connection, tournament, games)
    seated = TABLES.all(connection, tournament_id=tournament.id)
    for table_id, (members, scored) in zip(ids, games, strict=True):
        number = 1 + max((it.round for it in seated if set(it.seats) & set(members)), default=0)
        if not ROUNDS.count(connection, tournament_id=tournament.id, number=number):
            rounds.check_next(connection, tournament, number)
            new = Round(tokens.new_id(), tournament.id, number, [], by.id, by.name, time.time())
            ROUNDS.add(connection, [new])
        place = 1 + max((it.number for it in seated if it.round == number), default=0)
        sides, rules = scored.seating["sides"], scored.seating["rules"]
        table = RoundTable(table_id, tournament.id, number, place, [*members], sides, rules)
        TABLES.add(connection, [table])
        seated.append(table)
        _report_kept(connection, tournament, table, scored, by)
    tournaments.check_scores(connection, tournament)
    return ids


def _check_games(connection: Connection, tournament: Tournament, games: Sequence[KeptGame]) -> None:
    slates = set()
    for number, (members, scored) in enumerate(games, 1):
        if scored.game != tournament.game:
            template = N_("Game {number} is not of this tournament's kind.")
            raise ApiError(422, "other-game", template, number=number)
        if len(members) != (players := scored.seating["players"]):
            raise ApiError(
                422, "bad-names", N_("This slate needs {players} names."), players=players
            )
        if twice := tournaments.first_repeated(members):
            raise named_twice(queries.names(connection, tournament.club_id)[twice])
        reporting.check_totals(scored.totals, scored.seating["sides"])
        fingerprint = _fingerprint(tournament, members, scored)
        if fingerprint in slates or queries.has_game(connection, tournament.club_id, fingerprint):
            template = N_("Game {number} has been added to this club already.")
            raise ApiError(409, "added-already", template, number=number)
        if scored.evening:  # two games of one evening can have the same totals, but not entries
            slates.add(fingerprint)


def _report_kept(
    connection: Connection, tournament: Tournament, table: RoundTable, scored: Scored, by: Player
) -> None:
    added = reporting.add_report(
        connection,
        tournament,
        table,
        "slate" if scored.evening else "typed",
        scored.totals,
        by,
        slate=1 if scored.evening else None,
        fingerprint=_fingerprint(tournament, table.seats, scored),
    )
    if scored.evening:
        _keep(connection, added, scored.evening, list(range(len(table.seats))))


def _keep(connection: Connection, added: Report, evening: dict[str, Any], seats: list[int]) -> None:
    """The table's seats take the place of the names, which a player may have deleted later."""
    queries.add_slate(connection, added, evening | {"names": seats})


def _table_seats(on_slate: Sequence[str], at_table: Sequence[str | None], sides: int) -> list[int]:
    """The table's seat for each of the slate's. A card may have been printed before a swap.

    A name that both have tells the seat, and the others keep their order.
    """
    written = [name_key(name) for name in on_slate]
    seated = [name_key(name or "") for name in at_table]
    known = {it: seated.index(it) for it in written if written.count(it) == seated.count(it) == 1}
    free = (seat for seat in count() if seat not in known.values())
    seats = [known[name] if name in known else next(free) for name in written]
    if len({(own % sides, seat % sides) for own, seat in enumerate(seats)}) != sides:
        template = N_("This slate has other partners than its table. Tell an organiser.")
        raise ApiError(409, "other-seats", template)
    return seats


def _are_copies(first: dict[str, Any], second: dict[str, Any]) -> bool:
    """Whether both are one evening, perhaps at different moments."""
    both = zip(first["entries"], second["entries"], strict=False)
    return first["started"] == second["started"] and all(ours == theirs for ours, theirs in both)


def _fingerprint(tournament: Tournament, members: Sequence[str | None], scored: Scored) -> str:
    played = scored.evening["entries"] if scored.evening else [tournament.date, scored.totals]
    return tokens.digest(json.dumps([sorted(filter(None, members)), played], sort_keys=True))
