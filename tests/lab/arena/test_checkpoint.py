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
