"""Playing the games of a match. Each is a pure function of the match and its number.

A set is as many games as there are sides, on the same cards, with the bots moved on by one side
each time. So game `number` belongs to set `number // sides`.
"""

from collections.abc import Callable
from dataclasses import dataclass
from time import perf_counter, thread_time
from typing import NotRequired, TypedDict

from beiz.games.base import AnyGame
from beiz.games.chance import Seed, Source
from beiz.games.errors import BeizError, quoted
from beiz.games.interfaces import Json, View, leaders, shares
from beiz.lab.arena.entrants import BotFailed, BotId, Entrant, warmed_entrant
from beiz.lab.arena.move_times import MoveTimes
from beiz.lab.envs.episode import Episode, win_shares
from beiz.lab.envs.interfaces import MEASURES

_SEED_LIMIT = 2**31  # some libraries take no larger seed


@dataclass(frozen=True)
class Match:
    """Everything that a match's results depend on. It is sent to the workers."""

    episode: Episode
    bots: tuple[BotId, ...]
    declarer: BotId | None
    seed: Seed
    keep_records: bool


class Outcome(TypedDict):
    """One game. The lists are by bot, in the order given; `per_deal` holds sums."""

    wins: list[float]
    totals: list[float]
    deals: int
    per_deal: dict[str, list[float]]
    thinking: list[Json]
    record: NotRequired[Json]


def play_games(match: Match, numbers: range) -> tuple[list[Outcome], float]:
    """The outcomes of the games `numbers`, and the seconds that they took."""
    began = perf_counter()
    outcomes = [_MatchGame(match, number).play() for number in numbers]
    return outcomes, perf_counter() - began


class _MatchGame:
    """One game of a match, with the bots seated for it."""

    def __init__(self, match: Match, number: int) -> None:
        name, sides = match.episode.game, len(match.bots)
        source = Source(match.seed)
        which_set, turn = divmod(number, sides)
        # A new order for each set, so that a bot does not always follow the same opponent.
        order = source.shuffled(range(sides), "seating", which_set)
        self.match, self.number = match, number
        self.bot_at = order[turn:] + order[:turn]
        self.entrants = [warmed_entrant(name, match.bots[bot]) for bot in self.bot_at]
        self.declarer = warmed_entrant(name, match.declarer) if match.declarer else None
        self.game: AnyGame = match.episode.begin(source.below(2**128, "cards", which_set))
        self.bot_seeds = Source(source.below(2**128, "bots", which_set))
        self.measures = MEASURES.load(name)
        self.move_times = [MoveTimes() for _ in range(sides)]

    def play(self) -> Outcome:
        game, deals = self.game, 0
        sums: dict[str, list[float]] = {}
        while not self.match.episode.is_over(game):
            self._play_deal()
            deals += 1
            for name, values in self._measure().items():
                before = sums.get(name, [0.0] * game.sides)
                sums[name] = [had + value for had, value in zip(before, values, strict=True)]
        result = game.result()
        side_of = [self.bot_at.index(bot) for bot in range(game.sides)]

        def by_bot(values: list[float]) -> list[float]:
            return [values[side] for side in side_of]

        outcome: Outcome = {
            "wins": by_bot(win_shares(result)),
            "totals": by_bot(result["totals"]),
            "deals": deals,
            "per_deal": {name: by_bot(values) for name, values in sums.items()},
            "thinking": [self.move_times[side].to_json() for side in side_of],
        }
        if self.match.keep_records:
            outcome["record"] = self._record()
        return outcome

    def _play_deal(self) -> None:
        game, deal = self.game, self.game.deals_finished
        choosers: dict[tuple[str, int], Callable[[View], str]] = {}
        while game.deals_finished == deal:
            seat, legal = game.to_act, game.legal_actions()
            assert seat is not None
            if len(legal) == 1:
                game.play(legal[0])
                continue
            view, side = game.view(seat), game.side_of(seat)
            mover, times = self.entrants[side], self.move_times[side]
            if self.declarer and self.measures.is_declaring(view):
                mover, times = self.declarer, MoveTimes()
            try:
                if (mover.name, seat) not in choosers:
                    # A seed belongs to the seat, like the cards, so it cancels within a set.
                    seed = self.bot_seeds.below(_SEED_LIMIT, f"seat {seat}", deal)
                    choosers[mover.name, seat] = mover.new_chooser(seed)
                began = thread_time()
                action = choosers[mover.name, seat](view)
                times.add(thread_time() - began)
            except Exception as error:
                raise mover.failure(error) from error
            self._make_move(mover, action)

    def _make_move(self, mover: Entrant, action: str) -> None:
        try:
            self.game.play(action)
        except BeizError as cause:
            raise BotFailed(
                "{name} chose {action} in game {number}: {cause}",
                name=mover.name,
                action=quoted(action),
                number=self.number + 1,
                cause=cause,
            ) from None

    def _measure(self) -> dict[str, list[float]]:
        sides = self.game.sides
        measures = self.measures.deal_measures(self.game.view(None)["previous"], sides)
        return {"won": shares(leaders(measures["points"]), sides), **measures}

    def _record(self) -> Json:
        game = self.game
        seated = [self.entrants[game.side_of(seat)] for seat in range(game.players)]
        record = game.record(finished_only=True)
        record["bots"] = [{"name": each.name, "version": each.version} for each in seated]
        if self.declarer:
            record["declarer"] = {"name": self.declarer.name, "version": self.declarer.version}
        return record
