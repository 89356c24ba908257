"""The work of clubs that runs in a child process: scoring slates, and writing rankings as files."""

import json
from collections.abc import Iterator
from typing import Any, NamedTuple

from beiz import evenings
from beiz.games.errors import BeizError
from beiz.games.interfaces import Json
from beiz.i18n import _, set_language
from beiz.room.clubs.model import SeatingRules
from beiz.sheets.grid import Lines
from beiz.sheets.writing import write_lines


class Unfinished(BeizError):
    """A slate has no result yet."""

    code = "unfinished"


class Scored(NamedTuple):
    """A finished game, with its slate if it had one."""

    game: str
    seating: SeatingRules
    totals: list[int]
    evening: Json | None = None


def score_evenings(kept: list[Json]) -> list[Scored]:
    return [_score(evening) for evening in kept]


def write_ranking(ranking_json: bytes, file_type: str, language: str) -> bytes:
    """A tournament's or a season's ranking as a "csv" or "xlsx" file."""
    set_language(language)
    ranking = json.loads(ranking_json)
    is_season = "tournaments" in ranking
    if is_season:
        parts = [f"{each['name']} ({each['date']})" for each in ranking["tournaments"]]
    else:
        parts = [_("Round {number}", number=n) for n in range(1, ranking["rounds"] + 1)]
    lines: Lines = [[_("Rank"), _("Name"), _("Total"), *parts]]
    for row in ranking["rows"]:
        scores = [it and it["points"] for it in row["results"]] if is_season else row["rounds"]
        name = row["name"] or _("Former member")
        lines.append([row["rank"], name, *_rounded([row["total"], *scores])])
    return write_lines(lines, file_type, _("Ranking"))


def _score(evening: Json) -> Scored:
    scored = evenings.score(evening)
    if not scored.is_over:
        raise Unfinished("This game is not over. Finish it or end it on the slate first.")
    rules = scored.rules
    seating = SeatingRules(players=rules.players, sides=rules.sides, rules=rules.to_json())
    return Scored(evening["game"], seating, list(scored.totals), evening)


def _rounded(scores: list[Any]) -> Iterator[Any]:
    return (score and round(score, 2) for score in scores)
