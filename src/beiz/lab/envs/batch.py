"""Single deals at thousands of tables, stepped together on the bots' kernels."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from beiz.games.chance import Seed, Source
from beiz.games.checks import one_of, whole_number
from beiz.games.errors import BadOption, IllegalAction, MalformedAction
from beiz.lab.envs.batch_arrays import BatchArrays, first_illegal, pick_legal
from beiz.lab.envs.encoding import encoding_for
from beiz.lab.envs.episode import Episode
from beiz.lab.envs.interfaces import BATCH, FAST, OPPONENTS
from beiz.lab.envs.layout import Bytes

MAX_TABLES = 1_000_000
_MASK_ENTRIES_A_WORD = 8


class Step(NamedTuple):
    """What the seat to act sees at each table.

    Where `done` is set, `rewards` belong to the finished deal and the rest to the next one. The
    arrays are read-only, and the next step overwrites them: copy what you keep.
    """

    observation: Bytes
    action_mask: NDArray[np.int8]
    to_act: NDArray[np.int64]
    rewards: NDArray[np.float32]
    done: NDArray[np.bool_]


class BatchEnv:
    """Made by `beiz.lab.batch_env`. Its arrays are those of the AEC environment with `deals=1`."""

    def __init__(
        self,
        game: str,
        tables: int,
        *,
        seed: Seed | None = None,
        reward: str = "deal",
        opponents: str | None = None,
        seat: int | None = None,
        **options: Any,
    ) -> None:
        episode = Episode.read(game, {"deals": 1} | options)
        if episode.hands or episode.deals != 1:
            raise BadOption("A batch shuffles its own cards, and plays single deals.")
        self.tables = whole_number("tables", tables, 1, MAX_TABLES)
        if opponents is None and seat is not None:
            raise BadOption("Without opponents you play every seat. Add opponents='fast'.")
        if opponents is not None:
            one_of("opponents", opponents, (FAST,))
        self._seat = episode.read_seat(0 if seat is None else seat)
        encoding = encoding_for(game, episode.rules)
        self.layout, self.actions = encoding.layout, list(encoding.actions)
        blank = encoding.observe(episode.undealt(0).view(0))["observation"]
        self._arrays = arrays = self._new_arrays(blank)
        by_score = one_of("reward", reward, ("deal", "score")) == "score"
        self._deals = BATCH.load(game).DealBatch(episode, arrays, by_score=by_score)
        self._others = OPPONENTS.load(game).FastPolicy(episode, self._deals) if opponents else None
        self._rng = _generator(seed)
        mask = arrays.mask[:, : len(self.actions)]
        shown: list[Any] = [arrays.observation, mask, arrays.to_act, arrays.rewards, arrays.done]
        self._step = Step(*map(_read_only, shown))
        self._dealt = False

    def reset(self, seed: Seed | None = None) -> Step:
        """Deal anew at every table."""
        if seed is not None:
            self._rng = _generator(seed)
        self._arrays.rewards[:] = self._arrays.done[:] = 0
        self._deals.reset(self._rng.integers(2**62, size=self.tables))
        self._dealt = True
        return self._after_others()

    def step(self, actions: ArrayLike) -> Step:
        """Make your move at each table. If any is illegal, this raises and changes nothing."""
        self._check_dealt()
        given = np.asarray(actions)
        if given.shape != (self.tables,) or given.dtype.kind not in "iu":
            raise MalformedAction(
                "The actions are {tables} whole numbers, one for each table.", tables=self.tables
            )
        numbers = np.require(given, np.int64, ["C", "W"])
        if (table := first_illegal(self._arrays.mask, numbers)) >= 0:
            raise IllegalAction(
                "Action {number} is not legal at table {table}: see the action mask.",
                number=int(given[table]),
                table=table,
            )
        self._arrays.rewards.fill(0)
        self._arrays.done.fill(False)
        self._deals.step(numbers)
        return self._after_others()

    def random_actions(self) -> NDArray[np.int64]:
        """A uniformly random legal action for each table."""
        self._check_dealt()
        actions = np.empty(self.tables, np.int64)
        draws = self._rng.random(self.tables, np.float32)
        pick_legal(self._arrays.mask_words, draws, actions)
        return actions

    def _after_others(self) -> Step:
        # Every seat moves in every deal, so no table finishes two deals in one step.
        if self._others:
            self._others.play_until(self._seat)
        return self._step

    def _check_dealt(self) -> None:
        if not self._dealt:
            raise IllegalAction("Call reset() first.")

    def _new_arrays(self, blank: Bytes) -> BatchArrays:
        tables, players, parts = self.tables, self.layout.players, self.layout.parts(blank)
        words = np.zeros((tables, -(-len(self.actions) // _MASK_ENTRIES_A_WORD)), np.int64)
        return BatchArrays(
            own=np.zeros((tables, players, parts["own"].size), np.uint8),
            seat=np.zeros((tables, *parts["seat"].shape), np.uint8),
            shared=np.zeros((tables, parts["shared"].size), np.uint8),
            blank_seat=parts["seat"].copy(),
            blank_shared=parts["shared"].copy(),
            observation=np.zeros((tables, blank.size), np.uint8),
            mask=words.view(np.int8),
            mask_words=words,
            to_act=np.zeros(tables, np.int64),
            rewards=np.zeros((tables, players), np.float32),
            done=np.zeros(tables, np.bool_),
        )


def _generator(seed: Seed | None) -> np.random.Generator:
    return np.random.default_rng(Source(seed).below(2**128, "batch", 0))


def _read_only(array: NDArray[Any]) -> NDArray[Any]:
    view = array.view()
    view.flags.writeable = False
    return view
