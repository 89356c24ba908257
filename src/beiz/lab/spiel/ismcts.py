"""OpenSpiel's own IS-MCTS bot as an arena entrant: `beiz.lab.spiel.ismcts:bot`.

It searches only the running deal, and maximises the reward "deal". So it knows which rows are open,
but not what they are worth.
"""

from collections.abc import Callable

import numpy as np

from beiz.bots import view_seed
from beiz.games.chance import Source
from beiz.games.interfaces import View
from beiz.lab.envs.episode import Episode
from beiz.lab.extra import require

VERSION = f"open-spiel {require('pyspiel').__version__}"


def bot(seed: int = 0, simulations: int = 1000, exploration: float = 0.3) -> Callable[[View], str]:
    """The bot, with one random playout a simulation. `exploration` is for a reward range of 1."""
    from open_spiel.python.algorithms import ismcts, mcts

    from beiz.lab.envs.openspiel.game import Game

    def choose(view: View) -> str:
        move_seed = view_seed(Source(seed), view) % 2**31
        game = Game(_episode(view), "deal", {})
        state = game.new_initial_state()
        for number in state.stepper.redealt(view, Source(move_seed)):
            state.apply_action(number)
        rng = np.random.RandomState(move_seed)
        playouts = mcts.RandomRolloutEvaluator(1, rng)
        search = ismcts.ISMCTSBot(game, playouts, exploration, simulations, random_state=rng)
        search.set_resampler(lambda root, seat: root.resample_from_infostate(seat, rng.uniform))
        return game.encoding.action(search.step(state), view["legal_actions"])

    return choose


def _episode(view: View) -> Episode:
    deal, players = view["deal"], view["players"]
    dealer = (deal["dealer"] - deal["number"]) % players
    table = {"players": players, "first_dealer": dealer, "start": view["standing"], "deals": 1}
    return Episode.read(view["game"], view["rules"] | table)
