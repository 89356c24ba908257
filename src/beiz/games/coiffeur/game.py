"""A game of Coiffeur: deals, until every side has filled every row."""

from collections.abc import Mapping
from typing import Any

from beiz.games.base import Game
from beiz.games.coiffeur import options
from beiz.games.coiffeur.deal import Deal
from beiz.games.coiffeur.options import Rules
from beiz.games.coiffeur.redeal import redeal, standing_before
from beiz.games.coiffeur.slate import Slate
from beiz.games.events import Hands
from beiz.games.interfaces import Json


class Coiffeur(Game[Rules, Deal]):
    """Coiffeur-Schieber Jass."""

    name = "coiffeur"
    packet = 3
    standing: Slate
    standing_before = staticmethod(standing_before)
    redeal = staticmethod(redeal)

    @classmethod
    def read_rules(cls, players: object, given: Mapping[str, Any]) -> Rules:
        """Check the options, and take the rest from the preset."""
        return options.check_playable(options.read_rules(players, given))

    @classmethod
    def read_rules_for_scoring(cls, players: object, given: Mapping[str, Any]) -> Rules:
        """The same for a slate with real cards, whose rows need no contracts."""
        return options.read_rules(players, given)

    @classmethod
    def default_options(cls) -> Json:
        """Every option with its default, those that rules leave out while unset included."""
        return super().default_options() | options.UNSET

    @classmethod
    def catalogue(cls) -> Json:
        """The presets, choices and limits."""
        return options.catalogue()

    def _new_standing(self) -> Slate:
        return Slate(self.rules)

    def _new_deal(self, number: int, dealer: int, hands: Hands) -> Deal:
        open_rows = [self.standing.open_rows(side) for side in range(self.sides)]
        return Deal(self.rules, number, dealer, hands, open_rows)


GAME = Coiffeur
