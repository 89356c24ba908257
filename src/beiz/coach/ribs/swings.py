"""The trick that decided a deal of Ribs: the one that raised its winner's chance most."""

from collections.abc import Sequence
from functools import cache, partial
from typing import cast

from beiz.bots.ribs.odds import pair_odds
from beiz.bots.ribs.open_cards import OpenDeal
from beiz.coach.interfaces import Reason, Swing, Why
from beiz.games.base import AnyGame
from beiz.games.errors import N_
from beiz.games.ribs.views import DealView, RibsTurn, TrickView

USUAL = 0.15  # a move that the net makes this often is not suspected
LEAST_HELP = 0.25  # the share of the swing that a suspect move must account for
GOOD_ODDS = 0.5


class Fact(Why):
    """What happened in the trick. Only the winner's chance is that with open cards."""

    MADE = N_("{name} made a bid of {bid}. The chance of that was {percent}%.")
    FAILED = N_("{name} failed with a bid of {bid}. The chance of making it was {percent}%.")
    CRACKED = N_("{name} cracked the ribs. The chance of that was {percent}%.")
    WON = N_(
        "{name} won the deal. With open cards, the chance of that rose here"
        " from {before}% to {after}%."
    )


def biggest_swing(dealt: AnyGame, actions: Sequence[str]) -> Swing:
    """Of several winners, the first counts."""
    views, end = _replay(dealt, actions)
    winner = end["scores"].index(max(end["scores"]))
    opened = OpenDeal(views[0], end["hands"], actions)
    chance_after = cache(partial(opened.winning_chance, winner))

    # A trick's first move is forced, so the chance after it is that before the trick.
    tricks = [len(view["deal"]["tricks"]) for view in views]
    starts = [tricks.index(trick) for trick in range(len(end["tricks"]))]
    chances = [*map(chance_after, starts), 1.0]
    trick = max(range(len(starts)), key=lambda each: chances[each + 1] - chances[each])
    swing = chances[trick + 1] - chances[trick]

    moves = [move for move, each in enumerate(tricks) if each == trick]
    helped = {
        move: chance_after(move) - chance_after(move - 1)
        for move in moves
        if views[move]["seat"] != winner and opened.chance_of_move(move) < USUAL
    }
    suspects = [move for move in helped if helped[move] >= LEAST_HELP * swing]

    # A seat's last move in the trick is its pair.
    laid = {views[move]["seat"]: (views[move], actions[move]) for move in moves}
    seat, fact, is_earned = _what_happened(end["tricks"][trick], laid)
    if end["tricks"][trick]["fates"][winner] == "cracks":
        suspects = []  # a crack dwarfs the others' moves, so only its own odds count
    won = Fact.WON(before=round(100 * chances[trick]), after=round(100 * chances[trick + 1]))
    return Swing(
        trick,
        starts[trick],
        [(seat, fact), (winner, won)],
        sorted(suspects, key=lambda move: -helped[move]),
        is_earned and seat == winner,
    )


def _replay(dealt: AnyGame, actions: Sequence[str]) -> tuple[list[RibsTurn], DealView]:
    """The mover's view before each move, and the finished deal."""
    game, views = dealt.copy(), []
    for action in actions:
        views.append(cast(RibsTurn, game.view(game.to_act)))
        game.move(action)
    return views, game.view(None)["previous"]


def _what_happened(
    trick: TrickView, laid: dict[int, tuple[RibsTurn, str]]
) -> tuple[int, Reason, bool]:
    """Who cracked or else who bid, the sentence, and whether they succeeded with good odds."""
    is_cracked = trick["outcome"] == "cracked"
    seat = trick["fates"].index("cracks" if is_cracked else "ribs")
    view, action = laid[seat]
    chance = pair_odds(view, [action], 0)[action]["cracks" if is_cracked else "made"]
    # What has happened was possible, however seldom the search saw it.
    percent = max(round(100 * chance), int(trick["outcome"] != "failed"))
    if trick["outcome"] == "failed":
        return seat, Fact.FAILED(bid=trick["bid"], percent=min(percent, 99)), False
    if is_cracked:
        return seat, Fact.CRACKED(percent=percent), chance >= GOOD_ODDS
    return seat, Fact.MADE(bid=trick["bid"], percent=percent), chance >= GOOD_ODDS
