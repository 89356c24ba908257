"""How much a Coiffeur move must lose to count as a mistake."""

from statistics import mean

from beiz.games.coiffeur.views import CoiffeurTurn, RulesView

# In card points. A contract is a coarser choice than a card, so it has to be further off.
GRAVE_CARD, GRAVE_CONTRACT = 6, 8
BLUNDER = 15  # a contract that loses this many points is grave at half the cost
MARKS_A_POINT = 0.025  # in an open row of factor 1, 80 card points lie between potato and stick


def worth_of_a_point(rules: RulesView) -> float:
    """What a card point adds to the standing, in a row of average factor."""
    factor: float = mean(row["factor"] for row in rules["rows"])
    if rules["scoring"] == "marks":
        return factor * MARKS_A_POINT
    return factor if rules["rounding"] == "none" else factor / 10


def is_grave(view: CoiffeurTurn, loss: float, cost: float) -> bool:
    """Whether a `loss` in card points, with this `cost` in the standing, is large enough."""
    point_worth = worth_of_a_point(view["rules"])
    if view["deal"]["contract"]:
        return loss >= GRAVE_CARD or cost >= GRAVE_CARD * point_worth
    # Contracts of equal worth can differ widely in points, as their rows do.
    return cost >= GRAVE_CONTRACT * point_worth / (2 if loss >= BLUNDER else 1)
