"""The daily game, and duplicate rounds."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.create_table(
        "daily_games",
        sa.Column("game", sa.Text, primary_key=True),
        sa.Column("day", sa.Text, primary_key=True),
        sa.Column("seed", sa.Text, nullable=False),
        sa.Column("players", sa.Integer, nullable=False),
        sa.Column("rules", sa.Text, nullable=False),
        sa.Column("expert", sa.Text, nullable=False),
    )
    op.create_table(
        "daily_attempts",
        sa.Column(
            "player_id", sa.Text, sa.ForeignKey("players.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("game", sa.Text, primary_key=True),
        sa.Column("day", sa.Text, primary_key=True),
        sa.Column("is_practice", sa.Boolean, primary_key=True),
        sa.Column("table_id", sa.Text, nullable=False),
        sa.Column("status", sa.Text, nullable=False),
        sa.Column("scores", sa.Text, nullable=False),
        sa.Column("began_at", sa.Double, nullable=False),
        sa.Index("daily_attempts_by_table", "table_id"),
    )
    op.create_table(
        "duplicate_rounds",
        sa.Column("id", sa.Text, sa.ForeignKey("rounds.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("seed", sa.Text, nullable=False),
        sa.Column("dealt", sa.Text, nullable=False),
        sa.Column("is_over", sa.Boolean, nullable=False),
    )
