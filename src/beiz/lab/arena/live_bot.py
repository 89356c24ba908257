"""Any bot in a seat outside a match: in the terminal, or at a live table."""

import sys
from pathlib import Path

from beiz.games.chance import Seed, Source
from beiz.games.errors import BadOption, quoted
from beiz.games.interfaces import View
from beiz.lab.arena.entrants import bot_id, partners, warmed_entrants
from beiz.lab.arena.runner import SEED_LIMIT, BotRunner, Chooser


class LiveBot:
    """As in a match, it is made anew for each deal, and is not asked for a forced move."""

    def __init__(self, game: str, name: str, seed: Seed | None = None) -> None:
        if len(partners(name)) > 1:
            raise BadOption("{name} is two bots, and a seat takes one.", name=quoted(name))
        if str(Path.cwd()) not in sys.path:  # where a researcher's own module most likely is
            sys.path.append(str(Path.cwd()))
        self.name = name
        (self._entrant,) = warmed_entrants(game, bot_id(game, name))
        self._runner, self._seeds = BotRunner(), Source(seed)
        self._of_deal: tuple[int, Chooser] | None = None

    def choose(self, view: View) -> str:
        """Its action, which may be illegal. Raises `BotFailed`."""
        if len(view["legal_actions"]) == 1:
            return str(view["legal_actions"][0])
        deal = view["deal"]["number"]
        if self._of_deal is None or self._of_deal[0] != deal:
            seed = self._seeds.below(SEED_LIMIT, "deal", deal)
            self._of_deal = deal, self._runner.start(self._entrant, seed)
        return self._of_deal[1](view).action

    def close(self) -> None:
        """End its program, if it is one."""
        self._runner.close()
