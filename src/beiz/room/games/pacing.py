"""The pauses that let people follow the bots, in seconds.

They are read from the client's `pacing.js` files, so that each is written down once.
"""

import json
from importlib.resources import files
from typing import Any


def shared_pauses() -> dict[str, float]:
    return _seconds(_read("table/pacing.js"))


def bot_pauses(game: str) -> dict[str, float]:
    return _seconds(_read(f"games/{game}/table/pacing.js")["bots"])


def _read(path: str) -> Any:
    source = files("beiz").joinpath(f"web/{path}").read_text("utf-8")
    return json.loads(source.partition("\nexport default")[2].rstrip().removesuffix(";"))


def _seconds(milliseconds: dict[str, int]) -> dict[str, float]:
    return {name: pause / 1000 for name, pause in milliseconds.items()}
