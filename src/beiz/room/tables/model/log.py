"""A table's log, which only ever grows, and the game that it folds into.

Entry 0 holds what came before the first move. Each later one raises the table's version:

    {"kind": "open", "events": [...]}
    {"kind": "start"}
    {"kind": "move", "seat": 0, "events": [the move, then any cut and deal], "final": false}
    {"kind": "take-back", "moves": 3}
    {"kind": "stop"}

No take-back reaches a `final` move, or one before it.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from pydantic_core import from_json

from beiz.games import game_class
from beiz.games.base import AnyGame
from beiz.games.chance import Source
from beiz.games.events import Event, event_from_json, event_to_json
from beiz.games.interfaces import View

Entry = dict[str, Any]


@dataclass(frozen=True)
class Setup:
    """What a table was made with. Only a practice table has the last three."""

    game: str
    players: int
    rules: dict[str, Any]
    first_dealer: int
    secret: str  # behind the bots' seeds and the tokens that keys give; the shuffles owe it nothing
    practice: bool = False
    seed: int | str | None = None
    hands: Any = None
    start: dict[str, Any] | None = None

    def undealt_game(self) -> AnyGame:
        kind = game_class(self.game)
        rules = kind.read_rules(self.players, self.rules)
        game = kind(rules, self.first_dealer, Source(self.seed), self.start)
        if self.hands is not None:
            game.fix_hands(self.hands)
        return game


@dataclass(frozen=True)
class Play:
    """The game, and the way back through the moves that can still be taken back."""

    game: AnyGame
    anchor: AnyGame
    moves: tuple[tuple[int, str], ...] = ()  # seat and action, from the anchor to the game

    @classmethod
    def settled(cls, game: AnyGame) -> "Play":
        return cls(game, game)

    @cached_property
    def view(self) -> Callable[[int | None], View]:
        """Each seat's view of the game, to be read only."""
        return self.game.viewer()

    def forget_views(self) -> None:
        """Kept until the next move, they would be most of what the garbage collector searches."""
        vars(self).pop("view", None)

    def plus(self, game: AnyGame, seat: int, action: str) -> "Play":
        return Play(game, self.anchor, (*self.moves, (seat, action)))

    def moves_back_to(self, seat: int) -> int:
        """How many moves must go for this seat's last one to go; 0 if it is out of reach."""
        back = enumerate(reversed(self.moves), 1)
        return next((count for count, (mover, _) in back if mover == seat), 0)

    def undone(self, count: int) -> "Play":
        game, kept = self.anchor.copy(), self.moves[: len(self.moves) - count]
        for _, action in kept:
            game.move(action)
        return Play(game, self.anchor, kept)


def open_entry(game: AnyGame) -> Entry:
    return {"kind": "open", "events": [event_to_json(event) for event in game.events()]}


def move_entry(seat: int, events: Iterable[Event], *, final: bool) -> Entry:
    logged = [event_to_json(event) for event in events]
    return {"kind": "move", "seat": seat, "events": logged, "final": final}


def fold(setup: Setup, entries: Iterable[str], play: Play | None = None) -> Play:
    """Replays stored entries through the rules, from the beginning or on from `play`."""
    play = play or Play.settled(setup.undealt_game())
    game = play.game.copy()
    for text in entries:
        entry = from_json(text)
        for event in entry.get("events", ()):
            game.apply(event_from_json(event))
        if entry["kind"] == "open" or entry.get("final"):
            play = Play(game, game.copy())
        elif entry["kind"] == "move":
            play = play.plus(game, entry["seat"], entry["events"][0]["action"])
        elif entry["kind"] == "take-back":
            play = play.undone(entry["moves"])
            game = play.game
    return play
