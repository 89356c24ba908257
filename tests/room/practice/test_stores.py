from dataclasses import replace

import pytest
from fixtures.coach.blunders import plain_puzzle

from beiz.room.auth.store import add_player
from beiz.room.db.backup import back_up, restore
from beiz.room.db.engines import open_engine, reading, writing
from beiz.room.db.migrate import migrate
from beiz.room.practice import losses, personal_data, puzzle_store, review_store
from beiz.room.practice.jobs import ReviewedDeal
from beiz.room.practice.puzzle_store import Kept, Origin
from beiz.room.practice.review_store import Review
from beiz.room.practice.schedule import Progress


@pytest.fixture
def engine(database_url):
    migrate(engine := open_engine(database_url))
    yield engine
    engine.dispose()


def keep(connection, player, number, lost=(1, 0.0), days_left=2):
    """The review of one deal at the table `number`, and a puzzle from it."""
    table = f"table{number}"
    review = Review(player, table, "ribs", 0, number).plus(0, {"bidding": lost})
    review_store.save_deal(connection, review, 0, ReviewedDeal([{"by": player}], {}, []))
    review_store.save(connection, review)
    puzzle = replace(plain_puzzle("ribs", "bidding")[0], id=f"puzzle{number}")
    puzzle_store.add(connection, player, Kept(puzzle, Progress(days_left), Origin(table, 0, 0, "")))


def test_the_plot_pools_the_decisions_of_the_last_five_games(engine):
    with writing(engine) as connection:
        player = add_player(connection, "Vreni")
        for number, lost in enumerate([(10, 50.0), (30, 30.0), *[(5, 0.0)] * 4]):
            keep(connection, player, number, lost)
        history = losses.by_game(connection, player)["ribs"]["history"]
    assert [step["game"]["bidding"]["loss"] for step in history] == [5, 1, 0, 0, 0, 0]
    assert [step["recent"]["bidding"]["loss"] for step in history] == [5, 2, 1.78, 1.6, 1.45, 0.6]


def test_past_the_limits_old_decisions_and_learned_puzzles_go_and_losses_stay(engine, monkeypatch):
    monkeypatch.setattr(review_store, "GAMES_IN_FULL", 2)
    monkeypatch.setattr(puzzle_store, "MOST_PUZZLES", 2)
    with writing(engine) as connection:
        player, other = add_player(connection, "Vreni"), add_player(connection, "Ueli")
        keep(connection, other, 0)
        for number, days_left in enumerate([2, 0, 1]):
            keep(connection, player, number, days_left=days_left)
        kept, others = (personal_data.export(connection, each) for each in (player, other))
    assert len(kept["reviews"]) == 3
    assert [row["table_id"] for row in kept["reviewed_deals"]] == ["table1", "table2"]
    assert [row["id"] for row in kept["puzzles"]] == ["puzzle0", "puzzle2"]
    assert list(map(len, others.values())) == [1, 1, 1]


def test_merging_keeps_all_of_both_players_and_a_backup_has_it(engine, database_url, tmp_path):
    with writing(engine) as connection:
        old, new = add_player(connection, "Phone"), add_player(connection, "Tablet")
        for player, number in (old, 0), (old, 1), (new, 1), (new, 2):
            keep(connection, player, number)
        personal_data.merge(connection, old, new)
        merged = personal_data.export(connection, new)
        assert not any(personal_data.export(connection, old).values())
    assert [row["decisions"][0]["by"] for row in merged["reviewed_deals"]] == [old, new, new]
    assert list(map(len, merged.values())) == [3, 3, 3]

    back_up(database_url, tmp_path / "backup")
    restore(tmp_path / "backup", target := f"sqlite:///{tmp_path / 'restored.db'}")
    with reading(restored := open_engine(target)) as connection:
        assert personal_data.export(connection, new) == merged
    restored.dispose()
