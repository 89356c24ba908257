"""A table at which the learner has one seat, and the others move by themselves."""

from collections.abc import Callable
from typing import Any, NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from beiz import bots
from beiz.games.base import AnyGame
from beiz.games.chance import Seed, Source
from beiz.games.errors import BadOption, quoted
from beiz.games.interfaces import View
from beiz.lab.envs.encoding import encoding_for
from beiz.lab.envs.episode import Episode, EpisodeSeeds
from beiz.lab.envs.interfaces import FAST
from beiz.lab.envs.layout import Bytes
from beiz.lab.envs.rewards import rewards

Chooser = Callable[[View], str]


class Turn(NamedTuple):
    """What the learner sees next. At the episode's end, `reward` is set and no move is legal."""

    observation: Bytes
    action_mask: NDArray[np.int8]
    reward: float | None = None


class Table(Protocol):
    """Both methods return when it is the learner's turn, or the episode is over."""

    def begin(self, seed: Seed | None, /) -> Turn:
        """Begin the episode that `seed` deals, or with None the next after the last seed's."""

    def play(self, number: int, /) -> Turn:
        """Make the learner's move, which is legal."""


class BotTable:
    """A game under the rules, with bots that each get their own view."""

    def __init__(self, episode: Episode, reward: str, seat: int, opponents: object) -> None:
        self._episode, self._reward, self._seat = episode, reward, seat
        self._encoding = encoding_for(episode.game, episode.rules)
        others = episode.rules.players - 1
        given = opponents if isinstance(opponents, list | tuple) else [opponents] * others
        if len(given) != others:
            raise BadOption(
                "opponents lists the {others} other seats, not {count}.",
                others=others,
                count=len(given),
            )
        self._opponents = [_read_opponent(episode.game, each) for each in given]
        self._choosers: dict[int, Chooser] = {}
        self._seeds = EpisodeSeeds(None)
        self.game: AnyGame = episode.undealt(0)

    def begin(self, seed: Seed | None) -> Turn:
        """Deal the cards of `new_game(seed=seed)`."""
        seed = self._seeds.next(seed)
        self.game, source = self._episode.begin(seed), Source(seed)
        for place, opponent in enumerate(self._opponents, 1):
            seat = (self._seat + place) % self.game.players
            self._choosers[seat] = (
                bots.bot(opponent, seed=source.below(2**63, "opponent", seat)).choose
                if isinstance(opponent, str)
                else opponent
            )
        return self._next_turn()

    def play(self, number: int) -> Turn:
        """Make the learner's move."""
        self._episode.play(self.game, self._encoding.action(number, self.game.legal_actions()))
        return self._next_turn()

    def _next_turn(self) -> Turn:
        episode, game = self._episode, self.game
        while (seat := game.to_act) is not None and seat != self._seat:
            legal = game.legal_actions()
            episode.play(
                game, legal[0] if len(legal) == 1 else self._choosers[seat](game.view(seat))
            )
        reward = rewards(episode, self._reward, game)[self._seat] if seat is None else None
        seen = self._encoding.observe(game.view(self._seat))
        return Turn(seen["observation"], seen["action_mask"], reward)


def _read_opponent(game: str, given: Any) -> str | Chooser:
    levels = bots.levels(game)
    if isinstance(given, str) and given in levels:
        return given
    if callable(choose := getattr(given, "choose", given)) and not isinstance(given, type):
        return choose  # type: ignore[no-any-return]
    raise BadOption(
        "An opponent is one of {levels}, a bot with choose(view) or a function of the view, "
        "not {value}. {fast} plays all the other seats, and cannot be in a list.",
        levels=", ".join(levels),
        value=quoted(given),
        fast=quoted(FAST),
    )


class FastTable:
    """A batch of one table, whose other seats play the fast policy."""

    def __init__(self, game: str, seat: int, options: dict[str, Any]) -> None:
        from beiz.lab.envs.batch import BatchEnv  # only this table needs Numba

        self._batch, self._seat = BatchEnv(game, 1, opponents=FAST, seat=seat, **options), seat
        self._step, self._is_fresh = self._batch.reset(), True

    def begin(self, seed: Seed | None) -> Turn:
        """Deal, unless the batch has done so by itself at the end of the last deal."""
        if seed is not None or not self._is_fresh:
            self._batch.reset(seed)
        step, self._is_fresh = self._step, False
        return Turn(step.observation[0].copy(), step.action_mask[0].copy())

    def play(self, number: int) -> Turn:
        """Make the learner's move."""
        step = self._batch.step([number])
        seen, mask = step.observation[0], step.action_mask[0]
        if step.done[0]:  # the batch already shows another deal
            self._is_fresh = True
            return Turn(
                np.zeros_like(seen), np.zeros_like(mask), float(step.rewards[0, self._seat])
            )
        return Turn(seen.copy(), mask.copy())
