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
