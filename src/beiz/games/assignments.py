"""Options typed as NAME=VALUE, as the flag `--rule` takes them."""

import json
from collections.abc import Iterable
from typing import Any

from beiz.games.errors import BadOption, quoted
from beiz.games.records import parse_json


def read_assignments(texts: Iterable[str]) -> dict[str, Any]:
    """The options by name. A value is a number, true, false, JSON in brackets, or else a word."""
    return dict(map(_read_assignment, texts))


def _read_assignment(text: str) -> tuple[str, Any]:
    name, equals, value = text.partition("=")
    if not equals:
        raise BadOption("A rule looks like lemons=ten, not {value}.", value=quoted(text))
    name, value = name.strip().replace("-", "_"), value.strip()
    if value.startswith(("[", "{")):
        return name, parse_json(value.encode(errors="replace"))
    try:
        return name, json.loads(value.lower())
    except ValueError:
        return name, value
