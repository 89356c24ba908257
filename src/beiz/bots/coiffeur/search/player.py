"""The searching player behind `club`, `expert` and the coach. Only its budget varies."""

from dataclasses import replace
from typing import cast

from beiz.bots.appraisal import Appraisal
from beiz.bots.coiffeur.search.budget import Budget
from beiz.bots.coiffeur.search.card_play import appraise_cards
from beiz.bots.coiffeur.search.declaring import appraise_declarations
from beiz.games import new_game
from beiz.games.coiffeur.views import CoiffeurTurn


def appraise_with(budget: Budget, view: CoiffeurTurn, seed: int) -> list[Appraisal]:
    """Every legal action, best first."""
    appraise = appraise_cards if view["deal"]["contract"] else appraise_declarations
    return appraise(view, seed % (1 << 64), budget)


def warm_up_with(budget: Budget) -> None:
    """Compile or load every kernel that this budget uses, by playing one deal."""
    game = new_game("coiffeur", preset="teams-short", seed=0)
    brief = replace(budget, card_worlds=8, declaring_worlds=8, net_cards=min(budget.net_cards, 500))
    while not game.deals_finished and game.to_act is not None:
        view = cast(CoiffeurTurn, game.view(game.to_act))
        game.play(appraise_with(brief, view, 0)[0].action)
