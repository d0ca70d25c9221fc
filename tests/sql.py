"""Reaches a record's tables past the station's code, on either database.

A `place` is a `VirtualTestbed`, or the path of a data folder. Write SQL that both databases take, with bytes as x'c1'.
"""

import re
import sqlite3
from contextlib import closing, contextmanager
from pathlib import Path

import msgpack
import psycopg

from dealer_station._setup.data_folder import DataFolder
from dealer_station._storage import open_store, schema


@contextmanager
def _connected(place):
    """The driver's own connection, on which each statement commits."""
    if not isinstance(place, Path):
        yield place.database
    elif isinstance(database := DataFolder(place).database, Path):
        with closing(sqlite3.connect(database, isolation_level=None)) as connection:
            yield connection
    else:
        with closing(psycopg.connect(database.secret, autocommit=True)) as connection:
            yield connection


def select(place, query):
    with _connected(place) as connection:
        return connection.execute(query).fetchall()


def change(place, statement):
    """Run a statement, which must change a row."""
    with _connected(place) as connection:
        if isinstance(connection, psycopg.Connection):
            statement = re.sub(r" x'(\w+)'", r" '\\x\1'", statement)
        assert connection.execute(statement).rowcount, statement


def changes_to(table, where, unchanged=()):
    """Statements that each delete the rows, or change one column of them that is not named in `unchanged`."""
    yield f"DELETE FROM {table} WHERE {where}"
    for column in table.columns:
        if f"{table}.{column.name}" not in unchanged:
            value = {int: f"{column.name} + 1000", bool: f"NOT {column.name}"}.get(column.type.python_type, "'x'")
            yield f"UPDATE {table} SET {column.name} = {value} WHERE {where}"


def end_row(table, order="ASC"):
    """A condition that only the table's first row meets, or with "DESC" its last."""
    keys = table.primary_key.columns.keys()
    ordered = ", ".join(f"{key} {order}" for key in keys)
    return f"({', '.join(keys)}) = (SELECT {', '.join(keys)} FROM {table} ORDER BY {ordered} LIMIT 1)"


def snapshot(place):
    """Bytes that hold every stored value as it is, and that `restore` takes."""
    with _connected(place) as connection:
        if isinstance(connection, sqlite3.Connection):
            return connection.serialize()
        tables = {}
        for name in schema.metadata.tables:
            with connection.cursor().copy(f"COPY {name} TO STDOUT (FORMAT BINARY)") as copy:
                tables[name] = b"".join(copy)
        return msgpack.packb(tables)


def restore(place, whole):
    """Put a snapshot in place of the record, if there is one."""
    if isinstance(place, Path):
        database = DataFolder(place).database
        if isinstance(database, Path):
            database.write_bytes(whole)
            return
        if not database.exists():
            open_store(database).close()
    with _connected(place) as connection:
        if isinstance(connection, sqlite3.Connection):
            connection.deserialize(whole)
            return
        with connection.transaction():
            for name, rows in msgpack.unpackb(whole).items():
                connection.execute(f"DELETE FROM {name}")
                with connection.cursor().copy(f"COPY {name} FROM STDIN (FORMAT BINARY)") as copy:
                    copy.write(rows)


@contextmanager
def changed(testbed, statement):
    """The record with that change, which is undone afterwards."""
    whole = snapshot(testbed)
    change(testbed, statement)
    try:
        yield
    finally:
        restore(testbed, whole)
