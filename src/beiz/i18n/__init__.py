"""Translation: texts in the reader's language, from the .po files in `locales`.

Imports `beiz.games` and `beiz.plugins`, and Babel only for a language other than English.
"""

from beiz.i18n.catalogues import LANGUAGES, catalogue_json
from beiz.i18n.names import message_text
from beiz.i18n.translate import _, language, language_of, ngettext, pgettext, set_language

__all__ = [
    "LANGUAGES",
    "_",
    "catalogue_json",
    "language",
    "language_of",
    "message_text",
    "ngettext",
    "pgettext",
    "set_language",
]
