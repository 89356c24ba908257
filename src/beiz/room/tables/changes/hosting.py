"""What a table's host does."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from beiz.games.errors import N_
from beiz.room.http.errors import ApiError
from beiz.room.tables.changes import seating
from beiz.room.tables.model.state import TableState


def change_policy(state: TableState, settings: Mapping[str, Any]) -> TableState:
    seating.check_not_fixed(state)
    before, policy = state.policy, replace(state.policy, **settings)
    # Or whoever is left alone at the table could become its host, and allow them.
    if policy.stand_ins and not before.stand_ins and state.progress.stage != "seating":
        raise ApiError(409, "started", N_("Stand-ins can only be allowed before the game starts."))
    changed = replace(state, policy=policy)
    return changed if policy.clock == before.clock else changed.with_clock_restarted()
