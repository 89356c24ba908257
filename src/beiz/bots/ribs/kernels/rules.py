"""The kernels' copy of the rules of Ribs: dealing, legal actions, playing and scoring."""

import numpy as np

from beiz.bots.jit import kernel
from beiz.bots.ribs.kernels.encoding import (
    BID,
    FOLD,
    HAND,
    HIGH,
    LAY,
    LEMONS_TEN,
    LOW,
    MIXED_COUNT,
    MIXED_PAIRS,
    MOST_PLAYERS,
    PAIR,
    PAIR_LEMONS,
    PAIR_POINTS,
    PASS,
    RANKS,
    SAFE,
    TRICKS,
)
from beiz.bots.ribs.kernels.rng import random_below, random_bits
from beiz.bots.ribs.kernels.state import (
    ANSWER,
    AUCTION,
    CRACKED,
    FAILED,
    MADE,
    MOST_CHOICES,
    NONE,
    OPENING_BID,
    OVER,
    RIBS,
    Array,
    Deal,
    as_int64,
)


@kernel
def left_of(deal: Deal, seat: int) -> int:
    return seat + 1 if seat + 1 < deal.players else 0


@kernel
def open_auction(deal: Deal, opener: int) -> None:
    deal.phase = AUCTION
    deal.to_act = deal.bidder = opener
    deal.bid = 0
    deal.bidding = deal.players
    for seat in range(MOST_PLAYERS):
        deal.passed[seat] = False
        deal.last_bid[seat] = 0
        deal.laid[seat] = NONE
        deal.next_caller[seat] = left_of(deal, seat)
    deal.caller_before = (opener if opener else deal.players) - 1


@kernel
def begin(deal: Deal) -> None:
    """Reset the deal to just before the dealer's opening bid, keeping the hands."""
    stake = deal.big_stake if deal.chips else 0
    deal.trick = deal.small_pot = 0
    deal.big_pot = stake * deal.players
    for seat in range(MOST_PLAYERS):
        deal.profit[seat] = -stake if seat < deal.players else 0
        deal.folded[seat] = NONE
        deal.points[seat] = deal.lemons_won[seat] = 0
        for rank in range(RANKS):
            deal.shown[seat, rank] = 0
    for trick in range(TRICKS):
        deal.bids[trick] = deal.bidders[trick] = deal.outcomes[trick] = 0
    open_auction(deal, as_int64(deal.dealer))


@kernel
def draw(deal: Deal, left: int) -> int:
    """Remove a random card from the first `left` cards of the pack, and return its rank."""
    spot = random_below(deal, left)
    rank: int = deal.pack[spot]
    deal.pack[spot] = deal.pack[left - 1]
    return rank


@kernel
def shuffle(deal: Deal) -> None:
    """Deal new hands and begin."""
    left = deal.players * HAND
    for spot in range(left):
        deal.pack[spot] = spot % RANKS
    for seat in range(deal.players):
        for rank in range(RANKS):
            deal.hand[seat, rank] = 0
        for _ in range(HAND):
            deal.hand[seat, draw(deal, left)] += 1
            left -= 1
    begin(deal)


@kernel
def next_bid(deal: Deal) -> int:
    return int(deal.bid + deal.bid_step) if deal.bid else OPENING_BID


@kernel
def is_open(deal: Deal) -> bool:
    """Whether this trick's ribs are laid face up."""
    return bool(deal.open_last_trick and deal.trick == TRICKS - 1)


@kernel
def may_fold(deal: Deal, seat: int) -> bool:
    return bool(deal.folding and deal.folded[seat] == NONE and not is_open(deal))


@kernel(forceinline=True)
def pairs_to_lay(deal: Deal, actions: Array) -> int:
    """Write a `LAY` action for each pair that the seat to act holds. Returns how many."""
    # Entries are written first and counted only if legal: a branch would often be mispredicted.
    seat, held = deal.to_act, 0
    for rank in range(RANKS):
        held |= (deal.hand[seat, rank] > 0) << rank
    for choice in range(MOST_CHOICES // 2):
        actions[choice] = LAY + MIXED_PAIRS[held, choice]
    count = np.uint64(MIXED_COUNT[held])
    for rank in range(RANKS):
        actions[count] = LAY + PAIR[rank, rank]
        count += np.uint64(deal.hand[seat, rank] > 1)
    return as_int64(count)


@kernel
def legal_actions(deal: Deal, actions: Array) -> int:
    """Write the legal actions, folds last, and return how many. `actions` has `MOST_CHOICES`."""
    if deal.phase == OVER:
        return 0
    if deal.phase == AUCTION:
        actions[0] = PASS if deal.bid else BID
        actions[1] = BID
        return 2 if deal.bid and next_bid(deal) <= 10 * deal.players else 1
    count = pairs_to_lay(deal, actions)
    if deal.phase == RIBS or not may_fold(deal, as_int64(deal.to_act)):
        return count
    for choice in range(count):
        actions[np.uint64(count + choice)] = actions[choice] + (FOLD - LAY)
    return 2 * count


@kernel
def pay_small_stake(deal: Deal, seat: int) -> None:
    if deal.chips:
        deal.profit[seat] -= deal.small_stake
        deal.small_pot += deal.small_stake


@kernel(forceinline=True)
def call(deal: Deal, seat: int, action: int) -> None:
    """Bid or pass for `seat`."""
    # Arithmetic replaces branches, which the CPU would mispredict half the time in random play.
    raises = action == BID
    if deal.chips and deal.bid and raises:
        pay_small_stake(deal, seat)
    deal.bid += raises * (next_bid(deal) - deal.bid)
    deal.last_bid[seat] += raises * (deal.bid - deal.last_bid[seat])
    deal.bidder += raises * (seat - deal.bidder)
    deal.passed[seat] = not raises
    deal.bidding -= not raises
    before, after = deal.caller_before, deal.next_caller[seat]
    deal.next_caller[before] = after + raises * (seat - after)
    deal.caller_before = before + raises * (seat - before)
    deal.to_act = after
    if deal.bidding == 1:
        deal.phase = RIBS


@kernel
def judge(deal: Deal) -> tuple[int, int]:
    """The complete trick's outcome, and the seat that cracked or made it (`NONE` if it failed)."""
    bidder = as_int64(deal.bidder)
    ribs, beaten = deal.laid[bidder], 0
    seat = left_of(deal, bidder)
    while seat != bidder:
        pair = deal.laid[seat]
        if pair == ribs:
            return CRACKED, seat
        if pair != NONE:
            beaten += PAIR_POINTS[deal.lemons, pair] * (not SAFE[ribs, pair])
        seat = left_of(deal, seat)
    return (MADE, bidder) if beaten >= deal.bid else (FAILED, NONE)


@kernel
def finish_trick(deal: Deal) -> None:
    """Hand out the trick's points and chips, and open the next auction."""
    outcome, taker = judge(deal)
    ribs = deal.laid[deal.bidder]
    for seat in range(deal.players):
        pair = deal.laid[seat]
        if pair == NONE:
            continue
        deal.shown[seat, HIGH[pair]] += 1
        deal.shown[seat, LOW[pair]] += 1
        if outcome == FAILED and seat == deal.bidder:
            continue
        kept = (outcome == FAILED) | ((outcome == MADE) & SAFE[ribs, pair])
        owner = taker + kept * (seat - taker)
        deal.points[owner] += PAIR_POINTS[deal.lemons, pair] - PAIR_LEMONS[deal.lemons, pair]
        deal.lemons_won[owner] += PAIR_LEMONS[deal.lemons, pair]
    if outcome == MADE:
        deal.profit[taker] += deal.small_pot
    else:
        deal.big_pot += deal.small_pot
    deal.small_pot = 0
    deal.bids[deal.trick] = deal.bid
    deal.bidders[deal.trick] = deal.bidder
    deal.outcomes[deal.trick] = outcome
    deal.trick += 1
    open_auction(deal, as_int64(deal.bidder))
    if deal.trick == TRICKS:
        deal.phase = OVER
        deal.to_act = NONE


@kernel
def play(deal: Deal, action: int) -> None:
    """Play an action, without checking that it is legal."""
    seat = as_int64(deal.to_act)
    if action < LAY:
        call(deal, seat, action)
        return
    if action < FOLD:
        pair = deal.laid[seat] = action - LAY
    else:
        pair = deal.folded[seat] = action - FOLD
        if deal.fold_fee:
            pay_small_stake(deal, seat)
    deal.hand[seat, HIGH[pair]] -= 1
    deal.hand[seat, LOW[pair]] -= 1
    deal.phase = ANSWER
    deal.to_act = left_of(deal, seat)
    if deal.to_act == deal.bidder:
        finish_trick(deal)


@kernel
def score(deal: Deal, seat: int) -> int:
    """The seat's points so far. Lemons cost 3 each, unless it has more than half of them."""
    lemons = deal.lemons_won[seat]
    if 2 * lemons <= deal.players:
        return int(deal.points[seat] - 3 * lemons)
    return int(deal.points[seat] + (10 if deal.lemons == LEMONS_TEN else 3 * lemons))


@kernel
def place(deal: Deal, seat: int) -> tuple[int, int]:
    """How many seats score more than this one, and how many the same, itself included."""
    own, above, level = score(deal, seat), 0, 0
    for other in range(deal.players):
        above += score(deal, other) > own
        level += score(deal, other) == own
    return above, level


@kernel
def win_share(deal: Deal, seat: int) -> float:
    """1 for the deal's only winner, split evenly in a tie, and otherwise 0."""
    above, level = place(deal, seat)
    return 0.0 if above else 1.0 / level


@kernel
def chips_won(deal: Deal, seat: int) -> float:
    """The seat's profit on a finished deal, with its part of the big pot."""
    above, level = place(deal, seat)
    quarters = (above == 0) + max(0, min(3, above + level) - above)
    return float(deal.profit[seat] + deal.big_pot * quarters / (4 * level))


@kernel
def play_out_at_random(deal: Deal) -> None:
    """Finish the deal, every legal action as likely as any other."""
    while deal.phase != OVER:
        if deal.phase == AUCTION:
            raises = next_bid(deal) <= 10 * deal.players and (random_bits(deal) & 1 or not deal.bid)
            call(deal, as_int64(deal.to_act), as_int64(BID if raises else PASS))
        else:
            action = deal.pack[random_below(deal, pairs_to_lay(deal, deal.pack))]
            can_fold = deal.phase == ANSWER and may_fold(deal, as_int64(deal.to_act))
            folds = can_fold * random_bits(deal) & 1
            play(deal, action + folds * (FOLD - LAY))
