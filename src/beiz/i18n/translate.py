"""Translating a text into the current language."""

import re
from collections.abc import Mapping
from contextvars import ContextVar
from typing import Any

from beiz.games.checks import one_of
from beiz.i18n.catalogues import LANGUAGES, catalogue_json, key_of
from beiz.i18n.system_language import preferred_locales

_CURRENT = ContextVar("language", default="en")


def language_of(environment: Mapping[str, str]) -> str:
    """The language in `BEIZ_LANG`, else the system's if Beiz has it, else English."""
    if asked := environment.get("BEIZ_LANG"):
        return one_of("BEIZ_LANG", _code_of(asked), LANGUAGES)
    codes = map(_code_of, preferred_locales(environment))
    return next((code for code in codes if code in LANGUAGES), "en")


def _code_of(locale: str) -> str:
    code = re.split("[-_.@]", locale.strip().lower())[0]
    return "de" if code == "gsw" else code


def set_language(code: str) -> None:
    """Use the language `code` from here on, in this thread or task."""
    _CURRENT.set(one_of("language", code, LANGUAGES))


def language() -> str:
    """The current language's code."""
    return _CURRENT.get()


def _(text: str, /, **params: Any) -> str:
    """`text` in the current language, with its placeholders filled."""
    found = catalogue_json(language()).get(text, text)
    return (found if isinstance(found, str) else found[0]).format(**params)


def pgettext(context: str, text: str, /, **params: Any) -> str:
    """As `_`, for an English text that means one thing here and another elsewhere."""
    return str(catalogue_json(language()).get(key_of(context, text), text)).format(**params)


def ngettext(one: str, many: str, n: int, /, **params: Any) -> str:
    """The form of a text that suits the number `n`, which fills the placeholder {n}."""
    forms = catalogue_json(language()).get(one)
    if not isinstance(forms, list):
        return (one if n == 1 else many).format(n=n, **params)
    from babel import Locale

    singular = Locale(language()).plural_form(n) == "one"
    return forms[0 if singular else -1].format(n=n, **params)
