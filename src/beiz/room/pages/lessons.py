"""A guided game: its record, replayed through the rules into the learner's views."""

import json
from functools import cache
from pathlib import Path

from pydantic_core import to_json
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

import beiz
from beiz.games import GAMES
from beiz.games.base import AnyGame
from beiz.games.errors import IllegalAction
from beiz.games.interfaces import Json
from beiz.room.http.assets import WEB, Asset

LEARNER = 0


def lesson(request: Request) -> Response:
    name = request.path_params["game"]
    if name not in GAMES or not _record_of(name).exists():
        raise HTTPException(404)
    return _positions(name).response(request.scope)


def _record_of(name: str) -> Path:
    return WEB / "games" / name / "learn/lesson.json"


@cache
def _positions(name: str) -> Asset:
    """For each position: the learner's view, the move made, and why other moves are illegal."""
    record = json.loads(_record_of(name).read_bytes())
    game = beiz.new_game(
        name,
        players=record["players"],
        seed=0,
        first_dealer=record["first_dealer"],
        hands=[deal["hands"] for deal in record["deals"]],
        **record["rules"],
    )
    positions: list[Json] = []
    for deal in record["deals"]:
        before = []
        for move in deal["actions"]:
            before.append(game.copy())
            game.play(move)
        # A screen offers only moves that are legal at some point in the deal.
        offered = {move for then in before for move in then.view(LEARNER)["legal_actions"]}
        positions += [
            {"view": then.view(LEARNER), "move": move, "refusals": _refusals(then, offered)}
            for then, move in zip(before, deal["actions"], strict=True)
        ]
    positions.append({"view": game.view(LEARNER), "move": None, "refusals": {}})
    return Asset.of(to_json(positions), "application/json")


def _refusals(game: AnyGame, moves: set[str]) -> Json:
    refusals = {}
    for move in sorted(moves) if game.to_act == LEARNER else []:
        try:
            game.copy().play(move)
        except IllegalAction as refusal:
            refusals[move] = refusal.to_json()
    return refusals
