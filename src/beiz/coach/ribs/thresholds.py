"""What a review of Ribs counts, and how much a mistake must weigh."""

from collections.abc import Sequence

from beiz.games.interfaces import Json, View

# The expert mixes moves that are nearly as good, to stay unreadable. These lie beyond that.
GRAVE_POINTS = 5
GRAVE_SHARE = 0.1  # of a game, or of what first place pays
PAIRS_SHOWN = 4


def unit(view: View) -> str:
    """What the standing is counted in."""
    return "chips" if view["rules"]["chips"] else "games"


def is_grave(view: View, loss: float, cost: float) -> bool:
    """Whether losing so many points, and so much in the standing, is worth a word."""
    rules, prize = view["rules"], 1.0
    if rules["chips"]:
        prize = max(view["players"] * (rules["big_stake"] + 2 * rules["small_stake"]), 1) / 2
    # A cost that the points do not bear out rests on one guess of the net's, so it must be larger.
    return loss >= GRAVE_POINTS or cost >= GRAVE_SHARE * prize * (1 if loss >= 1 else 2)


def shortlist(ranked: Sequence[str]) -> Sequence[str]:
    """The best few."""
    return ranked[:PAIRS_SHOWN]


def has_points(_action: str) -> bool:
    """Everybody scores in every deal."""
    return True


def contract_moves(_actions: Sequence[str]) -> int:
    """Every deal is played the same way."""
    return 0


def points(view: View) -> list[int]:
    """Each seat's score in the last deal."""
    return list(view["previous"]["scores"])


def opened(view: View, finished: Json) -> View:
    """`view` with the ribs and folds turned up, as the `finished` deal shows them."""
    deal = view["deal"]
    for trick, whole in zip([*deal["tricks"], deal["trick"]], finished["tricks"], strict=False):
        pairs = zip(trick["pairs"], whole["pairs"], strict=True)
        trick["pairs"] = [laid and shown for laid, shown in pairs]
    return view
