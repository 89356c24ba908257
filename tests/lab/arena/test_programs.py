import sys

import psutil
import pytest
from fixtures.arena import RIBS, SHORT, TEST_BOTS, figures, program

import beiz
from beiz.lab import arena
from beiz.lab.arena.programs import command_words


def without_names(match):
    return [{**bot, "name": None, "version": None} for bot in match["bots"]]


@pytest.mark.parametrize("habit", ["plain", "untidy"])
def test_a_program_plays_as_the_same_bot_in_python_does_and_is_ended(habit):
    before = set(psutil.Process().children())
    theirs, ours = (
        figures("ribs", [bot, *RIBS[1:]], games=4, deals=1)
        for bot in (program(habit), f"{TEST_BOTS}:nth(index=-1)")
    )
    assert without_names(theirs) == without_names(ours)
    assert set(psutil.Process().children()) <= before


def test_a_programs_seeds_are_the_same_on_any_number_of_workers():
    one, two = (
        figures("ribs", [program("seeded"), *RIBS[1:]], games=8, deals=1, workers=workers)
        for workers in (1, 2)
    )
    assert one == two


def test_partners_do_not_share_a_process(tmp_path):
    def stop(played, wanted):
        if played:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):  # and not the program's AssertionError
        figures("coiffeur", [program("one-seat"), "book"], rules=SHORT, progress=stop)


@pytest.mark.parametrize(
    ("habit", "cause", "trace"),
    [
        ("raising", "ended with exit status 1", "RuntimeError: no idea"),
        ("hanging", "took longer than 1 seconds", "thinking"),
        ("chatty", "chose 'debug: hello'", ""),
    ],
)
def test_a_failing_program_leaves_its_last_words(tmp_path, habit, cause, trace):
    limit = 1 if habit == "hanging" else None
    with pytest.raises(arena.BotFailed, match=cause) as failed:
        figures("ribs", [program(habit), *RIBS[1:]], move_seconds=limit, failures=tmp_path)
    assert trace in failed.value.file.read_text()


def test_a_stray_line_does_not_shift_the_later_answers():
    options = {"games": 4, "deals": 1, "replace_illegal": True}
    bot = figures("ribs", [program("chatty"), *RIBS[1:]], **options)["bots"][0]
    assert bot["illegal_moves"] == bot["moves"] // 3 > 0


@pytest.mark.parametrize("name", ["cmd:", "cmd:no-such-program x", 'cmd:python "open'])
def test_a_command_that_cannot_run_is_refused_before_the_match(name):
    with pytest.raises(beiz.BadOption, match="cannot be loaded"):
        figures("ribs", [name, *RIBS[1:]])


def test_on_windows_a_backslash_is_part_of_a_path(monkeypatch):
    monkeypatch.setattr("shutil.which", lambda name: name)
    monkeypatch.setattr(sys, "platform", "win32")
    typed = r""""C:\Program Files\node.exe" C:\Oma's\bot.js"""
    assert command_words(typed) == [r"C:\Program Files\node.exe", r"C:\Oma's\bot.js"]
