"""How a feature takes part in exporting, deleting and merging players. `app.py` lists the parts."""

from collections.abc import Callable
from dataclasses import dataclass

from sqlalchemy import Connection


@dataclass(frozen=True)
class PersonalData:
    """What one feature stores about players. Each function takes a connection and players' ids.

    `erase` and `merge` run in the transaction that then deletes the player's own row.
    """

    name: str  # its key in the export
    export: Callable[[Connection, str], object]  # JSON
    erase: Callable[[Connection, str], None]
    merge: Callable[[Connection, str, str], None]  # all of the first player's goes to the second
