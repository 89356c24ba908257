"""One seat at a table of bots, as a Gymnasium environment."""

from typing import Any

import numpy as np
from gymnasium import Env, spaces
from gymnasium.envs.registration import EnvSpec
from numpy.typing import NDArray

from beiz.games.base import AnyGame
from beiz.games.checks import one_of, whole_number
from beiz.games.errors import BadOption, BeizError
from beiz.lab.envs.encoding import encoding_for
from beiz.lab.envs.episode import Episode
from beiz.lab.envs.interfaces import FAST
from beiz.lab.envs.layout import Bytes
from beiz.lab.envs.rewards import read_reward, reward_bound
from beiz.lab.envs.single_seat import BotTable, FastTable, Table, Turn

RENDER_MODES = ("ansi", "human")
_LARGEST_SEED = 2**64 - 1


class GymEnv(Env):  # type: ignore[misc]
    """Made by `beiz.lab.gym_env`. A step is the learner's move and the others' answers."""

    metadata = {"render_modes": list(RENDER_MODES), "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        game: str,
        *,
        opponents: object = "book",
        seat: int = 0,
        seed: int | None = None,
        reward: str | None = None,
        render_mode: str | None = None,
        **options: Any,
    ) -> None:
        given = {"game": game, "opponents": opponents, "seat": seat, "seed": seed, "reward": reward}
        self.spec = EnvSpec("Beiz-v0", "beiz.lab:gym_env", kwargs=given | options)
        is_fast = isinstance(opponents, str) and opponents == FAST
        episode = Episode.read(game, {"deals": 1} | options if is_fast else options)
        self.seat, reward = episode.read_seat(seat), read_reward(episode, reward)
        self.render_mode = render_mode and one_of("render_mode", render_mode, RENDER_MODES)
        self._table: Table
        if not is_fast:
            self._table = BotTable(episode, reward, self.seat, opponents)
        elif render_mode or episode.hands or episode.deals != 1 or reward == "win":
            raise BadOption(
                "Fast opponents play single deals, without hands, render_mode or the reward 'win'. "
                "For those, choose other opponents, such as 'book'."
            )
        else:
            self._table = FastTable(game, self.seat, options | {"reward": reward})
            self.metadata = {"render_modes": []}
        self._encoding = encoding_for(game, episode.rules)
        self._forfeit = -reward_bound(episode, reward)
        self._first_seed = _read_seed(seed)
        self._turn: Turn | None = None
        self.layout, self.actions = self._encoding.layout, list(self._encoding.actions)
        self.observation_space = spaces.Box(0, self.layout.high, dtype=np.uint8)
        self.action_space = spaces.Discrete(len(self.actions))

    @property
    def game(self) -> AnyGame:
        """The running game, hidden cards and all."""
        if not isinstance(self._table, BotTable):
            raise NoGame(
                "Fast opponents play without a game object. Choose others, such as 'book'."
            )
        if self._turn is None:
            raise NoGame("Call reset() first.")
        return self._table.game

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are legal now, as sb3-contrib's MaskablePPO asks for it."""
        return self._latest_turn().action_mask.astype(np.bool_)

    def reset(
        self, *, seed: int | None = None, options: object = None
    ) -> tuple[Bytes, dict[str, Any]]:
        """Begin an episode. Later resets follow from the last seed given."""
        seed = self._first_seed if seed is None else _read_seed(seed)
        super().reset(seed=seed)
        self._first_seed = None
        return self._show(self._table.begin(seed))

    def step(self, action: Any) -> tuple[Bytes, float, bool, bool, dict[str, Any]]:
        """Make a move. An illegal one ends the episode, with a reward that no play falls below."""
        turn = self._latest_turn()
        if turn.reward is not None:
            raise BeizError("The episode is over. Call reset().")
        number = self._encoding.read_number(action)
        if is_legal := bool(turn.action_mask[number]):
            turn = self._table.play(number)
        else:  # Gymnasium's own checks, and agents that know no masks, play such moves
            turn = Turn(turn.observation.copy(), np.zeros_like(turn.action_mask), self._forfeit)
        observation, info = self._show(turn)
        info["illegal"] = not is_legal
        return observation, turn.reward or 0.0, turn.reward is not None, False, info

    def render(self) -> str | None:
        """The table as the learner sees it: printed for "human", and returned for "ansi"."""
        if self.render_mode is None:
            return None
        text = self._encoding.text(self.game.view(self.seat))
        if self.render_mode == "ansi":
            return text
        print(text, end="\n\n")
        return None

    def _latest_turn(self) -> Turn:
        if self._turn is None:
            raise BeizError("Call reset() first.")
        return self._turn

    def _show(self, turn: Turn) -> tuple[Bytes, dict[str, Any]]:
        self._turn = turn
        if self.render_mode == "human":
            self.render()
        return turn.observation, {"action_mask": turn.action_mask.copy()}


class NoGame(BeizError, AttributeError):
    """There is no game to show. Wrappers that look for the attribute then pass over it."""


def _read_seed(seed: object) -> int | None:
    return None if seed is None else whole_number("seed", seed, 0, _LARGEST_SEED)
