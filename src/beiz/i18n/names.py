"""Words for codes, in the current language: the bots' levels, and the sentence for an error."""

from beiz.games.errors import N_, BeizError
from beiz.i18n.interfaces import NAMES
from beiz.i18n.translate import _

_LEVEL_NAMES = {
    "random": N_("Random"),
    "book": N_("Book"),
    "club": N_("Club"),
    "expert": N_("Expert"),
}


def level_name(level: str) -> str:
    """The name of a bot's level. A bot from outside Beiz is called by its id."""
    return _(_LEVEL_NAMES[level]) if level in _LEVEL_NAMES else level


def message_text(error: BeizError) -> str:
    """The sentence that explains `error`, with its ids turned into names."""
    params = dict(error.params)
    for name, value in params.items():
        if isinstance(value, BeizError):
            params[name] = message_text(value)
        else:
            for game in NAMES.games:  # an error does not say which game it comes from
                params[name] = NAMES.load(game).name_of(name, params[name])
    return _(error.template, **params)
