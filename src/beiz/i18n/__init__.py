"""Sentences, in the reader's language. The catalogues are the .po files beside this module.

Imports `beiz.games`, and Babel only once a language other than English is asked for.
"""

from beiz.i18n.catalogues import LANGUAGES, catalogue_json
from beiz.i18n.names import say
from beiz.i18n.translate import _, language, language_of, ngettext, pgettext, speak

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
