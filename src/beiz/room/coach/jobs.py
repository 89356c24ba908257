"""The coach's jobs, which run in child processes. Only there do they import the search."""

import json
from collections.abc import Callable
from functools import wraps
from hashlib import sha256
from typing import Any

from beiz.coach.interfaces import (
    ADVISER,
    PRESENTATION,
)
from beiz.coach.logs import only_record
from beiz.games.checks import whole_number
from beiz.games.errors import N_, BadRecord
from beiz.games.interfaces import Json, View
from beiz.games.records import load

MOST_DEALS = 300
CACHE_SIZE = 256  # answers of each kind


def answer(call: Callable[..., object], *arguments: object) -> bytes:
    """The call's result as JSON, so that the server need only pass it on."""
    return json.dumps(call(*arguments), separators=(",", ":")).encode()


def _cached(call: Callable[..., Json]) -> Callable[..., Json]:
    """An LRU cache for JSON arguments. A deal always gets the same review, so a reload is quick."""
    answers: dict[bytes, Json] = {}

    @wraps(call)
    def cached_call(*arguments: object) -> Json:
        key = sha256(json.dumps(arguments).encode()).digest()
        answers[key] = found = answers.pop(key, None) or call(*arguments)
        if len(answers) > CACHE_SIZE:
            del answers[next(iter(answers))]
        return found

    return cached_call


def hint(view: View, seed: int) -> Json:
    from beiz.coach import hints

    return hints.hint(view, seed)


def advice(game: str, question: dict[str, Any]) -> Json:
    return hint(ADVISER.load(game).view_for(**question), 0)


def outline(file: bytes) -> Json:
    from beiz.coach import deals, review

    record = only_record(file)
    listed = record.get("deals") if isinstance(record, dict) else None
    check_length(len(listed) - 1 if isinstance(listed, list) else 0)  # the last may be unfinished
    game = load(record, seed=0)
    check_length(game.deals_finished)
    records = deals.finished_deals(game, record.get("source"))
    if not records:
        raise BadRecord(N_("No deal of this game is finished yet."))
    return {
        "game": game.name,
        "players": game.players,
        "sides": game.sides,
        "unit": PRESENTATION.load(game.name).unit(game.view(None)),
        "deals": [review.summary(deals.Finished.read(each)) | {"record": each} for each in records],
    }


def check_length(deals: int) -> None:
    if deals > MOST_DEALS:
        raise BadRecord("A review takes games of at most {limit} deals.", limit=MOST_DEALS)


def positions(record: Json, seat: int) -> Json:
    from beiz.coach import deals

    deal = deals.Finished.read(record)
    return {"positions": deals.positions(deal, seat)}


@_cached
def decisions(record: Json, seat: int) -> Json:
    from beiz.coach import deals, review

    deal = deals.Finished.read(record)
    whole_number("seat", seat, 0, deal.dealt.players - 1)
    return {"decisions": list(review.decisions(deal, [seat]))}


def choices(record: Json, move: int) -> Json:
    from beiz.coach import deals, review

    return review.choices(deals.Finished.read(record), move)


@_cached
def deciding_trick(record: Json) -> Json:
    from beiz.coach import deals, deciding_trick

    return deciding_trick.deciding_trick(deals.Finished.read(record))


@_cached
def club(record: Json) -> Json:
    from beiz.coach import deals, luck_or_skill

    return luck_or_skill.club_result(deals.Finished.read(record))
