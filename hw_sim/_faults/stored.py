"""All that the auditor reads from a station's database, in plain SQL that SQLite and PostgreSQL both take."""

import zlib
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

import msgpack

_COLUMNS = {
    "journal": "seq, at_ms, table_id, round, client, request_id, kind, sealed, input, outcome",
    "transfers": "journal_seq, position, table_id, round, kind, source, target, cents",
    "seat_rounds": "journal_seq, seat, table_id, round, credit_cents, detail",
}


class Database(Protocol):
    """A driver's own connection, such as sqlite3's or psycopg's."""

    def execute(self, query: Any, /) -> Iterable[Any]:
        """The rows that a query gives."""


class Transfer(NamedTuple):
    table: str
    round: int
    kind: str
    source: str
    target: str
    cents: int


class Entry(NamedTuple):
    """One record of the journal, with the transfers that are stored beside it."""

    seq: int
    at_ms: int
    table: str
    round: int
    request_id: str  # empty if it is of no request
    kind: str
    outcome: dict[str, Any]
    transfers: list[Transfer]


class Played(NamedTuple):
    """What the station says that a seat did in a round."""

    bets: dict[str, int]
    actions: list[str]


@dataclass(frozen=True)
class Stored:
    """A station's record, as the auditor reads it."""

    journal: list[Entry]
    transfers: list[Transfer]  # with any that belong to no record
    balances: dict[str, int]
    played: dict[tuple[str, int], dict[int, Played]]  # by table and round, and then by seat
    seats_that_disagreed: list[int]


def read_stored(database: Database) -> Stored:
    """Read the whole record. Nothing may be writing to it."""
    rows = _rows_with_packed(database)
    by_seq: defaultdict[int, list[Transfer]] = defaultdict(list)
    for seq, _, *columns in rows["transfers"]:
        by_seq[seq].append(Transfer(*columns))
    journal = []
    for seq, at_ms, table, round_, _, request, kind, _, _, packed, *_ in rows["journal"]:
        outcome = msgpack.unpackb(packed, strict_map_key=False)
        journal.append(Entry(seq, at_ms, table, round_, request or "", kind, outcome, by_seq.get(seq, [])))
    played: dict[tuple[str, int], dict[int, Played]] = {}
    for _, _, table, round_, _, detail, *_ in rows["seat_rounds"]:
        seat, bets, actions, _ = msgpack.unpackb(detail)
        played.setdefault((table, round_), {})[seat] = Played(bets, actions)
    return Stored(
        journal=journal,
        transfers=[transfer for transfers in by_seq.values() for transfer in transfers],
        balances=dict(database.execute("SELECT account, cents FROM balances")),
        played=played,
        seats_that_disagreed=[seat for (seat,) in database.execute("SELECT seat FROM clients WHERE mismatches > 0")],
    )


def _rows_with_packed(database: Database) -> dict[str, list[Any]]:
    """Each table's rows, with those that are in packs.

    A pack is its span and then each table's columns in the order of `_COLUMNS`, as MessagePack under zlib.
    """
    rows = {table: list(database.execute(f"SELECT {names} FROM {table}")) for table, names in _COLUMNS.items()}
    for (data,) in database.execute("SELECT data FROM packs"):
        for table, columns in zip(_COLUMNS, msgpack.unpackb(zlib.decompress(data))[-1], strict=True):
            rows[table] += zip(*columns, strict=True)
    return {table: sorted(some, key=lambda row: row[:2]) for table, some in rows.items()}
