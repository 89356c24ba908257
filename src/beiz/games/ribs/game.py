"""A match of Ribs: deals, until the target is reached or the chip deals are played."""

from collections.abc import Mapping
from typing import Any

from beiz.games.base import Game
from beiz.games.events import Hands
from beiz.games.interfaces import Json
from beiz.games.ribs import options
from beiz.games.ribs.deal import Deal
from beiz.games.ribs.options import Rules
from beiz.games.ribs.redeal import redeal, standing_before
from beiz.games.ribs.scoreboard import Scoreboard


class Ribs(Game[Rules, Deal]):
    """Ribs, for four to ten."""

    name = "ribs"
    packet = 2
    standing: Scoreboard
    standing_before = staticmethod(standing_before)
    redeal = staticmethod(redeal)

    @classmethod
    def read_rules(cls, players: object, given: Mapping[str, Any]) -> Rules:
        """Check the options, and fill in the defaults."""
        return options.read_rules(players, given)

    @classmethod
    def catalogue(cls) -> Json:
        """The defaults, choices and limits."""
        return options.catalogue()

    def _new_standing(self) -> Scoreboard:
        return Scoreboard(self.rules)

    def _new_deal(self, number: int, dealer: int, hands: Hands) -> Deal:
        return Deal(self.rules, number, dealer, hands, self.standing.totals())


GAME = Ribs
