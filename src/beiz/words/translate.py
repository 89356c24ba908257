"""Translating a text into the language that is being spoken."""

from contextvars import ContextVar
from typing import Any

from beiz.games.checks import one_of
from beiz.words.catalogues import LANGUAGES, catalogue_json

_SPOKEN = ContextVar("language", default="en")


def speak(code: str) -> None:
    """Use the language `code` from here on, in this thread or task."""
    _SPOKEN.set(one_of("language", code, LANGUAGES))


def language() -> str:
    """The language being spoken."""
    return _SPOKEN.get()


def _(text: str, /, **params: Any) -> str:
    """`text` in the language being spoken, with its placeholders filled."""
    found = catalogue_json(language()).get(text, text)
    return (found if isinstance(found, str) else found[0]).format(**params)


def ngettext(one: str, many: str, n: int, /, **params: Any) -> str:
    """The form of a text that suits the number `n`, which fills the placeholder {n}."""
    forms = catalogue_json(language()).get(one)
    if not isinstance(forms, list):
        return (one if n == 1 else many).format(n=n, **params)
    from babel import Locale

    singular = Locale(language()).plural_form(n) == "one"
    return forms[0 if singular else -1].format(n=n, **params)
