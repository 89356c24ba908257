"""A Ribs table's rules. All options combine."""

from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from typing import Any

from beiz.games.checks import known_keys, one_of, switch, whole_number
from beiz.games.interfaces import Json
from beiz.games.ribs.cards import POINTS, RANKS, Rank

PLAYERS = range(4, 11)
CHOICES: dict[str, tuple[Any, ...]] = {"bid_step": (1, 2), "lemons": ("off", "ten", "three")}
RANGES = {
    "target": (1, 100),
    "big_stake": (0, 10_000),
    "small_stake": (0, 10_000),
    "chip_deals": (1, 1000),
}


@dataclass(frozen=True)
class Rules:
    """Every option of a Ribs table, checked."""

    players: int
    chip_deals: int
    target: int = 5
    folding: bool = True
    open_last_trick: bool = False
    bid_step: int = 1
    lemons: str = "off"
    chips: bool = False
    big_stake: int = 10
    small_stake: int = 1
    fold_fee: bool = True

    @property
    def sides(self) -> int:
        """Everybody plays alone."""
        return self.players

    @property
    def pack(self) -> list[Rank]:
        """As many cards of each rank as there are players."""
        return [rank for rank in RANKS for _ in range(self.players)]

    @property
    def highest_bid(self) -> int:
        """The points in the pack."""
        return sum(POINTS.values()) * self.players

    @property
    def highest_makeable_bid(self) -> int:
        """The most that can be beaten: two picture cards from every other player."""
        return 2 * max(POINTS.values()) * (self.players - 1)

    @property
    def total_unit(self) -> str:
        """Chips, or games won."""
        return "chips" if self.chips else "games"

    def to_json(self) -> Json:
        """Every option, spelled out."""
        return {name: getattr(self, name) for name in OPTIONS}


OPTIONS = tuple(field.name for field in fields(Rules) if field.name != "players")


def read_rules(players: object, options: Mapping[str, Any]) -> Rules:
    """Check `options`, and fill in the defaults."""
    known_keys(options, OPTIONS)
    seats = whole_number(
        "players", PLAYERS[0] if players is None else players, PLAYERS[0], PLAYERS[-1]
    )
    given = {name: _read(name, value) for name, value in options.items() if value is not None}
    return replace(Rules(seats, chip_deals=seats), **given)


def catalogue() -> Json:
    """The defaults, choices and limits that a rules editor can offer."""
    return {
        "players": list(PLAYERS),
        # chip_deals is left open, since its default is the number of players.
        "defaults": read_rules(None, {}).to_json() | {"chip_deals": None},
        "choices": {name: list(choices) for name, choices in CHOICES.items()},
        "limits": {name: list(span) for name, span in RANGES.items()},
    }


def _read(name: str, value: object) -> Any:
    if name in CHOICES:
        return one_of(name, value, CHOICES[name])
    if name in RANGES:
        return whole_number(name, value, *RANGES[name])
    return switch(name, value)
