"""The critic: what a deal is worth to every seat between two tricks, with all hands open.

Training shows it the real hands, and the search shows it sampled ones. One small net reads each
seat, and then reads it again beside the mean over the table. A softmax over the seats gives their
chances to win. A seat's worth is what those mean to it, plus a learned rest for ties and chips.
"""

from typing import Any, TypeAlias

import numpy as np

from beiz.bots.jit import kernel
from beiz.bots.ribs.kernels.encoding import MOST_PLAYERS
from beiz.bots.ribs.kernels.payoffs import Objective, chip_unit, payoff
from beiz.bots.ribs.kernels.rules import score
from beiz.bots.ribs.kernels.state import OVER, Deal, as_int64
from beiz.bots.ribs.network.dense import add_layer
from beiz.bots.ribs.network.inputs import SEATS
from beiz.bots.ribs.network.layers import (
    copy_units,
    matrix_of,
    narrow_output,
    rectify,
    run_layer,
    width_of,
)
from beiz.bots.ribs.network.position_features import points_scale
from beiz.bots.ribs.network.seat_features import describe_seats
from beiz.bots.ribs.network.weights import (
    CHIPS_REST,
    GAMES_REST,
    JOINED,
    MOST_UNITS,
    POINTS_TO_COME,
    RESULTS,
    SEAT,
    TABLE,
    WIN_LOGIT,
    Net,
)

CRITIC = np.dtype(
    [
        ("own", np.float32, (MOST_PLAYERS, MOST_UNITS)),
        ("mean", np.float32, MOST_UNITS),
        ("table", np.float32, MOST_UNITS),
        ("joined", np.float32, MOST_UNITS),
        ("active", np.int64, MOST_UNITS + 1),  # scratch space for `add_layer`
        ("wins", np.float64, MOST_PLAYERS),
        ("payoffs", np.float64, MOST_PLAYERS),
        ("points", np.float64, MOST_PLAYERS),  # at the end of the deal
        ("seats", SEATS),
    ],
    align=True,
)
Critic: TypeAlias = Any


@kernel
def payoff_so_far(deal: Deal, seat: int) -> float:
    """The seat's payoff in chips, if the big pot were shared evenly now."""
    chips = deal.profit[seat] + deal.big_pot / deal.players
    return float(deal.chips * chips / chip_unit(deal) * np.sqrt(deal.players))


@kernel
def payoff_of_win(deal: Deal, objective: Objective, seat: int, winner: int) -> float:
    """What it adds to the seat's payoff that `winner` takes first place alone."""
    if deal.chips:
        prize = ((seat == winner) - 1 / deal.players) * deal.big_pot / 2
        return float(prize / chip_unit(deal) * np.sqrt(deal.players))
    return float(objective.worth[seat, winner] * deal.players / np.sqrt(deal.players - 1))


@kernel
def _read_seats(deal: Deal, net: Net, critic: Critic) -> None:
    mean, share = critic.mean[: width_of(net, SEAT)], np.float32(1 / deal.players)
    mean[:] = 0
    for seat in range(deal.players):
        own = critic.own[seat, : len(mean)]
        run_layer(net, as_int64(SEAT), critic.seats.features[seat], own, critic.active[:])
        rectify(own)
        for unit in range(len(mean)):
            mean[unit] += share * own[unit]
    run_layer(net, as_int64(TABLE), mean, critic.table[:], critic.active[:])


@kernel
def judge_table(deal: Deal, objective: Objective, net: Net, critic: Critic) -> None:
    """Fill the critic's `payoffs` and `points`. Those of a finished deal are exact."""
    if deal.phase == OVER:
        for seat in range(deal.players):
            critic.payoffs[seat] = payoff(deal, objective, seat)
            critic.points[seat] = score(deal, seat)
        return
    describe_seats(deal, objective, critic.seats)
    _read_seats(deal, net, critic)
    joined, matrix = critic.joined[: width_of(net, JOINED)], matrix_of(net, JOINED)
    results, rest, total = as_int64(RESULTS), CHIPS_REST if deal.chips else GAMES_REST, 0.0
    for seat in range(deal.players):
        copy_units(critic.table, joined)
        add_layer(critic.own[seat, : len(matrix)], matrix, joined, critic.active[:])
        rectify(joined)
        logit = narrow_output(net, results, as_int64(WIN_LOGIT), joined)
        critic.wins[seat] = np.exp(min(60.0, max(-60.0, logit)))
        total += critic.wins[seat]
        critic.payoffs[seat] = payoff_so_far(deal, seat) + narrow_output(net, results, rest, joined)
        to_come = narrow_output(net, results, as_int64(POINTS_TO_COME), joined)
        critic.points[seat] = score(deal, seat) + to_come * points_scale(deal)
    for winner in range(deal.players):
        critic.wins[winner] /= total
        for seat in range(deal.players):
            worth = payoff_of_win(deal, objective, seat, winner)
            critic.payoffs[seat] += critic.wins[winner] * worth
