"""Reading packs, in the database or in an archive's file, and saying which rows a new one takes the place of."""

import zipfile
import zlib
from collections.abc import Callable, Iterator
from functools import cached_property, lru_cache
from typing import Any, TypeVar

import sqlalchemy as sa
from msgspec import DecodeError

from _livebank.errors import Reason, Refused
from dealer_station._record.packs import PACKED_INPUTS, PACKED_TRANSFERS, Packed, PackRow, unpack
from dealer_station._record.rows import JournalRow, SeatRoundRow, TransferRow

from . import schema

R = TypeVar("R", bound=tuple[Any, ...])

_PACKS = schema.packs.c
_JOURNAL = schema.journal.c
_TRANSFERS = schema.transfers.c
_WITHOUT_DATA = sa.select(*list(_PACKS)[:-1], sa.literal(b""))
_FIELDS: dict[type, str] = {JournalRow: "entries", TransferRow: "transfers", SeatRoundRow: "seat_rounds"}
_PACKS_A_QUERY = 64
_PACKS_KEPT_OPEN = 4

PACKED_KINDS = tuple(_FIELDS)


class ArchiveAway(Refused):
    """What is wanted has been moved to an archive, whose file cannot be read now."""


def packable(first_seq: int, last_seq: int) -> dict[type, sa.ColumnElement[bool]]:
    """For each kind of row, those that a span's pack holds. The same conditions choose them and delete them."""
    return {
        JournalRow: sa.and_(
            _JOURNAL.seq.between(first_seq, last_seq),
            _JOURNAL.kind.in_(PACKED_INPUTS),
            _JOURNAL.note.is_(None),
            _JOURNAL.registered.is_(None),
        ),
        TransferRow: sa.and_(
            _TRANSFERS.journal_seq.between(first_seq, last_seq), _TRANSFERS.kind.in_(list(map(str, PACKED_TRANSFERS)))
        ),
        SeatRoundRow: schema.seat_rounds.c.journal_seq.between(first_seq, last_seq),
    }


def removals(pack: PackRow) -> list[sa.Delete]:
    """What goes from the tables in the transaction that stores a pack."""
    conditions = packable(pack.first_seq, pack.last_seq)
    return [sa.delete(schema.TABLES[kind]).where(condition) for kind, condition in conditions.items()]


def data_in_file(place: str, first_seq: int) -> bytes:
    """A pack's data from an archive, which is a ZIP file with a member for each. Raises `ArchiveAway`."""
    try:
        with zipfile.ZipFile(place) as archive:
            return archive.read(str(first_seq))
    except (OSError, KeyError, zipfile.BadZipFile, zlib.error) as error:
        why = error.strerror if isinstance(error, OSError) else "it is damaged, or is another floor's"
        raise ArchiveAway(Reason.NOT_NOW, f"That needs the archive {place}, which cannot be read: {why}") from None


class Packs:
    """A connection's packs. They follow one another from the journal's first entry, with no gap."""

    def __init__(self, connection: sa.Connection) -> None:
        self._connection = connection
        self.opened = lru_cache(_PACKS_KEPT_OPEN)(self._open)

    @cached_property
    def _are_kept(self) -> bool:
        return not schema.is_before_v3(self._connection)

    def last_seq(self) -> int:
        """Up to where the journal is packed."""
        latest = self._first(_WITHOUT_DATA.order_by(_PACKS.last_seq.desc()))
        return latest.last_seq if latest else 0

    def between(
        self, after: int, last: int, table_id: str | None = None, *, latest_first: bool = False
    ) -> Iterator[PackRow]:
        """Those that reach into a span, without their data."""
        if not (first := self._first(_WITHOUT_DATA.where(_PACKS.last_seq > after).order_by(_PACKS.last_seq))):
            return
        final = self._first(_WITHOUT_DATA.where(_PACKS.last_seq >= last).order_by(_PACKS.last_seq))
        lowest = first.last_seq
        highest = final.last_seq if final else last
        query = _WITHOUT_DATA.order_by(_PACKS.last_seq.desc() if latest_first else _PACKS.last_seq)
        if table_id is not None:
            query = query.where(_PACKS.tables.contains(f",{table_id},", autoescape=True))
        while lowest <= highest:
            some = query.where(_PACKS.last_seq.between(lowest, highest)).limit(_PACKS_A_QUERY)
            found = list(map(PackRow._make, self._connection.execute(some)))
            yield from found
            if len(found) < _PACKS_A_QUERY:
                return
            if latest_first:
                highest = found[-1].last_seq - 1
            else:
                lowest = found[-1].last_seq + 1

    def latest_begun_before(self, at_ms: int, after: int) -> PackRow | None:
        """Of those that reach past an entry."""
        query = _WITHOUT_DATA.where(_PACKS.first_ms.between(1, at_ms - 1), _PACKS.last_seq + 0 > after)
        return self._first(query.order_by(_PACKS.first_ms.desc(), _PACKS.last_seq.desc()))

    def with_data(self, pack: PackRow) -> PackRow:
        """The row as it is stored, which for one in an archive is with no data."""
        query = sa.select(schema.packs).where(_PACKS.last_seq == pack.last_seq)
        return PackRow._make(self._connection.execute(query).one())

    def _open(self, pack: PackRow) -> Packed:
        pack = self.with_data(pack)
        if pack.place and pack.data:
            raise DecodeError(f"the pack of journal record {pack.last_seq} is in two places")
        return unpack(pack, data_in_file(pack.place, pack.first_seq) if pack.place else pack.data)

    def merged(
        self,
        kind: type[R],
        loose: Iterator[R],
        packs: Iterator[PackRow],
        wanted: Callable[[R], bool],
        *,
        latest_first: bool = False,
    ) -> Iterator[R]:
        """The `loose` rows from a table, with the `wanted` ones of the packs in their places.

        A pack is opened only when the reader gets to it, so one who stops early needs no archive beyond that.
        """
        waiting = next(loose, None)
        sign = -1 if latest_first else 1
        for pack in packs:
            begins = pack.money_seq if kind is TransferRow else pack.first_seq
            if not begins or (kind is SeatRoundRow and not pack.seats):
                continue
            while waiting and sign * _seq(waiting) < sign * (pack.last_seq if latest_first else begins):
                yield waiting
                waiting = next(loose, None)
            rows: list[R] = list(filter(wanted, getattr(self.opened(pack), _FIELDS[kind])))
            while waiting and pack.first_seq <= _seq(waiting) <= pack.last_seq:
                rows.append(waiting)
                waiting = next(loose, None)
            yield from sorted(rows, key=_key, reverse=latest_first)
        if waiting:
            yield waiting
            yield from loose

    def _first(self, query: sa.Select[*tuple[Any, ...]]) -> PackRow | None:
        values = self._connection.execute(query.limit(1)).first() if self._are_kept else None
        return PackRow._make(values) if values else None


def _seq(row: tuple[Any, ...]) -> float:
    """A changed row can have a value of any type here. It then comes last, for the audit to find."""
    return row[0] if isinstance(row[0], int) else float("inf")


def _key(row: tuple[Any, ...]) -> tuple[int, int]:
    return row[0], row[1] if isinstance(row[1], int) else -1
