"""A store by itself, and small things to write to it."""

import asyncio
from contextlib import contextmanager

from sqlalchemy import NullPool, create_engine

from mendikot.store.entries import Append, Entry
from mendikot.store.opening import open_database
from mendikot.store.schema import secrets
from mendikot.store.store import Store


def with_store(database, scenario):
    async def main():
        store = Store(open_database(database))
        try:
            return await scenario(store)
        finally:
            store.close()

    return asyncio.run(main())


def rows(code, *sequences, body="{}"):
    return Append([Entry(code, sequence, 0.0, 0, "note", body) for sequence in sequences], None, True)


def keeping(name, value=""):
    """Work for `Store.transact`."""
    return lambda connection: connection.execute(secrets.insert().values(name=name, value=value)).rowcount


@contextmanager
def write_lock(database):
    """Another program keeps all writers waiting."""
    engine = create_engine(database.replace("postgresql:", "postgresql+psycopg:"), poolclass=NullPool)
    with engine.connect() as connection:
        is_sqlite = database.startswith("sqlite")
        connection.exec_driver_sql("BEGIN IMMEDIATE" if is_sqlite else "LOCK log, secrets IN EXCLUSIVE MODE")
        yield
