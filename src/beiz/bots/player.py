"""`Bot`: a seeded player that passes each view to its level's module for that game."""

import json
from hashlib import sha256

from beiz.bots.interfaces import LevelModule
from beiz.bots.registry import LEVELS, SEARCHING_LEVELS, level_module
from beiz.bots.view_check import check_turn
from beiz.games.chance import Seed, Source
from beiz.games.checks import one_of
from beiz.games.errors import BadRecord
from beiz.games.interfaces import View
from beiz.games.sampling import check_position


def view_seed(source: Source, view: View) -> int:
    """A 63-bit seed that depends on `source` and on all that `view` tells.

    The `figures` for screens follow from the rest. They are left out, so that a new one changes
    no bot's play.
    """
    facts = {
        name: {key: part[key] for key in part if key != "figures"}
        if isinstance(part, dict)
        else part
        for name, part in view.items()
    }
    try:
        digest = sha256(json.dumps(facts, sort_keys=True).encode()).hexdigest()
    except (TypeError, ValueError, RecursionError):
        raise BadRecord("A view must be plain JSON data.") from None
    return source.below(2**63, digest, 0)


class Bot:
    """A player of every game, which sees only the view that it is given."""

    def __init__(self, name: str, seed: Seed | None = None) -> None:
        self.name = one_of("bot", name, LEVELS)
        self._source = Source(seed)
        self._modules: dict[str, LevelModule] = {}

    def choose(self, view: View) -> str:
        """One of the view's legal actions. With a seed, the same view gives the same action.

        Raises `BeizError` if the view is malformed, or is not that of the seat to move.
        """
        check_turn(view)
        game, legal = view["game"], view["legal_actions"]
        if game not in self._modules:
            self._modules[game] = level_module(game, self.name)
        if len(legal) == 1:
            return str(legal[0])
        # Replaying the deal takes longer than a simple bot's move, so those do it only after a
        # failure. Compiled kernels check no bounds, and must never see an impossible position.
        if self.name in SEARCHING_LEVELS:
            check_position(view)
        try:
            action = self._modules[game].choose(view, view_seed(self._source, view))
        except Exception:
            check_position(view)
            raise
        if action not in legal:
            check_position(view)
        return action

    def __reduce__(self) -> tuple[type["Bot"], tuple[str], dict[str, Source]]:
        # Modules cannot be pickled, and researchers send bots to other processes.
        return Bot, (self.name,), {"_source": self._source}


def bot(name: str, *, seed: Seed | None = None) -> Bot:
    """The bot "random", "book", "club" or "expert". Raises `BadOption` for any other name.

    >>> from beiz import new_game
    >>> game = new_game("ribs", seed=1)
    >>> bot("book").choose(game.view(game.to_act))
    'bid 2'
    """
    return Bot(name, seed)
