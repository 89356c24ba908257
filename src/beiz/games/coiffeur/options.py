"""A table's rules: a preset, and what the table changes in it."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from functools import cache
from typing import Any

from beiz.games.checks import known_keys, one_of, switch, whole_number
from beiz.games.coiffeur import rows
from beiz.games.coiffeur.cards import DEAL_POINTS, PACK, Card
from beiz.games.coiffeur.contracts import CONTRACTS
from beiz.games.coiffeur.presets import PRESETS
from beiz.games.coiffeur.rows import Row, read_rows
from beiz.games.errors import BadOption, quoted
from beiz.games.interfaces import Json

PLAYERS = (3, 4)
SCORINGS = ("marks", "points")
ROUNDINGS = ("tens-down", "tens-nearest", "none")
MATCH_POINTS = (257, 207, 157)  # the usual ones
MAX_MATCH_POINTS = 500
MAX_BONUS = 10_000
GUSTAV_SWITCH = {3: 6, 4: 5}
# Spelled out only where they are set. The bots draw their chance from the view, so a table that
# does not use an option must keep the views, and with them the play, that it had without it.
UNSET = {"match_bonus": 0, "no_trick_penalty": 0}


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
    match_bonus: int
    no_trick_penalty: int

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

    @property
    def has_match_line(self) -> bool:
        """Whether a match or no trick counts outside its cell, in the slate's Match row."""
        return self.scoring == "marks" or bool(self.match_bonus or self.no_trick_penalty)

    @property
    def total_unit(self) -> str:
        """Marks, card points, or tens of card points."""
        return "tens" if self.scoring == "points" and self.rounding != "none" else self.scoring

    def to_json(self) -> Json:
        """Every option, spelled out, but for a bonus or penalty of 0."""
        values = {name: getattr(self, name) for name in OPTIONS}
        spelled = {name: value for name, value in values.items() if value != UNSET.get(name)}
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
        match_points=whole_number(
            "match_points", given.get("match_points", 257), DEAL_POINTS, MAX_MATCH_POINTS
        ),
        six_eleven=switch("six_eleven", given.get("six_eleven", False)),
        must_trump=switch("must_trump", given.get("must_trump", False)),
        gustav_switch=whole_number("gustav_switch", switch_after, 1, last_switch),
        match_bonus=whole_number("match_bonus", given.get("match_bonus", 0), 0, MAX_BONUS),
        no_trick_penalty=whole_number(
            "no_trick_penalty", given.get("no_trick_penalty", 0), 0, MAX_BONUS
        ),
    )


def check_playable(rules: Rules) -> Rules:
    """`rules`, unless they have a row that is only scored."""
    # A joker is without contracts only if another row is, and that is the one to name.
    for row in sorted(rules.rows, key=lambda row: row.id in rows.JOKERS):
        if not row.contracts:
            raise BadOption(
                "The row {value} is only scored, so it needs real cards. To play here, give it"
                " a contract or remove it.",
                value=quoted(row.name or row.id),
            )
    return rules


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
        "limits": {
            "rows": rows.MAX_ROWS,
            "factor": rows.MAX_FACTOR,
            "row_id": rows.MAX_ROW_ID,
            "row_name": rows.MAX_ROW_NAME,
            "match_points": MAX_MATCH_POINTS,
            "bonus": MAX_BONUS,
        },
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
