"""Clubs, with their rosters, tournaments and seasons."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "clubs",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("house_rules", sa.Text, nullable=False),
        sa.Column("secret", sa.Text, nullable=False),
        sa.Column("creator", sa.Text, nullable=False),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Column("organiser_link", sa.Text),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Index("clubs_by_creator", "creator", "created_at"),
    )
    op.create_table(
        "organisers",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column(
            "club_id", sa.Text, sa.ForeignKey("clubs.id", ondelete="CASCADE"), nullable=False
        ),
        sa.Column(
            "player_id", sa.Text, sa.ForeignKey("players.id", ondelete="CASCADE"), nullable=False
        ),
        sa.Column("since", sa.Double, nullable=False),
        sa.Index("organisers_by_club", "club_id", "player_id", unique=True),
        sa.Index("organisers_by_player", "player_id"),
    )
    op.create_table(
        "members",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column(
            "club_id", sa.Text, sa.ForeignKey("clubs.id", ondelete="CASCADE"), nullable=False
        ),
        sa.Column("number", sa.Integer, nullable=False),
        sa.Column("name", sa.Text),
        sa.Column("guest", sa.Boolean, nullable=False),
        sa.Column("link", sa.Text, nullable=False),
        sa.Column("active", sa.Boolean, nullable=False),
        sa.Column("player_id", sa.Text, sa.ForeignKey("players.id", ondelete="SET NULL")),
        sa.Column("claimed_at", sa.Double),
        sa.Index("members_by_club", "club_id", "player_id", unique=True),
        sa.Index("members_by_player", "player_id"),
    )
    op.create_table(
        "listed_tables",
        sa.Column(
            "club_id", sa.Text, sa.ForeignKey("clubs.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column(
            "table_id", sa.Text, sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("by_id", sa.Text),
        sa.Column("at", sa.Double, nullable=False),
        sa.Index("listed_tables_by_table", "table_id"),
        sa.Index("listed_tables_by_player", "by_id"),
    )
    op.create_table(
        "tournaments",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column(
            "club_id", sa.Text, sa.ForeignKey("clubs.id", ondelete="CASCADE"), nullable=False
        ),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("date", sa.Text, nullable=False),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("seatings", sa.Text, nullable=False),
        sa.Column("rank_by", sa.Text, nullable=False),
        sa.Column("members", sa.Text, nullable=False),
        sa.Column("pairs", sa.Text, nullable=False),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Column("drop", sa.Integer, nullable=False),
        sa.Column("weight", sa.Double, nullable=False),
        sa.Column("final", sa.Boolean, nullable=False),
        sa.Column("finished", sa.Boolean, nullable=False),
        sa.Column("shared", sa.Boolean, nullable=False),
        sa.Index("tournaments_by_club", "club_id", "date"),
    )
    op.create_table(
        "rounds",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column(
            "tournament_id",
            sa.Text,
            sa.ForeignKey("tournaments.id", ondelete="CASCADE"),
            nullable=False,
        ),
        sa.Column("number", sa.Integer, nullable=False),
        sa.Column("byes", sa.Text, nullable=False),
        sa.Column("by_id", sa.Text),
        sa.Column("by_name", sa.Text),
        sa.Column("at", sa.Double, nullable=False),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Index("rounds_by_tournament", "tournament_id", "number", unique=True),
        sa.Index("rounds_by_player", "by_id"),
    )
    op.create_table(
        "round_tables",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column(
            "tournament_id",
            sa.Text,
            sa.ForeignKey("tournaments.id", ondelete="CASCADE"),
            nullable=False,
        ),
        sa.Column("round", sa.Integer, nullable=False),
        sa.Column("number", sa.Integer, nullable=False),
        sa.Column("seats", sa.Text, nullable=False),
        sa.Column("sides", sa.Integer, nullable=False),
        sa.Column("online_id", sa.Text),
        sa.Column("result_id", sa.Text),
        sa.Column("rules", sa.Text, nullable=False),
        sa.Index("round_tables_by_round", "tournament_id", "round", "number", unique=True),
        sa.Index("round_tables_by_online_table", "online_id"),
    )
    op.create_table(
        "reports",
        sa.Column(
            "table_id",
            sa.Text,
            sa.ForeignKey("round_tables.id", ondelete="CASCADE"),
            primary_key=True,
        ),
        sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("source", sa.Text, nullable=False),
        sa.Column("totals", sa.Text, nullable=False),
        sa.Column("at", sa.Double, nullable=False),
        sa.Column("by_id", sa.Text),
        sa.Column("by_name", sa.Text),
        sa.Column("note", sa.Text),
        sa.Column("slate", sa.Integer),
        sa.Column("fingerprint", sa.Text),
        sa.Index("reports_by_player", "by_id"),
        sa.Index("reports_by_fingerprint", "fingerprint"),
    )
    op.create_table(
        "reported_slates",
        sa.Column(
            "table_id",
            sa.Text,
            sa.ForeignKey("round_tables.id", ondelete="CASCADE"),
            primary_key=True,
        ),
        sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("evening", sa.Text, nullable=False),
    )
    op.create_table(
        "seasons",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column(
            "club_id", sa.Text, sa.ForeignKey("clubs.id", ondelete="CASCADE"), nullable=False
        ),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("first_day", sa.Text, nullable=False),
        sa.Column("last_day", sa.Text, nullable=False),
        sa.Column("points", sa.Text, nullable=False),
        sa.Column("best", sa.Integer),
        sa.Column("guests", sa.Boolean, nullable=False),
        sa.Column("shared", sa.Boolean, nullable=False),
        sa.Index("seasons_by_club", "club_id"),
    )
