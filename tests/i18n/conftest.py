import pytest

from beiz.i18n import LANGUAGES, speak


@pytest.fixture(params=[code for code in LANGUAGES if code != "en"])
def spoken(request):
    """Each language but English, spoken for the length of a test."""
    speak(request.param)
    yield request.param
    speak("en")
