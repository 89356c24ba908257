import sys
from functools import cache
from importlib import import_module
from pathlib import Path

import pytest

import beiz
from beiz.bots import jit
from beiz.games import GAMES

SOURCES = {
    "search/rollouts.py": "from beiz.kernels import (\n    legal,\n    rules,\n)\n",
    "kernels/__init__.py": "from beiz.kernels.deep.legal import legal\n",
    "kernels/deep/legal.py": "",
    "kernels/rules.py": "",
    "kernels/unused.py": "",
}


@pytest.mark.parametrize("edited", SOURCES)
def test_an_edit_changes_the_cache_folder_of_exactly_those_that_import_it(
    edited, tmp_path, monkeypatch
):
    monkeypatch.setattr(jit, "_SOURCE_ROOT", tmp_path)
    monkeypatch.setenv("BEIZ_CACHE", str(tmp_path / "cache"))
    package = tmp_path / "beiz"
    for name, source in SOURCES.items():
        (package / name).parent.mkdir(parents=True, exist_ok=True)
        (package / name).write_text(source)

    def folder():
        return jit._cache_folder.__wrapped__(str(package / "search/rollouts.py"))

    before = folder()
    (package / edited).write_text(SOURCES[edited] + "LIMIT = 2\n")
    assert (folder() == before) == (edited == "kernels/unused.py")


@pytest.mark.parametrize("game", GAMES)
def test_a_games_kernels_depend_on_no_other_game(game):
    found = set()
    for path in (Path(beiz.__file__).parent / "bots" / game).rglob("*.py"):
        jit._with_imports(path, found)
    assert set(GAMES) & {folder for path in found for folder in path.parts[-4:-1]} == {game}


@pytest.mark.parametrize("suffix", ["nbi", "nbc"])
@pytest.mark.parametrize("kept_bytes", [0, 50])
def test_a_damaged_file_in_the_cache_is_compiled_again(tmp_path, monkeypatch, suffix, kept_bytes):
    monkeypatch.setenv("BEIZ_CACHE", str(tmp_path / "cache"))
    module = tmp_path / "tiny.py"
    module.write_text("def double(number):\n    return 2 * number\n")

    def as_a_new_process():
        monkeypatch.setattr(jit, "_cache_folder", cache(jit._cache_folder.__wrapped__))
        monkeypatch.syspath_prepend(tmp_path)
        monkeypatch.delitem(sys.modules, "tiny", raising=False)
        return jit.kernel(import_module("tiny").double)(2)

    assert as_a_new_process() == 4
    [file] = tmp_path.rglob(f"*.{suffix}")
    file.write_bytes(file.read_bytes()[:kept_bytes])
    assert as_a_new_process() == 4
    assert file.stat().st_size > kept_bytes
