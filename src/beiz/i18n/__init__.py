"""Translation: texts in the reader's language, from the .po files in `locales`.

Imports `beiz.games` and `beiz.plugins`, and Babel only for a language other than English.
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
