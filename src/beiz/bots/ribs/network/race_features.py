"""The position's features that count exactly: who would lead after this trick, and by how much.

A deal often turns on a single point, which a small net cannot read from smooth features.
"""

from beiz.bots.jit import kernel
from beiz.bots.ribs.kernels.encoding import LEMON, PAIR_LEMONS, PAIR_POINTS, RANK_POINTS, RANKS
from beiz.bots.ribs.kernels.rules import left_of, may_fold, next_bid, score
from beiz.bots.ribs.kernels.state import ANSWER, AUCTION, NONE, Deal, as_int64
from beiz.bots.ribs.network.inputs import Inputs, add_features

# A lemon counts 1 toward a bid, and as a rule this much less in the score.
_LEMON_LOSS = 4


@kernel(forceinline=True)
def squash(value: float) -> float:
    """A cheap curve like tanh, from -1 to 1."""
    return value / (1 + abs(value))


@kernel
def usual_catch(deal: Deal) -> float:
    """Roughly the points that a made bid brings, with its ribs."""
    return float(2.5 * deal.players - 1)


@kernel
def hand_points(deal: Deal, seat: int) -> int:
    """What the seat's hand would score, without lemonade."""
    points = -_LEMON_LOSS * (deal.lemons > 0) * deal.hand[seat, LEMON]
    for rank in range(RANKS):
        points += deal.hand[seat, rank] * RANK_POINTS[deal.lemons, rank]
    return int(points)


@kernel
def pair_score(deal: Deal, pair: int) -> int:
    return int(PAIR_POINTS[deal.lemons, pair] - _LEMON_LOSS * PAIR_LEMONS[deal.lemons, pair])


@kernel
def _add_one_of(inputs: Inputs, number: int, least: int, most: int) -> None:
    """Append a feature for each number in the range, and set the one that is nearest."""
    inputs.position[inputs.written + min(most, max(least, number)) - least] = 1
    inputs.written += most - least + 1


@kernel
def _expected_score(deal: Deal, other: int, inputs: Inputs) -> float:
    """Another seat's final score if all bids fail, with average cards for those it holds."""
    count, held = inputs.count, 0
    for rank in range(RANKS):
        held += deal.hand[other, rank]
    points = count.points_above[RANKS] - _LEMON_LOSS * (deal.lemons > 0) * count.unseen[LEMON]
    pair = NONE if other == deal.bidder else deal.laid[other]
    laid = 0 if pair == NONE else pair_score(deal, as_int64(pair))
    return float(score(deal, other) + laid + held * points / count.cards_above[RANKS])


@kernel
def _describe_leads(deal: Deal, seat: int, inputs: Inputs) -> None:
    """The seat's lead if all bids fail, if it makes this one, and if the bidder does."""
    leader, best, second, top = NONE, -1000.0, -1000.0, -1000
    for other in range(deal.players):
        if other != seat:
            expected, top = _expected_score(deal, other, inputs), max(top, score(deal, other))
            if expected > best:
                leader, best, second = other, expected, best
            else:
                second = max(second, expected)
    own = score(deal, seat) + hand_points(deal, seat)
    lead = inputs.lead = own - best
    _add_one_of(inputs, round(lead), -6, 5)
    add_features(
        inputs,
        (squash(lead / 4), squash((own - second) / 2), squash((best - second) / 3), squash(lead)),
    )
    bid = next_bid(deal) if deal.phase == AUCTION else deal.bid
    prize = max(bid + 3.0, usual_catch(deal) - 2)
    now, theirs = score(deal, seat) - top, score(deal, as_int64(deal.bidder)) + prize
    inputs.made_lead = now + prize
    add_features(
        inputs,
        (
            squash(inputs.made_lead / 3),
            squash((theirs - score(deal, seat)) / 3),
            squash((theirs - top) / 3),
            squash(now / 2),
        ),
    )
    is_bidder = leader == deal.bidder
    answers_later = (leader - deal.bidder) % deal.players > (seat - deal.bidder) % deal.players
    bidding = deal.phase == AUCTION and not deal.passed[leader]
    add_features(
        inputs, (1.0 * is_bidder, 1.0 * answers_later, 1.0 * bidding, 1.0 * may_fold(deal, leader))
    )


@kernel
def _describe_margin(deal: Deal, seat: int, inputs: Inputs) -> None:
    """How far the bid is from two points for each answer to come, and who can starve it."""
    if deal.phase == ANSWER:
        short, to_come = deal.bid - inputs.face_up, inputs.to_come + 1
    else:
        short, to_come = next_bid(deal) if deal.phase == AUCTION else deal.bid, deal.players - 1
    _add_one_of(inputs, as_int64(short - 2 * to_come), -5, 10)
    other, folds, needy = seat, 0, 0.0
    for _ in range(to_come - (deal.phase == ANSWER)):
        other = left_of(deal, other)
        folds += may_fold(deal, other)
        needy += squash((score(deal, other) - score(deal, seat)) / 3) / to_come
    _add_one_of(inputs, folds, 0, 3)
    usual = 2 * inputs.count.points_above[RANKS] / inputs.count.cards_above[RANKS]
    over = usual * to_come - short
    add_features(inputs, (squash(over / 2), squash((over - 2 * folds) / 2), 2 * needy, 0.0))


@kernel
def _describe_callers(deal: Deal, seat: int, inputs: Inputs) -> None:
    """Who calls next, and signs of how the others play: where they pass, and what they give."""
    calling = deal.phase == AUCTION
    after = as_int64(deal.next_caller[seat])
    ahead = squash((score(deal, after) - score(deal, seat)) / 3)
    add_features(
        inputs,
        (
            calling * ahead,
            1.0 * (calling and may_fold(deal, after)),
            1.0 * (calling and deal.bidding == 3),
            1.0 * (deal.bidder == left_of(deal, seat)),
        ),
    )
    rivals = deal.players - 1
    silent = left_at = given = 0.0
    for other in range(deal.players):
        if other != seat:
            silent += (deal.passed[other] and deal.last_bid[other] <= 2) / rivals
            left_at += deal.passed[other] * min(4.0, deal.last_bid[other] / rivals) / rivals
            for rank in range(RANKS):
                given += deal.shown[other, rank] * (RANK_POINTS[deal.lemons, rank] - 1.25) / rivals
    lowest = highest = last = 0.0
    for trick in range(deal.trick):
        last = min(4.5, deal.bids[trick] / rivals) - 2.5
        lowest, highest = min(lowest, last), max(highest, last)
    folded = 0.0
    for other in range(deal.players):
        folded += (other != seat and deal.folded[other] != NONE) / rivals
    add_features(inputs, (2 * silent, left_at, given, 2 * folded / (1 + deal.trick)))
    add_features(inputs, (lowest, highest, last, 0.0))


@kernel
def describe_race(deal: Deal, seat: int, inputs: Inputs) -> None:
    """Append these features. The trick must be described first."""
    _describe_leads(deal, seat, inputs)
    _describe_margin(deal, seat, inputs)
    _describe_callers(deal, seat, inputs)
