"""The games as PettingZoo AEC environments."""

from typing import Any, ClassVar

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from beiz.games.base import AnyGame
from beiz.games.chance import Seed
from beiz.games.checks import one_of
from beiz.games.errors import BeizError
from beiz.lab.envs.encoding import encoding_for
from beiz.lab.envs.episode import Episode, EpisodeSeeds
from beiz.lab.envs.layout import Bytes
from beiz.lab.envs.rewards import read_reward, rewards

RENDER_MODES = ("ansi", "human")


class Environment(AECEnv):  # type: ignore[misc]
    """Seat `n` is the agent "player_n". `game` is the game being played, hidden cards and all."""

    metadata: ClassVar[dict[str, Any]] = {
        "render_modes": list(RENDER_MODES),
        "is_parallelizable": False,
    }

    def __init__(
        self,
        game: str,
        *,
        seed: Seed | None = None,
        reward: str | None = None,
        render_mode: str | None = None,
        **options: Any,
    ) -> None:
        super().__init__()
        self._episode = Episode.read(game, options)
        self._reward = read_reward(self._episode, reward)
        self._encoding = encoding_for(game, self._episode.rules)
        self._seeds = EpisodeSeeds(seed)
        self._game: AnyGame | None = None
        self.metadata = self.metadata | {"name": f"beiz_{game}_v0"}  # type: ignore[misc]
        self.render_mode = render_mode and one_of("render_mode", render_mode, RENDER_MODES)
        self.layout, self.actions = self._encoding.layout, list(self._encoding.actions)
        self.possible_agents = [f"player_{seat}" for seat in range(self._episode.rules.players)]
        count = len(self.actions)
        self.action_spaces = {agent: spaces.Discrete(count) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, self.layout.high, dtype=np.uint8),
                action_mask=spaces.Box(0, 1, (count,), np.int8),
            )
            for agent in self.possible_agents
        }
        self.state_layout = self.layout.with_open_hands
        self.state_space = spaces.Box(0, self.state_layout.high, dtype=np.uint8)

    @property
    def game(self) -> AnyGame:
        """The running game."""
        if self._game is None:
            raise BeizError("Call reset() first.")
        return self._game

    def observation_space(self, agent: str) -> Any:
        """A dictionary of "observation" and "action_mask"."""
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        """One number for each name in `actions`."""
        return self.action_spaces[agent]

    def reset(self, seed: Seed | None = None, options: object = None) -> None:
        """Deal the cards of `new_game(seed=seed)`. Later resets follow from the last seed given."""
        self._game = self._episode.begin(self._seeds.next(seed))
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._select_agent()

    def observe(self, agent: str) -> dict[str, np.ndarray]:
        """What `agent` sees. Its mask is all zeros unless it is to move."""
        return self._encoding.observe(self.game.view(self.possible_agents.index(agent)))

    def state(self) -> Bytes:
        """The whole table with every hidden card, for a central critic. Seat 0 comes first."""
        return self._encoding.full_state(self.game)

    def step(self, action: Any) -> None:
        """Make the selected agent's move. An illegal one raises, and changes nothing."""
        game = self.game
        if not self.agents:
            raise BeizError("The episode is over. Call reset().")
        if self.terminations[self.agent_selection]:
            self._was_dead_step(action)
            return
        self._episode.play(game, self._encoding.action(action, game.legal_actions()))
        if self._episode.is_over(game):
            paid = rewards(self._episode, self._reward, game)
            self.rewards = dict(zip(self.agents, paid, strict=True))
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()
        self._select_agent()

    def render(self) -> str | None:
        """The table as the seat to move sees it: printed for "human", else returned."""
        text = self._encoding.text(self.game.view(self.game.to_act))
        if self.render_mode != "human":
            return text
        print(text, end="\n\n")
        return None

    def close(self) -> None:
        """There is nothing to release."""

    def _select_agent(self) -> None:
        self.agent_selection = self.possible_agents[self.game.to_act or 0]
        if self.render_mode == "human":
            self.render()
