"""How the record's values are given to PostgreSQL and taken back, where that differs from SQLite.

PostgreSQL's text cannot hold the character 0, and a request's id or a reason can. So 0 is stored as 1, 1 and the
character 1 as 1, 2, which keeps text in the same order.
"""

import re
from collections.abc import Sequence
from typing import Any

import psycopg
import sqlalchemy as sa
from psycopg.abc import Buffer
from psycopg.adapt import Dumper, Loader
from psycopg.types.numeric import IntLoader

_ESCAPES = str.maketrans({"\0": "\1\1", "\1": "\1\2"})
_ESCAPED = re.compile("\1([\1\2])")


def escaped(text: str) -> str:
    return text.translate(_ESCAPES)


def storable(table: sa.Table, rows: Sequence[Sequence[Any]]) -> Sequence[Sequence[Any]]:
    """The rows with their text escaped, and with a boolean for what SQLite gave as a number. Few rows need either."""
    changes: dict[int, Any] = {}
    for place, column in enumerate(table.columns):
        if isinstance(column.type, sa.Boolean):
            changes[place] = bool
        elif isinstance(column.type, sa.Text):
            all_text = "".join([row[place] or "" for row in rows])
            if "\0" in all_text or "\1" in all_text:
                changes[place] = escaped
    if not changes:
        return rows
    return [
        [changes[place](value) if place in changes and value is not None else value for place, value in enumerate(row)]
        for row in rows
    ]


class _TextDumper(Dumper):
    def dump(self, text: str) -> bytes:
        return escaped(text).encode()


class _TextLoader(Loader):
    def load(self, data: Buffer) -> str:
        text = str(data, "utf-8")
        return _ESCAPED.sub(lambda found: chr(ord(found[1]) - 1), text) if "\1" in text else text


def adapt_for_reading(connection: psycopg.Connection[Any]) -> None:
    """Have a connection's queries take and give the record's own values."""
    connection.adapters.register_dumper(str, _TextDumper)
    connection.adapters.register_loader("text", _TextLoader)
    connection.adapters.register_loader("numeric", IntLoader)  # the type of a sum of cents
