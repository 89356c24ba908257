"""If one of these fails after a text was changed: python scripts/texts.py, and fill the gaps."""

import ast
import json
import re
from collections import Counter
from functools import cache
from pathlib import Path
from string import Formatter

import pytest
import texts
from babel.messages.pofile import read_po

import beiz
from beiz.i18n import LANGUAGES, _, catalogue_json, ngettext, pgettext, set_language
from beiz.i18n.catalogues import FOLDER, key_of

SOURCE = Path(beiz.__file__).parent
LITERAL = r'"(?:[^"\\]|\\.)*"'
TYPED = re.compile(r"--[a-z]+|BEIZ_\w+|beiz (?:play|serve|backup)|'[a-z]+(?: \w+)*'")
FOREIGN_LETTERS = {"de": "ß", "fa": "\N{ARABIC LETTER YEH}\N{ARABIC LETTER KAF}"}


@cache
def messages(language):
    with (FOLDER / f"{language}.po").open("rb") as file:
        return [message for message in read_po(file, abort_invalid=True) if message.id]


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def translations(language):
    """Each English text, in the plural if it has one, with each form of its translation."""
    return [
        (forms(each.id)[-1], form) for each in messages(language) for form in forms(each.string)
    ]


def placeholders(text):
    return {field[1:] for field in Formatter().parse(text) if field[1] is not None}


@pytest.fixture(scope="module")
def in_source():
    return {(each.context, *forms(each.id)) for each in texts.template() if each.id}


def test_a_catalogue_holds_just_the_texts_of_the_source(spoken, in_source):
    assert {(each.context, *forms(each.id)) for each in messages(spoken)} == in_source


def test_every_text_is_translated(spoken):
    assert [english for english, form in translations(spoken) if not form.strip()] == []
    # Fewer if a text is fuzzy, or stands both with and without a plural.
    assert len(catalogue_json(spoken)) == len(messages(spoken))


def test_every_form_keeps_its_placeholders_and_what_must_be_typed(spoken):
    for english, form in translations(spoken):
        assert placeholders(form) == placeholders(english), form
        assert not Counter(TYPED.findall(english)) - Counter(TYPED.findall(form)), form


def test_german_is_swiss_and_persian_is_not_arabic():
    for language, letters in FOREIGN_LETTERS.items():
        assert [form for _english, form in translations(language) if set(form) & set(letters)] == []


def test_every_text_in_the_client_is_a_literal_that_the_catalogues_hold():
    """Found with no help from the extractor, whose reader of JavaScript can lose its way."""
    call = re.compile(rf"(?<![\w.$])(t|tn|tc)\(\s*(?:({LITERAL})(?:,\s*({LITERAL}))?\s*[,)])?")
    keys, computed = set(), []
    for path in sorted((SOURCE / "web").rglob("*.js")):
        for name, first, second in call.findall(path.read_text(encoding="utf-8")):
            if not first:
                computed.append(path.relative_to(SOURCE).as_posix())
            elif name == "tc":
                keys.add(key_of(json.loads(first), json.loads(second)))
            else:
                keys.add(json.loads(first))
    assert len(keys) > 500
    assert keys - set(catalogue_json("de")) == set()
    # The server's sentences, and the definitions of t and tn.
    assert computed == ["web/i18n/names.js", *["web/i18n/translate.js"] * 2]


def test_every_sentence_with_a_placeholder_in_python_is_in_the_catalogues():
    """Such a sentence is worded later, whichever class or function is handed it."""
    known = {text for each in messages("de") for text in forms(each.id)}
    for path in SOURCE.rglob("*.py"):
        if "lab" in path.relative_to(SOURCE).parts:
            continue
        nodes = list(ast.walk(ast.parse(path.read_bytes())))
        docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
        for node in nodes:
            if isinstance(node, ast.Constant) and node not in docstrings:
                text = str(node.value)
                if re.search(r"\{[a-z_]+\}", text) and re.search(r"[a-z] [a-z]+ ", text):
                    assert text in known, path


def test_the_client_offers_the_same_languages():
    script = (SOURCE / "web" / "i18n" / "translate.js").read_text(encoding="utf-8")
    listed = re.search(r"LANGUAGES = \{(.*?)\}", script, re.DOTALL)[1]
    assert dict(re.findall(r'(\w+): "(.+)"', listed)) == LANGUAGES


def test_contexts_and_plurals_pick_their_own_forms():
    def tricks(language):
        set_language(language)
        return [ngettext("{n} trick", "{n} tricks", count) for count in (0, 1, 2)]

    try:
        assert tricks("fr") == ["0 pli", "1 pli", "2 plis"]
        assert tricks("ja") == ["0トリック", "1トリック", "2トリック"]
        assert tricks("de") == ["0 Stiche", "1 Stich", "2 Stiche"]
        assert (_("Pass"), pgettext("ribs", "Pass")) == ("Schieben", "Passen")
    finally:
        set_language("en")


def test_a_page_gets_every_text_but_those_that_only_commands_use():
    for_pages = {
        key_of(each.context, forms(each.id)[0])
        for each in texts.template()
        if each.id and not all(file.startswith("cli/") for file, _line in each.locations)
    }
    for language in {*LANGUAGES} - {"en"}:
        assert {*catalogue_json(language, terminal=False)} == for_pages, language
