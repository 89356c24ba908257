"""The trick that decided a Coiffeur deal: the one in which most points were given away."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from beiz.coach.coiffeur.hindsight import look_back
from beiz.coach.coiffeur.presentation import contract_moves
from beiz.coach.interfaces import Swing, Why
from beiz.games.base import AnyGame
from beiz.games.errors import N_


class Fact(Why):
    """What happened in the trick."""

    GAVE_AWAY = N_("{name} played {card}. Points that this cost, as open cards show: {n}.")
    RICHEST = N_("No card changed the result much. {name} took the richest trick.")


class _Gift(NamedTuple):
    """The points that a card loses beside the best: above 0 if they go to the declarer's side."""

    move: int
    seat: int
    points: float


def biggest_swing(dealt: AnyGame, actions: Sequence[str]) -> Swing:
    """What both sides give away in one trick cancels out. If nothing is left, the richest."""
    game, first = dealt.copy(), contract_moves(actions)
    gifts = list(_play_through(game, actions))
    tricks = game.view(None)["previous"]["tricks"]
    by_trick = [
        [gift for gift in gifts if (gift.move - first) // game.players == trick]
        for trick in range(len(tricks))
    ]
    swings = [round(sum(gift.points for gift in each)) for each in by_trick]
    trick = max(range(len(tricks)), key=lambda each: (abs(swings[each]), tricks[each]["points"]))
    start = first + trick * game.players
    if not swings[trick]:
        return Swing(trick, start, [(tricks[trick]["winner"], Fact.RICHEST())])
    helped = [gift for gift in by_trick[trick] if gift.points * swings[trick] > 0]
    helped.sort(key=lambda gift: -abs(gift.points))
    move, seat, points = helped[0]
    fact = Fact.GAVE_AWAY(card=actions[move].split()[1], n=round(abs(points)))
    return Swing(trick, start, [(seat, fact)], [gift.move for gift in helped])


def _play_through(game: AnyGame, actions: Sequence[str]) -> Iterator[_Gift]:
    """Make the moves in `game`, and yield what each card gives away that was not forced."""
    for move, action in enumerate(actions):
        seat = game.to_act
        if seat is not None and action.startswith("play ") and len(game.legal_actions()) > 1:
            seen = look_back(game, actions[move:], seed=0)
            lost = seen.best_points - (seen.played_points or 0)
            declares = game.side_of(seat) == game.side_of(game.view(None)["deal"]["declarer"])
            yield _Gift(move, seat, -lost if declares else lost)
        game.move(action)
