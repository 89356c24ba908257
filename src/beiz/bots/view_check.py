"""Checking a view's shape against its game's typed dictionaries, quickly enough for every move."""

from collections.abc import Callable
from functools import cache
from types import UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from beiz.bots.interfaces import VIEW_TYPES
from beiz.games import GAMES
from beiz.games.checks import one_of
from beiz.games.errors import BadOption, BadRecord, quoted
from beiz.games.interfaces import View

Check = Callable[[Any], bool]

_LISTS = (list, tuple)
_MAX_PLAYERS = 100  # far above any game's, but so low that a loop over the seats ends
_ABSENT = object()


def check_turn(view: View) -> None:
    """Raise `BeizError` unless `view` has the fields of a turn in some game, with their types."""
    legal = view.get("legal_actions") if isinstance(view, dict) else None
    if not isinstance(legal, _LISTS) or not legal:
        raise BadOption("A bot needs the view of the seat to move: game.view(game.to_act).")
    game = one_of("game", view.get("game"), GAMES)
    for name, check in _turn_checks(game).items():
        if not check(view.get(name, _ABSENT)):
            raise _malformed(name)
    if not 0 <= view["seat"] == view["to_act"] < view["players"] <= _MAX_PLAYERS:
        raise _malformed("seat")


def _malformed(field: str) -> BadRecord:
    return BadRecord(
        "The view's {name} is missing or malformed. Pass what game.view(seat) returns, unchanged.",
        name=quoted(field),
    )


@cache
def _turn_checks(game: str) -> dict[str, Check]:
    types = VIEW_TYPES.load(game)
    fields = dict.fromkeys(("players", "seat", "to_act"), int) | {
        "is_over": bool,
        "legal_actions": list[str],
        "hand": list[str],
        "rules": types.RulesView,
        "standing": types.StandingView,
        "deal": types.DealView,
    }
    # No bot reads the previous deal, so its fields are not gone through.
    return {name: _compile(kind) for name, kind in fields.items()} | {
        "previous": lambda deal: deal is None or isinstance(deal, dict)
    }


def _compile(kind: Any) -> Check:
    """A function that tells whether a value is of the type `kind`."""
    if plain := _plain_types(kind):
        return lambda value: type(value) in plain
    if is_typeddict(kind):
        return _compile_fields(kind)
    origin, arguments = get_origin(kind), get_args(kind)
    if origin is list:
        if plain := _plain_types(arguments[0]):
            return lambda value: isinstance(value, _LISTS) and plain.issuperset(map(type, value))
        item = _compile(arguments[0])
        return lambda value: isinstance(value, _LISTS) and all(map(item, value))
    if origin is dict:
        item = _compile(arguments[1])
        return lambda value: isinstance(value, dict) and all(map(item, value.values()))
    if origin in (Union, UnionType):
        choices = [_compile(choice) for choice in arguments]
        return lambda value: any(choice(value) for choice in choices)
    raise NotImplementedError(f"A view's fields cannot be of the type {kind}.")


def _compile_fields(kind: Any) -> Check:
    fields = [
        (name, _plain_types(field), _compile(field), name not in kind.__required_keys__)
        for name, field in get_type_hints(kind).items()
        if name != "figures"  # they are for screens, and no bot reads them
    ]

    def check(value: Any) -> bool:
        if not isinstance(value, dict):
            return False
        for name, plain, is_valid, is_optional in fields:
            item = value.get(name, _ABSENT)
            if not (type(item) in plain or (is_optional if item is _ABSENT else is_valid(item))):
                return False
        return True

    return check


def _plain_types(kind: Any) -> frozenset[type]:
    """The types of `kind`'s values if none of them holds other values, and else none."""
    if kind in (int, str, bool, type(None)):
        return frozenset({kind})
    if get_origin(kind) is Literal:
        return frozenset(map(type, get_args(kind)))
    if get_origin(kind) in (Union, UnionType) and all(map(_plain_types, get_args(kind))):
        return frozenset().union(*map(_plain_types, get_args(kind)))
    return frozenset()
