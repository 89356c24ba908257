"""How much memory the cached tables take, and which client each is charged to."""

from collections import defaultdict
from dataclasses import dataclass

from beiz.room.http.clients import Client
from beiz.room.tables.model.state import TableState

# Upper figures, from tracemalloc on both games.
BYTES_PER_TABLE = 40_000
BYTES_PER_MOVE = 260
BYTES_PER_CHOSEN_CARD = 80


def size_of(state: TableState) -> int:
    """An estimate in bytes. Most of it is the finished deals."""
    game = state.game
    moves = sum(len(deal["actions"]) for deal in game.record()["deals"])
    chosen_cards = len(state.setup.hands or ()) * len(game.rules.pack)
    return BYTES_PER_TABLE + BYTES_PER_MOVE * moves + BYTES_PER_CHOSEN_CARD * chosen_cards


@dataclass
class _Charge:
    owner: Client | None
    size: int = 0
    deals: int = -1  # finished when it was last measured


class MemoryLedger:
    def __init__(self) -> None:
        self.total = 0
        self._charges: dict[str, _Charge] = {}
        self._owned: dict[Client | None, set[str]] = defaultdict(set)

    def add(self, state: TableState, owner: Client | None) -> None:
        self._charges[state.id] = _Charge(owner)
        self._owned[owner].add(state.id)
        self.update(state)

    def update(self, state: TableState) -> None:
        """Measures the table again if it has grown by a deal."""
        charge = self._charges[state.id]
        if charge.deals != state.progress.deals:
            self.total -= charge.size
            charge.size, charge.deals = size_of(state), state.progress.deals
            self.total += charge.size

    def remove(self, table_id: str) -> None:
        if charge := self._charges.pop(table_id, None):
            self.total -= charge.size
            self._owned[charge.owner].remove(table_id)
            if not self._owned[charge.owner]:
                del self._owned[charge.owner]

    def size(self, table_id: str) -> int:
        return self._charges[table_id].size

    def tables_of(self, owner: Client) -> list[str]:
        return list(self._owned.get(owner, ()))
