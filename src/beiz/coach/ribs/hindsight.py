"""What another pair would have taken in a trick, had all the other pairs stayed the same."""

from collections.abc import Sequence

from beiz.coach.interfaces import Hindsight
from beiz.games.base import AnyGame


def look_back(game: AnyGame, played: Sequence[str], _seed: int) -> Hindsight | None:
    """Nothing for a call: what the others would have done after another one is unknown."""
    seat, deal = game.to_act, game.view(None)["deal"]
    if deal["trick"]["bidder"] is None:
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
