"""The cage's registers, the packs, and indexes of vouchers' issues and of the records at which time goes back."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "v3"
down_revision = "v2"


def upgrade() -> None:
    op.create_index("journal_redates", "journal", ["at_ms"], sqlite_where=sa.text("kind = 'Redate'"))
    op.create_index("transfers_by_target", "transfers", ["target"], sqlite_where=sa.text("round = 0"))
    _create(
        "validators",
        sa.Column("seat", sa.Integer, primary_key=True, autoincrement=False),
        note_limit_cents=sa.BigInteger,
        day_limit_cents=sa.BigInteger,
        day=sa.Text,
        day_cents=sa.BigInteger,
        intent=sa.Text,
        intent_cents=sa.BigInteger,
        intent_voucher=sa.Text,
        doubt=sa.Text,
        last_intent=sa.Text,
        last_cents=sa.BigInteger,
        box=sa.LargeBinary,
        pulled_box=sa.LargeBinary,
        condition=sa.Text,
        detail=sa.Text,
    )
    _create(
        "printers",
        sa.Column("seat", sa.Integer, primary_key=True, autoincrement=False),
        condition=sa.Text,
        detail=sa.Text,
        serial=sa.BigInteger,
        fetch_until_ms=sa.BigInteger,
        is_duplicate=sa.Boolean,
        has_failed=sa.Boolean,
    )
    _create(
        "drawers",
        sa.Column("holder", sa.Text, primary_key=True),
        is_open=sa.Boolean,
        float_cents=sa.BigInteger,
        fills_cents=sa.BigInteger,
        credits_cents=sa.BigInteger,
        taken_cents=sa.BigInteger,
        paid_cents=sa.BigInteger,
    )
    _create("days", sa.Column("day", sa.Text, primary_key=True), closed_seq=sa.BigInteger)
    op.create_table(
        "packs",
        sa.Column("first_seq", sa.Integer, nullable=False),
        sa.Column("last_seq", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("first_ms", sa.BigInteger, nullable=False),
        sa.Column("money_seq", sa.Integer, nullable=False),
        sa.Column("tables", sa.Text, nullable=False),
        sa.Column("seats", sa.LargeBinary, nullable=False),
        sa.Column("place", sa.Text, nullable=False),
        sa.Column("data", sa.LargeBinary, nullable=False),
    )
    op.create_index("packs_by_time", "packs", ["first_ms"])


def _create(name: str, key: sa.Column[Any], **columns: Any) -> None:
    op.create_table(name, key, *(sa.Column(column, kind, nullable=False) for column, kind in columns.items()))
