"""What a Ribs hint adds: each choice's odds and share of the mix, and the likeliest ribs."""

from beiz.bots.ribs.mix import mix
from beiz.bots.ribs.odds import Odds, bid_odds, chance_to_stand, likeliest_ribs, pair_odds
from beiz.games.interfaces import Json
from beiz.games.ribs.views import RibsTurn

FEW_WORLDS = 100  # for each pair beyond the shortlist, of which there can be two dozen


def with_details(view: RibsTurn, hint: Json, seed: int) -> Json:
    """Every move of the mix is shortlisted, so that the whole mix is seen at once."""
    shares = mix(view)
    if len(shares) == 1:  # the expert does not mix here
        shares = {}
    first = {each["action"] for each in hint["choices"] if each["shortlisted"]}.union(shares)
    odds = _odds(view, first, seed)
    choices = [
        each
        | {
            "shortlisted": each["action"] in first,
            "odds": odds.get(each["action"]),
            "share": shares.get(each["action"]),
        }
        for each in hint["choices"]
    ]
    return hint | {"choices": choices, "likeliest_ribs": likeliest_ribs(view, seed)}


def _odds(view: RibsTurn, first: set[str], seed: int) -> dict[str, Odds]:
    """Of every action but a pass."""
    actions = [action for action in view["legal_actions"] if action != "pass"]
    if not actions:
        return {}
    if actions[0].startswith("bid "):
        return {actions[0]: {"stands": chance_to_stand(view, seed)} | bid_odds(view, seed)}
    # All folds together take no longer than one pair.
    exact = [each for each in actions if each in first or each.startswith("fold ")]
    rough = [each for each in actions if each not in exact]
    return pair_odds(view, exact, seed) | (
        pair_odds(view, rough, seed, FEW_WORLDS) if rough else {}
    )
