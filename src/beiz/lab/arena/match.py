"""What a match is, and who sits where in each game. All of it follows from the game's number.

A set is as many games as there are sides, on the same cards, with the bots moved on by one side
each time. A round is one set for each line-up, again on the same cards. Only a round robin has
more than one line-up.
"""

from dataclasses import dataclass
from typing import NamedTuple, NotRequired, TypedDict

from beiz.games.base import AnyGame
from beiz.games.chance import Seed, Source
from beiz.games.interfaces import Json, View
from beiz.lab.arena.entrants import BotId, is_factory, partners
from beiz.lab.arena.runner import SEED_LIMIT
from beiz.lab.envs.episode import Episode
from beiz.lab.envs.interfaces import MEASURES

Lineup = tuple[int, ...]
"""The bots at one table, by their places in the match's list: one for each side."""


@dataclass(frozen=True)
class Match:
    """Everything that a match's results depend on. It is sent to the workers."""

    episode: Episode
    bots: tuple[BotId, ...]
    lineups: tuple[Lineup, ...]
    declarer: BotId | None
    seed: Seed
    keep_records: bool
    replace_illegal: bool
    move_seconds: float | None

    @property
    def everybody(self) -> tuple[BotId, ...]:
        """The bots and the declarer."""
        return (*self.bots, self.declarer) if self.declarer else self.bots

    @property
    def needs_guard(self) -> bool:
        """Whether a move may end the process that plays it, by a crash or by its time limit."""
        names = (name for bot in self.everybody for name in partners(bot.name))
        return self.move_seconds is not None or any(map(is_factory, names))


class Outcome(TypedDict):
    """One game. The lists are in the order of its line-up; `per_deal` holds sums."""

    wins: list[float]
    totals: list[float]
    deals: int
    per_deal: dict[str, list[float]]
    thinking: list[Json]
    illegal: NotRequired[list[int]]  # the moves that were replaced, if any; the declarer's last
    record: NotRequired[Json]


class Mover(NamedTuple):
    """Whoever must move: a bot or one of its partners, and its place in the line-up."""

    bot: BotId
    partner: int
    place: int  # one past the last for the declarer

    @property
    def name(self) -> str:
        """The name of the bot itself, and not of its partnership."""
        return partners(self.bot.name)[self.partner]


class Seating:
    """One game of a match, with its first deal dealt."""

    def __init__(self, match: Match, number: int) -> None:
        sides, source = match.episode.rules.sides, Source(match.seed)
        which_set, turn = divmod(number, sides)
        which_round, lineup = divmod(which_set, len(match.lineups))
        # A new order for each round, so that a bot does not always follow the same opponent.
        order = source.shuffled(range(sides), "seating", which_round)
        self.place_of_side = order[turn:] + order[:turn]
        self.game: AnyGame = match.episode.begin(source.below(2**128, "cards", which_round))
        self.measures = MEASURES.load(match.episode.game)
        self.seated: list[Mover] = []
        for seat in range(self.game.players):
            place = self.place_of_side[self.game.side_of(seat)]
            bot = match.bots[match.lineups[lineup][place]]
            self.seated.append(Mover(bot, seat // sides % len(partners(bot.name)), place))
        self._declarer = match.declarer and Mover(match.declarer, 0, sides)
        self._seeds = Source(source.below(2**128, "bots", which_round))

    def mover(self, view: View) -> Mover:
        """Who answers this view."""
        if self._declarer and self.measures.is_declaring(view):
            return self._declarer
        seat: int = view["seat"]
        return self.seated[seat]

    def seed(self, seat: int) -> int:
        """For this deal. A seed belongs to the seat, like the cards, so it cancels within a set."""
        return self._seeds.below(SEED_LIMIT, f"seat {seat}", self.game.deals_finished)

    def replacement(self, move: int) -> str:
        """A legal action at random, so that an illegal move never borrows a good one."""
        legal = self.game.legal_actions()
        return legal[self._seeds.below(len(legal), "replacement", move)]
