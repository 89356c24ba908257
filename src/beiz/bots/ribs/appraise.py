"""The expert's opinion of each action, and of each seat's chance in the match, for the coach."""

from fractions import Fraction

import numpy as np

from beiz.bots.appraisal import Appraisal
from beiz.bots.ribs.kernels.conversion import action_text, games_needed
from beiz.bots.ribs.kernels.payoffs import chip_unit, match_chances
from beiz.bots.ribs.kernels.state import Array
from beiz.bots.ribs.network.weights import shipped_net
from beiz.bots.ribs.search.assessment import assess
from beiz.bots.ribs.search.rollouts import evaluate_actions
from beiz.games.ribs.views import RibsTurn, RibsView

WORLDS = 128
_MATCHES = 1000  # simulated, for the chances in a match for chips


def appraise(view: RibsTurn, seed: int, effort: float = 1.0) -> list[Appraisal]:
    """Appraise each of the view's legal actions, best first.

    With chips, `worth` is the deal's profit. Otherwise it is in games: the chance to win this deal,
    where a dangerous rival's win counts below zero and a harmless one's a little above.
    """
    assessment = assess(view, seed, shipped_net("expert"))
    deal, wanted = assessment.deal, view["legal_actions"]
    actions = assessment.actions[[action_text(deal, each) in wanted for each in assessment.actions]]
    payoffs, points = evaluate_actions(assessment, actions, max(8, round(WORLDS * effort)))
    players = view["players"]
    if view["rules"]["chips"]:
        worths = payoffs * chip_unit(deal) / np.sqrt(players)
    else:
        worths = (payoffs * np.sqrt(players - 1) + 1) / players
    order = np.argsort(-worths.mean(axis=0), kind="stable")
    return [
        Appraisal(
            action_text(deal, int(actions[choice])),
            points=float(points[:, choice].mean()),
            points_noise=_noise(points[:, choice] - points[:, order[0]]),
            worth=float(worths[:, choice].mean()),
            worth_noise=_noise(worths[:, choice] - worths[:, order[0]]),
        )
        for choice in order
    ]


def chances(view: RibsView) -> list[float]:
    """Each seat's chance to win the match from the standing, if all play equally well."""
    standing, rules, players = view["standing"], view["rules"], view["players"]
    if winners := standing["winners"]:
        return [(seat in winners) / len(winners) for seat in range(players)]
    if not rules["chips"]:
        return [float(chance) for chance in match_chances(games_needed(view))]
    # The big pot's three prizes go to random seats; the small pots are left out.
    deals = rules["chip_deals"] - len(standing["deals"])
    balances = np.array([float(Fraction(balance)) for balance in standing["balances"]])
    pot = players * (rules["big_stake"] + 2 * rules["small_stake"])
    rng, even = np.random.default_rng(0), [1 / players] * players
    won = rng.multinomial(deals, even, _MATCHES) / 2
    won += rng.multinomial(2 * deals, even, _MATCHES) / 4
    # Each simulated match is rotated through all seats, so equal balances get equal chances.
    finals = balances + pot * np.concatenate(
        [np.roll(won, turn, axis=1) for turn in range(players)]
    )
    best = finals == finals.max(axis=1, keepdims=True)
    return [float(chance) for chance in (best / best.sum(axis=1, keepdims=True)).mean(axis=0)]


def _noise(differences: Array) -> float:
    return float(differences.std(ddof=1) / np.sqrt(len(differences)))
