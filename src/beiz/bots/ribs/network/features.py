"""What the net is told: the position as the seat to act knows it, and each of its choices.

Nothing here may read another seat's hand, hidden ribs or folded cards. A change needs new weights.
"""

from typing import Any, TypeAlias

import numpy as np

from beiz.bots.jit import kernel
from beiz.bots.ribs.kernels.counting import COUNT, chance_above, chance_held, points_caught
from beiz.bots.ribs.kernels.encoding import (
    FOLD,
    HIGH,
    LAY,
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
from beiz.bots.ribs.kernels.payoffs import Aim, chip_unit
from beiz.bots.ribs.kernels.rules import (
    ANSWER,
    AUCTION,
    CRACKED,
    MADE,
    MOST_CHOICES,
    NONE,
    Deal,
    left_of,
    may_fold,
    next_bid,
    place,
    score,
    whole,
)

POSITION_FEATURES = 168
CHOICE_FEATURES = 56

SIGHT = np.dtype(
    [
        ("position", np.float32, POSITION_FEATURES),
        ("choices", np.float32, (MOST_CHOICES, CHOICE_FEATURES)),
        ("belief", np.float32, PAIRS),  # the chance of each ribs, when answering
        ("beaten", np.int32, PAIRS),  # by ribs: the face-up points that they beat so far
        ("cracked", np.uint8, PAIRS),
        ("actions", np.int32, MOST_CHOICES),
        ("legal", np.int32),
        ("written", np.int32),
        ("to_come", np.int32),  # answers after this one
        ("face_up", np.int32),  # points
        ("count", COUNT),
    ],
    align=True,
)
Sight: TypeAlias = Any

# The points that a later answer is guessed to add to the beaten cards, and their spread.
_LATER_POINTS, _LATER_SPREAD = 1.4, 1.0
_NEGLIGIBLE = 0.002


@kernel
def note(sight: Sight, values: tuple[float, float, float, float]) -> None:
    for offset in range(4):
        sight.position[sight.written + offset] = values[offset]
    sight.written += 4


@kernel
def points_scale(deal: Deal) -> float:
    """About a good trick's points."""
    return float(2.0 * deal.players)


@kernel
def bid_height(deal: Deal, bid: int) -> float:
    """Points asked of each opponent, less a usual 1.5. All hopeless bids look alike."""
    return float(min(bid / (deal.players - 1), 4.5) - 1.5)


@kernel
def describe_table(deal: Deal, aim: Aim, seat: int, sight: Sight) -> None:
    sight.position[deal.players - 4] = 1
    sight.position[7 + deal.trick] = 1
    sight.position[11 + deal.phase] = 1
    sight.position[14] = deal.players / 3 - 2
    sight.position[15] = 1  # the first layer's bias
    sight.written = 16
    chip = deal.chips / chip_unit(deal)
    ten, three = 1.0 * (deal.lemons == LEMONS_TEN), 1.0 * (deal.lemons == LEMONS_THREE)
    note(sight, (ten, three, 1.0 * deal.open_last_trick, deal.bid_step - 1.0))
    stake = 5 * deal.small_stake * chip
    note(sight, (1.0 * deal.chips, stake, stake * deal.fold_fee, 2 * deal.small_pot * chip))
    match_point = 1.0 * (aim.match_point[seat] and not deal.chips)
    note(
        sight,
        (deal.big_pot * chip / 2, match_point, 1.0 * may_fold(deal, seat), 1.0 - deal.folding),
    )
    bids, made, cracked, shown = 0.0, 0.0, 0.0, 0.0
    for trick in range(deal.trick):
        bids += bid_height(deal, whole(deal.bids[trick])) / deal.trick
        made += (deal.outcomes[trick] == MADE) / deal.trick
        cracked += (deal.outcomes[trick] == CRACKED) / deal.trick
    count = sight.count
    shown = 4 * (count.points_above[RANKS] / count.cards_above[RANKS] - 1.25)
    note(sight, (bids, made, cracked, shown))


@kernel
def describe_cards(deal: Deal, seat: int, sight: Sight) -> None:
    count, points = sight.count, 0.0
    catch, catch_held, catch_points, rarest = 0.0, 0.0, 0.0, 1.0
    for rank in range(RANKS):
        held = deal.hand[seat, rank]
        points += held * RANK_POINTS[deal.lemons, rank]
        plenty = RANKS * count.unseen[rank] / count.cards_above[RANKS] - 1
        note(
            sight, (1.0 * (held > 0), max(0.0, held - 1.0), plenty, 1.0 * (count.unseen[rank] == 0))
        )
        for low in range(rank, RANKS):
            if held and deal.hand[seat, low] > (low == rank):
                pair = whole(PAIR[rank, low])
                caught, risk = points_caught(deal, count, pair), chance_held(count, pair)
                rarest = min(rarest, risk)
                if caught > catch:
                    catch, catch_held = caught, risk
                    catch_points = PAIR_POINTS[deal.lemons, pair] / 2
    note(sight, (catch - 2, catch_held * deal.players / 2, catch_points, rarest * deal.players / 2))
    bid = next_bid(deal) if deal.phase == AUCTION else deal.bid
    height = bid_height(deal, whole(bid))
    note(sight, (height, max(0.0, height - 0.5), max(0.0, height - 1.25), min(0.0, height + 0.3)))
    spare = catch - 1.5 - height
    note(sight, (spare, 2 * (points / count.held - 1.25), 1.0 * (bid % 2), min(bid / 10, 4.0) - 1))


@kernel
def describe_seat(deal: Deal, aim: Aim, seat: int, other: int, sight: Sight) -> None:
    lead = (score(deal, other) - score(deal, seat)) / points_scale(deal)
    threat = 0.0 if deal.chips else -2 * (aim.worth[seat, other] + 1 / deal.players)
    lemons = 2 * deal.lemons_won[other] / deal.players
    note(sight, (lead, np.tanh(lead * deal.players / 2), threat, lemons))
    distance = (other - seat) % deal.players / deal.players
    bidding = 1.0 * (deal.phase == AUCTION and not deal.passed[other])
    note(sight, (distance, bidding, 1.0 * (other == deal.bidder), 1.0 * may_fold(deal, other)))
    pair = NONE if other == deal.bidder else deal.laid[other]
    points = 0.0 if pair == NONE else PAIR_POINTS[deal.lemons, pair] / 2
    top = 0.0 if pair == NONE else 1 / (1 + HIGH[pair])
    bid = min(2.0, deal.last_bid[other] / points_scale(deal))
    note(sight, (1.0 * (pair != NONE), points, top, bid))
    led = 0.0
    for trick in range(deal.trick):
        led += deal.bidders[trick] == other
    shown = deal.shown
    note(sight, (led, shown[other, 0] / 2, shown[other, 1] / 2, shown[other, 2] / 2))


@kernel
def describe_rivals(deal: Deal, aim: Aim, seat: int, sight: Sight) -> None:
    """The bidder, the two best scores, and whoever threatens lemonade or the match."""
    first, second, watched, most = NONE, NONE, left_of(deal, seat), 0.0
    folds, raisers, silent = 0.0, 0.0, 0.0
    for step in range(1, deal.players):
        other = (seat + step) % deal.players
        if first == NONE or score(deal, other) > score(deal, first):
            first, second = other, first
        elif second == NONE or score(deal, other) > score(deal, second):
            second = other
        threat = 0.0 if deal.chips else -aim.worth[seat, other] - 1 / deal.players
        danger = threat + deal.lemons_won[other] / deal.players
        if danger > most + 0.01:
            watched, most = other, danger
        folds += may_fold(deal, other) / (deal.players - 1)
        raisers += (deal.last_bid[other] > 2) / (deal.players - 1)
        silent += (deal.last_bid[other] == 0 and not deal.passed[other]) / (deal.players - 1)
    for other in (whole(deal.bidder), first, second, watched):
        describe_seat(deal, aim, seat, other, sight)
    above, level = place(deal, seat)
    lemons = 2 * deal.lemons_won[seat] / deal.players
    note(sight, (score(deal, seat) / points_scale(deal), min(above, 4) / 2, 1 / level, lemons))
    short = deal.players // 2 + 1 - deal.lemons_won[seat]
    note(sight, (folds, raisers, silent, 1 / max(0.7, short) if deal.lemons else 0.0))
    duel = 1.0 * (deal.bidding == 2)
    own_bid = min(2.0, deal.last_bid[seat] / points_scale(deal))
    note(sight, ((deal.bidding - 1) / deal.players, duel, own_bid, 1.0 * (deal.bid == 2)))


@kernel
def describe_trick(deal: Deal, seat: int, sight: Sight) -> None:
    """The answers so far, and what they would come to against each ribs."""
    sight.face_up = sight.to_come = 0
    if deal.phase != ANSWER:
        return
    for ribs in range(PAIRS):
        sight.beaten[ribs], sight.cracked[ribs] = 0, False
    lemons, folded, folds_to_come = 0.0, 0.0, 0.0
    other = left_of(deal, whole(deal.bidder))
    while other != seat:
        pair = deal.laid[other]
        if pair == NONE:
            folded += 1
        else:
            sight.position[sight.written + HIGH[pair]] += 0.5
            sight.position[sight.written + LOW[pair]] += 0.5
            sight.face_up += PAIR_POINTS[deal.lemons, pair]
            lemons += PAIR_LEMONS[deal.lemons, pair]
            sight.cracked[pair] = True
            for ribs in range(PAIRS):
                sight.beaten[ribs] += PAIR_POINTS[deal.lemons, pair] * (not SAFE[ribs, pair])
        other = left_of(deal, other)
    sight.written += RANKS
    other = left_of(deal, seat)
    while other != deal.bidder:
        sight.to_come += 1
        folds_to_come += may_fold(deal, other)
        other = left_of(deal, other)
    lacking = min(4.5, max(-1.0, (deal.bid - sight.face_up) / (sight.to_come + 1))) - 1.5
    size = deal.players
    note(sight, (sight.face_up / points_scale(deal), lacking, 2 * lemons / size, 2 * folded / size))
    last = 1 / (1 + sight.to_come)
    note(sight, (2 * sight.to_come / size, last, 2 * folds_to_come / size, 1.0 * (last == 1)))


@kernel
def describe_position(deal: Deal, aim: Aim, sight: Sight) -> None:
    """Needs the cards counted."""
    seat = whole(deal.to_act)
    for feature in range(POSITION_FEATURES):
        sight.position[feature] = 0
    describe_table(deal, aim, seat, sight)
    describe_cards(deal, seat, sight)
    describe_rivals(deal, aim, seat, sight)
    describe_trick(deal, seat, sight)


@kernel
def describe_ribs(deal: Deal, sight: Sight, choice: int, pair: int) -> None:
    row, count = sight.choices, sight.count
    held, caught = chance_held(count, pair), points_caught(deal, count, pair)
    row[choice, 46] = 2 * held
    row[choice, 47] = 2 * (1 - (1 - held) ** (deal.players - 1))
    row[choice, 48] = caught - 1.5
    row[choice, 49] = np.tanh(caught - 1.5 - bid_height(deal, whole(deal.bid)))
    row[choice, 50] = chance_above(count, whole(HIGH[pair]))


@kernel
def describe_answer(deal: Deal, sight: Sight, choice: int, pair: int) -> None:
    """The pair's fate under the belief about the ribs. `NONE` stands for a fold."""
    points = 0 if pair == NONE else PAIR_POINTS[deal.lemons, pair]
    margin = _LATER_POINTS * sight.to_come + 0.5 - deal.bid
    spread = 0.01 + _LATER_SPREAD * np.sqrt(sight.to_come)
    safe, kept, made = 0.0, 0.0, 0.0
    for ribs in range(PAIRS):
        chance = sight.belief[ribs]
        if chance < _NEGLIGIBLE or sight.cracked[ribs] or ribs == pair:
            continue
        is_safe = pair != NONE and SAFE[ribs, pair]
        over = margin + sight.beaten[ribs] + (0 if is_safe else points)
        makes = 0.5 + 0.5 * over / (spread + abs(over))
        safe += chance * is_safe
        kept += chance * (1.0 if is_safe else 1 - makes)
        made += chance * makes
    row = sight.choices
    row[choice, 51] = 2 * made
    if pair != NONE:
        crack = 0.0 if sight.cracked[pair] else sight.belief[pair]
        row[choice, 52] = 8 * crack
        row[choice, 53] = 2 * safe
        row[choice, 54] = kept * (points - PAIR_LEMONS[deal.lemons, pair])
        row[choice, 55] = 2 * (kept + crack) * PAIR_LEMONS[deal.lemons, pair]


@kernel
def describe_choice(deal: Deal, sight: Sight, choice: int) -> None:
    """Needs the position described and, for an answer, the belief."""
    row, action, seat = sight.choices, sight.actions[choice], deal.to_act
    for feature in range(CHOICE_FEATURES):
        row[choice, feature] = 0
    if action < LAY:
        row[choice, action] = 2
        return
    pair = whole((action - LAY) % PAIRS)
    high, low = HIGH[pair], LOW[pair]
    ranks = 2 if deal.phase == ANSWER else 2 + 2 * RANKS
    row[choice, ranks + high] = row[choice, ranks + RANKS + low] = 1
    row[choice, 34] = high == low
    row[choice, 35] = PAIR_LEMONS[deal.lemons, pair]
    row[choice, 36 if action < FOLD else 37] = PAIR_POINTS[deal.lemons, pair] / 2 - 1
    row[choice, 38] = 2 * (action >= FOLD)
    # The two best cards that stay in the hand are the next trick's likely ribs.
    best, second = NONE, NONE
    for rank in range(RANKS - 1, -1, -1):
        left = deal.hand[seat, rank] - (rank == high) - (rank == low)
        if left > 0:
            best, second = rank, rank if left > 1 else best
        if rank < 3:
            row[choice, 39 + rank] = left > 0
    if best != NONE:
        rest = whole(PAIR[best, second])
        row[choice, 42] = points_caught(deal, sight.count, rest) - 1.5
        row[choice, 43] = 2 * chance_held(sight.count, rest)
    row[choice, 44] = (deal.hand[seat, high] > 1) + (deal.hand[seat, low] > 1) - 1
    plenty = sight.count.unseen[high] + sight.count.unseen[low]
    row[choice, 45] = RANKS * plenty / sight.count.cards_above[RANKS] - 2
    if deal.phase != ANSWER:
        describe_ribs(deal, sight, choice, pair)
    elif action < FOLD or sight.actions[choice - 1] < FOLD:
        describe_answer(deal, sight, choice, pair if action < FOLD else whole(NONE))
    else:
        row[choice, 51] = row[choice - 1, 51]
