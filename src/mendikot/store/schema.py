"""The schema as it is today. A change here needs a migration, and a test holds the two together."""

from sqlalchemy import BigInteger, Boolean, Column, Double, Index, Integer, MetaData, Table, Text

REVISION = "0002"
metadata = MetaData()

log = Table(
    "log",
    metadata,
    # The key is the lock: whichever process inserts the next sequence has decided it.
    Column("code", Text, primary_key=True),
    Column("sequence", BigInteger, primary_key=True, autoincrement=False),
    Column("at", Double, nullable=False),
    Column("step", BigInteger, nullable=False),
    Column("kind", Text, nullable=False),
    Column("body", Text, nullable=False),
    sqlite_with_rowid=False,
)

heads = Table(
    "heads",
    metadata,
    Column("code", Text, primary_key=True),
    Column("sequence", BigInteger, nullable=False),
    Column("changed_at", Double, nullable=False),
    Column("due_at", Double),
    Column("is_unfinished", Boolean, nullable=False),
    Index("heads_by_due", "due_at"),
    sqlite_with_rowid=False,
)

sittings = Table(
    "sittings",
    metadata,
    Column("browser", Text, primary_key=True),
    Column("code", Text, primary_key=True),
    # How far the table's log has been read for this browser's past games, and what was known by then.
    Column("read_to", BigInteger, nullable=False, server_default="-1"),
    Column("bookmark", Text),
    sqlite_with_rowid=False,
)

deals = Table(
    "deals",
    metadata,
    Column("key", Text, primary_key=True),
    Column("at", Double, nullable=False),
    Column("body", Text, nullable=False),
)

reviews = Table(
    "reviews",
    metadata,
    Column("deal", Text, primary_key=True),
    Column("seat", Integer, primary_key=True, autoincrement=False),
    Column("edition", Integer, nullable=False),
    Column("decisions", Integer, nullable=False),
    Column("accuracy", Double),
    Column("body", Text, nullable=False),
)

devices = Table(
    "devices",
    metadata,
    # A browser with no row here is a player by itself.
    Column("browser", Text, primary_key=True),
    Column("player", Text, nullable=False),
    Index("devices_by_player", "player"),
)

links = Table(
    "links",
    metadata,
    Column("token", Text, primary_key=True),
    Column("browser", Text, nullable=False),
    Column("expires_at", Double, nullable=False),
    Column("lessons", Text, nullable=False),
)

matches = Table(
    "matches",
    metadata,
    Column("player", Text, primary_key=True),
    Column("id", Text, primary_key=True),
    Column("at", Double, nullable=False),
    Column("length", Integer, nullable=False),
    Column("last_deal", Text, nullable=False),
    Column("body", Text, nullable=False),
    # Its deals are in a table's log, or else, if it was imported, in `record`.
    Column("code", Text),
    Column("number", Integer),
    Column("record", Text),
    Index("matches_by_time", "player", "at"),
)

played = Table(
    "played",
    metadata,
    Column("deal", Text, primary_key=True),
    Column("seat", Integer, primary_key=True, autoincrement=False),
    Column("player", Text, primary_key=True),
    Column("match_id", Text, nullable=False),
    Column("number", Integer, nullable=False),
    Column("at", Double, nullable=False),
    Column("method", Text, nullable=False),
    Column("level", Text, nullable=False),
    Column("outcome", Text, nullable=False),
    Column("result", Text, nullable=False),
    Column("tens", Integer, nullable=False),
    Column("points", Integer, nullable=False),
    Column("helped", Text, nullable=False),
    # Whether the row in `deals` goes when the last player who has it deletes their games.
    Column("is_own", Boolean, nullable=False),
    Index("played_by_match", "player", "match_id", "number"),
    Index("played_by_time", "player", "at"),
)

secrets = Table(
    "secrets",
    metadata,
    Column("name", Text, primary_key=True),
    Column("value", Text, nullable=False),
)

daily_deals = Table(
    "daily_deals",
    metadata,
    Column("day", Text, primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("seed", Integer, nullable=False),
    Column("body", Text, nullable=False),
    Column("expert_deal", Text),
    Column("expert_points", Integer),
    Column("expert_tens", Integer),
)

daily_tries = Table(
    "daily_tries",
    metadata,
    Column("player", Text, primary_key=True),
    Column("day", Text, primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("at", Double, nullable=False),
    Column("is_finished", Boolean, nullable=False),
    # A deleted try keeps none of these.
    Column("code", Text),
    Column("points", Integer),
    Column("tens", Integer),
    Index("daily_tries_by_day", "day", "is_finished"),
)
