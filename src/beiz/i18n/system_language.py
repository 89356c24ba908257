"""The languages that the user has chosen for this computer."""

import locale
import plistlib
import sys
from collections.abc import Mapping
from pathlib import Path

_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")  # in gettext's order


def preferred_locales(environment: Mapping[str, str]) -> list[str]:
    """Locale names, the favourite first: from the environment, or else the system's settings."""
    if named := next(filter(None, map(environment.get, _VARIABLES)), None):
        return named.split(":")  # only LANGUAGE is a list
    if sys.platform == "win32":
        from ctypes import windll

        return [locale.windows_locale.get(windll.kernel32.GetUserDefaultUILanguage(), "")]
    return _of_macos() if sys.platform == "darwin" else []


def _of_macos() -> list[str]:
    try:
        with (Path.home() / "Library/Preferences/.GlobalPreferences.plist").open("rb") as file:
            return [str(name) for name in plistlib.load(file).get("AppleLanguages", [])]
    except (OSError, ValueError):
        return []
