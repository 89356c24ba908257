import pytest

from beiz.i18n import LANGUAGES, set_language


@pytest.fixture(params=[code for code in LANGUAGES if code != "en"])
def spoken(request):
    """Each language but English, spoken for the length of a test."""
    set_language(request.param)
    yield request.param
    set_language("en")
