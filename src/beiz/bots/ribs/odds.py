"""The odds of a move: how the trick ends in the worlds that the expert thinks likely."""

from collections.abc import Sequence
from copy import deepcopy
from dataclasses import replace

import numpy as np

from beiz.bots.ribs.expert import EFFORT
from beiz.bots.ribs.kernels.conversion import action_number, pair_text
from beiz.bots.ribs.kernels.encoding import BID, FOLD, LAY, PAIRS, SAFE
from beiz.bots.ribs.kernels.rules import is_open
from beiz.bots.ribs.kernels.state import ANSWER, CRACKED, FAILED, MADE, Array, Deal
from beiz.bots.ribs.mix import shares
from beiz.bots.ribs.network.weights import shipped_net
from beiz.bots.ribs.search.assessment import Assessment, assess
from beiz.bots.ribs.search.beliefs import likely_worlds
from beiz.bots.ribs.search.rollouts import play_plans
from beiz.games.ribs.views import RibsTurn

WORLDS = 400  # so a chance has a standard error of at most 2.5 percentage points
AUCTION_WORLDS = 200  # playing an auction out takes longer
RIBS_SEARCHES = 2  # short ones, for the ribs that would follow a bid
RIBS_SHOWN = 3

Odds = dict[str, float]


def chance_to_stand(view: RibsTurn, seed: int) -> float:
    """The chance that nobody outbids the next bid."""
    assessment = assess(view, seed, shipped_net("expert"))
    ends = _play(assessment, _worlds(assessment, AUCTION_WORLDS), [BID])
    return _share(ends["bids"][:, 0, assessment.deal["trick"]] == _next_bid(view))


def bid_odds(view: RibsTurn, seed: int) -> Odds:
    """The outcomes of the next bid if nobody outbids it, with the ribs that the expert lays."""
    # Too few worlds let a low bid stand, so these are drawn for that case.
    laying = assess(_after_winning_the_auction(view), seed, shipped_net("expert"))
    ribs = shares(laying, replace(EFFORT, long_worlds=0), RIBS_SEARCHES)
    deal, worlds = laying.deal, _worlds(laying, WORLDS)
    np.random.default_rng(seed).shuffle(worlds)
    # Each pair of ribs is laid in its share of the worlds.
    bounds = np.round(np.cumsum(list(ribs.values()))[:-1] * WORLDS).astype(int)
    outcomes = [
        _play(laying, some, [action_number(deal, pair)])["outcomes"][:, 0, deal["trick"]]
        for pair, some in zip(ribs, np.split(worlds, bounds), strict=True)
        if len(some)
    ]
    return _outcome_odds(np.concatenate(outcomes))


def pair_odds(
    view: RibsTurn, actions: Sequence[str], seed: int, worlds: int = WORLDS
) -> dict[str, Odds]:
    """The bid's outcomes after each action, and for a face-up answer what becomes of the pair."""
    assessment = assess(view, seed, shipped_net("expert"))
    deal, likely = assessment.deal, _worlds(assessment, worlds)
    numbers = [action_number(deal, action) for action in actions]
    # The others cannot tell one fold from another, so one stands for all.
    plans = [number if number < FOLD else max(numbers) for number in numbers]
    tried = sorted(set(plans))
    outcomes = _play(assessment, likely, tried)["outcomes"][:, :, deal["trick"]]
    found = {}
    for action, plan in zip(actions, plans, strict=True):
        ended = outcomes[:, tried.index(plan)]
        is_face_up = deal["phase"] == ANSWER and plan < FOLD
        fates = _fates(deal, plan - LAY, _ribs_in(likely), ended) if is_face_up else {}
        found[action] = fates | _outcome_odds(ended)
    return found


def likeliest_ribs(view: RibsTurn, seed: int) -> Odds:
    """The few pairs that hidden ribs most likely are. Empty unless the mover must answer some."""
    assessment = assess(view, seed, shipped_net("expert"))
    deal = assessment.deal
    if deal["phase"] != ANSWER or is_open(deal):
        return {}
    ribs = _ribs_in(_worlds(assessment, WORLDS))
    counts = np.bincount(ribs, minlength=PAIRS)
    likeliest = [pair for pair in np.argsort(-counts, kind="stable") if counts[pair]][:RIBS_SHOWN]
    return {pair_text(deal["lemons"], pair): _share(ribs == pair) for pair in likeliest}


def _next_bid(view: RibsTurn) -> int:
    return next(int(each.split()[1]) for each in view["legal_actions"] if each != "pass")


def _after_winning_the_auction(view: RibsTurn) -> RibsTurn:
    """The view as it would be if all the others passed after the next bid."""
    won, seat, players, bid = deepcopy(view), view["seat"], view["players"], _next_bid(view)
    trick = won["deal"]["trick"]
    assert trick is not None
    passed = {caller for caller, call in trick["calls"] if call is None}
    others = [(seat + step) % players for step in range(1, players)]
    trick["calls"] = [*trick["calls"], [seat, bid]]
    trick["calls"] += [[other, None] for other in others if other not in passed]
    trick["bidder"], trick["bid"] = seat, bid
    return won


def _fates(deal: Deal, pair: int, ribs: Array, outcomes: Array) -> Odds:
    """A pair is `lost` if somebody else cracks the ribs. Of two equal pairs, the first cracks."""
    earlier = np.delete(deal["laid"], deal["bidder"])
    cracks = (ribs == pair) & (pair not in earlier)
    whole, safe = outcomes != CRACKED, SAFE[ribs, pair]
    return _split(safe=whole & safe, beaten=whole & ~safe, cracks=cracks, lost=~whole & ~cracks)


def _outcome_odds(outcomes: Array) -> Odds:
    return _split(made=outcomes == MADE, fails=outcomes == FAILED, cracked=outcomes == CRACKED)


def _split(**cases: Array) -> Odds:
    """The share of each case, in whole hundredths that add up to 1: by the largest remainders."""
    percents, remainders = np.divmod([100 * each.mean() for each in cases.values()], 1)
    percents[np.argsort(-remainders, kind="stable")[: round(remainders.sum())]] += 1
    return {name: float(percent) / 100 for name, percent in zip(cases, percents, strict=True)}


def _worlds(assessment: Assessment, wanted: int) -> Array:
    deal, objective, net, activations, *_ = assessment
    return likely_worlds(deal, objective, net, activations, wanted)


def _ribs_in(worlds: Array) -> Array:
    return worlds["laid"][:, worlds[0]["bidder"]]


def _play(assessment: Assessment, worlds: Array, plans: Sequence[int]) -> Array:
    """The worlds after the trick, by world and plan."""
    return play_plans(assessment, worlds, np.array(plans, assessment.actions.dtype))[1]


def _share(cases: Array) -> float:
    return round(float(cases.mean()), 2)
