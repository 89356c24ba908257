"""From a view back to a whole game, with the hidden cards dealt anew."""

from typing import Any

from beiz.games import game_class
from beiz.games.base import AnyGame
from beiz.games.chance import Seed, Source
from beiz.games.errors import BadRecord, BeizError
from beiz.games.events import Cut, Dealt, Tie
from beiz.games.interfaces import View

_FAULTS = (BeizError, LookupError, TypeError, ValueError, AttributeError, ArithmeticError)
_POSITION = ("to_act", "is_over", "rules", "standing", "deal")
_MAX_TOTAL = 10**15  # as many digits as a balance of chips may have


def sample(view: View, *, seed: Seed | None = None) -> AnyGame:
    """A game that agrees with `view`, drawn uniformly from the deals that the rules allow.

    Its record begins at the view's previous deal, with the earlier standing under "start".
    Raises `BadRecord` if no game could have given the view.

    >>> from beiz import new_game
    >>> view = new_game("ribs", seed=1).view(0)
    >>> sample(view, seed=2).view(0) == view
    True
    """
    source = Source(seed)
    try:
        game = _rebuild(view, source)
        if game.view(view["seat"]) == view:
            return game
    except _FAULTS:
        pass
    raise _no_view()


def check_position(view: View) -> None:
    """Raise `BadRecord` unless a game could have `view`'s standing, running deal and hand.

    This is about half the work of `sample`, and lets a view have further fields.
    """
    try:
        game = _rebuild({**view, "previous": None}, Source(0))
        # A caller may suppose other totals, sort the hand, or leave a bot only some of its actions.
        totals = view["standing"]["totals"]
        ours = {**game.view(view["seat"])}
        ours["standing"] = {**ours["standing"], "totals": totals}
        if (
            len(totals) == game.sides
            and all(abs(total) < _MAX_TOTAL for total in totals)
            and all(_agree(ours[field], view[field]) for field in _POSITION)
            and sorted(ours["hand"]) == sorted(view["hand"])
            and set(ours["legal_actions"]).issuperset(view["legal_actions"])
        ):
            return
    except _FAULTS:
        pass
    raise _no_view()


def _agree(ours: Any, theirs: Any) -> bool:
    """Whether they are equal, but for figures, tuples for lists, and further fields in `theirs`."""
    if ours == theirs:
        return True
    if isinstance(ours, dict):
        return all(_agree(value, theirs[name]) for name, value in ours.items() if name != "figures")
    return isinstance(ours, list) and len(ours) == len(theirs) and all(map(_agree, ours, theirs))


def _no_view() -> BadRecord:
    return BadRecord("This is no view of a game. Pass what game.view(seat) returns, unchanged.")


def _rebuild(view: View, source: Source) -> AnyGame:
    kind = game_class(view["game"])
    rules = kind.read_rules(view["players"], view["rules"])
    deals = [deal for deal in (view["previous"], view["deal"]) if deal]
    first_dealer = (deals[0]["dealer"] - deals[0]["number"]) % rules.players
    start = kind.standing_before(view) if view["previous"] else view["standing"]
    game = kind(rules, first_dealer, source, start)
    for deal in deals:
        hands, actions = kind.redeal(rules, deal, view["seat"], view["hand"], source)
        game.apply(Dealt(hands))
        for action in actions:
            game.move(action)
        if isinstance(tie := game.chance, Tie):
            game.apply(Cut(tie.row, tuple(view["standing"]["cuts"].get(tie.row, ()))))
    return game
