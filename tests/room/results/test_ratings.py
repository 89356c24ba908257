import random
import subprocess
import sys
from dataclasses import replace

import pytest
from fixtures.room.results import result, save_and_rate
from sqlalchemy import select, update

from beiz.room.db.engines import open_engine, reading, writing
from beiz.room.db.migrate import migrate
from beiz.room.db.schema import participants
from beiz.room.results import ratings, store
from beiz.room.results.model import Participant
from beiz.tournaments.ratings import NEWCOMER, bot_rating, rate


@pytest.fixture
def migrated(database_url):
    engine = open_engine(database_url)
    migrate(engine)
    yield engine
    engine.dispose()


def evening(count=25):
    rng = random.Random(1)
    names = ["Anna", "Beat", "Cla", "Dora", "Emil", "club"]
    return [
        result(number, rng.sample(names, 4), (rng.randrange(3), rng.randrange(3)))
        for number in range(count)
    ]


def stored(engine):
    rated = select(participants.c["result_id", "player_id", "mu", "sigma"])
    with reading(engine) as connection:
        rows = connection.execute(rated.where(participants.c.is_rated))
        return {(game, player): (mu, sigma) for game, player, mu, sigma in rows}


def in_one_pass(results):
    """The ratings that playing these games in order gives, with no database."""
    now, course = {}, {}
    for game in sorted(results, key=lambda game: game.played_at):
        before = [
            bot_rating(game.game, one.bot) if one.bot else now.get(one.player, NEWCOMER)
            for one in game.participants
        ]
        after = rate(before, game.totals, game.winners)
        for one, rating in zip(game.participants, after, strict=True):
            if one.player:
                now[one.player] = course[game.id, one.player] = rating
    return course


def test_late_corrected_and_removed_results_end_as_if_all_had_come_in_order(migrated):
    games = evening()
    for game in random.Random(2).sample(games, len(games)):
        save_and_rate(migrated, game)
    assert stored(migrated) == in_one_pass(games)

    games[3] = result(3, ["Anna", "Fritz", "book", "Beat"], (0, 9))
    games[5] = replace(games[5], played_at=20.5)
    with writing(migrated) as connection:
        store.remove(connection, games.pop(7).id)
    save_and_rate(migrated, games[3], games[5], replace(games.pop(9), unrated=("hints",)))
    assert stored(migrated) == in_one_pass(games)


def test_the_command_rebuilds_damaged_ratings(migrated, database_url):
    save_and_rate(migrated, *evening())
    with writing(migrated) as connection:
        connection.execute(update(participants).where(participants.c.is_rated).values(mu=0))
    command = [sys.executable, "-m", "beiz", "rebuild-ratings", "--db", database_url]
    subprocess.run(command, check=True)
    assert stored(migrated) == in_one_pass(evening())


def test_deleting_a_player_changes_nobodys_rating_even_in_a_rebuild(migrated):
    save_and_rate(migrated, *evening())
    with writing(migrated) as connection:
        store.finish_hand_over(connection, "Anna", None, "nameless")
        assert "Anna" not in str(connection.execute(select(participants)).all())
    ratings.rebuild(migrated)
    others = {key: rating for key, rating in in_one_pass(evening()).items() if key[1] != "Anna"}
    assert others.items() <= stored(migrated).items()


def test_a_correction_in_the_middle_of_a_deletion_ends_as_without_it(migrated, monkeypatch):
    monkeypatch.setattr(store, "GAMES_PER_HAND_OVER", 3)
    games = [result(n, ["Anna", "Beat"], (n % 3, 1)) for n in range(8)]
    save_and_rate(migrated, *games)
    with writing(migrated) as connection:
        assert store.hand_over_some(connection, "Anna", None, "nameless")
    games[3] = result(3, ["Anna", "Beat"], (9, 1))
    save_and_rate(migrated, games[3])
    with writing(migrated) as connection:
        store.finish_hand_over(connection, "Anna", None, "nameless")
    save_and_rate(migrated)
    others = {key: rating for key, rating in in_one_pass(games).items() if key[1] != "Anna"}
    assert others.items() <= stored(migrated).items()


def test_merged_players_are_rated_as_one(migrated):
    def games(phone, laptop):
        return [result(n, [(phone, laptop)[n % 2], "Beat"], (n % 3, 1)) for n in range(6)]

    save_and_rate(migrated, *games("Phone", "Laptop"))
    with writing(migrated) as connection:
        store.finish_hand_over(connection, "Phone", "Laptop", "nameless")
    save_and_rate(migrated)
    assert stored(migrated) == in_one_pass(games("Laptop", "Laptop"))


def test_each_game_has_its_own_rating_and_a_guest_counts_as_a_newcomer(migrated):
    guest = Participant("Guest")
    both = [result(1, ["Anna", guest], (1, 0)), result(2, ["Anna", guest], (1, 0), "ribs")]
    save_and_rate(migrated, *both)
    assert list(stored(migrated).values()) == [rate([NEWCOMER] * 2, (1, 0), [0])[0]] * 2
    with reading(migrated) as connection:
        assert store.find(connection, ["result1", "result2", "none"]) == {g.id: g for g in both}
