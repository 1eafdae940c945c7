"""Opening a database: check that it is ours and not newer, bring it up to date, and prove it can be written."""

import os
import re
import sqlite3
import time
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, NullPool, create_engine, event, inspect, make_url, text
from sqlalchemy.exc import ArgumentError, SQLAlchemyError

from .errors import UnusableDatabaseError, cause
from .schema import REVISION, log, metadata

_MIGRATIONS = Path(__file__).with_name("migrations")
_MIGRATION_LOCK = 0x4D454E44
_BUSY_SECONDS = 30
_STALLED_SECONDS = 10


def open_database(address: str) -> Engine:
    """An engine on an up-to-date database. Raises `UnusableDatabaseError`, having changed nothing."""
    url = _parsed(address)
    is_sqlite = url.get_backend_name() == "sqlite"
    name = f"The database {url.database if is_sqlite else url.set(drivername='postgresql', query={})}"
    try:
        engine = _sqlite_engine(Path(str(url.database)), name) if is_sqlite else _postgresql_engine(url)
        with engine.begin() as connection:
            # Processes that start together take turns.
            if is_sqlite:
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            else:
                connection.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 0")
                connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")
            if (revision := _revision(connection, name)) is None:
                _create(connection)
            elif revision != REVISION:
                _migrate(connection)
            connection.execute(text("UPDATE alembic_version SET version_num = version_num"))
    except (SQLAlchemyError, sqlite3.Error, OSError, ImportError, UnicodeError) as error:
        raise UnusableDatabaseError(f"{name} cannot be used: {cause(error)}.") from None
    return engine


def _parsed(address: str) -> URL:
    try:
        url = make_url(address)
    except (ArgumentError, ValueError):
        url = None
    if url and url.get_backend_name() == "sqlite" and url.database not in (None, "", ":memory:") and not url.host:
        return url
    if url and url.get_backend_name() in ("postgresql", "postgres"):
        if "@" in f"{url.host}{url.database}":
            # The rest of the password has been read as the host, which messages would quote.
            raise UnusableDatabaseError("An @ in the database's password or name must be written as %40.")
        if find_spec("psycopg") is None:
            raise UnusableDatabaseError("PostgreSQL needs the 'postgres' extra: pip install '.[postgres]'.")
        return url.set(drivername="postgresql+psycopg")
    raise UnusableDatabaseError("The database must be given as sqlite:///FILE or postgresql://USER@HOST/NAME.")


def _sqlite_engine(path: Path, name: str) -> Engine:
    path = Path(os.path.expanduser(path)).resolve()  # noqa: PTH111, since pathlib's raises on an unknown ~user
    if path.is_dir():
        raise UnusableDatabaseError(f"{name} cannot be written: it is a folder, not a file.")
    if path.exists():
        if not os.access(path, os.W_OK):
            # Even a look would leave read-only side files, which stay in the way once the file is put right.
            raise UnusableDatabaseError(f"{name} cannot be written: it is read-only.")
        # Read-only, since even switching the journal mode would touch a newer release's file.
        # SQLite takes no host in a URI, so a Windows share's goes into the path.
        uri = re.sub(r"^file://(?!/)", "file:////", f"{path.as_uri()}?mode=ro")
        looking = create_engine(
            "sqlite://", creator=lambda: sqlite3.connect(uri, _BUSY_SECONDS, uri=True), poolclass=NullPool
        )
        with looking.connect() as connection:
            _revision(connection, name)
    else:
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            # It holds everyone's cards.
            path.touch(mode=0o600)
        except OSError as error:
            reason = "its folder is a file" if isinstance(error, FileExistsError) else cause(error)
            raise UnusableDatabaseError(f"{name} cannot be written: {reason}.") from None
    engine = create_engine(
        URL.create("sqlite", database=str(path)), hide_parameters=True, connect_args={"timeout": _BUSY_SECONDS}
    )
    event.listen(engine, "connect", _prepare_sqlite)
    return engine


def _prepare_sqlite(connection: sqlite3.Connection, _: Any) -> None:
    gives_up = time.monotonic() + _BUSY_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            break
        except sqlite3.OperationalError as error:
            # This one statement does not wait for a lock by itself.
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > gives_up:
                raise
            time.sleep(0.02)
    # FULL, so that a move that was shown survives a power cut as well as a crash.
    connection.execute("PRAGMA synchronous = FULL")
    # On macOS a plain sync stops at the drive's cache. Other systems ignore this.
    connection.execute("PRAGMA fullfsync = ON")
    # The driver's own error for a damaged row quotes it, and would pass for a failure of the whole database.
    connection.text_factory = lambda stored: stored.decode(errors="replace")


def _postgresql_engine(url: URL) -> Engine:
    # Without these a database that vanishes would hold a move, unanswered, for minutes.
    patience = {"connect_timeout": "5", "tcp_user_timeout": "10000", "keepalives_idle": "10"}
    engine = create_engine(url.set(query={**patience, **url.query}), hide_parameters=True, pool_size=4, max_overflow=2)
    event.listen(engine, "connect", _prepare_postgresql)
    return engine


def _prepare_postgresql(connection: Any, _: Any) -> None:
    # A process that freezes in mid-write holds a row's key, and any other that wants the row waits behind it.
    connection.execute(f"SET idle_in_transaction_session_timeout = '{_STALLED_SECONDS}s'")
    connection.commit()


def _revision(connection: Connection, name: str) -> str | None:
    tables = inspect(connection).get_table_names()
    if not tables:
        return None
    is_versioned = "alembic_version" in tables
    revision = str(connection.scalar(text("SELECT version_num FROM alembic_version"))) if is_versioned else ""
    # Many programs use Alembic. Every format of ours has a number and a log.
    if not re.fullmatch(r"\d{4}", revision) or log.name not in tables:
        raise UnusableDatabaseError(f"{name} belongs to another program, so it is left untouched.")
    if revision > REVISION:
        raise UnusableDatabaseError(
            f"{name} is from a newer release of Mendikot, so it is left untouched: upgrade Mendikot to open it."
        )
    return revision


def _create(connection: Connection) -> None:
    """An empty database gets today's schema at once, marked as Alembic would mark it."""
    metadata.create_all(connection, checkfirst=False)
    connection.exec_driver_sql(
        "CREATE TABLE alembic_version "
        "(version_num VARCHAR(32) NOT NULL, CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num))"
    )
    connection.exec_driver_sql(f"INSERT INTO alembic_version VALUES ('{REVISION}')")


def _migrate(connection: Connection) -> None:
    # Alembic takes long to import, and most starts have nothing to migrate.
    from alembic.command import upgrade
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
    upgrade(config, "head")
