"""What each move would have made with the cards as they really lay."""

from collections.abc import Sequence

import numpy as np

from beiz.bots.coiffeur.kernels.bits import Ints, loop, scramble
from beiz.bots.coiffeur.kernels.rules import Position, Terms, after, opening, replay
from beiz.bots.coiffeur.kernels.terms import bits_of, terms_of
from beiz.bots.coiffeur.learned.playout_policy import Policy, playout
from beiz.bots.coiffeur.learned.tables import policy_of
from beiz.bots.coiffeur.search.hidden_cards import cards_played
from beiz.bots.coiffeur.slate_value.payoffs import CARD_POINTS
from beiz.bots.coiffeur.solver.alpha_beta import Notes, notes_for, solve
from beiz.coach.interfaces import Hindsight
from beiz.games.base import AnyGame
from beiz.games.coiffeur.cards import DEAL_POINTS, INDEX, PACK

SOLVED_CARDS = 24  # with more cards left, solving every move can take seconds
PLAYOUTS = 200
MARGIN = 3  # card points by which playouts must favour another move


def look_back(game: AnyGame, played: Sequence[str], seed: int) -> Hindsight:
    """Exact once few cards are left, and before that as the bots would usually play it out."""
    view = game.view(game.to_act)
    hands = np.array([bits_of(game.view(seat)["hand"]) for seat in range(game.players)])
    deal, key = view["deal"], seed % (1 << 61)
    if deal["contract"] is None:
        return _usual(_contracts(game, view["seat"], hands, key), played[0])

    terms = terms_of(game.rules, deal["contract"], deal["declarer"])
    gone = cards_played(view)
    position, left = replay(terms, gone), len(PACK) - len(gone)
    cards = np.array([INDEX[action.split()[1]] for action in view["legal_actions"]])
    exact = left <= SOLVED_CARDS
    outcomes = np.empty((len(cards), 1 if exact else PLAYOUTS), dtype=np.int64)
    if exact:
        _solve_each(terms, position, cards, hands, notes_for(terms, left), outcomes)
    else:
        policy = policy_of(game.rules, deal["contract"])
        _play_each(terms, policy, position, cards, hands, key, outcomes)
    made = CARD_POINTS[outcomes].mean(axis=1)
    declares = game.side_of(view["seat"]) == game.side_of(deal["declarer"])
    ours = (made if declares else DEAL_POINTS - made).tolist()
    points = dict(zip(view["legal_actions"], ours, strict=True))
    if not exact:
        return _usual(points, played[0])
    best = max((played[0], *points), key=points.__getitem__)
    return Hindsight("perfect", best, points[best], points[played[0]])


def _usual(points: dict[str, float], played: str) -> Hindsight:
    best = max(points, key=points.__getitem__)
    if played not in points:  # a pass
        return Hindsight("usual", best, round(points[best]), None)
    if points[best] < points[played] + MARGIN:
        best = played
    return Hindsight("usual", best, round(points[best]), round(points[played]))


def _contracts(game: AnyGame, seat: int, hands: Ints, key: int) -> dict[str, float]:
    """What each declaration would make."""
    named = {action: action.split()[-1] for action in game.legal_actions() if action != "pass"}
    made, outcomes = {}, np.empty(PLAYOUTS, dtype=np.int64)
    for name in dict.fromkeys(named.values()):
        _play_deal(
            terms_of(game.rules, name, seat), policy_of(game.rules, name), hands, key, outcomes
        )
        made[name] = float(CARD_POINTS[outcomes].mean())
    return {action: made[name] for action, name in named.items()}


@loop
def _play_deal(terms: Terms, policy: Policy, hands: Ints, key: int, outcomes: Ints) -> None:
    for run in range(len(outcomes)):
        outcomes[run] = playout(terms, policy, opening(terms), hands, scramble(key + run))


@loop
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


@loop
def _solve_each(
    terms: Terms, position: Position, cards: Ints, hands: Ints, notes: Notes, outcomes: Ints
) -> None:
    for option in range(len(cards)):
        outcomes[option, 0] = solve(terms, after(terms, position, cards[option]), hands, notes)
