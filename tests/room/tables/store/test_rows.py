import json
import sqlite3
from contextlib import closing
from dataclasses import replace

from fixtures.paths import FORMATS
from fixtures.room.table_states import any_move, present, seated

from beiz.room.settings import Settings
from beiz.room.tables.changes import chatting, playing, voting
from beiz.room.tables.model import log
from beiz.room.tables.model.policy import TablePolicy
from beiz.room.tables.store import rows


def without_additions(written, released):
    """`written` without the keys that `released` does not have."""
    if isinstance(released, dict):
        return {key: without_additions(written[key], value) for key, value in released.items()}
    if isinstance(released, list):
        return [without_additions(*pair) for pair in zip(written, released, strict=True)]
    return written


def test_a_released_row_is_a_table_among_friends_and_is_written_again_whole():
    with closing(sqlite3.connect(":memory:")) as database:
        database.executescript((FORMATS / "database-1.sql").read_text("utf-8"))
        stored = [rows.Row(*found) for found in database.execute("SELECT * FROM tables")]
        assert stored
        for row in stored:
            query = "SELECT entry FROM entries WHERE table_id = ? ORDER BY version"
            state = rows.to_state(row, [entry for (entry,) in database.execute(query, [row.id])])
            written, company = rows.new_row(state, row.creator), json.loads(row.company)
            assert without_additions(json.loads(written.company), company) == company
            assert replace(written, company=row.company, updated_at=row.updated_at) == row
            released = {name: company[name] for name in ("pace", "clock", "aids", "hints")}
            assert state.policy == TablePolicy(**released)


def test_the_policy_an_open_vote_and_the_chat_come_back_from_a_row():
    state = seated(policy={"pace": 2, "clock": 30, "aids": False, "stand_ins": False})
    state = voting.propose(
        chatting.say(state, 1, "Hoi", None), 0, "stop", None, present(1), Settings()
    )
    state = replace(state, host_person="p1", paused_by=2, is_unattended=True)
    loaded = rows.to_state(rows.new_row(state, "someone"), [json.dumps(log.open_entry(state.game))])
    assert (loaded.arrangements, loaded.chat) == (state.arrangements, state.chat)


def test_a_game_that_the_first_release_stopped_before_a_deal_has_no_winner():
    stopped = playing.stop(seated())
    released = replace(stopped, progress=replace(stopped.progress, winners=(0, 1, 2, 3)))
    assert rows.to_summary(rows.new_row(released, "someone")).progress.winners == ()


def test_a_move_among_people_writes_only_the_progress():
    state = seated()
    assert set(rows.changed_columns(state, any_move(state))) == {"updated_at", "progress"}
