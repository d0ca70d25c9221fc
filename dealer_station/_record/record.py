"""One entry of the journal, and its encoding as a row."""

from collections.abc import Sequence
from typing import Any

import msgspec

from .inputs import SEALED, Input, decode_input, tag_of
from .outcomes import Outcome
from .rows import REGISTER_NAMES, REGISTERS, JournalRow, RegisterRow
from .seal import Seal
from .stored import decode, encode


class Record(msgspec.Struct, frozen=True):
    """An input and all that it changed. Nothing changes the station's state except by one of these."""

    seq: int
    at_ms: int
    input: Input
    outcome: Outcome
    table_id: str = ""
    round: int = 0
    client: int = 0
    request_id: str | None = None
    registered: Sequence[RegisterRow] = ()
    note: str = ""


def journal_row(record: Record, previous_hash: bytes, seal: Seal) -> JournalRow:
    """The record, encoded and chained to the row before it."""
    kind = tag_of(record.input.body)
    is_sealed = kind in SEALED
    registered = [(REGISTER_NAMES[type(row)], row) for row in record.registered]
    row = JournalRow(
        seq=record.seq,
        at_ms=record.at_ms,
        table_id=record.table_id,
        round=record.round,
        client=record.client,
        request_id=record.request_id,
        kind=kind,
        sealed=int(is_sealed),
        input=seal.encrypt(record.input) if is_sealed else encode(record.input),
        outcome=encode(record.outcome),
        staff=record.input.staff,
        note=record.note or None,
        registered=seal.encrypt(registered) if registered else None,
        hash=b"",
    )
    return row._replace(hash=seal.link(previous_hash, row))


def read_record(row: JournalRow, seal: Seal) -> Record:
    """The record that a row holds. Its hash is not checked here."""
    registered = decode(seal.decrypt(row.registered), list[tuple[str, list[Any]]]) if row.registered else []
    return Record(
        seq=row.seq,
        at_ms=row.at_ms,
        input=decode_input(seal.decrypt(row.input) if row.sealed else row.input),
        outcome=read_outcome(row),
        table_id=row.table_id,
        round=row.round,
        client=row.client,
        request_id=row.request_id,
        registered=[REGISTERS[name](*fields) for name, fields in registered],
        note=row.note or "",
    )


def read_outcome(row: JournalRow) -> Outcome:
    """An outcome holds nothing secret, so it can be read without the seal key."""
    return decode(row.outcome, Outcome)
