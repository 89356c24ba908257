"""Loading `net.npz`, which holds one net for every seating and contract."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from beiz.bots.coiffeur.learned.tables import policy_of
from beiz.bots.coiffeur.network.model import LAYERS, Net, net_with
from beiz.bots.coiffeur.network.vectors import Packed, packed
from beiz.games.coiffeur.options import Rules

FILE = Path(__file__).with_name("net.npz")


def table_of(layers: Mapping[str, NDArray[Any]]) -> Packed:
    """The layers' weights, as the kernels read them."""
    return packed(np.concatenate([layers[name] for name in LAYERS], dtype=np.float32))


@cache
def shipped_weights() -> Packed:
    with np.load(FILE) as layers:
        return table_of(layers)


def net_of(rules: Rules, name: str) -> Net:
    """The net for the contract `name`. It has working memory, so threads must not share it."""
    return net_with(shipped_weights(), policy_of(rules, name))
