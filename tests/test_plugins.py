import gc
import re
import subprocess
import sys
from importlib import import_module
from pathlib import Path
from typing import get_args

import pytest

import beiz
from beiz import BadOption
from beiz.plugins import Plugin

SOURCE = Path(beiz.__file__).parent


def declared_plugins():
    """The Protocol and the module of every part that a game supplies."""
    for path in sorted(SOURCE.rglob("*.py")):
        if re.search(r"\bPlugin[\[(]", path.read_text(encoding="utf-8")):
            parts = path.relative_to(SOURCE.parent).with_suffix("").parts
            import_module(".".join(parts).removesuffix(".__init__"))
    # A plugin that was made without a Protocol has no __orig_class__, and fails here.
    return {
        (get_args(plugin.__orig_class__)[0], plugin.module.format(game=game))
        for plugin in gc.get_objects()
        if type(plugin) is Plugin
        for game in plugin.games
    }


def test_every_games_module_satisfies_its_protocol(tmp_path):
    """Has mypy check an assignment of each module to its Protocol, and one that must fail."""
    from beiz.sheets.interfaces import Export

    parts = sorted(declared_plugins(), key=str)
    assert (Export, "beiz.sheets.ribs.export") in parts
    lines = [
        f"import {module}, {protocol.__module__}; "
        f"part{number}: {protocol.__module__}.{protocol.__qualname__} = {module}"
        for number, (protocol, module) in enumerate([(Export, "beiz.sheets.grid"), *parts])
    ]
    (tmp_path / "assignments.py").write_text("\n".join(lines))
    command = [sys.executable, "-m", "mypy", tmp_path / "assignments.py"]  # shares mypy's cache
    report = subprocess.run(command, capture_output=True, text=True, cwd=Path(__file__).parents[1])
    failed = re.findall(r"assignments\.py:(\d+): error", report.stdout)
    assert failed == ["1"], report.stdout + report.stderr


def test_a_module_is_found_by_its_games_name():
    export = Plugin[object]("beiz.sheets.{game}.export")
    assert export.games == ("coiffeur", "ribs")
    assert export.load("ribs").__name__ == "beiz.sheets.ribs.export"


def test_a_game_without_the_folder_lacks_the_module():
    assert Plugin[object]("beiz.nowhere.{game}.names").games == ()


@pytest.mark.parametrize("game", ["ribs", "chess", "..", None])
def test_a_refusal_names_the_games_that_have_the_module(game):
    with pytest.raises(BadOption, match=r"The choices are coiffeur\.$"):
        Plugin[object]("beiz.coach.{game}.adviser").load(game)
