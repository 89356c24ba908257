"""Bring the catalogues in line with the source: python scripts/texts.py

New texts are added empty, and texts that are gone are dropped. The tests fail until each is filled.
"""

import ast
from collections.abc import Iterator
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import read_po, write_po

import beiz
from beiz.cli import build_command
from beiz.cli.helping import help_texts
from beiz.words.catalogues import FOLDER, LANGUAGES

SOURCE = Path(beiz.__file__).parent
CLIENT_CALLS = {"t": None, "tn": (1, 2), "tc": ((1, "c"), 2)}
PYTHON_CALLS = {"_": None, "N_": None, "ngettext": (1, 2), "pgettext": ((1, "c"), 2)}
ENGLISH_ONLY = SOURCE / "lab"  # researchers' tools, like their libraries and docs
HEADER = r"""# Model-translated. docs/languages.md says how to correct a text.
msgid ""
msgstr ""
"Language: {language}\n"
"Plural-Forms: {plurals}\n"
"Content-Type: text/plain; charset=utf-8\n"

"""


def _files(suffix: str) -> list[Path]:
    return [path for path in sorted(SOURCE.rglob(f"*{suffix}")) if ENGLISH_ONLY not in path.parents]


def _error_classes() -> set[str]:
    """`BeizError` and its kinds: their first argument is a text for the catalogues."""
    classes = [
        (node.name, {ast.unparse(base) for base in node.bases})
        for path in _files(".py")
        for node in ast.parse(path.read_bytes()).body
        if isinstance(node, ast.ClassDef)
    ]
    names = {"BeizError"}
    while more := {name for name, bases in classes if bases & names} - names:
        names |= more
    return names


def _found() -> Iterator[tuple[str | tuple[str, ...], str | None, str]]:
    """Each use of a text, with its context and its file."""
    python_calls = PYTHON_CALLS | dict.fromkeys(_error_classes())
    for method, suffix, calls in (
        ("python", ".py", python_calls),
        ("javascript", ".js", CLIENT_CALLS),
    ):
        for path in _files(suffix):
            found = extract_from_file(method, path, calls, options={"parse_template_string": True})
            for _line, text, _comments, context in found:
                yield text, context, path.relative_to(SOURCE).as_posix()
    for text in help_texts(build_command()):
        yield text, None, "cli/helping.py"


def template() -> Catalog:
    """Every text that a player can meet, untranslated."""
    catalogue = Catalog()
    for text, context, file in _found():
        catalogue.add(text, context=context, locations=[(file, None)])
    return catalogue


def update(language: str, texts: Catalog) -> int:
    """Rewrite one catalogue, and count the texts that it lacks."""
    path, known = FOLDER / f"{language}.po", Catalog()
    if path.exists():
        with path.open("rb") as file:
            known = read_po(file)
    catalogue = Catalog(locale=language)
    for text in list(texts)[1:]:
        old = known.get(text.id, text.context)
        kept = old.string if old and old.pluralizable == text.pluralizable else None
        catalogue.add(text.id, kept, text.locations, context=text.context)
    with path.open("wb") as file:
        file.write(HEADER.format(language=language, plurals=catalogue.plural_forms).encode())
        write_po(file, catalogue, width=0, include_lineno=False, omit_header=True)
    return sum(not message.string or "" in [*message.string] for message in catalogue if message.id)


if __name__ == "__main__":
    wanted = template()
    for code in LANGUAGES:
        if code != "en":
            print(f"{code}: {update(code, wanted)} of {len(wanted)} texts are missing")
