"""Update the catalogues from the source: python scripts/texts.py

New texts are added empty, and texts that are gone are dropped. The tests fail until each is filled.
"""

import ast
import inspect
from collections.abc import Iterator
from pathlib import Path

from babel import Locale
from babel.messages import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import read_po, write_po

import beiz
from beiz.cli import build_command
from beiz.cli.terminal.help_texts import help_texts
from beiz.i18n.catalogues import FOLDER, LANGUAGES

SOURCE = Path(beiz.__file__).parent
CLIENT_CALLS = {"t": None, "tn": (1, 2), "tc": ((1, "c"), 2)}
ENGLISH_ONLY = SOURCE / "lab"  # researchers' tools, like their libraries and docs
HEADER = r"""# Model-translated. docs/languages.md says how to correct a text.
msgid ""
msgstr ""
"Language: {language}\n"
"Plural-Forms: {plurals}\n"
"Content-Type: text/plain; charset=utf-8\n"

"""

Use = tuple[str | tuple[str, ...], str | None]  # a text or its two forms, and its context


def _files(suffix: str) -> list[Path]:
    return [path for path in sorted(SOURCE.rglob(f"*{suffix}")) if ENGLISH_ONLY not in path.parents]


def _error_classes() -> set[str]:
    """`BeizError` and its subclasses: their first argument is a text for the catalogues."""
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


def _in_python(path: Path, markers: set[str]) -> Iterator[Use]:
    calls = [node for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        name = ast.unparse(call.func).rpartition(".")[2]
        match name, [getattr(argument, "value", None) for argument in call.args]:
            case "ngettext", [str(one), str(many), *_]:
                yield (one, many), None
            case "pgettext", [str(context), str(text)]:
                yield text, context
            case _, [str(text), *_] if name in markers:
                yield text, None


def _in_client(path: Path) -> Iterator[Use]:
    found = extract_from_file("javascript", path, CLIENT_CALLS, (), {"parse_template_string": True})
    return ((text, context) for _line, text, _comments, context in found)


def template() -> Catalog:
    """Every text that a player can meet, untranslated."""
    markers = {"_", "N_", *_error_classes()}
    uses = {path: [*_in_python(path, markers)] for path in _files(".py")}
    uses |= {path: [*_in_client(path)] for path in _files(".js")}
    help_file = Path(inspect.getfile(help_texts))
    uses[help_file] += [(text, None) for text in help_texts(build_command())]
    catalogue = Catalog()
    for path, found in uses.items():
        file = path.relative_to(SOURCE).as_posix()
        for text, context in found:
            catalogue.add(text, context=context, locations=[(file, None)])
    return catalogue


def _plural_forms(language: str) -> str:
    """The two forms that `ngettext` and `tn` tell apart, or the only one."""
    form_of = Locale(language).plural_form
    if form_of(1) != "one":
        return "nplurals=1; plural=0;"
    return f"nplurals=2; plural=({'n > 1' if form_of(0) == 'one' else 'n != 1'});"


def update(language: str, texts: Catalog) -> int:
    """Rewrite one catalogue, and count the texts that it lacks."""
    path, known = FOLDER / f"{language}.po", Catalog()
    if path.exists():
        with path.open("rb") as file:
            known = read_po(file)
    catalogue, plurals = Catalog(), _plural_forms(language)
    catalogue.mime_headers = [("Plural-Forms", plurals)]
    for text in list(texts)[1:]:
        old = known.get(text.id, text.context)
        kept = old.string if old and old.pluralizable == text.pluralizable else None
        catalogue.add(text.id, kept, text.locations, context=text.context)
    with path.open("wb") as file:
        file.write(HEADER.format(language=language, plurals=plurals).encode())
        write_po(file, catalogue, width=0, include_lineno=False, omit_header=True)
    return sum(not message.string or "" in [*message.string] for message in catalogue if message.id)


if __name__ == "__main__":
    wanted = template()
    for code in LANGUAGES:
        if code != "en":
            print(f"{code}: {update(code, wanted)} of {len(wanted)} texts are missing")
