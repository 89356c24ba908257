"""Validation of input. Each check returns the value, or raises `BadOption` with its name."""

import unicodedata
from collections.abc import Collection, Iterable, Mapping, Sequence
from numbers import Integral
from typing import Any, TypeVar

from beiz.games.errors import BadOption, quoted

T = TypeVar("T")

# These would reverse the text around them. The joiners that Persian and emoji need are kept.
DIRECTION_OVERRIDES = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def nearest(word: object, names: Iterable[str], cutoff: float = 0.5) -> str | None:
    """The valid name that `word` most likely meant, if any is close."""
    from difflib import get_close_matches

    if not isinstance(word, str):
        return None
    return next(iter(get_close_matches(word[:60].lower(), list(names), n=1, cutoff=cutoff)), None)


def one_of(name: str, value: object, choices: Collection[T]) -> T:
    """`value`, if it is among `choices` and of the same type."""
    for choice in choices:
        if isinstance(value, type(choice)) and not isinstance(value, bool) and value == choice:
            return choice
    names = [str(choice) for choice in choices]
    params = {"name": name, "value": quoted(value), "choices": ", ".join(names)}
    if (meant := nearest(value, names)) and meant != value:
        raise BadOption(
            "{name} cannot be {value}. Did you mean {meant}? The choices are {choices}.",
            meant=quoted(meant),
            **params,
        )
    raise BadOption("{name} cannot be {value}. The choices are {choices}.", **params)


def whole_number(name: str, value: object, low: int, high: int) -> int:
    """`value` as a plain `int`, if it is an integer (NumPy's too) from `low` to `high`."""
    if isinstance(value, int | Integral) and not isinstance(value, bool):
        number = int(value)
        if low <= number <= high:
            return number
    raise BadOption(
        "{name} must be a whole number from {low} to {high}, not {value}.",
        name=name,
        low=low,
        high=high,
        value=quoted(value),
    )


def switch(name: str, value: object) -> bool:
    """`value`, if it is true or false."""
    if isinstance(value, bool):
        return value
    raise BadOption("{name} must be true or false, not {value}.", name=name, value=quoted(value))


def short_text(name: str, value: object, limit: int) -> str:
    """`value` on one line, if it is a text that shows 1 to `limit` characters."""
    if isinstance(value, str) and 0 < len(text := one_line(value)) <= limit:
        return text
    raise BadOption(
        "{name} must be a text of 1 to {limit} characters, not {value}.",
        name=name,
        limit=limit,
        value=quoted(value),
    )


def one_line(typed: str) -> str:
    """The text on one line, without control characters. Empty if none of it would show."""
    kept = (letter for letter in typed if letter.isspace() or not is_control(letter))
    text = " ".join("".join(kept).split())
    return text if any(unicodedata.category(letter) not in ("Cf", "Zs") for letter in text) else ""


def is_control(letter: str) -> bool:
    """Whether `letter` could disturb the text around it, in a terminal or a page."""
    return letter in DIRECTION_OVERRIDES or unicodedata.category(letter) in ("Cc", "Cs")


def listed(name: str, value: object, low: int, high: int) -> Sequence[Any]:
    """`value`, if it is a list of `low` to `high` items."""
    if not isinstance(value, list | tuple):
        raise BadOption("{name} must be a list, not {value}.", name=name, value=quoted(value))
    if low == high != len(value):
        raise BadOption(
            "{name} must have {size} entries, not {found}.", name=name, size=low, found=len(value)
        )
    if not low <= len(value) <= high:
        raise BadOption(
            "{name} must have {low} to {high} entries, not {found}.",
            name=name,
            low=low,
            high=high,
            found=len(value),
        )
    return value


def mapping(name: str, value: object) -> Mapping[str, Any]:
    """`value`, if it is a JSON object."""
    if isinstance(value, Mapping):
        return value
    raise BadOption("{name} must be an object, not {value}.", name=name, value=quoted(value))


def known_keys(given: Iterable[object], known: Collection[str]) -> None:
    """Refuse the first of `given` that is not `known`, with the nearest name that is."""
    for key in given:
        if key in known:
            continue
        if meant := nearest(key, known):
            raise BadOption(
                "There is no option {name}. Did you mean {meant}?",
                name=quoted(key),
                meant=quoted(meant),
            )
        raise BadOption(
            "There is no option {name}. The options are {choices}.",
            name=quoted(key),
            choices=", ".join(known),
        )
