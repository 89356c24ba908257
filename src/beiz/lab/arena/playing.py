"""Playing one game of a match, to its outcome or to a bot's failure."""

from collections.abc import Callable
from contextlib import closing
from typing import NamedTuple

from beiz.games.errors import BeizError, quoted
from beiz.games.interfaces import Json, leaders, shares
from beiz.lab.arena.entrants import BotFailed, Entrant, warmed_entrants
from beiz.lab.arena.match import Match, Mover, Outcome, Seating
from beiz.lab.arena.move_times import MoveTimes
from beiz.lab.arena.runner import BotRunner, Chooser
from beiz.lab.envs.episode import win_shares


class Failure(NamedTuple):
    """A game that a bot could not finish. With the match, its `actions` give the position."""

    actions: list[str]
    error: BotFailed


Played = Outcome | Failure


def play_game(
    match: Match, number: int, runner: BotRunner, note: Callable[[object], None] | None = None
) -> Played:
    """Play the game `number`. Once the bots are ready, `note` hears that, and then each action."""
    game = _MatchGame(match, number, runner, note)
    if note:
        note(number)
    try:
        return game.play()
    except BotFailed as error:
        return Failure(game.actions, error)


def play_games(match: Match, numbers: range) -> list[Played]:
    """Play these games, up to the first failure, and leave no program running."""
    played: list[Played] = []
    with closing(BotRunner(match.move_seconds)) as runner:
        for number in numbers:
            played.append(play_game(match, number, runner))
            if isinstance(played[-1], Failure):
                break
    return played


class _MatchGame:
    def __init__(
        self, match: Match, number: int, runner: BotRunner, note: Callable[[object], None] | None
    ) -> None:
        self.match, self.number, self.runner, self.note = match, number, runner, note
        self.seating = Seating(match, number)
        self.game = self.seating.game
        for bot in {mover.bot for mover in self.seating.seated} | {match.declarer}:
            if bot:
                warmed_entrants(self.game.name, bot)
        self.actions: list[str] = []
        self.move_times = [MoveTimes() for _ in range(self.game.sides + 1)]
        self.illegal = [0] * (self.game.sides + 1)
        self.replaced: list[Json] = []

    def play(self) -> Outcome:
        game, deals = self.game, 0
        sums: dict[str, list[float]] = {}
        while not self.match.episode.is_over(game):
            self._play_deal(deals)
            deals += 1
            for name, values in self._measure().items():
                before = sums.get(name, [0.0] * game.sides)
                sums[name] = [had + value for had, value in zip(before, values, strict=True)]
        result = game.result()
        side_of = [self.seating.place_of_side.index(place) for place in range(game.sides)]

        def by_place(values: list[float]) -> list[float]:
            return [values[side] for side in side_of]

        outcome: Outcome = {
            "wins": by_place(win_shares(result)),
            "totals": by_place(result["totals"]),
            "deals": deals,
            "per_deal": {name: by_place(values) for name, values in sums.items()},
            "thinking": [times.to_json() for times in self.move_times[:-1]],
        }
        if self.replaced:
            outcome["illegal"] = self.illegal
        if self.match.keep_records:
            outcome["record"] = self._record()
        return outcome

    def _play_deal(self, deal: int) -> None:
        game, finished, first_move = self.game, self.game.deals_finished, len(self.actions)
        choosers: dict[tuple[str, int], Chooser] = {}
        while game.deals_finished == finished:
            seat, legal = game.to_act, game.legal_actions()
            assert seat is not None
            if len(legal) == 1:
                self._play(legal[0])
                continue
            view = game.view(seat)
            mover = self.seating.mover(view)
            entrant = self._entrant(mover)
            if (entrant.name, seat) not in choosers:
                seed, copy = self.seating.seed(seat), self._copy(entrant, seat)
                choosers[entrant.name, seat] = self.runner.start(entrant, seed, copy)
            action, seconds = choosers[entrant.name, seat](view)
            self.move_times[mover.place].add(seconds)
            try:
                self._play(action)
            except BeizError as cause:
                self._refuse_unless_replaced(entrant, action, cause)
                move = len(self.actions) - first_move
                self.replaced.append({"deal": deal, "move": move, "seat": seat})
                self.illegal[mover.place] += 1
                self._play(self.seating.replacement(len(self.actions)))

    def _entrant(self, mover: Mover) -> Entrant:
        return warmed_entrants(self.game.name, mover.bot)[mover.partner]

    def _copy(self, entrant: Entrant, seat: int) -> int:
        """Which process of a program plays this seat. None ever sees two hands of a deal."""
        declarer = self.match.declarer
        if entrant.command is None or (declarer and declarer.name == entrant.name):
            return seat
        return sum(mover.name == entrant.name for mover in self.seating.seated[:seat])

    def _play(self, action: str) -> None:
        self.game.play(action)
        self.actions.append(action)
        if self.note:
            self.note(action)

    def _refuse_unless_replaced(self, entrant: Entrant, action: str, cause: BeizError) -> None:
        if not self.match.replace_illegal:
            raise BotFailed(
                "{name} chose {action} in game {number}: {cause}",
                name=entrant.name,
                action=quoted(action),
                number=self.number + 1,
                cause=cause,
            ) from None

    def _measure(self) -> dict[str, list[float]]:
        sides = self.game.sides
        measures = self.seating.measures.deal_measures(self.game.view(None)["previous"], sides)
        return {"won": shares(leaders(measures["points"]), sides), **measures}

    def _record(self) -> Json:
        record = self.game.record(finished_only=True)
        seated = map(self._entrant, self.seating.seated)
        record["bots"] = [{"name": each.name, "version": each.version} for each in seated]
        if self.match.declarer:
            record["declarer"] = self.match.declarer._asdict()
        if self.replaced:
            record["replaced"] = self.replaced
        return record
