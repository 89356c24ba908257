"""The trick that decided a deal, and whether it was luck or play.

The game finds the trick, with all cards open. It was *play* if a weak move by the others helped, as
judged from that player's view, or if whoever gained had the odds on their side. Else it was *luck*.
"""

from dataclasses import asdict
from itertools import islice

from beiz.coach.deals import Finished
from beiz.coach.hints import shown_cost
from beiz.coach.interfaces import SWINGS, THRESHOLDS
from beiz.coach.judging import judge
from beiz.coach.review import review_seed
from beiz.coach.samples import mix_of
from beiz.games.interfaces import Json

MOST_SUSPECTS = 3
WEAK = 0.5  # the share of a mistake that a weak move loses, as a wrong one in a puzzle does


def deciding_trick(deal: Finished) -> Json:
    """The trick, its first move, what happened in it, and the weak move if there was one."""
    swing = SWINGS.load(deal.dealt.name).biggest_swing(deal.dealt, deal.actions)
    judged = (_if_weak(deal, move) for move in swing.suspects[:MOST_SUSPECTS])
    weak_move = next(filter(None, judged), None)
    return {
        "trick": swing.trick,
        "move": swing.move,
        "cause": "play" if weak_move or swing.is_earned else "luck",
        "facts": [{"seat": seat} | asdict(fact) for seat, fact in swing.facts],
        "weak_move": weak_move,
    }


def _if_weak(deal: Finished, move: int) -> Json | None:
    game, played = next(islice(deal.before_each_move(), move, None)), deal.actions[move]
    view = game.view(game.to_act)
    if played in mix_of(view):
        return None
    verdict = judge(view, played, review_seed(view))
    is_close = shown_cost(view, verdict.cost, verdict.noise)["close"]
    is_grave = THRESHOLDS.load(game.name).is_grave
    if is_close or not is_grave(view, verdict.loss / WEAK, verdict.cost / WEAK):
        return None
    return {"move": move, "seat": game.to_act, "played": played, "best": verdict.best}
