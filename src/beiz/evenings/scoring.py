"""The entries that all games share: undo and redo, and ending a game early."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from beiz.evenings.interfaces import ENTRIES
from beiz.games import game_class
from beiz.games.checks import mapping
from beiz.games.errors import BadOption
from beiz.games.interfaces import Rules

_SHARED_KINDS = ("end", "resume", "dealer")


class Outcome(NamedTuple):
    rules: Rules
    totals: list[int]  # by side
    is_over: bool  # played out or ended early, with no cut left to make


def score(evening: Mapping[str, Any]) -> Outcome:
    """Scores an evening's `entries` under its `game`, `players` and `rules`. Raises `BadOption`."""
    game = ENTRIES.load(evening["game"])
    rules = game_class(evening["game"]).read_rules_for_scoring(evening["players"], evening["rules"])
    in_force: list[Any] = []
    undone: list[Any] = []
    for number, entry in enumerate(evening["entries"], 1):
        try:
            kind = mapping("entry", entry).get("kind")
            if kind in ("undo", "redo"):
                source, target = (in_force, undone) if kind == "undo" else (undone, in_force)
                if source:
                    target.append(source.pop())
            elif kind != "next":  # which only points to the following game
                in_force.append(kind if kind in _SHARED_KINDS else game.read_entry(rules, entry))
                undone.clear()
        except BadOption as error:
            raise BadOption("Entry {number}: {cause}", number=number, cause=error) from None
    tally = game.tally(rules, [entry for entry in in_force if entry not in _SHARED_KINDS])
    endings = [entry for entry in in_force if entry in ("end", "resume")]
    is_over = (tally.is_complete or endings[-1:] == ["end"]) and tally.is_settled
    return Outcome(rules, tally.totals, is_over)
