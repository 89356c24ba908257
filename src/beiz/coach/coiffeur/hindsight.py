"""What each move would have made with the cards as they really lay."""

from collections.abc import Sequence
from typing import cast

import numpy as np

from beiz.bots.coiffeur.kernels.bits import Ints, compiled, scramble
from beiz.bots.coiffeur.kernels.rules import Position, Terms, after, opening, replay
from beiz.bots.coiffeur.kernels.terms import bits_of, terms_of
from beiz.bots.coiffeur.learned.playout_policy import playout
from beiz.bots.coiffeur.learned.policy_weights import Policy
from beiz.bots.coiffeur.learned.tables import policy_of
from beiz.bots.coiffeur.search.hidden_cards import cards_played
from beiz.bots.coiffeur.slate_value.payoffs import CARD_POINTS
from beiz.bots.coiffeur.solver.alpha_beta import Workspace, new_workspace, solve
from beiz.bots.coiffeur.views import declared_in
from beiz.coach.interfaces import Hindsight
from beiz.games.base import AnyGame
from beiz.games.coiffeur.cards import DEAL_POINTS, INDEX, PACK
from beiz.games.coiffeur.views import CoiffeurTurn

SOLVED_CARDS = 24  # with more cards left, solving every move can take seconds
PLAYOUTS = 200
MARGIN = 3  # card points by which playouts must favour another move


def look_back(game: AnyGame, played: Sequence[str], seed: int) -> Hindsight:
    """Exact once few cards are left. Before that, the mean of playouts by the bots' policy."""
    view = cast(CoiffeurTurn, game.view(game.to_act))
    hands = np.array([bits_of(game.view(seat)["hand"]) for seat in range(game.players)])
    key = seed % (1 << 61)
    if view["deal"]["contract"] is None:
        return _by_playouts(_points_by_declaration(game, view["seat"], hands, key), played[0])

    declared = declared_in(view)
    terms = terms_of(game.rules, declared.contract, declared.declarer)
    gone = cards_played(view)
    position, left = replay(terms, gone), len(PACK) - len(gone)
    cards = np.array([INDEX[action.split()[1]] for action in view["legal_actions"]])
    exact = left <= SOLVED_CARDS
    outcomes = np.empty((len(cards), 1 if exact else PLAYOUTS), dtype=np.int64)
    if exact:
        _solve_each(terms, position, cards, hands, new_workspace(terms, left), outcomes)
    else:
        policy = policy_of(game.rules, declared.contract)
        _play_each(terms, policy, position, cards, hands, key, outcomes)
    made = CARD_POINTS[outcomes].mean(axis=1)
    declares = game.side_of(view["seat"]) == game.side_of(declared.declarer)
    ours = (made if declares else DEAL_POINTS - made).tolist()
    points = dict(zip(view["legal_actions"], ours, strict=True))
    if not exact:
        return _by_playouts(points, played[0])
    best = max((played[0], *points), key=points.__getitem__)
    return Hindsight("perfect", best, points[best], points[played[0]])


def _by_playouts(points: dict[str, float], played: str) -> Hindsight:
    best = max(points, key=points.__getitem__)
    if played not in points:  # a pass
        return Hindsight("usual", best, round(points[best]), None)
    if points[best] < points[played] + MARGIN:
        best = played
    return Hindsight("usual", best, round(points[best]), round(points[played]))


def _points_by_declaration(game: AnyGame, seat: int, hands: Ints, key: int) -> dict[str, float]:
    """What each declaration would make."""
    named = {action: action.split()[-1] for action in game.legal_actions() if action != "pass"}
    made, outcomes = {}, np.empty(PLAYOUTS, dtype=np.int64)
    for name in dict.fromkeys(named.values()):
        _play_deal(
            terms_of(game.rules, name, seat), policy_of(game.rules, name), hands, key, outcomes
        )
        made[name] = float(CARD_POINTS[outcomes].mean())
    return {action: made[name] for action, name in named.items()}


@compiled
def _play_deal(terms: Terms, policy: Policy, hands: Ints, key: int, outcomes: Ints) -> None:
    for run in range(len(outcomes)):
        outcomes[run] = playout(terms, policy, opening(terms), hands, scramble(key + run))


@compiled
def _play_each(
    terms: Terms,
    policy: Policy,
    position: Position,
    cards: Ints,
    hands: Ints,
    key: int,
    outcomes: Ints,
) -> None:
    for option in range(len(cards)):
        start = after(terms, position, cards[option])
        for run in range(outcomes.shape[1]):
            outcomes[option, run] = playout(terms, policy, start, hands, scramble(key + run))


@compiled
def _solve_each(
    terms: Terms, position: Position, cards: Ints, hands: Ints, workspace: Workspace, outcomes: Ints
) -> None:
    for option in range(len(cards)):
        outcomes[option, 0] = solve(terms, after(terms, position, cards[option]), hands, workspace)
