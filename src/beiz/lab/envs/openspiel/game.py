"""OpenSpiel's game, state and observer."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

import numpy as np
import pyspiel

from beiz.games.chance import Source
from beiz.games.errors import BadOption
from beiz.games.events import Shuffle
from beiz.games.interfaces import Json
from beiz.lab.envs.encoding import encoding_for
from beiz.lab.envs.episode import Episode
from beiz.lab.envs.interfaces import ACTIONS, OBSERVATION
from beiz.lab.envs.openspiel import parameters
from beiz.lab.envs.openspiel.stepper import Stepper
from beiz.lab.envs.rewards import most_deals, reward_bound, rewards

_CHANCE, _TERMINAL = int(pyspiel.PlayerId.CHANCE), int(pyspiel.PlayerId.TERMINAL)


class Game(pyspiel.Game):  # type: ignore[misc]
    """One of our games under one set of options."""

    def __init__(self, episode: Episode, reward: str, given: Json) -> None:
        rules = episode.rules
        _, moves = ACTIONS.load(episode.game).length_limits(rules)
        deals, max_utility = most_deals(episode), reward_bound(episode, reward)
        self.encoding = encoding_for(episode.game, rules)
        info = pyspiel.GameInfo(
            num_distinct_actions=len(self.encoding.actions),
            max_chance_outcomes=len(set(rules.pack)) + rules.players,
            num_players=rules.players,
            min_utility=-max_utility,
            max_utility=max_utility,
            utility_sum=0.0,
            max_game_length=deals * moves,
        )
        super().__init__(_game_type(episode.game, single_deal=episode.deals == 1), info, given)
        self.episode, self.reward = episode, reward
        self._max_chance_nodes = 1 + deals * (len(rules.pack) + rules.sides)
        self._initial = Stepper(episode)

    def __reduce__(self) -> tuple[Any, ...]:
        return Game, (self.episode, self.reward, self.get_parameters())

    def new_initial_state(self) -> "State":
        """The state before the first chance step."""
        return State(self, self._initial.__deepcopy__(None))

    def max_chance_nodes_in_history(self) -> int:
        """One for the dealer, and for each deal its cards and a cut."""
        return self._max_chance_nodes

    def make_py_observer(self, kind: Any = None, params: Any = None) -> "Observer":
        """An observer of a seat's view or of the public one, with perfect recall or without."""
        if not isinstance(kind, pyspiel.IIGObservationType):
            kind, params = pyspiel.IIGObservationType(perfect_recall=False), kind or params
        private = pyspiel.PrivateInfoType
        if params or not kind.public_info or kind.private_info == private.ALL_PLAYERS:
            raise BadOption(
                "An observation is all that one seat sees, or all that is public, "
                "and has no parameters."
            )
        return Observer(self, recall=kind.perfect_recall, public=kind.private_info == private.NONE)


class State(pyspiel.State):  # type: ignore[misc]
    """A moment of an episode. `stepper.game` is the Beiz game, for its views and its record."""

    def __init__(self, game: Game, stepper: Stepper) -> None:
        super().__init__(game)
        self.stepper = stepper

    def __reduce__(self) -> tuple[Any, ...]:
        return _state_after, (self.get_game(), self.history())

    def current_player(self) -> int:
        """The seat to move, or OpenSpiel's number for chance or for the end."""
        seat = self.stepper.game.to_act
        return seat if seat is not None else _TERMINAL if self.stepper.is_over else _CHANCE

    def is_terminal(self) -> bool:
        """Whether the episode is over."""
        return self.stepper.is_over

    def chance_outcomes(self) -> list[tuple[int, float]]:
        """Each outcome with its probability."""
        weights = self.stepper.chance_weights()
        total = sum(weights.values())
        return [(outcome, weight / total) for outcome, weight in weights.items()]

    def returns(self) -> list[float]:
        """Each seat's reward, which is 0 until the end."""
        stepper = self.stepper
        if not stepper.is_over:
            return [0.0] * stepper.game.players
        return rewards(stepper.episode, self.get_game().reward, stepper.game)

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "State":
        """A state that `player` cannot tell from this one, drawn uniformly."""
        stepper, source = self.stepper, Source(repr(sampler()))
        if stepper.game.to_act is not None:
            steps = list(stepper.redealt(stepper.game.view(player), source))
        elif stepper.drawn and isinstance(stepper.game.chance, Shuffle):
            # Nobody looks at a card until all are dealt.
            pack = source.shuffled(stepper.episode.rules.pack, "deal", 0)
            steps = [stepper.cards.index(card) for card in pack[: len(stepper.drawn)]]
        else:
            steps = []
        kept = self.history()[: self.move_number() - len(steps)]
        return _state_after(self.get_game(), kept + steps)

    def _legal_actions(self, player: int) -> list[int]:
        return sorted(map(self.stepper.encoding.number, self.stepper.game.legal_actions()))

    def _apply_action(self, action: int) -> None:
        self.stepper.advance(action)

    def _action_to_string(self, player: int, action: int) -> str:
        stepper = self.stepper
        return (
            stepper.outcome_name(action) if player == _CHANCE else stepper.encoding.actions[action]
        )

    def __str__(self) -> str:
        stepper, game = self.stepper, self.stepper.game
        if not stepper.has_dealer:
            return "no dealer yet"
        lines = [stepper.encoding.text(game.view(None))]
        if game.to_act is not None:
            lines.append(str(game.record()["deals"][-1]))
        return "\n".join([*lines, *map(stepper.outcome_name, stepper.drawn)])


def _state_after(game: Game, history: list[int]) -> State:
    state = game.new_initial_state()
    for number in history:
        state.apply_action(number)
    return state


class Observer:
    """A view as text and as a tensor. The tensor recalls all of one deal, but no more.

    The `public` view is a spectator's, and the same for every player.
    """

    def __init__(self, game: Game, *, recall: bool, public: bool) -> None:
        self._recall, self._public = recall, public
        layout = replace(game.encoding.layout, own={}) if public else game.encoding.layout
        has_tensor = not recall or game.episode.deals == 1
        self.tensor = np.zeros(layout.size, np.float32) if has_tensor else None
        parts = {} if self.tensor is None else layout.parts(self.tensor)
        self.dict = {name: part for name, part in parts.items() if part.size}

    def set_from(self, state: State, player: int) -> None:
        """Fill `tensor`, and so `dict`."""
        if self.tensor is None:
            return
        game, encoding = state.stepper.game, state.stepper.encoding
        if self._public:
            self.tensor[:] = encoding.observe_public(game)
        else:
            self.tensor[:] = encoding.observe(game.view(player))["observation"]

    def string_from(self, state: State, player: int) -> str:
        """The view as text."""
        stepper = state.stepper
        view = stepper.game.view(None if self._public else player)
        return stepper.public_history * self._recall + stepper.encoding.text(view)


def register() -> None:
    """Register each game that has an observation, once."""
    for name in OBSERVATION.games:
        if f"beiz_{name}" not in pyspiel.registered_names():
            pyspiel.register_game(_game_type(name, single_deal=True), _loader(name))


def _loader(name: str) -> type[Game]:
    # OpenSpiel releases the loader after Python has shut down. Freeing a function then would
    # crash, so the loader is a class.
    class Loaded(Game):
        def __init__(self, given: Json) -> None:
            super().__init__(*parameters.read(name, given))

    return Loaded


def _game_type(name: str, *, single_deal: bool) -> Any:
    kind, seats = pyspiel.GameType, parameters.table_sizes(name)
    return kind(
        short_name=f"beiz_{name}",
        long_name=f"Beiz {name.title()}",
        dynamics=kind.Dynamics.SEQUENTIAL,
        chance_mode=kind.ChanceMode.EXPLICIT_STOCHASTIC,
        information=kind.Information.IMPERFECT_INFORMATION,
        utility=kind.Utility.ZERO_SUM,
        reward_model=kind.RewardModel.TERMINAL,
        max_num_players=max(seats),
        min_num_players=min(seats),
        provides_information_state_string=True,
        provides_information_state_tensor=single_deal,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=parameters.defaults(name),
    )
