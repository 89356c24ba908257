"""What hints and reviews of Ribs show."""

from collections.abc import Sequence

from beiz.games.ribs.views import DealView, RibsTurn, RibsView

PAIRS_SHOWN = 4


def unit(view: RibsView | RibsTurn) -> str:
    """What the standing is counted in."""
    return "chips" if view["rules"]["chips"] else "games"


def shortlist(ranked: Sequence[str]) -> Sequence[str]:
    """The best few."""
    return ranked[:PAIRS_SHOWN]


def has_points(_action: str) -> bool:
    """Always, as everybody scores in every deal."""
    return True


def contract_moves(_actions: Sequence[str]) -> int:
    """None, as Ribs has no contracts."""
    return 0


def points(view: RibsView) -> list[int]:
    """Each seat's score in the last deal."""
    assert view["previous"] is not None
    return list(view["previous"]["scores"])


def whose_points(_view: RibsView | RibsTurn, _deal: DealView, _side: int) -> str:
    """Everybody plays alone."""
    return "own"


def with_cards_shown(view: RibsTurn, finished: DealView) -> RibsTurn:
    """`view` with the ribs and folds turned up, as the `finished` deal shows them."""
    deal = view["deal"]
    assert deal["trick"] is not None
    for trick, whole in zip([*deal["tricks"], deal["trick"]], finished["tricks"], strict=False):
        pairs = zip(trick["pairs"], whole["pairs"], strict=True)
        trick["pairs"] = [laid and shown for laid, shown in pairs]
    return view
