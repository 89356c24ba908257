"""Who plays as the net does and who by a habit, judged from their moves in this deal."""

import numpy as np

from beiz.bots.jit import kernel
from beiz.bots.ribs.kernels.counting import COUNT, count_cards
from beiz.bots.ribs.kernels.encoding import FOLD, HIGH, LAY, LOW, PAIRS, RANKS
from beiz.bots.ribs.kernels.payoffs import Aim
from beiz.bots.ribs.kernels.rules import (
    ANSWER,
    DEAL,
    NONE,
    RIBS,
    Array,
    Deal,
    begin,
    blank,
    is_open,
    play,
    whole,
)
from beiz.bots.ribs.network.model import THOUGHT, Net, Thought, think, weigh_choices
from beiz.bots.ribs.search.beliefs import fill_worlds
from beiz.bots.ribs.search.opponent_habits import HABITS, KINDS, SOUND, follow_habit

# The chance of a habit before any move is seen, and that a seat plays as its table does.
HABITUAL, ALIKE = 0.15, 0.8
# The share of moves put down to whim. The net's is wide, so that a merely erratic player counts
# as sound: the net itself has learned to play those.
SOUND_WHIM, HABIT_WHIM = 0.25, 0.08
_WORLDS, _RIBS_WORLDS = 4, 128


def read_rivals(deal: Deal, history: Array, aim: Aim, net: Net) -> Array:
    """The chance of each of `HABITS`, by seat. `history` is the deal's actions so far."""
    seat, players = deal["to_act"], deal["players"]
    fits = np.zeros((len(history), max(KINDS)))
    movers = np.zeros((2, len(history)), np.int64)
    _replay(_worlds(deal, _WORLDS), history, aim, net, blank(THOUGHT), fits, movers)
    # Each move counts for or against a kind by how much better than the net's it foretold it.
    told = fits[:, SOUND] > 0
    evidence = np.zeros((players, len(KINDS), max(KINDS)))
    np.add.at(evidence, tuple(movers[:, told]), np.log(fits[told] / fits[told, :1]))
    likelihood = np.exp(np.clip(evidence[:, range(len(KINDS)), HABITS].sum(axis=2), -60, 60))
    prior = np.r_[1 - HABITUAL, np.full(len(HABITS) - 1, HABITUAL / (len(HABITS) - 1))]
    alone = (1 - ALIKE) * prior * likelihood
    given_table = ALIKE * likelihood + alone.sum(axis=1, keepdims=True)
    table = prior * given_table.prod(axis=0)
    share = table / table.sum() / given_table
    chances = ALIKE * likelihood * share + alone * share.sum(axis=1, keepdims=True)
    chances[seat] = np.arange(len(HABITS)) == SOUND
    return chances


def habitual_ribs(deal: Deal, rivals: Array) -> Array:
    """By seat, the chance that it lays each ribs in this trick, and does so by a habit."""
    worlds, laid = _worlds(deal, _RIBS_WORLDS), np.zeros((KINDS[RIBS], PAIRS))
    if deal["phase"] != ANSWER:
        worlds["bidder"] = (deal["to_act"] + 1) % deal["players"]  # any unseen hand will do
    _lay_ribs(worlds, blank(THOUGHT), laid)
    return rivals @ laid[HABITS[:, RIBS]]


@kernel
def think_again(deal: Deal, habitual: Array, net: Net, thought: Thought) -> None:
    """Choose an answer anew, with the bidder's `habitual_ribs` mixed into the net's belief."""
    if deal.phase == ANSWER and thought.sight.legal > 1 and not is_open(deal):
        belief, own = thought.sight.belief, habitual[deal.bidder]
        sound = 1 - own.sum()
        for ribs in range(PAIRS):
            belief[ribs] = max(0.0, sound) * belief[ribs] + own[ribs]
        weigh_choices(deal, net, thought)


def _worlds(deal: Deal, wanted: int) -> Array:
    count, worlds = blank(COUNT), np.empty(wanted, DEAL)
    count_cards(deal, int(deal["to_act"]), count)
    fill_worlds(deal, count, np.full(wanted, NONE), worlds)
    return worlds


@kernel
def _take_back(world: Deal, seat: int, pair: int) -> None:
    if pair != NONE:
        world.hand[seat, HIGH[pair]] += 1
        world.hand[seat, LOW[pair]] += 1


@kernel
def _lay_ribs(worlds: Array, thought: Thought, laid: Array) -> None:
    for world in worlds:
        world.phase, world.to_act = RIBS, world.bidder
        _take_back(world, whole(world.bidder), whole(world.laid[world.bidder]))
        for kind in range(1, len(laid)):
            follow_habit(world, kind, thought)
            for choice in range(thought.sight.legal):
                ribs = thought.sight.actions[choice] - LAY
                laid[kind, ribs] += thought.policy[choice] / len(worlds)


@kernel
def _fit(thought: Thought, action: int, whim: float) -> float:
    """The chance of the move as the table sees it, where all folds look alike."""
    chance = 0.0
    for choice in range(thought.sight.legal):
        if min(thought.sight.actions[choice], FOLD) == min(action, FOLD):
            chance += (1 - whim) * thought.policy[choice] + whim / thought.sight.legal
    return chance


@kernel
def _replay(
    worlds: Array, history: Array, aim: Aim, net: Net, thought: Thought, fits: Array, movers: Array
) -> None:
    """Sum each kind's chance of each rival's move over the worlds. Notes its seat and phase."""
    for world in worlds:
        reader, trick = world.to_act, world.trick
        folded, hidden_ribs = world.folded[:].copy(), world.laid[world.bidder]
        for seat in range(world.players):
            _take_back(world, seat, whole(world.laid[seat]))
            _take_back(world, seat, whole(world.folded[seat]))
            for rank in range(RANKS):
                world.hand[seat, rank] += world.shown[seat, rank]
        begin(world)
        for move in range(len(history)):
            seat, phase, action = world.to_act, world.phase, history[move]
            movers[0, move], movers[1, move] = seat, phase
            if phase == RIBS and world.trick == trick:
                action = LAY + whole(hidden_ribs)
            elif seat != reader and think(world, aim, net, thought) > 1:
                fits[move, SOUND] += _fit(thought, action, SOUND_WHIM)
                for kind in range(1, fits.shape[1]):
                    follow_habit(world, min(kind, KINDS[phase] - 1), thought)
                    fits[move, kind] += _fit(thought, action, HABIT_WHIM)
            play(world, FOLD + whole(folded[seat]) if action >= FOLD else action)
