"""Splitting a game into finished deals, each a record that starts from the standing before it."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, Self

from beiz.coach.interfaces import (
    EXPERT,
    PRESENTATION,
)
from beiz.games.base import AnyGame
from beiz.games.errors import BadRecord
from beiz.games.events import Cut, Dealt, Move
from beiz.games.interfaces import Json
from beiz.games.records import load

LONGEST_SOURCE = 40


def finished_deals(game: AnyGame, source: object = None) -> list[Json]:
    """A record for each finished deal. `source` names the program that logged the game, if any."""
    whole, replayed = game.record(finished_only=True), game.rewound()
    if isinstance(source, str):
        whole["source"] = source[:LONGEST_SOURCE]
    deals, records = iter(whole["deals"]), []
    for event in game.events():
        if isinstance(event, Dealt) and (deal := next(deals, None)):
            records.append(
                whole | {"start": replayed.standing.to_json(), "deals": [deal], "cuts": {}}
            )
        elif isinstance(event, Cut) and event.order:
            records[-1]["cuts"] = {event.row: list(event.order)}
        replayed.apply(event)
    return records


@dataclass(frozen=True)
class Finished:
    """One finished deal: the game before its first move, the moves, and the game after them.

    A `foreign` deal was logged by another program, which kept no such standing and chose its
    contracts by other rules: only its card play is judged.
    """

    dealt: AnyGame
    actions: list[str]
    over: AnyGame
    foreign: bool

    @classmethod
    def read(cls, record: Any) -> Self:
        """Raises `BadRecord` unless the record holds just one deal, and that one finished."""
        over = load(record, seed=0)
        played = over.record(finished_only=True)["deals"]
        if len(played) != 1 or len(record["deals"]) != 1:
            raise BadRecord("This needs a record of one finished deal.")
        dealt = over.rewound()
        dealt.apply(over.events()[0])
        return cls(dealt, played[0]["actions"], over, "source" in record)

    @property
    def contract_moves(self) -> int:
        """How many moves it took to settle what is played."""
        return PRESENTATION.load(self.dealt.name).contract_moves(self.actions)

    def before_each_move(self) -> Iterator[AnyGame]:
        """The game before each move in turn. It is the same object each time, changed in place."""
        game = self.dealt.copy()
        for action in self.actions:
            yield game
            game.apply(Move(action))


def positions(deal: Finished, seat: int) -> list[Json]:
    """The seat's view before each move and after the last, with all cards open.

    A position holds only those fields of the view that differ from the one before.
    """
    presentation, end = PRESENTATION.load(deal.dealt.name), deal.over.view(seat)
    steps = [
        dict(presentation.with_cards_shown(game.view(seat), end["previous"]))
        | {"hands": [game.view(each)["hand"] for each in range(game.players)]}
        for game in deal.before_each_move()
    ]
    # The next deal's cards are no part of the record.
    no_deal: Json = {"deal": None, "to_act": None, "hand": [], "legal_actions": []}
    steps.append(end | no_deal | {"hands": [[] for _ in range(deal.over.players)]})
    return steps[:1] + [
        {key: value for key, value in step.items() if before[key] != value}
        for before, step in pairwise(steps)
    ]


def chances(game: AnyGame) -> list[float]:
    """Each side's chance to win, from the standing alone."""
    return [round(chance, 4) for chance in EXPERT.load(game.name).chances(game.view(None))]
