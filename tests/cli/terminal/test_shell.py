import pytest

from beiz.cli.terminal.shell import shell_word


@pytest.mark.parametrize(
    ("platform", "path", "written"),
    [
        ("win32", r"C:\Users\Vreni\ribs-1.json", r"C:\Users\Vreni\ribs-1.json"),
        ("win32", r"C:\Jass Club\a&b.json", r'"C:\Jass Club\a&b.json"'),
        ("win32", "Oma's.json", '"Oma\'s.json"'),
        ("linux", "Jass Club/$1.json", "'Jass Club/$1.json'"),
    ],
)
def test_a_path_is_quoted_for_the_users_shell(monkeypatch, platform, path, written):
    with monkeypatch.context() as patched:
        patched.setattr("sys.platform", platform)
        word = shell_word(path)
    assert word == written
