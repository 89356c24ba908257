"""A table's rules: a preset, and what the table changes in it."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from functools import cache
from typing import Any

from beiz.games.checks import known_keys, one_of, switch, whole_number
from beiz.games.coiffeur import rows
from beiz.games.coiffeur.cards import PACK, Card
from beiz.games.coiffeur.contracts import CONTRACTS
from beiz.games.coiffeur.presets import PRESETS
from beiz.games.coiffeur.rows import Row, read_rows
from beiz.games.errors import BadOption
from beiz.games.interfaces import Json

PLAYERS = (3, 4)
SCORINGS = ("marks", "points")
ROUNDINGS = ("tens-down", "tens-nearest", "none")
MATCH_POINTS = (257, 207, 157)
GUSTAV_SWITCH = {3: 6, 4: 5}


@dataclass(frozen=True)
class Rules:
    """Every option of a Coiffeur table, checked."""

    players: int
    preset: str
    teams: bool
    rows: tuple[Row, ...]
    scoring: str
    rounding: str
    match_points: int
    six_eleven: bool
    must_trump: bool
    gustav_switch: int

    @property
    def sides(self) -> int:
        """The number of columns on the slate."""
        return 2 if self.teams else self.players

    @property
    def tricks(self) -> int:
        """The number of tricks in a deal."""
        return len(PACK) // self.players

    @property
    def pack(self) -> tuple[Card, ...]:
        """All 36 cards."""
        return PACK

    def to_json(self) -> Json:
        """Every option, spelled out."""
        spelled = {name: getattr(self, name) for name in OPTIONS}
        return spelled | {"rows": [row.to_json() for row in self.rows]}


OPTIONS = tuple(field.name for field in fields(Rules) if field.name != "players")


def read_rules(players: object, options: Mapping[str, Any]) -> Rules:
    """Check `options`, and take what they leave out from the preset."""
    known_keys(options, OPTIONS)
    given = {name: value for name, value in options.items() if value is not None}
    name = _preset_name(players, given)
    preset = PRESETS[name]
    teams = switch("teams", given.get("teams", preset.teams))
    if teams and preset.players != max(PLAYERS):
        raise BadOption("Teams need four players, not {players}.", players=preset.players)
    switch_after = given.get("gustav_switch", GUSTAV_SWITCH[preset.players])
    last_switch = len(PACK) // preset.players - 1
    return Rules(
        players=preset.players,
        preset=name,
        teams=teams,
        rows=read_rows(given["rows"]) if "rows" in given else _preset_rows(name),
        scoring=one_of("scoring", given.get("scoring", preset.scoring), SCORINGS),
        rounding=one_of("rounding", given.get("rounding", preset.rounding), ROUNDINGS),
        match_points=one_of("match_points", given.get("match_points", 257), MATCH_POINTS),
        six_eleven=switch("six_eleven", given.get("six_eleven", False)),
        must_trump=switch("must_trump", given.get("must_trump", False)),
        gustav_switch=whole_number("gustav_switch", switch_after, 1, last_switch),
    )


def catalogue() -> Json:
    """The presets, choices and limits that a rules editor can offer."""
    return {
        "players": list(PLAYERS),
        "presets": {
            name: {"players": preset.players, "rules": read_rules(None, {"preset": name}).to_json()}
            for name, preset in PRESETS.items()
        },
        "choices": {
            "scoring": list(SCORINGS),
            "rounding": list(ROUNDINGS),
            "match_points": list(MATCH_POINTS),
        },
        "contracts": list(CONTRACTS),
        "rows": {name: list(allowed) for name, allowed in rows.USUAL_CONTRACTS.items()},
        "jokers": list(rows.JOKERS),
        "limits": {"rows": rows.MAX_ROWS, "factor": rows.MAX_FACTOR, "row_id": rows.MAX_ROW_ID},
    }


def _preset_name(players: object, given: Mapping[str, Any]) -> str:
    if players is not None:
        whole_number("players", players, min(PLAYERS), max(PLAYERS))
    if "preset" not in given:
        if players == min(PLAYERS) or (players is None and not given.get("teams")):
            return "three"
        return "teams" if given.get("teams", True) else "four"
    name = one_of("preset", given["preset"], PRESETS)
    if players not in (None, PRESETS[name].players):
        raise BadOption(
            "The preset {name} is for {needed} players, not {players}.",
            name=name,
            needed=PRESETS[name].players,
            players=players,
        )
    return name


@cache
def _preset_rows(name: str) -> tuple[Row, ...]:
    return read_rows([{"id": row, "factor": by} for row, by in PRESETS[name].factors.items()])
