"""The journal, the ledger, rounds, keys and staff."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "v1"
down_revision = None


def _create(name: str, key: list[str], /, *, rowid: bool = True, **columns: type[sa.types.TypeEngine[Any]]) -> None:
    op.create_table(
        name,
        *(sa.Column(column, kind, nullable=False, autoincrement=False) for column, kind in columns.items()),
        sa.PrimaryKeyConstraint(*key),
        sqlite_with_rowid=rowid,
    )


def upgrade() -> None:
    text = sa.Text
    number = sa.Integer
    big = sa.BigInteger
    blob = sa.LargeBinary
    _create(
        "journal", ["seq"], seq=number, at_ms=big, table_id=text, round=number, client=number, kind=text,
        sealed=number, input=blob, outcome=blob, staff=text, hash=blob,
    )  # fmt: skip
    for column, kind in (("request_id", text), ("note", text), ("registered", blob)):
        op.add_column("journal", sa.Column(column, kind))
    op.create_index("journal_by_time", "journal", ["at_ms"])
    op.create_index("journal_by_table", "journal", ["table_id"])
    op.create_index("journal_notes", "journal", ["table_id", "round"], sqlite_where=sa.text("note IS NOT NULL"))
    _create("head", ["id"], id=number, length=number, seal=blob)
    op.create_index("journal_by_request", "journal", ["request_id", "client"], unique=True)
    _create(
        "transfers", ["journal_seq", "position"], rowid=False, journal_seq=number, position=number, table_id=text,
        round=number, kind=text, source=text, target=text, cents=big,
    )  # fmt: skip
    op.create_index("transfers_outside_rounds", "transfers", ["journal_seq"], sqlite_where=sa.text("round = 0"))
    _create("balances", ["account"], rowid=False, account=text, cents=big)
    _create("setups", ["fingerprint"], fingerprint=text, setup=blob)
    _create(
        "rounds", ["table_id", "round"], table_id=text, round=number, opened_seq=number, setup=text, software=text,
        carry=blob,
    )  # fmt: skip
    _create(
        "seat_rounds", ["journal_seq", "seat"], rowid=False, journal_seq=number, seat=number, table_id=text,
        round=number, credit_cents=big, detail=blob, era=number,
    )  # fmt: skip
    op.create_index("seat_rounds_by_seat", "seat_rounds", ["era", "seat", "journal_seq"])
    op.create_index("rounds_by_opening", "rounds", ["opened_seq"])
    _create("final_rounds", ["journal_seq"], journal_seq=number, table_id=text, staked_cents=big, net_cents=big)
    _create(
        "clients", ["id"], id=number, key=text, role=text, seat=number, revoked=sa.Boolean, mismatches=number,
        expires_ms=big,
    )  # fmt: skip
    op.create_index("clients_by_key", "clients", ["key"], unique=True)
    _create("staff", ["name"], name=text, role=text, pin_hash=text, failures=number, locked_until_ms=big)
    _create(
        "seats",
        ["seat"],
        seat=number,
        since_seq=number,
        loss_limited=sa.Boolean,
        floor_cents=big,
        until_ms=big,
        brought_cents=big,
        calling=sa.Boolean,
    )
