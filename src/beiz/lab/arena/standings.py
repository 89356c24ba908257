"""How far a match has come, whether it goes on, and its result."""

from math import comb
from typing import TYPE_CHECKING

from beiz.games.errors import BadOption
from beiz.games.interfaces import Json
from beiz.lab.arena.match import Lineup, Outcome
from beiz.lab.arena.sequential import SequentialTest
from beiz.lab.arena.tally import Tally

if TYPE_CHECKING:
    from beiz.lab.arena.round_robin import RoundRobinTally


class Standings:
    """The games so far. `sprt` holds a sequential test's Elo differences and its error rate."""

    def __init__(
        self,
        bots: int,
        sides: int,
        games: int,
        *,
        round_robin: bool,
        sprt: tuple[object, object] | None,
    ) -> None:
        if round_robin and sprt:
            raise BadOption("A sequential test is for one table, and not for a round robin.")
        self.lineups: tuple[Lineup, ...] = (tuple(range(sides)),)
        self._tally: Tally | RoundRobinTally = Tally(sides)
        if round_robin:
            from beiz.lab.arena import round_robin as rounds  # only this needs NumPy

            self.lineups = rounds.lineups(bots, sides)
            self._tally = rounds.RoundRobinTally(bots, self.lineups)
            games *= comb(bots, 2)
        self._test = sprt and SequentialTest(*sprt, sides)
        games_a_round = len(self.lineups) * sides
        self.wanted = -(-games // games_a_round) * games_a_round
        self.played = 0

    @property
    def is_whole(self) -> bool:
        """Whether the last game has completed a round."""
        return self.played == self._tally.games

    @property
    def is_decided(self) -> bool:
        """Whether the sequential test has its answer."""
        return bool(self._test and self._test.accepted)

    @property
    def remaining(self) -> range:
        """The numbers of the games that may still be needed."""
        return range(self.played, self.played if self.is_decided else self.wanted)

    def add(self, outcome: Outcome) -> None:
        """Count the next game."""
        self._tally.add(outcome)
        self.played += 1
        if self._test and self.is_whole and isinstance(self._tally, Tally):
            self._test.add(self._tally.last_share)

    def result(self, heading: Json, *, with_illegal: bool) -> Json:
        """The heading with all figures, as `run` returns it."""
        tally = self._tally
        bots = [bot | own for bot, own in zip(heading["bots"], tally.figures(), strict=True)]
        thinking = [each.summary() for each in tally.thinking]
        result = {"games": tally.games, "deals": tally.deals, **heading, "bots": bots}
        if with_illegal:
            for bot, illegal, times in zip(bots, tally.illegal, thinking, strict=False):
                bot |= {"illegal_moves": illegal, "moves": times["moves"]}
            if heading["declarer"]:
                result["declarer"] = heading["declarer"] | {"illegal_moves": tally.illegal[-1]}
        if self._test:
            result["sprt"] = self._test.figures()
        return result | {"thinking": thinking}
