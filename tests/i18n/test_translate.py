import pytest

from beiz import BadOption
from beiz.i18n import language_of


@pytest.mark.parametrize(
    ("environment", "code"),
    [
        ({}, "en"),
        ({"LANG": "C.UTF-8"}, "en"),
        ({"LANG": "de_CH.UTF-8"}, "de"),
        ({"LANG": "gsw_CH"}, "de"),
        ({"LANG": "de_CH", "LC_ALL": "fr_CH"}, "fr"),
        ({"LANG": "de_CH", "LC_MESSAGES": "en_GB"}, "en"),
        ({"LANG": "rm_CH", "LANGUAGE": "rm:it:de"}, "it"),
        ({"LANG": "de_CH", "BEIZ_LANG": "JA"}, "ja"),
        ({"LANG": "fa_IR", "BEIZ_LANG": ""}, "fa"),
    ],
)
def test_the_terminal_speaks_the_language_asked_for(environment, code):
    assert language_of(environment) == code


def test_an_unknown_language_is_refused_with_the_choices():
    with pytest.raises(BadOption, match="en, de, fr, it, fa, ja"):
        language_of({"BEIZ_LANG": "klingon"})
