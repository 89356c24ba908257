"""A table's actions as numbers and its views as arrays, the same in every adapter."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import cast

import numpy as np

from beiz.games.base import AnyGame
from beiz.games.errors import IllegalAction, MalformedAction, quoted
from beiz.games.interfaces import Rules, View
from beiz.lab.envs.interfaces import ACTIONS, OBSERVATION, RENDER
from beiz.lab.envs.layout import Bytes, Layout, width


class Encoding:
    """The encoding of one game under one set of rules."""

    def __init__(self, game: str, rules: Rules) -> None:
        actions, observation = ACTIONS.load(game), OBSERVATION.load(game)
        self.actions: list[str] = actions.names(rules)
        self.layout: Layout = observation.layout(rules)
        self._numbers = {name: number for number, name in enumerate(self.actions)}
        self._name_of, self._fill = actions.name_of, observation.fill
        self._render = RENDER.load(game).render

    def number(self, action: str) -> int:
        """The number of an action as the game writes it."""
        return self._numbers[self._name_of(action)]

    def read_number(self, number: object) -> int:
        """`number`, if some action has it. A network's output may be an array without axes."""
        if isinstance(number, np.ndarray) and number.shape == ():
            number = number.item()
        if not isinstance(number, int | np.integer) or not 0 <= number < len(self.actions):
            raise MalformedAction(
                "An action is a whole number from 0 to {last}, not {value}.",
                last=len(self.actions) - 1,
                value=quoted(number),
            )
        return int(number)

    def action(self, number: object, legal: Iterable[str]) -> str:
        """The action with this number. Raises `IllegalAction` unless it is in `legal`."""
        number = self.read_number(number)
        name = self.actions[number]
        for action in legal:
            if self._name_of(action) == name:
                return action
        raise IllegalAction(
            "Action {number} ({name}) is not legal here: see the action mask.",
            number=number,
            name=name,
        )

    def observe(self, view: View) -> dict[str, np.ndarray]:
        """A seat's view as its "observation" and "action_mask"."""
        observation: Bytes = np.zeros(self.layout.size, np.uint8)
        self._fill(view, self.layout.fields(observation))
        mask = np.zeros(len(self.actions), np.int8)
        mask[[self.number(action) for action in view["legal_actions"]]] = 1
        return {"observation": observation, "action_mask": mask}

    def observe_public(self, game: AnyGame) -> Bytes:
        """What a spectator sees: the seat fields from seat 0 on, and the shared ones."""
        observation = self.observe({**game.view(None), "seat": 0})["observation"]
        return observation[width(self.layout.own) :]

    def full_state(self, game: AnyGame) -> Bytes:
        """All that any seat sees, in the layout `with_open_hands`."""
        view = game.viewer()
        seen = [
            self.layout.parts(self.observe(view(seat))["observation"])
            for seat in range(game.players)
        ]
        by_seat = [part for each in seen for part in (each["own"], each["seat"][0])]
        return np.concatenate([*by_seat, seen[0]["shared"]])

    def text(self, view: View) -> str:
        """All that a view shows of its deal, and the standing."""
        lines = [self._render(view)]
        if view["seat"] is not None:
            lines.append(" ".join([f"seat {view['seat']} holds:", *view["hand"]]))
        if view["to_act"] is not None:
            lines.append(f"seat {view['to_act']} to act")
        return "\n".join(lines)


encoding_for = cast("Callable[[str, Rules], Encoding]", lru_cache(maxsize=64)(Encoding))
