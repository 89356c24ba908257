"""What a game supplies to the environments and the arena: six modules in its folder here.

`rules` and `standing` are always the game's own kind, and `deal` is a deal from one of its views.
"""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Protocol

from beiz.games.interfaces import Json
from beiz.lab.envs.episode import Episode
from beiz.plugins import OwnView, Plugin

if TYPE_CHECKING:  # the arena imports this module, and must not load NumPy
    import numpy as np
    from numpy.typing import NDArray

    from beiz.lab.envs.batch_arrays import BatchArrays
    from beiz.lab.envs.layout import Bytes, Layout


class Actions(Protocol):
    """How the game's actions are numbered."""

    def names(self, rules: Any, /) -> list[str]:
        """A name for each number. The order is public, and never changes."""

    def name_of(self, action: str, /) -> str:
        """The one of `names` that stands for an action as the game writes it."""

    def length_limits(self, rules: Any, /) -> tuple[int, int]:
        """The most deals in a game, and the most moves in a deal."""


class Observation(Protocol):
    """How a seat's view becomes an array."""

    def layout(self, rules: Any, /) -> "Layout":
        """The fields under these rules. They are public, and never change."""

    def fill(self, view: OwnView, fields: Mapping[str, "Bytes"], /) -> None:
        """Write a seat's view to zeroed fields."""


class Render(Protocol):
    """How a view becomes text."""

    def render(self, view: OwnView, /) -> str:
        """The standing and the deal. OpenSpiel's information state needs it to omit nothing."""


class Measures(Protocol):
    """What the arena and the rewards must know of the game."""

    def table_options(self, sides: int, rules: Mapping[str, Any], /) -> Json:
        """The options that seat `sides` sides, beside the `rules` that the user gave."""

    def is_declaring(self, view: OwnView, /) -> bool:
        """Whether this move is the arena's `declarer`'s to make."""

    def deal_measures(self, deal: Any, sides: int, /) -> dict[str, list[float]]:
        """A finished deal's figures by side. The most "points" win the deal."""

    def deal_shares(self, deal: Any, sides: int, /) -> list[float]:
        """Each side's share of a finished deal, for the reward "deal"."""

    def exact_totals(self, standing: Any, /) -> list[float]:
        """Each side's total before any rounding, for the reward "score"."""

    def largest_gain(self, rules: Any, /) -> int:
        """An upper bound on how much one deal can change a total."""


class RunningDeals(Protocol):
    """A deal at each table of a batch. Both methods update the batch's arrays."""

    def reset(self, keys: "NDArray[np.int64]", /) -> None:
        """Deal at every table. `keys` seed the tables' random numbers."""

    def step(self, actions: "NDArray[np.int64]", /) -> None:
        """Make a legal move at each table, and deal again where a deal has ended."""


class Batch(Protocol):
    """How the game is played at many tables at once."""

    def DealBatch(  # noqa: N802 - the module supplies a class
        self, episode: Episode, arrays: "BatchArrays", /, *, by_score: bool
    ) -> RunningDeals:
        """The deals behind `arrays`, with the reward "score" or else "deal"."""


class OtherSeats(Protocol):
    """The players that a batch seats around the learner."""

    def play_until(self, seat: int, /) -> None:
        """Move at each table until it is the turn of `seat`, in the next deal if need be."""


class Opponents(Protocol):
    """How the game's fast policy plays in a batch. It sees only what its seat sees."""

    def FastPolicy(self, episode: Episode, deals: Any, /) -> OtherSeats:  # noqa: N802
        """The fast policy at the tables of `deals`, which is the game's own `DealBatch`."""


ACTIONS = Plugin[Actions]("beiz.lab.envs.{game}.actions")
OBSERVATION = Plugin[Observation]("beiz.lab.envs.{game}.observation")
RENDER = Plugin[Render]("beiz.lab.envs.{game}.render")
MEASURES = Plugin[Measures]("beiz.lab.envs.{game}.measures")
BATCH = Plugin[Batch]("beiz.lab.envs.{game}.batch")
OPPONENTS = Plugin[Opponents]("beiz.lab.envs.{game}.opponents")
FAST = "fast"  # what users call those opponents
