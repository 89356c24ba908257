"""Web Push: the server's keys, devices' subscriptions, and the outbox."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.create_table(
        "push_keys",
        sa.Column("public", sa.Text, primary_key=True),
        sa.Column("private", sa.Text, nullable=False),
        sa.Column("created_at", sa.Double, nullable=False),
    )
    op.create_table(
        "push_subscriptions",
        sa.Column(
            "device_id", sa.Text, sa.ForeignKey("devices.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("endpoint", sa.Text, nullable=False),
        sa.Column("p256dh", sa.Text, nullable=False),
        sa.Column("auth", sa.Text, nullable=False),
        sa.Column("language", sa.Text, nullable=False),
        sa.Column("site", sa.Text, nullable=False),
        sa.Column("server_key", sa.Text, sa.ForeignKey("push_keys.public"), nullable=False),
        sa.Column("created_at", sa.Double, nullable=False),
    )
    op.create_index("push_subscriptions_by_endpoint", "push_subscriptions", ["endpoint"])
    subscription = sa.ForeignKey("push_subscriptions.device_id", ondelete="CASCADE")
    op.create_table(
        "outbox",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("device_id", sa.Text, subscription, nullable=False),
        sa.Column("topic", sa.Text, nullable=False),
        sa.Column("notice", sa.Text, nullable=False),
        sa.Column("due_at", sa.Double),
        sa.Column("expires_at", sa.Double, nullable=False),
        sa.Column("attempts", sa.Integer, nullable=False),
    )
    op.create_index("outbox_by_device", "outbox", ["device_id"])
    op.create_index("outbox_by_due", "outbox", ["due_at"])
    op.create_index("outbox_by_topic", "outbox", ["topic"])
