"""The features that describe each legal action, one row for each."""

import numpy as np

from beiz.bots.jit import kernel
from beiz.bots.ribs.kernels.counting import chance_above, chance_held, points_caught
from beiz.bots.ribs.kernels.encoding import (
    FOLD,
    HIGH,
    LAY,
    LOW,
    PAIR,
    PAIR_LEMONS,
    PAIR_POINTS,
    PAIRS,
    RANKS,
    SAFE,
)
from beiz.bots.ribs.kernels.state import ANSWER, NONE, Deal, as_int64
from beiz.bots.ribs.network.inputs import CHOICE_FEATURES, Inputs
from beiz.bots.ribs.network.position_features import bid_height
from beiz.bots.ribs.network.race_features import pair_score, squash

# The columns of a choice's row. 0 and 1 mark a pass and a bid. 2 to 33 mark the pair's high and low
# rank, first for an answer and then for ribs. These follow for every pair:
_SAME_RANK, _LEMONS, _POINTS_LAID, _POINTS_FOLDED, _IS_FOLD = range(34, 39)
_KEEPS_TOP_RANK = 39  # three columns, one for each of the highest ranks
_NEXT_CATCH, _NEXT_CRACK, _DOUBLES, _UNSEEN = range(42, 46)
# For ribs only:
_HELD_BY_ONE, _HELD_BY_ANY, _CATCH, _CATCH_OVER_BID, _HIGHER_HELD = range(46, 51)
# For answers only:
_BID_MADE, _CRACKS, _IS_SAFE, _POINTS_KEPT, _LEMONS_KEPT = range(51, 56)
# What the choice does to the race for the deal:
_LEAD_IF_KEPT, _LEAD_IF_LOST, _LEAD_IF_TAKEN, _LEAD_EXPECTED = range(56, 60)
_MADE_IF_RICH, _MADE_IF_STARVED, _ACES_LEFT, _NEXT_POINTS = range(60, 64)

# The points that a later answer is guessed to add to the beaten cards, and their spread.
_LATER_POINTS, _LATER_SPREAD = 1.4, 1.0
# How many more points each gives if nobody starves the bid, and how many fewer if all do.
_LATER_RANGE = 0.8
_NEGLIGIBLE = 0.002


@kernel
def describe_ribs(deal: Deal, inputs: Inputs, choice: int, pair: int) -> None:
    """What the pair would catch as ribs, and how likely it is to be cracked or topped."""
    row, count = inputs.choices, inputs.count
    held, caught = chance_held(count, pair), points_caught(deal, count, pair)
    row[choice, _HELD_BY_ONE] = 2 * held
    row[choice, _HELD_BY_ANY] = 2 * (1 - (1 - held) ** (deal.players - 1))
    row[choice, _CATCH] = caught - 1.5
    row[choice, _CATCH_OVER_BID] = np.tanh(caught - 1.5 - bid_height(deal, as_int64(deal.bid)))
    row[choice, _HIGHER_HELD] = chance_above(count, as_int64(HIGH[pair]))


@kernel
def describe_answer(deal: Deal, inputs: Inputs, choice: int, pair: int) -> None:
    """How the pair would fare, given the belief about the ribs. `NONE` stands for a fold."""
    points = 0 if pair == NONE else PAIR_POINTS[deal.lemons, pair]
    margin = _LATER_POINTS * inputs.to_come + 0.5 - deal.bid
    spread = 0.01 + _LATER_SPREAD * np.sqrt(inputs.to_come)
    safe, kept, made, surplus = 0.0, 0.0, 0.0, 0.0
    for ribs in range(PAIRS):
        chance = inputs.belief[ribs]
        if chance < _NEGLIGIBLE or inputs.cracked[ribs] or ribs == pair:
            continue
        is_safe = pair != NONE and SAFE[ribs, pair]
        over = margin + inputs.beaten[ribs] + (0 if is_safe else points)
        makes = 0.5 + 0.5 * over / (spread + abs(over))
        safe += chance * is_safe
        kept += chance * (1.0 if is_safe else 1 - makes)
        made += chance * makes
        surplus += chance * over
    row = inputs.choices
    row[choice, _BID_MADE] = 2 * made
    later = _LATER_RANGE * inputs.to_come
    row[choice, _MADE_IF_RICH] = squash((surplus + later) / (1 + spread))
    row[choice, _MADE_IF_STARVED] = squash((surplus - later) / (1 + spread))
    if pair != NONE:
        crack = 0.0 if inputs.cracked[pair] else inputs.belief[pair]
        row[choice, _CRACKS] = 8 * crack
        row[choice, _IS_SAFE] = 2 * safe
        row[choice, _POINTS_KEPT] = kept * (points - PAIR_LEMONS[deal.lemons, pair])
        row[choice, _LEMONS_KEPT] = 2 * (kept + crack) * PAIR_LEMONS[deal.lemons, pair]
        at_risk = (1 - kept) * pair_score(deal, pair)
        row[choice, _LEAD_EXPECTED] = 2 * squash((inputs.lead - at_risk) / 2)


@kernel
def describe_choice(deal: Deal, inputs: Inputs, choice: int) -> None:
    """Fill one row. The position and, for an answer, the belief must be filled first."""
    row, action, seat = inputs.choices, inputs.actions[choice], deal.to_act
    for feature in range(CHOICE_FEATURES):
        row[choice, feature] = 0
    if action < LAY:
        row[choice, action] = 2
        return
    pair = as_int64((action - LAY) % PAIRS)
    high, low = HIGH[pair], LOW[pair]
    ranks = 2 if deal.phase == ANSWER else 2 + 2 * RANKS
    row[choice, ranks + high] = row[choice, ranks + RANKS + low] = 1
    row[choice, _SAME_RANK] = high == low
    row[choice, _LEMONS] = PAIR_LEMONS[deal.lemons, pair]
    row[choice, _POINTS_LAID if action < FOLD else _POINTS_FOLDED] = (
        PAIR_POINTS[deal.lemons, pair] / 2 - 1
    )
    row[choice, _IS_FOLD] = 2 * (action >= FOLD)
    # The two best cards that stay in the hand are the next trick's likely ribs.
    best, second = NONE, NONE
    for rank in range(RANKS - 1, -1, -1):
        left = deal.hand[seat, rank] - (rank == high) - (rank == low)
        if left > 0:
            best, second = rank, rank if left > 1 else best
        if rank < 3:
            row[choice, _KEEPS_TOP_RANK + rank] = left > 0
    if best != NONE:
        rest = as_int64(PAIR[best, second])
        row[choice, _NEXT_CATCH] = points_caught(deal, inputs.count, rest) - 1.5
        row[choice, _NEXT_CRACK] = 2 * chance_held(inputs.count, rest)
        row[choice, _NEXT_POINTS] = pair_score(deal, rest) / 2 - 1
    row[choice, _ACES_LEFT] = min(3, deal.hand[seat, 0] - (high == 0) - (low == 0))
    points = pair_score(deal, pair)
    lost = points if action >= FOLD or deal.phase != ANSWER else 0
    row[choice, _LEAD_IF_KEPT] = 2 * squash((inputs.lead - lost) / 2)
    row[choice, _LEAD_IF_LOST] = 2 * squash((inputs.lead - points) / 2)
    row[choice, _LEAD_IF_TAKEN] = 2 * squash((inputs.made_lead + points - 2) / 3)
    row[choice, _DOUBLES] = (deal.hand[seat, high] > 1) + (deal.hand[seat, low] > 1) - 1
    plenty = inputs.count.unseen[high] + inputs.count.unseen[low]
    row[choice, _UNSEEN] = RANKS * plenty / inputs.count.cards_above[RANKS] - 2
    if deal.phase != ANSWER:
        describe_ribs(deal, inputs, choice, pair)
    elif action < FOLD or inputs.actions[choice - 1] < FOLD:
        describe_answer(deal, inputs, choice, pair if action < FOLD else as_int64(NONE))
    else:  # every fold has the same effect on the bid
        for column in (_BID_MADE, _MADE_IF_RICH, _MADE_IF_STARVED):
            row[choice, column] = row[choice - 1, column]
