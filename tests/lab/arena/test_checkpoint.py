import pytest
from fixtures.arena import RIBS, SHORT, TEST_BOTS, figures
from fixtures.paths import FORMATS

import beiz
from beiz.lab import arena


@pytest.mark.parametrize("workers", [1, 2])
def test_an_interrupted_run_resumes_with_its_records_in_step(tmp_path, workers):
    def interrupt(played, wanted):
        if played == 6:
            raise KeyboardInterrupt

    files = {"checkpoint": tmp_path / "saved", "records": tmp_path / "games"}
    options = {"games": 16, "deals": 1, "workers": workers}
    with pytest.raises(KeyboardInterrupt):
        figures("ribs", RIBS, progress=interrupt, **options, **files)
    for file in files.values():
        file.write_bytes(file.read_bytes() + b'{"torn')
    reported = []
    resumed = figures("ribs", RIBS, progress=lambda n, _: reported.append(n), **options, **files)
    assert reported == list(range(6, 17))
    assert resumed == figures("ribs", RIBS, records=tmp_path / "whole", **options)
    assert files["records"].read_bytes() == (tmp_path / "whole").read_bytes()


def test_a_match_ends_with_its_set_when_time_is_up_and_can_be_extended(tmp_path):
    options = {"deals": 1, "checkpoint": tmp_path / "saved"}
    assert figures("ribs", RIBS, games=100, seconds=0, **options)["games"] == 4
    assert figures("ribs", RIBS, games=12, **options) == figures("ribs", RIBS, games=12, deals=1)
    assert figures("ribs", RIBS, games=8, **options) == figures("ribs", RIBS, games=8, deals=1)


def test_a_checkpoint_of_format_one_still_resumes(tmp_path):
    saved = FORMATS / "arena-checkpoint-1.jsonl"
    (tmp_path / "saved").write_bytes(saved.read_bytes())
    bots, reported = ["fixtures.entrants:nth", "fixtures.entrants:nth(index=-1)"], []
    options = {"checkpoint": tmp_path / "saved", "progress": lambda n, _: reported.append(n)}
    resumed = figures("coiffeur", bots, games=4, rules=SHORT, **options)
    assert reported[0] == 2
    assert resumed == figures("coiffeur", bots, games=4, rules=SHORT)


def test_another_matchs_checkpoint_and_other_files_are_refused_and_left_alone(tmp_path):
    saved, notes, games = tmp_path / "saved", tmp_path / "notes", tmp_path / "games"
    figures("ribs", RIBS, games=4, deals=1, checkpoint=saved, records=games)
    notes.write_text("my notes\n")
    before = [file.read_bytes() for file in (saved, notes, games)]
    for options, cause in (
        ({"checkpoint": saved, "records": games, "seed": 1}, "differs in: seed"),
        ({"checkpoint": saved, "records": notes}, "lacks games"),
        ({"checkpoint": notes, "records": games}, "no checkpoint"),
        ({"checkpoint": notes, "records": notes}, "a file each"),
    ):
        with pytest.raises(beiz.BadOption, match=cause):
            figures("ribs", RIBS, games=4, deals=1, **options)
    assert [file.read_bytes() for file in (saved, notes, games)] == before


def test_a_match_that_never_begins_leaves_earlier_records_alone(tmp_path):
    (tmp_path / "games").write_text("earlier\n")
    with pytest.raises(arena.BotFailed):
        figures("ribs", [f"{TEST_BOTS}:broken", *RIBS[1:]], records=tmp_path / "games")
    assert (tmp_path / "games").read_text() == "earlier\n"


def test_earlier_records_are_kept_aside_and_never_overwritten(tmp_path, caplog):
    file, written = tmp_path / "games.jsonl", []
    for games in (12, 8, 4):
        figures("ribs", RIBS, games=games, deals=1, records=file)
        written.append(file.read_bytes())
    kept = [tmp_path / "games.jsonl.1", tmp_path / "games.jsonl.2", file]
    assert [path.read_bytes() for path in kept] == written
    assert [len(each.splitlines()) for each in written] == [12, 8, 4]
    assert caplog.messages[-1].endswith("games.jsonl.2")


def test_games_that_follow_a_checkpoints_last_are_kept_aside_too(tmp_path):
    files = {"checkpoint": tmp_path / "saved", "records": tmp_path / "games"}
    figures("ribs", RIBS, games=4, deals=1, **files)
    files["records"].write_bytes(both := files["records"].read_bytes() + b'{"other":1}\n')
    figures("ribs", RIBS, games=8, deals=1, **files)
    assert (tmp_path / "games.1").read_bytes() == both
    assert len(files["records"].read_bytes().splitlines()) == 8


@pytest.mark.parametrize("shared", ["checkpoint", "records"])
def test_a_second_run_on_a_file_is_refused_and_changes_nothing(tmp_path, shared):
    options = {"games": 8, "deals": 1, shared: tmp_path / "file"}

    def second_run(played, wanted):
        with pytest.raises(beiz.BadOption, match="Another run is using 'file'"):
            figures("ribs", RIBS, **options)

    first = figures("ribs", RIBS, progress=second_run, **options)
    assert len((tmp_path / "file").read_bytes().splitlines()) == 8 + (shared == "checkpoint")
    assert first == figures("ribs", RIBS, **options)


def test_a_round_robins_checkpoint_resumes_but_not_as_a_match_at_one_table(tmp_path):
    (saved := tmp_path / "saved").write_bytes((FORMATS / "arena-checkpoint-2.jsonl").read_bytes())
    bots = [f"fixtures.entrants:nth(index={index})" for index in (0, 1, -1)]
    options, reported = {"games": 4, "rules": SHORT, "round_robin": True}, []
    resumed = figures(
        "coiffeur", bots, checkpoint=saved, progress=lambda n, _: reported.append(n), **options
    )
    assert reported[0] == 6
    assert resumed == figures("coiffeur", bots, **options)
    with pytest.raises(beiz.BadOption, match="round_robin"):
        figures("coiffeur", bots, rules=SHORT, checkpoint=saved)
