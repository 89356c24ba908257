"""The critic's features: one row for each seat, between two tricks, with all hands open."""

from beiz.bots.jit import kernel
from beiz.bots.ribs.kernels.encoding import HAND, LEMONS_TEN, LEMONS_THREE, RANKS
from beiz.bots.ribs.kernels.payoffs import Objective, chip_unit
from beiz.bots.ribs.kernels.rules import may_fold, score
from beiz.bots.ribs.kernels.state import Array, Deal
from beiz.bots.ribs.network.inputs import MONTE_CARLO, WEAK, Seats
from beiz.bots.ribs.network.position_features import points_scale
from beiz.bots.ribs.network.race_features import hand_points, squash, usual_catch

# Where each group of columns starts. The hand's 3 * RANKS columns come first.
_RIBS, _STANDING, _ROLE, _TABLE = 24, 28, 36, 48


@kernel(forceinline=True)
def _write(row: Array, start: int, values: tuple[float, float, float, float]) -> None:
    for offset in range(4):
        row[start + offset] = values[offset]


@kernel
def _describe_hand(deal: Deal, seat: int, seats: Seats) -> None:
    """The seat's cards, the others' cards, and how its two best would do as ribs."""
    row, rivals = seats.features[seat], deal.players - 1
    per_card = 1 / (rivals * (HAND - 2 * deal.trick))
    best = second = 0
    for rank in range(RANKS - 1, -1, -1):
        held = deal.hand[seat, rank]
        row[rank], row[RANKS + rank] = held > 0, max(0, held - 1)
        row[2 * RANKS + rank] = 4 * (seats.in_hands[rank] - held) * per_card - 0.5
        if held:
            best, second = rank, rank if held > 1 else best
    higher = holders = 0
    for other in range(deal.players):
        higher += seats.top[other] < best
        holders += deal.hand[other, best] > 0 and deal.hand[other, second] > (best == second)
    matching = row[2 * RANKS + best] + (best != second) * row[2 * RANKS + second]
    _write(row, _RIBS, (2 * higher / rivals, min(holders - 1, 3) / 2, 1.0 * matching, best / 3))


@kernel
def _describe_standing(deal: Deal, seat: int, seats: Seats) -> None:
    """The seat's lead now, and its lead if everybody kept their cards."""
    lead = kept_lead = 1000
    for other in range(deal.players):
        if other != seat:
            lead = min(lead, seats.scores[seat] - seats.scores[other])
            kept_lead = min(kept_lead, seats.kept[seat] - seats.kept[other])
    row, scale = seats.features[seat], points_scale(deal)
    points = (seats.kept[seat] - seats.scores[seat]) / (HAND - 2 * deal.trick)
    made = squash((lead + usual_catch(deal)) / 3)
    _write(row, _STANDING, (lead / scale, squash(lead / 3), made, 2 * (points - 1.25)))
    near, far = squash(1.0 * kept_lead), squash(kept_lead / 4)
    _write(row, _STANDING + 4, (near, far, 1.0 * (kept_lead == 0), seats.scores[seat] / scale))


@kernel
def _describe_role(deal: Deal, objective: Objective, seat: int, seats: Seats) -> None:
    """The seat's place at the table, its fold and lemons, its threat and its style."""
    row, after = seats.features[seat], (seat - deal.to_act) % deal.players
    first, last = 1.0 * (after == 0), 1.0 * (after == deal.players - 1)
    _write(row, _ROLE, (after / deal.players, first, last, 1.0 * may_fold(deal, seat)))
    lemons, short = deal.lemons_won[seat], deal.players // 2 + 1 - deal.lemons_won[seat]
    lemonade = 1 / max(0.7, short) if deal.lemons else 0.0
    threat = 0.0
    for other in range(deal.players):
        threat -= (other != seat) * (objective.worth[other, seat] + 1 / deal.players)
    match_point = 1.0 * objective.match_point[seat]
    if deal.chips:
        threat = match_point = 0.0
    _write(row, _ROLE + 4, (2 * lemons / deal.players, lemonade, threat, match_point))
    style, second = seats.styles[seat], 1.0 * (after == 1)
    _write(row, _ROLE + 8, (1.0 * (style == MONTE_CARLO), 1.0 * (style == WEAK), second, 0.0))


@kernel
def _describe_table(deal: Deal, seats: Seats, row: Array) -> None:
    folds = monte_carlo = weak = 0.0
    for seat in range(deal.players):
        folds += may_fold(deal, seat) / deal.players
        monte_carlo += (seats.styles[seat] == MONTE_CARLO) / deal.players
        weak += (seats.styles[seat] == WEAK) / deal.players
    trick, size = deal.trick, deal.players
    _write(row, _TABLE, (1.0 * (trick == 1), 1.0 * (trick == 2), 1.0 * (trick == 3), size / 3 - 2))
    _write(row, _TABLE + 4, (1.0 * (size == 4), folds, monte_carlo, weak))
    ten, three = 1.0 * (deal.lemons == LEMONS_TEN), 1.0 * (deal.lemons == LEMONS_THREE)
    _write(row, _TABLE + 8, (ten, three, 1.0 * deal.open_last_trick, deal.bid_step - 1.0))
    chip = deal.chips / chip_unit(deal)
    stake, pot = 5 * deal.small_stake * chip, deal.big_pot * chip / 2
    _write(row, _TABLE + 12, (1.0 * deal.chips, stake, pot, 1.0 * (size == 6)))


@kernel
def describe_seats(deal: Deal, objective: Objective, seats: Seats) -> None:
    """Fill `seats.features`. `seats.styles` must be filled first."""
    seats.in_hands[:] = 0
    for seat in range(deal.players):
        seats.scores[seat] = score(deal, seat)
        seats.kept[seat] = seats.scores[seat] + hand_points(deal, seat)
        for rank in range(RANKS - 1, -1, -1):
            seats.in_hands[rank] += deal.hand[seat, rank]
            if deal.hand[seat, rank]:
                seats.top[seat] = rank
    _describe_table(deal, seats, seats.features[0])
    for seat in range(deal.players):
        _describe_hand(deal, seat, seats)
        _describe_standing(deal, seat, seats)
        _describe_role(deal, objective, seat, seats)
        for column in range(_TABLE, seats.features.shape[1]):
            seats.features[seat, column] = seats.features[0, column]
