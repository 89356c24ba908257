"""The views' TypedDicts describe the views that games really give."""

from types import UnionType
from typing import Literal, NotRequired, TypeVar, Union, get_args, get_origin, is_typeddict

import pytest

from beiz import bot, new_game
from beiz.games.coiffeur.views import CoiffeurTurn, CoiffeurView
from beiz.games.ribs.views import RibsTurn, RibsView


def fits(value, kind, variables):
    origin, inner = get_origin(kind) or kind, get_args(kind)
    if isinstance(kind, TypeVar):
        return fits(value, variables[kind], variables)
    if origin in (Union, UnionType, NotRequired):
        return any(fits(value, each, variables) for each in inner)
    if origin is Literal:
        return value in inner
    if is_typeddict(origin):
        fields = origin.__annotations__
        variables = dict(zip(getattr(origin, "__parameters__", ()), inner, strict=True))
        return (
            isinstance(value, dict)
            and origin.__required_keys__ <= value.keys() <= fields.keys()
            and all(fits(value[name], fields[name], variables) for name in value)
        )
    if type(value) is not origin:
        return False
    entries = value.values() if origin is dict else value if origin is list else ()
    return all(fits(entry, inner[-1], variables) for entry in entries)


@pytest.mark.parametrize(
    ("name", "rules", "any_view", "turn_view"),
    [
        ("coiffeur", {"preset": "three-short"}, CoiffeurView, CoiffeurTurn),
        ("ribs", {"target": 1}, RibsView, RibsTurn),
        ("ribs", {"chips": True, "chip_deals": 2, "lemons": "ten"}, RibsView, RibsTurn),
    ],
)
def test_every_view_has_its_declared_type(name, rules, any_view, turn_view):
    game, player = new_game(name, seed=1, **rules), bot("random", seed=1)
    while not game.is_over:
        view = game.view(game.to_act)
        assert fits(view, turn_view, {})
        game.play(player.choose(view))
    assert fits(game.view(None), any_view, {})
    assert not fits(game.view(None), turn_view, {})
