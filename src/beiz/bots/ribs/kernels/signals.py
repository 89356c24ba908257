"""Which pairs look alike to the seats that answer later, so that one rollout serves them all."""

from beiz.bots.jit import kernel
from beiz.bots.ribs.kernels.encoding import FOLD, LAY, PAIR_POINTS
from beiz.bots.ribs.kernels.state import RIBS, Deal

_FACE_DOWN = 5  # a pair is worth at most 4 points
SIGNALS = _FACE_DOWN + 1


@kernel
def signal_of(deal: Deal, action: int) -> int:
    """A number that is equal for pairs which the later seats are assumed to answer alike.

    That is exact for ribs and folds, which lie face down. Face-up pairs are told apart only by
    their points, which decide the bid. Open ribs are always a seat's only pair.
    """
    if deal.phase == RIBS or action >= FOLD:
        return _FACE_DOWN
    return int(PAIR_POINTS[deal.lemons, action - LAY])
