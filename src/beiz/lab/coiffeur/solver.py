"""The exact result of each legal card when all hands are open."""

from typing import cast

import numpy as np

from beiz.bots.coiffeur.kernels.rules import MATCH, NO_TRICK, replay
from beiz.bots.coiffeur.kernels.terms import bits_of, terms_of
from beiz.bots.coiffeur.search.hidden_cards import cards_played
from beiz.bots.coiffeur.slate_value.payoffs import scores
from beiz.bots.coiffeur.solver import alpha_beta
from beiz.bots.coiffeur.views import declared_in
from beiz.games.base import AnyGame
from beiz.games.coiffeur import deal
from beiz.games.coiffeur.cards import INDEX, PACK
from beiz.games.coiffeur.views import CoiffeurTurn
from beiz.games.errors import BadOption
from beiz.games.interfaces import Json

_SWEEPS = {MATCH: deal.MATCH, NO_TRICK: deal.NO_TRICK}


def solve(game: AnyGame) -> list[Json]:
    """Each legal card, best first for its player, with what the declarer's side will write."""
    view = cast(CoiffeurTurn, game.view(game.to_act))
    if view["deal"]["contract"] is None:
        raise BadOption("The solver needs a contract. Play a declaration first, on game.copy().")
    declared, gone = declared_in(view), cards_played(view)
    terms = terms_of(game.rules, declared.contract, declared.declarer)
    hands = np.array([bits_of(game.view(seat)["hand"]) for seat in range(game.players)])
    workspace = alpha_beta.new_workspace(terms, len(PACK) - len(gone))
    outcomes = {}
    for action in view["legal_actions"]:
        position = replay(terms, np.append(gone, INDEX[action.split()[1]]))
        outcomes[action] = alpha_beta.solve(terms, position, hands, workspace)
    declares = game.side_of(view["seat"]) == game.side_of(declared.declarer)
    written = scores(game.rules).tolist()
    return [
        {"action": action, "written": written[outcome], "sweep": _SWEEPS.get(outcome)}
        for action, outcome in sorted(outcomes.items(), key=lambda pair: pair[1], reverse=declares)
    ]
