"""A table's log, which only ever grows, and the game that replaying it gives.

Entry 0 holds what came before the first move. Each later one raises the table's version:

    {"kind": "open", "events": [...]}
    {"kind": "start"}
    {"kind": "move", "seat": 0, "events": [the move, then any cut and deal], "final": false}
    {"kind": "take-back", "moves": 3}
    {"kind": "stop"}

A `final` move cannot be taken back, nor can any before it. A move that a bot chose has its level
in "bot". If it moved for a person, "reason" says why. Tables of the first release lack both.
A move that the server made because it was the only legal one is "forced".
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Annotated, Any

from pydantic import Field
from pydantic_core import from_json

from beiz.games import game_class
from beiz.games.base import AnyGame
from beiz.games.chance import Source
from beiz.games.events import Event, event_from_json, event_to_json
from beiz.games.interfaces import Json, View
from beiz.room.tables.model.assistance import Assistance, BotMove, Reason

Entry = dict[str, Any]


@dataclass(frozen=True)
class Duplicate:
    """The occasion for which several tables are dealt the same cards."""

    kind: str  # "daily" or "round"
    key: str  # the day, or the round's id


@dataclass(frozen=True)
class Setup:
    """What a table was made with.

    Only a practice table has hands or a start, and only that or a duplicate table a seed.
    """

    game: str
    players: int
    rules: dict[str, Any]
    first_dealer: int
    secret: str  # the bots' seeds and some seat tokens are derived from it, but no shuffle is
    practice: bool = False
    seed: int | str | None = None
    hands: Any = None
    start: dict[str, Any] | None = None
    duplicate: Annotated[Duplicate | None, Field(exclude_if=lambda value: not value)] = None

    def undealt_game(self) -> AnyGame:
        game_type = game_class(self.game)
        rules = game_type.read_rules(self.players, self.rules)
        game = game_type(rules, self.first_dealer, Source(self.seed), self.start)
        if self.hands is not None:
            game.fix_hands(self.hands)
        return game


@dataclass(frozen=True)
class Settled:
    """What only the end of a deal changes. It is worked out once a deal, and is to be read only."""

    deals: int
    view: Json
    result: Json


@dataclass(frozen=True)
class History:
    """The game, and the moves that can still be taken back."""

    game: AnyGame
    checkpoint: AnyGame  # the game after its last final move
    # Seat and action, from the checkpoint on. A forced move has no seat, so take-backs pass it.
    moves: tuple[tuple[int | None, str], ...] = ()
    played: int = 0  # the moves made at this table, without those taken back
    assistance: Assistance = Assistance()  # noqa: RUF009 (it is immutable)

    @classmethod
    def starting_at(cls, game: AnyGame) -> "History":
        """With nothing to take back."""
        return cls(game, game)

    @cached_property
    def settled(self) -> Settled:
        game = self.game
        return Settled(game.deals_finished, game.settled_view(), game.result())

    @cached_property
    def view(self) -> Callable[[int | None], View]:
        """Each seat's view of the game, to be read only."""
        return self.game.viewer(self.settled.view)

    def forget_views(self) -> None:
        """Frees the cached views, which would be most of what the garbage collector scans."""
        vars(self).pop("view", None)

    def plus(
        self, game: AnyGame, seat: int | None, action: str, reason: Reason | None
    ) -> "History":
        """With one more move. It has a `reason` if a bot made it for a person."""
        assistance = self.assistance
        if reason and seat is not None:
            assistance = assistance.plus(BotMove(self.played, seat, reason))
        moves = (*self.moves, (seat, action))
        return self._handing_on(History(game, self.checkpoint, moves, self.played + 1, assistance))

    def made_final(self) -> "History":
        """With nothing left to take back."""
        return self._handing_on(History(self.game, self.game, (), self.played, self.assistance))

    def moves_back_to(self, seat: int) -> int:
        """How many moves must be undone to undo this seat's last; 0 if that cannot be done."""
        back = enumerate(reversed(self.moves), 1)
        return next((count for count, (mover, _) in back if mover == seat), 0)

    def undone(self, count: int) -> "History":
        game, kept = self.checkpoint.copy(), self.moves[: len(self.moves) - count]
        for _, action in kept:
            game.move(action)
        asker, played = self.moves[-count][0], self.played - count
        assert asker is not None
        assistance = self.assistance.taken_back(asker, played)
        return History(game, self.checkpoint, kept, played, assistance)

    def _handing_on(self, later: "History") -> "History":
        """Gives `later` what is settled, if that is known and no deal has ended since."""
        settled = vars(self).get("settled")
        if settled and settled.deals == later.game.deals_finished:
            vars(later)["settled"] = settled
        return later


def open_entry(game: AnyGame) -> Entry:
    return {"kind": "open", "events": [event_to_json(event) for event in game.events()]}


def move_entry(
    seat: int, events: Iterable[Event], *, final: bool, bot: str | None, reason: Reason | None
) -> Entry:
    logged = [event_to_json(event) for event in events]
    entry = {"kind": "move", "seat": seat, "events": logged, "final": final}
    if bot:
        entry["bot"] = bot
    if reason:
        entry["reason"] = reason
    return entry


def replay(setup: Setup, entries: Iterable[str], history: History | None = None) -> History:
    """Replays stored entries through the rules, from the beginning or on from `history`."""
    history = history or History.starting_at(setup.undealt_game())
    game = history.game.copy()
    for text in entries:
        entry = from_json(text)
        for event in entry.get("events", ()):
            game.apply(event_from_json(event))
        if entry["kind"] == "move":
            action = entry["events"][0]["action"]
            seat = None if entry.get("forced") else entry["seat"]
            history = history.plus(game, seat, action, entry.get("reason"))
        if entry["kind"] == "open" or entry.get("final"):
            history = replace(history, game=game, checkpoint=game.copy(), moves=())
        elif entry["kind"] == "take-back":
            history = history.undone(entry["moves"])
            game = history.game
    return history
