"""Players and their devices, and results. Each table that has finished becomes a result."""

import json
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

TABLES_AT_ONCE = 500


def upgrade() -> None:
    _create_players()
    results, participants = _create_results()
    _add_finished_tables(results, participants)


def _required(name: str, kind: type[sa.types.TypeEngine[Any]] = sa.Text) -> sa.Column[Any]:
    return sa.Column(name, kind, nullable=False)


def _key_of(name: str, parent: str) -> sa.Column[str]:
    return sa.Column(name, sa.Text, sa.ForeignKey(parent, ondelete="CASCADE"), primary_key=True)


def _create_players() -> None:
    op.create_table(
        "players",
        sa.Column("id", sa.Text, primary_key=True),
        _required("name"),
        _required("created_at", sa.Double),
    )
    op.create_table(
        "devices",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column(
            "player_id", sa.Text, sa.ForeignKey("players.id", ondelete="CASCADE"), nullable=False
        ),
        _required("token_hash"),
        sa.Column("key_hash", sa.Text),
        _required("label"),
        _required("created_at", sa.Double),
        _required("seen_at", sa.Double),
        sa.Column("link_hash", sa.Text),
        sa.Column("linked_until", sa.Double),
    )
    op.create_index("devices_by_player", "devices", ["player_id"])
    op.create_index("devices_by_key", "devices", ["key_hash"], unique=True)
    op.create_table(
        "player_tables",
        _key_of("table_id", "tables.id"),
        sa.Column("player_id", sa.Text, primary_key=True),
        _required("name"),
        _required("is_playing", sa.Boolean),
        _required("since", sa.Double),
    )
    op.create_index(
        "player_tables_by_player", "player_tables", ["player_id", "is_playing", "since"]
    )


def _create_results() -> tuple[sa.Table, sa.Table]:
    results = op.create_table(
        "results",
        sa.Column("id", sa.Text, primary_key=True),
        *map(_required, ["source", "game", "rules", "totals", "winners", "unrated"]),
        _required("played_at", sa.Double),
    )
    participants = op.create_table(
        "participants",
        _key_of("result_id", "results.id"),
        sa.Column("seat", sa.Integer, primary_key=True, autoincrement=False),
        _required("side", sa.Integer),
        sa.Column("name", sa.Text),
        sa.Column("bot", sa.Text),
        sa.Column("player_id", sa.Text),
        sa.Column("member_id", sa.Text),
        sa.Column("has_won", sa.Boolean),
        sa.Column("partner", sa.Text),
        _required("is_rated", sa.Boolean),
        _required("game"),
        _required("played_at", sa.Double),
        sa.Column("mu", sa.Double),
        sa.Column("sigma", sa.Double),
        sqlite_with_rowid=False,
    )
    op.create_index("participants_by_member", "participants", ["member_id"])
    in_order = ["played_at", "result_id"]
    covered = ["seat", "side", "game", "has_won", "partner", "mu", "sigma"]
    op.create_index("participants_by_player", "participants", ["player_id", *in_order, *covered])
    op.create_index(
        "participants_by_rating", "participants", ["player_id", "is_rated", "game", *in_order]
    )
    op.create_table(
        "declarations",
        *(sa.Column(name, sa.Text, primary_key=True) for name in ("player_id", "game", "contract")),
        _key_of("result_id", "results.id"),
        *(_required(name, sa.Integer) for name in ("times", "points", "successes")),
        sqlite_with_rowid=False,
    )
    op.create_index("declarations_by_result", "declarations", ["result_id"])
    op.create_table(
        "rating_queue", _key_of("result_id", "results.id"), _required("played_at", sa.Double)
    )
    op.create_index("rating_queue_in_order", "rating_queue", in_order)
    return results, participants


def _add_finished_tables(results: sa.Table, participants: sa.Table) -> None:
    """None is rated, because the log of that time does not say which moves a stand-in made."""
    connection, last = op.get_bind(), ""
    following = sa.text(
        "SELECT id, setup, company, progress FROM tables"
        " WHERE is_over AND id > :last ORDER BY id LIMIT :most"
    )
    while found := connection.execute(following, {"last": last, "most": TABLES_AT_ONCE}).all():
        last = found[-1].id
        converted = [_as_result(row[0], *map(json.loads, row[1:])) for row in found]
        connection.execute(results.insert(), [result for result, _ in converted])
        connection.execute(participants.insert(), [one for _, seats in converted for one in seats])


def _as_result(
    table: str, setup: Any, company: Any, progress: Any
) -> tuple[dict[str, Any], list[dict[str, Any]]]:
    # Once a game is over, `ready_at` is the time of its last move. Chat moves `updated_at` on.
    shared = {"game": setup["game"], "played_at": progress["ready_at"]}
    stopped = ["stopped"] if progress["stage"] == "stopped" else []
    practice = ["chosen-cards"] if setup["practice"] else []
    winners = [] if stopped and not progress["deals"] else progress["winners"]
    result = {
        "id": table,
        "source": "table",
        "rules": json.dumps(setup["rules"]),
        "totals": json.dumps(progress["totals"]),
        "winners": json.dumps(winners),
        "unrated": json.dumps(["before-ratings", *practice, *stopped]),
    }
    sides = len(progress["totals"])
    seats = [
        {
            "result_id": table,
            "seat": number,
            "side": number % sides,
            "name": seat["name"],
            "bot": seat["bot"],
            "has_won": number % sides in winners if winners else None,
            "is_rated": False,
        }
        for number, seat in enumerate(company["seats"])
    ]
    return result | shared, [seat | shared for seat in seats]
