"""Choosing a move: the net's policy is reweighted by the rollouts, and an action is drawn."""

from dataclasses import dataclass
from typing import cast

import numpy as np

from beiz.bots.ribs.kernels.conversion import action_text
from beiz.bots.ribs.kernels.encoding import FOLD, TRICKS
from beiz.bots.ribs.kernels.rng import random_fraction
from beiz.bots.ribs.kernels.state import Array, Deal
from beiz.bots.ribs.network.weights import Net, shipped_net
from beiz.bots.ribs.search.assessment import Assessment, assess
from beiz.bots.ribs.search.opponent_habits import AS_NET
from beiz.bots.ribs.search.rollouts import evaluate_actions
from beiz.games import new_game
from beiz.games.ribs.views import RibsTurn

# A search whose mean payoffs have this standard error is trusted half as much as an exact one.
HALF_TRUST_ERROR = 0.04


@dataclass(frozen=True)
class Effort:
    """How much to search, and how far to trust the search over the policy.

    An action's chance is its chance under the policy times exp(`trust` * its mean payoff), so the
    choice stays mixed. Actions with a chance below `floor` are not tried, except where the policy
    is in doubt: there they are raised to `floor`. The critic assumes that all play as the net does,
    so against opponents with habits the whole deal is played out in `long_worlds` worlds, unless
    that is 0.
    """

    worlds: int
    trust: float
    floor: float
    long_worlds: int = 0


def is_among_habits(assessment: Assessment) -> bool:
    """Whether the table seems to play by habits rather than as the net does."""
    return bool(assessment.habit_chances[:, AS_NET].mean() < 0.5)


def strategy(assessment: Assessment, effort: Effort) -> tuple[Array, Array]:
    """The actions worth playing, and the chance of each."""
    deal, actions, chances = assessment.deal, assessment.actions, assessment.chances
    among_habits = is_among_habits(assessment)
    # A confident policy may still be wrong in the last trick, which counting often settles, and
    # against opponents who play differently from the net.
    if deal["trick"] == TRICKS - 1:
        chances = np.maximum(chances, effort.floor)
    elif among_habits:
        doubted = actions < FOLD
        doubted[np.argmax(chances * ~doubted)] = True  # of the folds, only the likeliest
        chances = np.maximum(chances, effort.floor * doubted)
    likely = chances >= min(effort.floor, chances.max())
    actions, chances = actions[likely], chances[likely] / chances[likely].sum()
    if len(actions) > 1:
        is_long = among_habits and effort.long_worlds > 0
        worlds, tricks = (effort.long_worlds, TRICKS) if is_long else (effort.worlds, 1)
        payoffs = evaluate_actions(assessment, actions, worlds, tricks).payoffs
        gains = payoffs - (payoffs @ chances)[:, None]
        variance = gains.var(axis=0) @ chances / worlds
        trust, means = effort.trust / (1 + variance / HALF_TRUST_ERROR**2), gains.mean(axis=0)
        chances *= np.exp(trust * (means - means.max()))
    return actions, chances / chances.sum()


def draw_action(deal: Deal, actions: Array, chances: Array) -> str:
    choice = np.searchsorted(np.cumsum(chances)[:-1], random_fraction(deal), side="right")
    return action_text(deal, int(actions[choice]))


def decide(view: RibsTurn, seed: int, net: Net, effort: Effort) -> str:
    """The action that a bot with this net and effort plays."""
    assessment = assess(view, seed, net)
    return draw_action(assessment.deal, *strategy(assessment, effort))


def warm_up() -> None:
    """Compile or load every kernel that a move needs: those of a call, and those of an answer."""
    game = new_game("ribs", seed=0, first_dealer=0)
    for action in ("bid 2", "pass", "pass", "pass", None):
        game.play(action or game.legal_actions()[0])
        assessment = assess(cast(RibsTurn, game.view(game.to_act)), 0, shipped_net("expert"))
        evaluate_actions(assessment, assessment.actions, worlds=1)
