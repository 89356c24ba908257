"""Kept reviews, and each player's puzzles."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def _player() -> sa.Column[str]:
    parent = sa.ForeignKey("players.id", ondelete="CASCADE")
    return sa.Column("player_id", sa.Text, parent, primary_key=True)


def upgrade() -> None:
    op.create_table(
        "reviews",
        _player(),
        sa.Column("table_id", sa.Text, primary_key=True),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("seat", sa.Integer, nullable=False),
        sa.Column("played_at", sa.Double, nullable=False),
        sa.Column("deals", sa.Text, nullable=False),
        sa.Column("losses", sa.Text, nullable=False),
        sa.Column("is_whole", sa.Boolean, nullable=False),
        sa.Index("reviews_in_order", "player_id", "played_at"),
    )
    op.create_table(
        "reviewed_deals",
        _player(),
        sa.Column("table_id", sa.Text, primary_key=True),
        sa.Column("deal", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("decisions", sa.Text, nullable=False),
    )
    op.create_table(
        "puzzles",
        _player(),
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("days_left", sa.Integer, nullable=False),
        sa.Column("answered_on", sa.Text, nullable=False),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Column("table_id", sa.Text),
        sa.Column("deal", sa.Integer),
        sa.Column("move", sa.Integer),
        sa.Column("played", sa.Text),
        sa.Column("puzzle", sa.Text, nullable=False),
    )
