"""Sentences, in the reader's language. The catalogues are the .po files beside this module.

Imports `beiz.games`, and Babel only once a language other than English is asked for.
"""

from beiz.words.catalogues import LANGUAGES, catalogue_json
from beiz.words.names import say
from beiz.words.translate import _, language, language_of, ngettext, pgettext, speak

__all__ = [
    "LANGUAGES",
    "_",
    "catalogue_json",
    "language",
    "language_of",
    "ngettext",
    "pgettext",
    "say",
    "speak",
]
