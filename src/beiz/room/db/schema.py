"""The SQL tables as they are today. Migrations bring a database to this shape."""

from sqlalchemy import Boolean, Column, Double, ForeignKey, Index, Integer, MetaData, Table, Text

metadata = MetaData()

tables = Table(
    "tables",
    metadata,
    Column("id", Text, primary_key=True),
    Column("code", Text, nullable=False),
    Column("creator", Text, nullable=False),  # a hash of the address, for the limit on tables
    Column("setup", Text, nullable=False),  # JSON that never changes
    Column("company", Text, nullable=False),  # JSON: seats, settings, votes and chat
    Column("progress", Text, nullable=False),  # JSON: enough of the game to list it unloaded
    Column("revision", Integer, nullable=False),  # a write must name it, so a stale one fails
    Column("is_over", Boolean, nullable=False),
    Column("due_at", Double),  # when some node must act for a bot, a clock or a vote
    Column("updated_at", Double, nullable=False),
    Index("tables_by_code", "code", unique=True),
    Index("tables_by_creator", "creator", "is_over"),
    Index("tables_by_due", "due_at"),
    Index("tables_by_age", "is_over", "updated_at"),
)

entries = Table(
    "entries",
    metadata,
    Column("table_id", Text, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    Column("version", Integer, primary_key=True, autoincrement=False),
    Column("entry", Text, nullable=False),  # JSON: see room.tables.model.log
    sqlite_with_rowid=False,
)

slates = Table(
    "slates",
    metadata,
    Column("id", Text, primary_key=True),
    Column("creator", Text, nullable=False),  # a hash of the address, for the limit on slates
    Column("evening", Text, nullable=False),  # JSON: see docs/slate.md
    Column("writer", Text, nullable=False),  # a hash of the one token that may write
    Column("offer", Text),  # a hash of the code with which another device may take over
    Column("turn", Integer, nullable=False),  # how often the slate has been handed over
    Column("revision", Integer, nullable=False),
    Column("updated_at", Double, nullable=False),
    Index("slates_by_creator", "creator"),
    Index("slates_by_age", "updated_at"),
)
