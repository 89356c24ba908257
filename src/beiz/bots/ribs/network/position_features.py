"""The features that describe a position, as the seat to act knows it."""

import numpy as np

from beiz.bots.jit import kernel
from beiz.bots.ribs.kernels.counting import chance_held, points_caught
from beiz.bots.ribs.kernels.encoding import (
    HIGH,
    LEMONS_TEN,
    LEMONS_THREE,
    LOW,
    PAIR,
    PAIR_LEMONS,
    PAIR_POINTS,
    PAIRS,
    RANK_POINTS,
    RANKS,
    SAFE,
)
from beiz.bots.ribs.kernels.payoffs import Objective, chip_unit
from beiz.bots.ribs.kernels.rules import left_of, may_fold, next_bid, place, score
from beiz.bots.ribs.kernels.state import ANSWER, AUCTION, CRACKED, MADE, NONE, Deal, as_int64
from beiz.bots.ribs.network.inputs import POSITION_FEATURES, Inputs, add_features
from beiz.bots.ribs.network.race_features import describe_race

# The features of `describe_trick`, which stay zero outside the answers.
_TRICK_FEATURES = RANKS + 8


@kernel
def points_scale(deal: Deal) -> float:
    """The unit for points in features: roughly what a good trick brings."""
    return float(2.0 * deal.players)


@kernel
def bid_height(deal: Deal, bid: int) -> float:
    """The bid per opponent, less a usual 1.5. It is capped, so all hopeless bids look alike."""
    return float(min(bid / (deal.players - 1), 4.5) - 1.5)


@kernel
def describe_table(deal: Deal, objective: Objective, seat: int, inputs: Inputs) -> None:
    """The table's size and options, the trick and phase, and how earlier tricks went."""
    inputs.position[deal.players - 4] = 1
    inputs.position[7 + deal.trick] = 1
    inputs.position[11 + deal.phase] = 1
    inputs.position[14] = deal.players / 3 - 2
    inputs.position[15] = 1  # the first layer's bias
    inputs.written = 16
    chip = deal.chips / chip_unit(deal)
    ten, three = 1.0 * (deal.lemons == LEMONS_TEN), 1.0 * (deal.lemons == LEMONS_THREE)
    add_features(inputs, (ten, three, 1.0 * deal.open_last_trick, deal.bid_step - 1.0))
    stake = 5 * deal.small_stake * chip
    add_features(
        inputs, (1.0 * deal.chips, stake, stake * deal.fold_fee, 2 * deal.small_pot * chip)
    )
    match_point = 1.0 * (objective.match_point[seat] and not deal.chips)
    add_features(
        inputs,
        (deal.big_pot * chip / 2, match_point, 1.0 * may_fold(deal, seat), 1.0 - deal.folding),
    )
    bids, made, cracked, shown = 0.0, 0.0, 0.0, 0.0
    for trick in range(deal.trick):
        bids += bid_height(deal, as_int64(deal.bids[trick])) / deal.trick
        made += (deal.outcomes[trick] == MADE) / deal.trick
        cracked += (deal.outcomes[trick] == CRACKED) / deal.trick
    count = inputs.count
    shown = 4 * (count.points_above[RANKS] / count.cards_above[RANKS] - 1.25)
    add_features(inputs, (bids, made, cracked, shown))


@kernel
def describe_cards(deal: Deal, seat: int, inputs: Inputs) -> None:
    """The seat's hand, the unseen cards, and how its best ribs compare with the bid."""
    count, points = inputs.count, 0.0
    catch, catch_held, catch_points, rarest = 0.0, 0.0, 0.0, 1.0
    for rank in range(RANKS):
        held = deal.hand[seat, rank]
        points += held * RANK_POINTS[deal.lemons, rank]
        plenty = RANKS * count.unseen[rank] / count.cards_above[RANKS] - 1
        add_features(
            inputs,
            (1.0 * (held > 0), max(0.0, held - 1.0), plenty, 1.0 * (count.unseen[rank] == 0)),
        )
        for low in range(rank, RANKS):
            if held and deal.hand[seat, low] > (low == rank):
                pair = as_int64(PAIR[rank, low])
                caught, risk = points_caught(deal, count, pair), chance_held(count, pair)
                rarest = min(rarest, risk)
                if caught > catch:
                    catch, catch_held = caught, risk
                    catch_points = PAIR_POINTS[deal.lemons, pair] / 2
    add_features(
        inputs, (catch - 2, catch_held * deal.players / 2, catch_points, rarest * deal.players / 2)
    )
    bid = next_bid(deal) if deal.phase == AUCTION else deal.bid
    height = bid_height(deal, as_int64(bid))
    add_features(
        inputs, (height, max(0.0, height - 0.5), max(0.0, height - 1.25), min(0.0, height + 0.3))
    )
    spare = catch - 1.5 - height
    add_features(
        inputs, (spare, 2 * (points / count.held - 1.25), 1.0 * (bid % 2), min(bid / 10, 4.0) - 1)
    )


@kernel
def describe_seat(deal: Deal, objective: Objective, seat: int, other: int, inputs: Inputs) -> None:
    """One other seat: its score, its threat, its calls and the cards that it has shown."""
    lead = (score(deal, other) - score(deal, seat)) / points_scale(deal)
    threat = 0.0 if deal.chips else -2 * (objective.worth[seat, other] + 1 / deal.players)
    lemons = 2 * deal.lemons_won[other] / deal.players
    add_features(inputs, (lead, np.tanh(lead * deal.players / 2), threat, lemons))
    distance = (other - seat) % deal.players / deal.players
    bidding = 1.0 * (deal.phase == AUCTION and not deal.passed[other])
    add_features(
        inputs, (distance, bidding, 1.0 * (other == deal.bidder), 1.0 * may_fold(deal, other))
    )
    pair = NONE if other == deal.bidder else deal.laid[other]
    points = 0.0 if pair == NONE else PAIR_POINTS[deal.lemons, pair] / 2
    top = 0.0 if pair == NONE else 1 / (1 + HIGH[pair])
    bid = min(2.0, deal.last_bid[other] / points_scale(deal))
    add_features(inputs, (1.0 * (pair != NONE), points, top, bid))
    led = 0.0
    for trick in range(deal.trick):
        led += deal.bidders[trick] == other
    shown = deal.shown
    add_features(inputs, (led, shown[other, 0] / 2, shown[other, 1] / 2, shown[other, 2] / 2))


@kernel
def describe_rivals(deal: Deal, objective: Objective, seat: int, inputs: Inputs) -> None:
    """The bidder, the two best scorers, and whoever most threatens lemonade or the match."""
    first, second, menace, most = NONE, NONE, left_of(deal, seat), 0.0
    folds, raisers, silent = 0.0, 0.0, 0.0
    for step in range(1, deal.players):
        other = (seat + step) % deal.players
        if first == NONE or score(deal, other) > score(deal, first):
            first, second = other, first
        elif second == NONE or score(deal, other) > score(deal, second):
            second = other
        threat = 0.0 if deal.chips else -objective.worth[seat, other] - 1 / deal.players
        danger = threat + deal.lemons_won[other] / deal.players
        if danger > most + 0.01:
            menace, most = other, danger
        folds += may_fold(deal, other) / (deal.players - 1)
        raisers += (deal.last_bid[other] > 2) / (deal.players - 1)
        silent += (deal.last_bid[other] == 0 and not deal.passed[other]) / (deal.players - 1)
    for other in (as_int64(deal.bidder), first, second, menace):
        describe_seat(deal, objective, seat, other, inputs)
    above, level = place(deal, seat)
    lemons = 2 * deal.lemons_won[seat] / deal.players
    add_features(
        inputs, (score(deal, seat) / points_scale(deal), min(above, 4) / 2, 1 / level, lemons)
    )
    short = deal.players // 2 + 1 - deal.lemons_won[seat]
    add_features(inputs, (folds, raisers, silent, 1 / max(0.7, short) if deal.lemons else 0.0))
    duel = 1.0 * (deal.bidding == 2)
    own_bid = min(2.0, deal.last_bid[seat] / points_scale(deal))
    add_features(inputs, ((deal.bidding - 1) / deal.players, duel, own_bid, 1.0 * (deal.bid == 2)))


@kernel
def describe_trick(deal: Deal, seat: int, inputs: Inputs) -> None:
    """The answers so far, and what they would come to against each ribs."""
    inputs.face_up = inputs.to_come = 0
    if deal.phase != ANSWER:
        inputs.written += _TRICK_FEATURES
        return
    for ribs in range(PAIRS):
        inputs.beaten[ribs], inputs.cracked[ribs] = 0, False
    lemons, folded, folds_to_come = 0.0, 0.0, 0.0
    other = left_of(deal, as_int64(deal.bidder))
    while other != seat:
        pair = deal.laid[other]
        if pair == NONE:
            folded += 1
        else:
            inputs.position[inputs.written + HIGH[pair]] += 0.5
            inputs.position[inputs.written + LOW[pair]] += 0.5
            inputs.face_up += PAIR_POINTS[deal.lemons, pair]
            lemons += PAIR_LEMONS[deal.lemons, pair]
            inputs.cracked[pair] = True
            for ribs in range(PAIRS):
                inputs.beaten[ribs] += PAIR_POINTS[deal.lemons, pair] * (not SAFE[ribs, pair])
        other = left_of(deal, other)
    inputs.written += RANKS
    other = left_of(deal, seat)
    while other != deal.bidder:
        inputs.to_come += 1
        folds_to_come += may_fold(deal, other)
        other = left_of(deal, other)
    lacking = min(4.5, max(-1.0, (deal.bid - inputs.face_up) / (inputs.to_come + 1))) - 1.5
    size = deal.players
    add_features(
        inputs, (inputs.face_up / points_scale(deal), lacking, 2 * lemons / size, 2 * folded / size)
    )
    last = 1 / (1 + inputs.to_come)
    add_features(
        inputs, (2 * inputs.to_come / size, last, 2 * folds_to_come / size, 1.0 * (last == 1))
    )


@kernel
def describe_position(deal: Deal, objective: Objective, inputs: Inputs) -> None:
    """Fill `inputs.position`. `inputs.count` must be filled first."""
    seat = as_int64(deal.to_act)
    for feature in range(POSITION_FEATURES):
        inputs.position[feature] = 0
    describe_table(deal, objective, seat, inputs)
    describe_cards(deal, seat, inputs)
    describe_rivals(deal, objective, seat, inputs)
    describe_trick(deal, seat, inputs)
    describe_race(deal, seat, inputs)
