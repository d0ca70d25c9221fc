"""Gives the auditor the rows that a station has packed, by its own reading of the format."""

import sqlite3
import zlib

import msgpack

_TABLES = (
    "journal (seq, at_ms, table_id, round, client, request_id, kind, sealed, "
    "input, outcome, staff, note, registered, hash)",
    "transfers (journal_seq, position, table_id, round, kind, source, target, cents)",
    "seat_rounds (journal_seq, seat, table_id, round, credit_cents, detail, era)",
)


def with_packs_opened(database: sqlite3.Connection) -> sqlite3.Connection:
    """The database if it has no packs, and otherwise a copy in memory with their rows back in their tables."""
    if not database.execute("SELECT 1 FROM packs").fetchone():
        return database
    copy = sqlite3.connect(":memory:")
    database.backup(copy)
    for (data,) in database.execute("SELECT data FROM packs"):
        for table, columns in zip(_TABLES, msgpack.unpackb(zlib.decompress(data)), strict=True):
            if columns:
                marks = ", ".join("?" * len(columns))
                copy.executemany(f"INSERT INTO {table} VALUES ({marks})", zip(*columns, strict=True))
    return copy
