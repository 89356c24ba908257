"""What another pair would have taken in a trick, had all the other pairs stayed the same."""

from collections.abc import Sequence
from typing import cast

from beiz.coach.interfaces import Hindsight
from beiz.games.base import AnyGame
from beiz.games.ribs.views import RibsTurn


def look_back(game: AnyGame, played: Sequence[str], _seed: int) -> Hindsight | None:
    """None for a call, because what the others would have done after another is unknown."""
    view = cast(RibsTurn, game.view(game.to_act))
    seat, deal = view["seat"], view["deal"]
    if deal["trick"] is None or deal["trick"]["bidder"] is None:
        return None
    later = played[1 : deal["trick"]["pairs"].count(None)]

    def gain(action: str) -> int:
        trial = game.copy()
        for each in (action, *later):
            trial.move(each)
        after = trial.view(None)
        return int((after["deal"] or after["previous"])["scores"][seat] - deal["scores"][seat])

    gains = {action: gain(action) for action in (played[0], *game.legal_actions())}
    best = max(gains, key=gains.__getitem__)
    return Hindsight("trick", best, gains[best], gains[played[0]])
