"""The SQL tables as they are today. Migrations bring a database to this shape."""

from sqlalchemy import Boolean, Column, Double, ForeignKey, Index, Integer, MetaData, Table, Text

from beiz.room.db.json_text import JsonText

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

players = Table(
    "players",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("created_at", Double, nullable=False),
)

devices = Table(
    "devices",
    metadata,
    Column("id", Text, primary_key=True),
    Column("player_id", Text, ForeignKey("players.id", ondelete="CASCADE"), nullable=False),
    Column("token_hash", Text, nullable=False),
    Column("key_hash", Text),  # of the request that made it, so that a retry makes no other
    Column("label", Text, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("seen_at", Double, nullable=False),
    Column("link_hash", Text),  # of the code with which this device lets in one more
    Column("linked_until", Double),
    Index("devices_by_player", "player_id"),
    Index("devices_by_key", "key_hash", unique=True),
)

# Where each player sits or has sat. The table's own row is the authority, and this is its index.
player_tables = Table(
    "player_tables",
    metadata,
    Column("table_id", Text, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    Column("player_id", Text, primary_key=True),
    Column("name", Text, nullable=False),  # as at that table, to find the player's chat
    Column("is_playing", Boolean, nullable=False),  # false after leaving, and after the game
    Column("since", Double, nullable=False),
    Index("player_tables_by_player", "player_id", "is_playing", "since"),
)

results = Table(
    "results",
    metadata,
    Column("id", Text, primary_key=True),  # a table's result has the table's id, and outlasts it
    Column("source", Text, nullable=False),
    Column("game", Text, nullable=False),
    Column("rules", Text, nullable=False),  # JSON, as are the next three
    Column("totals", Text, nullable=False),
    Column("winners", Text, nullable=False),
    Column("unrated", Text, nullable=False),
    Column("played_at", Double, nullable=False),
)

# `player_id` is no foreign key: a deleted player leaves a nameless id, so that ratings stay whole.
participants = Table(
    "participants",
    metadata,
    Column("result_id", Text, ForeignKey("results.id", ondelete="CASCADE"), primary_key=True),
    Column("seat", Integer, primary_key=True, autoincrement=False),
    Column("side", Integer, nullable=False),
    Column("name", Text),
    Column("bot", Text),
    Column("player_id", Text),
    Column("member_id", Text),  # on a club's roster
    Column("has_won", Boolean),  # null in a game that was stopped before it had a winner
    Column("partner", Text),  # saves looking up the other seats: see results.store
    Column("is_rated", Boolean, nullable=False),
    Column("game", Text, nullable=False),  # these two repeat the result's, for the indexes
    Column("played_at", Double, nullable=False),
    Column("mu", Double),  # a bot's fixed rating, or a player's after this game
    Column("sigma", Double),
    # It holds all that a player's record needs of their own rows, so that those lie together.
    Index(
        "participants_by_player",
        "player_id",
        "played_at",
        "result_id",
        "seat",
        "side",
        "game",
        "has_won",
        "partner",
        "mu",
        "sigma",
    ),
    Index("participants_by_member", "member_id"),
    # With the game second, SQLite would read the record through this one, row by row.
    Index("participants_by_rating", "player_id", "is_rated", "game", "played_at", "result_id"),
    sqlite_with_rowid=False,
)

# How a player fared in one game with one contract that they declared.
declarations = Table(
    "declarations",
    metadata,
    Column("player_id", Text, primary_key=True),
    Column("game", Text, primary_key=True),
    Column("contract", Text, primary_key=True),
    Column("result_id", Text, ForeignKey("results.id", ondelete="CASCADE"), primary_key=True),
    Column("times", Integer, nullable=False),
    Column("points", Integer, nullable=False),
    Column("successes", Integer, nullable=False),
    Index("declarations_by_result", "result_id"),
    sqlite_with_rowid=False,
)

# The results whose ratings must be worked out, or worked out again.
rating_queue = Table(
    "rating_queue",
    metadata,
    Column("result_id", Text, ForeignKey("results.id", ondelete="CASCADE"), primary_key=True),
    Column("played_at", Double, nullable=False),
    Index("rating_queue_in_order", "played_at", "result_id"),
)

# Clubs. `room.clubs.model` explains the columns.
clubs = Table(
    "clubs",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("house_rules", JsonText, nullable=False),
    Column("secret", Text, nullable=False),
    Column("creator", Text, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("organiser_link", Text),
    Column("revision", Integer, nullable=False),
    Index("clubs_by_creator", "creator", "created_at"),
)

organisers = Table(
    "organisers",
    metadata,
    Column("id", Text, primary_key=True),
    Column("club_id", Text, ForeignKey("clubs.id", ondelete="CASCADE"), nullable=False),
    Column("player_id", Text, ForeignKey("players.id", ondelete="CASCADE"), nullable=False),
    Column("since", Double, nullable=False),
    Index("organisers_by_club", "club_id", "player_id", unique=True),
    Index("organisers_by_player", "player_id"),
)

members = Table(
    "members",
    metadata,
    Column("id", Text, primary_key=True),
    Column("club_id", Text, ForeignKey("clubs.id", ondelete="CASCADE"), nullable=False),
    Column("number", Integer, nullable=False),
    Column("name", Text),
    Column("guest", Boolean, nullable=False),
    Column("link", Text, nullable=False),
    Column("active", Boolean, nullable=False),
    Column("player_id", Text, ForeignKey("players.id", ondelete="SET NULL")),
    Column("claimed_at", Double),
    Index("members_by_club", "club_id", "player_id", unique=True),
    Index("members_by_player", "player_id"),
)

listed_tables = Table(
    "listed_tables",
    metadata,
    Column("club_id", Text, ForeignKey("clubs.id", ondelete="CASCADE"), primary_key=True),
    Column("table_id", Text, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    Column("by_id", Text),
    Column("at", Double, nullable=False),
    Index("listed_tables_by_table", "table_id"),
    Index("listed_tables_by_player", "by_id"),
)

tournaments = Table(
    "tournaments",
    metadata,
    Column("id", Text, primary_key=True),
    Column("club_id", Text, ForeignKey("clubs.id", ondelete="CASCADE"), nullable=False),
    Column("name", Text, nullable=False),
    Column("date", Text, nullable=False),
    Column("game", Text, nullable=False),
    Column("seatings", JsonText, nullable=False),
    Column("rank_by", Text, nullable=False),
    Column("members", JsonText, nullable=False),
    Column("pairs", JsonText, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("drop", Integer, nullable=False),
    Column("weight", Double, nullable=False),
    Column("final", Boolean, nullable=False),
    Column("finished", Boolean, nullable=False),
    Column("shared", Boolean, nullable=False),
    Index("tournaments_by_club", "club_id", "date"),
)

rounds = Table(
    "rounds",
    metadata,
    Column("id", Text, primary_key=True),
    Column("tournament_id", Text, ForeignKey("tournaments.id", ondelete="CASCADE"), nullable=False),
    Column("number", Integer, nullable=False),
    Column("byes", JsonText, nullable=False),
    Column("by_id", Text),
    Column("by_name", Text),
    Column("at", Double, nullable=False),
    Column("revision", Integer, nullable=False),
    Index("rounds_by_tournament", "tournament_id", "number", unique=True),
    Index("rounds_by_player", "by_id"),
)

round_tables = Table(
    "round_tables",
    metadata,
    Column("id", Text, primary_key=True),
    Column("tournament_id", Text, ForeignKey("tournaments.id", ondelete="CASCADE"), nullable=False),
    Column("round", Integer, nullable=False),
    Column("number", Integer, nullable=False),
    Column("seats", JsonText, nullable=False),
    Column("sides", Integer, nullable=False),
    Column("online_id", Text),
    Column("result_id", Text),
    Column("rules", JsonText, nullable=False),
    Index("round_tables_by_round", "tournament_id", "round", "number", unique=True),
    Index("round_tables_by_online_table", "online_id"),
)

reports = Table(
    "reports",
    metadata,
    Column("table_id", Text, ForeignKey("round_tables.id", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("source", Text, nullable=False),
    Column("totals", JsonText, nullable=False),
    Column("at", Double, nullable=False),
    Column("by_id", Text),
    Column("by_name", Text),
    Column("note", Text),
    Column("slate", Integer),
    Column("fingerprint", Text),
    Index("reports_by_player", "by_id"),
    Index("reports_by_fingerprint", "fingerprint"),
)

reported_slates = Table(
    "reported_slates",
    metadata,
    Column("table_id", Text, ForeignKey("round_tables.id", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("evening", JsonText, nullable=False),
)

seasons = Table(
    "seasons",
    metadata,
    Column("id", Text, primary_key=True),
    Column("club_id", Text, ForeignKey("clubs.id", ondelete="CASCADE"), nullable=False),
    Column("name", Text, nullable=False),
    Column("first_day", Text, nullable=False),
    Column("last_day", Text, nullable=False),
    Column("points", JsonText, nullable=False),
    Column("best", Integer),
    Column("guests", Boolean, nullable=False),
    Column("shared", Boolean, nullable=False),
    Index("seasons_by_club", "club_id"),
)

duplicate_rounds = Table(
    "duplicate_rounds",
    metadata,
    Column("id", Text, ForeignKey("rounds.id", ondelete="CASCADE"), primary_key=True),
    Column("seed", Text, nullable=False),
    Column("dealt", JsonText, nullable=False),
    Column("is_over", Boolean, nullable=False),
)

# The daily game. `room.daily.model` explains the columns.
daily_games = Table(
    "daily_games",
    metadata,
    Column("game", Text, primary_key=True),
    Column("day", Text, primary_key=True),
    Column("seed", Text, nullable=False),
    Column("players", Integer, nullable=False),
    Column("rules", JsonText, nullable=False),
    Column("expert", JsonText, nullable=False),
)

# `table_id` is no foreign key: an attempt outlasts its table, or the day could be played again.
daily_attempts = Table(
    "daily_attempts",
    metadata,
    Column("player_id", Text, ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
    Column("game", Text, primary_key=True),
    Column("day", Text, primary_key=True),
    Column("is_practice", Boolean, primary_key=True),
    Column("table_id", Text, nullable=False),
    Column("status", Text, nullable=False),
    Column("scores", JsonText, nullable=False),
    Column("began_at", Double, nullable=False),
    Index("daily_attempts_by_table", "table_id"),
)

# Practice. `table_id` is no foreign key: losses and puzzles outlast their table.
reviews = Table(
    "reviews",
    metadata,
    Column("player_id", Text, ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
    Column("table_id", Text, primary_key=True),
    Column("game", Text, nullable=False),
    Column("seat", Integer, nullable=False),
    Column("played_at", Double, nullable=False),
    Column("deals", JsonText, nullable=False),  # these three: see room.practice.review_store
    Column("losses", JsonText, nullable=False),
    Column("is_whole", Boolean, nullable=False),
    Index("reviews_in_order", "player_id", "played_at"),
)

reviewed_deals = Table(
    "reviewed_deals",
    metadata,
    Column("player_id", Text, ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
    Column("table_id", Text, primary_key=True),
    Column("deal", Integer, primary_key=True, autoincrement=False),
    Column("decisions", JsonText, nullable=False),
)

puzzles = Table(
    "puzzles",
    metadata,
    Column("player_id", Text, ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
    Column("id", Text, primary_key=True),
    Column("game", Text, nullable=False),
    Column("days_left", Integer, nullable=False),  # these two: see room.practice.schedule
    Column("answered_on", Text, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("table_id", Text),  # these four are null for a shipped puzzle
    Column("deal", Integer),
    Column("move", Integer),
    Column("played", Text),
    Column("puzzle", JsonText, nullable=False),
)

# The keys with which the server signs notifications. There is one, unless a restore added more.
push_keys = Table(
    "push_keys",
    metadata,
    Column("public", Text, primary_key=True),
    Column("private", Text, nullable=False),
    Column("created_at", Double, nullable=False),
)

# `room.notifications.model` explains the columns.
push_subscriptions = Table(
    "push_subscriptions",
    metadata,
    Column("device_id", Text, ForeignKey("devices.id", ondelete="CASCADE"), primary_key=True),
    Column("endpoint", Text, nullable=False),
    Column("p256dh", Text, nullable=False),
    Column("auth", Text, nullable=False),
    Column("language", Text, nullable=False),
    Column("site", Text, nullable=False),
    Column("server_key", Text, ForeignKey("push_keys.public"), nullable=False),
    Column("created_at", Double, nullable=False),
    Index("push_subscriptions_by_endpoint", "endpoint"),
)

outbox = Table(
    "outbox",
    metadata,
    Column("id", Text, primary_key=True),
    Column(
        "device_id",
        Text,
        ForeignKey("push_subscriptions.device_id", ondelete="CASCADE"),
        nullable=False,
    ),
    Column("topic", Text, nullable=False),
    Column("notice", JsonText, nullable=False),
    Column("due_at", Double),  # null once a node has taken it
    Column("expires_at", Double, nullable=False),
    Column("attempts", Integer, nullable=False),
    Index("outbox_by_device", "device_id"),
    Index("outbox_by_due", "due_at"),
    Index("outbox_by_topic", "topic"),
)
