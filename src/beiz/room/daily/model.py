"""A day's game, and a player's attempt at it. Each class has the columns of its SQL table."""

from dataclasses import dataclass
from typing import Any, Literal

from beiz.games import game_class
from beiz.games.base import AnyGame
from beiz.games.interfaces import Json
from beiz.room.daily.interfaces import DAILY_FORMAT

KIND = "daily"  # of a table's `Duplicate`
SEAT = 0  # every player's
BOT, EXPERT = "club", "expert"

Status = Literal["playing", "finished", "stopped"]


@dataclass(frozen=True)
class DailyGame:
    """It is drawn when the first player asks, so before that there is nothing to work out."""

    game: str
    day: str  # as in 2027-01-15
    seed: str  # of the cards and the bots' choices. It never leaves the server
    players: int
    rules: dict[str, Any]
    expert: Json | None = None  # the `record` and `scores` of the expert's game, once it is played


@dataclass(frozen=True)
class Attempt:
    """A player has at most two for a day's game: the one that counts, and their last practice."""

    player_id: str
    game: str
    day: str
    is_practice: bool
    table_id: str
    status: Status
    scores: list[int]  # by deal, once the table is over
    began_at: float


def usual_setup(game: str) -> tuple[int, Json]:
    """The players and rules of a daily game that is drawn now."""
    shape = DAILY_FORMAT.load(game)
    return shape.PLAYERS, game_class(game).read_rules(shape.PLAYERS, shape.RULES).to_json()


def may_see_all(counted: Attempt | None, day: str, today: str) -> bool:
    """Whether a player, whose attempt that counts is this one, may see all of that day's cards.

    Stopping early shows no more than was played, or it would be a quick way to peek for a friend.
    """
    status = counted.status if counted else None
    return status == "finished" or (day < today and status != "playing")


def deal_scores(game: AnyGame) -> list[int]:
    """What each finished deal added to the score of the player's seat."""
    score, side = DAILY_FORMAT.load(game.name).score, game.side_of(SEAT)
    replayed, scores = game.rewound(), [0] * game.deals_finished
    for event in game.events():
        replayed.apply(event)
        if (done := replayed.deals_finished) and replayed.to_act is None:
            scores[done - 1] = score(replayed.result()["totals"], side) - sum(scores[: done - 1])
    return scores
