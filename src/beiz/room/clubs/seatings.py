"""Checking the rules under which a club's tables play."""

import json
from collections.abc import Iterable, Mapping
from typing import Any

from beiz.games import game_class
from beiz.games.errors import BadOption
from beiz.games.interfaces import Rules
from beiz.room.clubs.model import SeatingRules

Given = tuple[int | None, Mapping[str, Any]]  # a number of players, and rule options


def read_rules(game: str, players: int | None, options: Mapping[str, Any]) -> Rules:
    """Real cards allow rules that cannot be played online. Raises BadOption."""
    rules: Rules = game_class(game).read_rules_for_scoring(players, options)
    return rules


def read_seating(game: str, players: int | None, options: Mapping[str, Any]) -> SeatingRules:
    rules = read_rules(game, players, options)
    return {"players": rules.players, "sides": rules.sides, "rules": rules.to_json()}


def read_seatings(game: str, given: Iterable[Given]) -> list[SeatingRules]:
    seatings = [read_seating(game, *each) for each in given]
    if len({seating["players"] for seating in seatings}) < len(seatings):
        raise BadOption("Each size of table can have only one set of rules.")
    return seatings


def usual_seatings(game: str) -> list[SeatingRules]:
    """Every size of table under the game's own rules: four players first, then the smaller."""
    sizes = game_class(game).catalogue()["players"]
    return read_seatings(game, [(size, {}) for size in sorted(sizes, key=lambda n: (n != 4, n))])


def score_alike(game: str, used: Iterable[Given]) -> bool:
    distinct = {(players, json.dumps(options)): options for players, options in used}
    units = {read_rules(game, key[0], options).total_unit for key, options in distinct.items()}
    return len(units) == 1
