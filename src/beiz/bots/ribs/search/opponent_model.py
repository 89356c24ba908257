"""The opponent model: which habit each opponent follows, inferred from its moves in this deal."""

import numpy as np

from beiz.bots.jit import kernel
from beiz.bots.ribs.kernels.counting import COUNT, count_cards
from beiz.bots.ribs.kernels.encoding import FOLD, HIGH, LAY, LOW, PAIRS, RANKS
from beiz.bots.ribs.kernels.payoffs import Objective
from beiz.bots.ribs.kernels.rules import begin, is_open, play
from beiz.bots.ribs.kernels.state import ANSWER, DEAL, NONE, RIBS, Array, Deal, as_int64, new_record
from beiz.bots.ribs.network.model import ACTIVATIONS, Activations, run_policy, score_choices
from beiz.bots.ribs.network.weights import Net
from beiz.bots.ribs.search.beliefs import fill_worlds
from beiz.bots.ribs.search.opponent_habits import AS_NET, HABITS, KINDS, follow_habit

# The prior chance that a player has a habit, and that a seat shares its table's habit.
HABIT_PRIOR, SAME_AS_TABLE = 0.15, 0.8
# The share of moves that are assumed to be random. The net's share is large, so that a player who
# is merely erratic is modelled by the net, which has trained against such players.
NET_NOISE, HABIT_NOISE = 0.25, 0.08
_WORLDS, _RIBS_WORLDS = 4, 128


def infer_habits(deal: Deal, history: Array, objective: Objective, net: Net) -> Array:
    """The chance of each of `HABITS`, by seat. `history` is the deal's actions so far."""
    seat, players = deal["to_act"], deal["players"]
    likelihoods = np.zeros((len(history), max(KINDS)))
    movers = np.zeros((2, len(history)), np.int64)
    _replay_moves(
        _random_worlds(deal, _WORLDS),
        history,
        objective,
        net,
        new_record(ACTIVATIONS),
        likelihoods,
        movers,
    )
    # A move's evidence for a kind is its log-likelihood ratio against the net.
    informative = likelihoods[:, AS_NET] > 0
    evidence = np.zeros((players, len(KINDS), max(KINDS)))
    np.add.at(
        evidence,
        tuple(movers[:, informative]),
        np.log(likelihoods[informative] / likelihoods[informative, :1]),
    )
    likelihood = np.exp(np.clip(evidence[:, range(len(KINDS)), HABITS].sum(axis=2), -60, 60))
    prior = np.r_[1 - HABIT_PRIOR, np.full(len(HABITS) - 1, HABIT_PRIOR / (len(HABITS) - 1))]
    # The table has one habit. Each seat either shares it, or draws its own from the prior.
    alone = (1 - SAME_AS_TABLE) * prior * likelihood
    given_table = SAME_AS_TABLE * likelihood + alone.sum(axis=1, keepdims=True)
    table = prior * given_table.prod(axis=0)
    share = table / table.sum() / given_table
    chances = SAME_AS_TABLE * likelihood * share + alone * share.sum(axis=1, keepdims=True)
    chances[seat] = np.arange(len(HABITS)) == AS_NET
    return chances


def habitual_ribs(deal: Deal, habit_chances: Array) -> Array:
    """For each seat and each ribs, the chance that the seat follows a habit and lays those ribs."""
    worlds, laid = _random_worlds(deal, _RIBS_WORLDS), np.zeros((KINDS[RIBS], PAIRS))
    if deal["phase"] != ANSWER:
        worlds["bidder"] = (deal["to_act"] + 1) % deal["players"]  # any unseen hand will do
    _lay_ribs(worlds, new_record(ACTIVATIONS), laid)
    return habit_chances @ laid[HABITS[:, RIBS]]


@kernel
def adjust_answer(deal: Deal, habitual: Array, net: Net, activations: Activations) -> None:
    """Recompute an answer's policy, with the bidder's `habitual_ribs` mixed into the belief."""
    if deal.phase == ANSWER and activations.inputs.legal > 1 and not is_open(deal):
        belief, own = activations.inputs.belief, habitual[deal.bidder]
        as_net = 1 - own.sum()
        for ribs in range(PAIRS):
            belief[ribs] = max(0.0, as_net) * belief[ribs] + own[ribs]
        score_choices(deal, net, activations)


def _random_worlds(deal: Deal, wanted: int) -> Array:
    count, worlds = new_record(COUNT), np.empty(wanted, DEAL)
    count_cards(deal, int(deal["to_act"]), count)
    fill_worlds(deal, count, np.full(wanted, NONE), worlds)
    return worlds


@kernel
def _return_to_hand(world: Deal, seat: int, pair: int) -> None:
    if pair != NONE:
        world.hand[seat, HIGH[pair]] += 1
        world.hand[seat, LOW[pair]] += 1


@kernel
def _lay_ribs(worlds: Array, activations: Activations, laid: Array) -> None:
    """Add to `laid`, for each kind, the mean chance over the worlds that it lays each ribs."""
    for world in worlds:
        world.phase, world.to_act = RIBS, world.bidder
        _return_to_hand(world, as_int64(world.bidder), as_int64(world.laid[world.bidder]))
        for kind in range(1, len(laid)):
            follow_habit(world, kind, activations)
            for choice in range(activations.inputs.legal):
                ribs = activations.inputs.actions[choice] - LAY
                laid[kind, ribs] += activations.policy[choice] / len(worlds)


@kernel
def _move_likelihood(activations: Activations, action: int, noise: float) -> float:
    """The chance of the move as the others see it: they cannot tell one fold from another."""
    chance = 0.0
    for choice in range(activations.inputs.legal):
        if min(activations.inputs.actions[choice], FOLD) == min(action, FOLD):
            chance += (1 - noise) * activations.policy[choice] + noise / activations.inputs.legal
    return chance


@kernel
def _replay_moves(
    worlds: Array,
    history: Array,
    objective: Objective,
    net: Net,
    activations: Activations,
    likelihoods: Array,
    movers: Array,
) -> None:
    """Sum over the worlds how likely each opponent's move was under each kind.

    `movers` gets the seat and the phase of each move.
    """
    for world in worlds:
        observer, trick = world.to_act, world.trick
        folded, hidden_ribs = world.folded[:].copy(), world.laid[world.bidder]
        for seat in range(world.players):
            _return_to_hand(world, seat, as_int64(world.laid[seat]))
            _return_to_hand(world, seat, as_int64(world.folded[seat]))
            for rank in range(RANKS):
                world.hand[seat, rank] += world.shown[seat, rank]
        begin(world)
        for move in range(len(history)):
            seat, phase, action = world.to_act, world.phase, history[move]
            movers[0, move], movers[1, move] = seat, phase
            if phase == RIBS and world.trick == trick:
                action = LAY + as_int64(hidden_ribs)
            elif seat != observer and run_policy(world, objective, net, activations) > 1:
                likelihoods[move, AS_NET] += _move_likelihood(activations, action, NET_NOISE)
                for kind in range(1, likelihoods.shape[1]):
                    follow_habit(world, min(kind, KINDS[phase] - 1), activations)
                    likelihoods[move, kind] += _move_likelihood(activations, action, HABIT_NOISE)
            play(world, FOLD + as_int64(folded[seat]) if action >= FOLD else action)
