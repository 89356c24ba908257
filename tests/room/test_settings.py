import pytest
from fixtures.paths import ROOT

from beiz.room.settings import BadSetting, Settings


def test_settings_come_from_the_environment(monkeypatch):
    expected = Settings(tables=7, keep_abandoned_days=0)
    monkeypatch.setenv("BEIZ_TABLES", " 7 ")
    monkeypatch.setenv("BEIZ_KEEP_ABANDONED_DAYS", "0")
    monkeypatch.setenv("BEIZ_LOG_FORMAT", " ")
    assert Settings.from_environment() == expected


@pytest.mark.parametrize(
    ("variable", "value"),
    [
        ("BEIZ_TABLES", "many"),
        ("BEIZ_TABLES", "0"),
        ("BEIZ_IDLE_SECONDS", "nan"),
        ("BEIZ_LOG_FORMAT", "xml"),
        ("BEIZ_TRUSTED_PROXIES", "proxy.example"),
        ("BEIZ_TRUSTED_PROXIES", "10.0.0.1/8"),
        ("BEIZ_PUSH_SERVICES", "*"),
        ("BEIZ_PUSH_SERVICES", "push.example/send"),
        ("BEIZ_PUBLIC_URL", "jass.example"),
        ("BEIZ_PUBLIC_URL", "https://example.org/?jass"),
        ("BEIZ_PUBLIC_URL", "https://example.org/jass"),
    ],
)
def test_a_bad_value_is_refused_by_name(variable, value, monkeypatch):
    monkeypatch.setenv(variable, value)
    with pytest.raises(BadSetting, match=variable):
        Settings.from_environment()


def test_every_setting_is_in_the_manual():
    manual = (ROOT / "docs" / "hosting.md").read_text(encoding="utf-8")
    assert not [name for name in Settings.model_fields if f"`BEIZ_{name.upper()}`" not in manual]
