"""Reading what has been committed. The station and the tools that only read both go through this."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from msgspec import DecodeError
from msgspec.msgpack import decode

from dealer_station._records import SeatRound
from dealer_station._setup.table_file import Setup
from table_games import SettingsError

from . import schema, sqlite

Query = sa.Select[*tuple[Any, ...]]
Row = sa.Row[*tuple[Any, ...]]

JOURNAL, ROUNDS, PLAYED, TRANSFERS = schema.journal.c, schema.rounds.c, schema.seat_rounds.c, schema.transfers.c
FINAL = schema.final_rounds.c
OUTSIDE_ROUNDS = sa.text("transfers.round = 0")  # spelt as its index is

_ERAS_A_QUERY = 2000

# A round ends with the input that opens the next.
_ENDED_AT = sa.select(ROUNDS.opened_seq).where(ROUNDS.table_id == sa.bindparam("t"), ROUNDS.round == sa.bindparam("r"))
_SEAT_ROUND = sa.select(PLAYED.detail).where(
    PLAYED.journal_seq == _ENDED_AT.scalar_subquery(), PLAYED.seat == sa.bindparam("seat")
)


class Archive:
    def __init__(self, connection: sa.Connection) -> None:
        self.connection = connection

    def all(self, query: Query | sa.Table) -> Sequence[Row]:
        return self.connection.execute(sa.select(query) if isinstance(query, sa.Table) else query).all()

    def first(self, query: Query) -> Row | None:
        return self.connection.execute(query.limit(1)).first()

    def balances(self) -> dict[str, int]:
        return {row.account: row.cents for row in self.all(schema.balances)}

    def last_entry(self) -> Row | None:
        return self.first(sa.select(JOURNAL.seq, JOURNAL.hash, JOURNAL.at_ms).order_by(JOURNAL.seq.desc()))

    def seq_before(self, at_ms: int) -> int:
        """The last entry made before this time, or 0. The journal's times never run backwards."""
        query = sa.select(JOURNAL.seq).where(JOURNAL.at_ms < at_ms).order_by(JOURNAL.at_ms.desc(), JOURNAL.seq.desc())
        return int(row[0]) if (row := self.first(query)) else 0

    def round(self, table_id: str, number: int | None = None) -> Row | None:
        """A table's round, or its latest."""
        query = sa.select(schema.rounds).where(ROUNDS.table_id == table_id).order_by(ROUNDS.round.desc())
        return self.first(query if number is None else query.where(ROUNDS.round == number))

    def setup(self, fingerprint: str) -> Setup:
        query = sa.select(schema.setups.c.setup).where(schema.setups.c.fingerprint == fingerprint)
        return decode(self.connection.execute(query).scalar_one(), type=Setup)

    def latest_setup(self, by_seq: int | None = None) -> Setup:
        query = sa.select(ROUNDS.setup).order_by(ROUNDS.opened_seq.desc())
        if not (row := self.first(query if by_seq is None else query.where(ROUNDS.opened_seq <= by_seq))):
            raise SettingsError("no table has run on this data yet")
        return self.setup(row[0])

    def latest_played(self, seat: int, after_seq: int, by_seq: int, most: int, table_id: str = "") -> list[Row]:
        """A seat's rounds between two records, latest first. The search widens only for as long as it falls short."""
        query = sa.select(schema.seat_rounds).where(
            PLAYED.seat == seat, PLAYED.journal_seq.between(after_seq + 1, by_seq)
        )
        query = query.where(PLAYED.table_id == table_id) if table_id else query
        query = query.order_by(PLAYED.era.desc(), PLAYED.journal_seq.desc())
        eras = range(by_seq // schema.RECORDS_AN_ERA, after_seq // schema.RECORDS_AN_ERA - 1, -1)
        rows: list[Row] = []
        width = 4
        while eras and len(rows) < most:
            rows += self.all(query.where(PLAYED.era.in_(list(eras[:width]))).limit(most - len(rows)))
            eras, width = eras[width:], min(8 * width, _ERAS_A_QUERY)
        return rows

    def seat_round(self, table_id: str, round_: int, seat: int) -> SeatRound | None:
        detail = self.connection.scalar(_SEAT_ROUND, {"t": table_id, "r": round_ + 1, "seat": seat})
        return decode(detail, type=SeatRound) if detail else None


@contextmanager
def open_archive(path: Path, *, leave_no_trace: bool = False) -> Iterator[Archive]:
    with sqlite.reading(path, leave_no_trace=leave_no_trace) as connection:
        try:
            yield Archive(connection)
        except (DecodeError, sa.exc.NoResultFound):
            raise sqlite.Unreadable(f"{path}: is damaged; dealer-station verify names the first bad record") from None
