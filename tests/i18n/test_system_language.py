import plistlib
from types import SimpleNamespace

from beiz.i18n import language_of, system_language


def on(monkeypatch, platform):
    monkeypatch.setattr(system_language, "sys", SimpleNamespace(platform=platform))


def test_windows_is_asked_for_its_display_language_unless_the_environment_names_one(monkeypatch):
    on(monkeypatch, "win32")
    swiss_french = SimpleNamespace(GetUserDefaultUILanguage=lambda: 0x100C)
    monkeypatch.setattr("ctypes.windll", SimpleNamespace(kernel32=swiss_french), raising=False)
    assert language_of({}) == "fr"
    assert language_of({"LANG": "it_CH"}) == "it"


def test_macos_gives_the_first_preferred_language_that_beiz_has(monkeypatch, tmp_path):
    on(monkeypatch, "darwin")
    monkeypatch.setenv("HOME", str(tmp_path))
    assert language_of({}) == "en"
    file = tmp_path / "Library/Preferences/.GlobalPreferences.plist"
    file.parent.mkdir(parents=True)
    chosen = {"AppleLanguages": ["rm-CH", "gsw-CH", "en-CH"]}
    file.write_bytes(plistlib.dumps(chosen, fmt=plistlib.FMT_BINARY))
    assert language_of({}) == "de"
