"""Packs: the rows that ordinary play wrote in a span of the journal, compressed together.

Packing changes no row, so the chain is the same, and a reader is given the rows as if they were still in their tables.
Whatever has a note or a register's row, and all money outside rounds, is never packed, and keeps its indexes.
"""

import zlib
from typing import Any, NamedTuple

import msgspec

from .accounts import TransferKind
from .rows import JournalRow, SeatRoundRow, TransferRow
from .stored import encode

PACKED_INPUTS = ("PlaceBets", "Decide", "Heard", "TimeUp", "CloseBetting", "ConfirmResult")
PACKED_TRANSFERS = tuple(map(TransferKind, ("stake", "withdrawal", "return", "win", "loss", "meter")))

_MOST_BYTES = 2**28


class PackRow(NamedTuple):
    """The columns before `place` follow from the rows, and let a search pass a pack over without opening it."""

    first_seq: int
    last_seq: int
    first_ms: int  # the earliest time among its entries
    money_seq: int  # the entry of its first transfer; 0 if it has none
    tables: str  # each id between commas, as in ",1,2,"
    seats: bytes  # a bit for each seat that has a result in it
    place: str  # the archive's file, if `data` has been moved there
    data: bytes

    def has_seat(self, seat: int) -> bool:
        return bool(int.from_bytes(self.seats, "little") >> seat & 1)


class Packed(NamedTuple):
    """What a pack holds. Each list is in the order of its table's key."""

    entries: list[JournalRow]
    transfers: list[TransferRow]
    seat_rounds: list[SeatRoundRow]


def pack(first_seq: int, last_seq: int, rows: Packed) -> PackRow:
    """Each column's values stand together, which compresses much better than row by row."""
    columns = [list(zip(*some, strict=True)) for some in rows]
    return _described(first_seq, last_seq, rows)._replace(data=zlib.compress(encode((first_seq, last_seq, columns))))


def unpack(row: PackRow, data: bytes) -> Packed:
    """Raises `msgspec.DecodeError` if the data is damaged, or is not what the row says."""
    try:
        plain = zlib.decompressobj().decompress(data, _MOST_BYTES)
        first_seq, last_seq, columns = msgspec.msgpack.decode(plain, type=tuple[int, int, list[list[list[Any]]]])
        entries, transfers, seat_rounds = columns
        rows = Packed(
            list(map(JournalRow._make, zip(*entries, strict=True))),
            list(map(TransferRow._make, zip(*transfers, strict=True))),
            list(map(SeatRoundRow._make, zip(*seat_rounds, strict=True))),
        )
        is_within = all(row.first_seq <= each[0] <= row.last_seq for some in rows for each in some[:1] + some[-1:])
        if is_within and _described(first_seq, last_seq, rows) == row._replace(place="", data=b""):
            return rows
    except (zlib.error, ValueError, TypeError, OverflowError, MemoryError):
        pass
    raise msgspec.DecodeError(f"the pack of journal records {row.first_seq} to {row.last_seq} has been changed")


def _described(first_seq: int, last_seq: int, rows: Packed) -> PackRow:
    tables = sorted({row.table_id for some in rows for row in some})
    seats = sum(1 << seat for seat in {row.seat for row in rows.seat_rounds})
    return PackRow(
        first_seq=first_seq,
        last_seq=last_seq,
        first_ms=min((row.at_ms for row in rows.entries), default=0),
        money_seq=rows.transfers[0].journal_seq if rows.transfers else 0,
        tables=f",{','.join(tables)},",
        seats=seats.to_bytes((seats.bit_length() + 7) // 8, "little"),
        place="",
        data=b"",
    )
