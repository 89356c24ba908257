"""Reading the catalogues. They ship as .po files, so a correction needs no build step."""

from functools import cache
from pathlib import Path

from beiz.games.checks import one_of

LANGUAGES = {
    "en": "English",
    "de": "Deutsch",
    "fr": "Français",
    "it": "Italiano",
    "fa": "فارسی",
    "ja": "日本語",
}
FOLDER = Path(__file__).parent / "locales"


def key_of(context: str | None, text: str) -> str:
    """A text's key in a catalogue. The separator is gettext's."""
    return f"{context}\x04{text}" if context else text


@cache
def catalogue_json(language: str, *, terminal: bool = True) -> dict[str, str | list[str]]:
    """Each English text's translation; for a text with a plural, a list of forms.

    Without `terminal`, it leaves out the texts that only commands use, which a page never needs.
    """
    if one_of("language", language, LANGUAGES) == "en":
        return {}
    from babel.messages.pofile import read_po

    with (FOLDER / f"{language}.po").open("rb") as file:
        messages = [message for message in read_po(file) if message.id and not message.fuzzy]
    texts: dict[str, str | list[str]] = {}
    for message in messages:
        if not terminal and {file.partition("/")[0] for file, _ in message.locations} == {"cli"}:
            continue
        if isinstance(message.id, str):
            if message.string:
                texts[key_of(message.context, message.id)] = str(message.string)
        elif message.string and all(message.string):
            texts[message.id[0]] = list(message.string)
    return texts
