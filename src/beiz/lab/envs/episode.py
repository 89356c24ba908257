"""An episode: a whole game, or its next few deals from a given standing."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Self

from beiz.games import game_class
from beiz.games.base import MAX_DEALS, AnyGame
from beiz.games.chance import Seed, Source
from beiz.games.checks import mapping, whole_number
from beiz.games.errors import BadOption
from beiz.games.events import Hands, Tie
from beiz.games.interfaces import Json, Rules, leaders, shares


@dataclass(frozen=True)
class Episode:
    """An episode's validated options. Any number of games can be started from them."""

    game: str
    rules: Rules
    start: Json | None
    played: int  # the deals that `start` has already scored
    deals: int | None
    first_dealer: int | None
    hands: tuple[Hands, ...]

    @classmethod
    def read(cls, game: str, options: Mapping[str, Any]) -> Self:
        """Validate the options: those of `new_game` except `seed`, plus `deals` and `start`."""
        given = dict(options)
        players, deals, start, dealer, hands = (
            given.pop(name, None) for name in ("players", "deals", "start", "first_dealer", "hands")
        )
        game_type = game_class(game)
        rules = game_type.read_rules(players, given)
        if dealer is not None:
            dealer = whole_number("first_dealer", dealer, 0, rules.players - 1)
        trial = game_type(
            rules, 0, Source(0), None if start is None else dict(mapping("start", start))
        )
        if start and not start.keys() & (fields := trial.standing.to_json()):
            raise BadOption(
                "start is no standing: it has none of {names}.", names=", ".join(fields)
            )
        if trial.is_over:
            raise BadOption("The standing in start leaves no deal to play.")
        if hands is not None:
            trial.fix_hands(hands)
        played = trial.deals_finished
        return cls(
            game,
            rules,
            trial.standing.to_json() if played else None,
            played,
            None if deals is None else whole_number("deals", deals, 1, MAX_DEALS),
            dealer,
            tuple(map(trial.read_hands, hands or ())),
        )

    def read_seat(self, seat: object) -> int:
        """`seat`, if the table has one with that number."""
        return whole_number("seat", seat, 0, self.rules.players - 1)

    def undealt(self, seed: Seed | None, first_dealer: int | None = None) -> AnyGame:
        """A game before its first chance step, with the deals that `new_game` gives for `seed`."""
        source = Source(seed)
        dealer = self.first_dealer if first_dealer is None else first_dealer
        if dealer is None:
            dealer = source.first_dealer(self.rules.players)
        game = game_class(self.game)(self.rules, dealer, source, self.start)
        if self.hands:  # the game numbers its hands from the first deal, so pad for those played
            game.fix_hands(self.hands[:1] * self.played + self.hands)
        return game

    def begin(self, seed: Seed | None) -> AnyGame:
        """A new game with its first deal dealt."""
        game = self.undealt(seed)
        game.take_chances()
        return game

    def play(self, game: AnyGame, action: str) -> None:
        """Make a move. After a deal's last, cut if need be, and deal unless the episode ends."""
        game.move(action)
        if isinstance(game.chance, Tie):
            game.apply(game.copy().take_chances()[0])
        if not self.is_over(game):
            game.take_chances()

    def is_over(self, game: AnyGame) -> bool:
        """Whether `game` has reached the end of the episode."""
        reached = game.deals_finished - self.played == self.deals
        return (reached and not isinstance(game.chance, Tie)) or game.is_over


class EpisodeSeeds:
    """The seeds of an environment's episodes: the one last given, and then those that follow it."""

    def __init__(self, seed: Seed | None) -> None:
        self._source, self._next, self._used = Source(seed), seed, 0

    def next(self, given: Seed | None) -> Seed | None:
        """The next episode's seed, which is `given` unless that is None."""
        if given is not None:
            self._source, self._next, self._used = Source(given), given, 0
        seed, self._used = self._next, self._used + 1
        self._next = self._source.below(2**128, "episode", self._used)
        return seed


def win_shares(result: Json) -> list[float]:
    """Each side's share of the win. In a game cut short, whoever leads has won."""
    return shares(result["winners"] or leaders(result["totals"]), len(result["totals"]))
