"""Three ways to finish a deal after each card. All give the outcomes by card and world."""

from typing import NamedTuple

import numpy as np

from beiz.bots.coiffeur.kernels.bits import Ints, compiled, scramble
from beiz.bots.coiffeur.kernels.history import History, history_of, noting
from beiz.bots.coiffeur.kernels.rules import Position, Terms, after, outcome_of, replay
from beiz.bots.coiffeur.kernels.terms import terms_of
from beiz.bots.coiffeur.learned.playout_policy import playout
from beiz.bots.coiffeur.learned.policy_weights import Policy
from beiz.bots.coiffeur.network.model import Net
from beiz.bots.coiffeur.network.play import play_by_net
from beiz.bots.coiffeur.search.hidden_cards import cards_played
from beiz.bots.coiffeur.solver.alpha_beta import Workspace, clear_table, new_workspace, solve
from beiz.bots.coiffeur.views import declared_in
from beiz.games.coiffeur.options import Rules
from beiz.games.coiffeur.views import CoiffeurTurn

SOLVED_ENDING = 12  # cards


class Start(NamedTuple):
    """The deal so far."""

    terms: Terms
    position: Position
    history: History


def start_of(view: CoiffeurTurn, rules: Rules) -> Start:
    declared, played = declared_in(view), cards_played(view)
    terms = terms_of(rules, declared.contract, declared.declarer)
    return Start(terms, replay(terms, played), history_of(terms, played))


def by_tables(start: Start, policy: Policy, cards: Ints, worlds: Ints, key: int) -> Ints:
    outcomes = np.empty((len(cards), len(worlds)), dtype=np.int64)
    _by_tables(start.terms, policy, start.position, cards, worlds, key, outcomes)
    return outcomes


def by_net(start: Start, net: Net, cards: Ints, worlds: Ints, key: int) -> tuple[Ints, Ints]:
    """The outcomes if the net plays to the end, and those if the solver takes over the ending."""
    outcomes = np.empty((2, len(cards), len(worlds)), dtype=np.int64)
    workspace = new_workspace(start.terms, SOLVED_ENDING)
    _by_net(start, net, cards, worlds, key, workspace, outcomes)
    return outcomes[0], outcomes[1]


def by_solver(start: Start, workspace: Workspace, cards: Ints, worlds: Ints) -> Ints:
    outcomes = np.empty((len(cards), len(worlds)), dtype=np.int64)
    _by_solver(start.terms, start.position, cards, worlds, workspace, outcomes)
    return outcomes


@compiled
def _by_tables(
    terms: Terms,
    policy: Policy,
    position: Position,
    cards: Ints,
    worlds: Ints,
    key: int,
    outcomes: Ints,
) -> None:
    for world in range(len(worlds)):
        for option in range(len(cards)):
            start = after(terms, position, cards[option])
            outcomes[option, world] = playout(
                terms, policy, start, worlds[world], scramble(key + world)
            )


@compiled
def _by_net(
    start: Start,
    net: Net,
    cards: Ints,
    worlds: Ints,
    key: int,
    workspace: Workspace,
    outcomes: Ints,
) -> None:
    terms = start.terms
    for world in range(len(worlds)):
        # The net seldom plays one world in two ways, so a copy takes its twin's outcomes.
        is_copy = world > 0
        for seat in range(terms.players):
            is_copy = is_copy and worlds[world, seat] == worlds[world - 1, seat]
        hands, noise = worlds[world], scramble(key + world)
        clear_table(workspace)
        for option in range(len(cards)):
            if is_copy:
                outcomes[0, option, world] = outcomes[0, option, world - 1]
                outcomes[1, option, world] = outcomes[1, option, world - 1]
                continue
            history = noting(terms, start.position, start.history, cards[option])
            position = after(terms, start.position, cards[option])
            ending, history = play_by_net(
                terms, net, position, history, hands, SOLVED_ENDING, noise
            )
            end, _ = play_by_net(terms, net, ending, history, hands, 0, noise)
            outcomes[0, option, world] = outcome_of(terms, end)
            outcomes[1, option, world] = solve(terms, ending, hands, workspace)


@compiled
def _by_solver(
    terms: Terms,
    position: Position,
    cards: Ints,
    worlds: Ints,
    workspace: Workspace,
    outcomes: Ints,
) -> None:
    for world in range(len(worlds)):
        clear_table(workspace)
        for option in range(len(cards)):
            start = after(terms, position, cards[option])
            outcomes[option, world] = solve(terms, start, worlds[world], workspace)
