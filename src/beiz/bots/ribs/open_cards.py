"""A finished deal with the cards as they really lay, played on by the expert's net."""

from collections.abc import Sequence

import numpy as np

from beiz.bots.ribs.kernels.conversion import action_number, ranks
from beiz.bots.ribs.kernels.encoding import TRICKS
from beiz.bots.ribs.kernels.rules import play, win_share
from beiz.bots.ribs.kernels.state import DEAL
from beiz.bots.ribs.network.weights import shipped_net
from beiz.bots.ribs.search.assessment import assess, policy_at
from beiz.bots.ribs.search.rollouts import play_plans
from beiz.games.ribs.views import RibsTurn

PLAYOUTS = 200


class OpenDeal:
    """`opening` is the view before the first of the `actions`, and `hands` are everybody's."""

    def __init__(
        self, opening: RibsTurn, hands: Sequence[Sequence[str]], actions: Sequence[str]
    ) -> None:
        self._assessment = assessment = assess(opening, 0, shipped_net("expert"))
        deal = assessment.deal
        for seat, hand in enumerate(hands):
            deal["hand"][seat] = [hand.count(rank) for rank in ranks(deal["lemons"])]
        self._before = np.empty(len(actions), DEAL)
        self._actions = np.array(
            [action_number(deal, action) for action in actions], assessment.actions.dtype
        )
        for move, action in enumerate(self._actions):
            self._before[move] = deal
            play(deal, int(action))
        # Before any move, nothing is known of habits: the prior is not to stand in for them.
        assessment.habit_chances[:] = assessment.habit_chances[opening["seat"]]
        assessment.habitual[:] = 0

    def winning_chance(self, seat: int, move: int) -> float:
        """The seat's chance to have the highest score, once this move is made."""
        worlds = self._before[[move] * PLAYOUTS]
        worlds["rng"] += np.arange(PLAYOUTS, dtype=np.uint64)
        _, ends = play_plans(self._assessment, worlds, self._actions[[move]], TRICKS)
        return float(np.mean([win_share(end, seat) > 0 for end in ends[:, 0]]))

    def chance_of_move(self, move: int) -> float:
        """How often the net would have made this move."""
        _, actions, chances = policy_at(
            self._before[move], self._assessment.objective, self._assessment.net
        )
        return float(chances[actions == self._actions[move]].sum())
