"""Slates that others follow."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "slates",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("creator", sa.Text, nullable=False),
        sa.Column("evening", sa.Text, nullable=False),
        sa.Column("writer", sa.Text, nullable=False),
        sa.Column("offer", sa.Text),
        sa.Column("turn", sa.Integer, nullable=False),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("updated_at", sa.Double, nullable=False),
    )
    op.create_index("slates_by_creator", "slates", ["creator"])
    op.create_index("slates_by_age", "slates", ["updated_at"])
