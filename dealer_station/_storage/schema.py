"""The record's tables. `_record.rows` says what each column means.

A change here needs a migration, and a test compares the two.
"""

import sqlalchemy as sa

from dealer_station._record import rows

metadata = sa.MetaData()

_INTEGER = sa.Integer().with_variant(sa.BigInteger(), "postgresql")  # 64 bits in both

journal = sa.Table(
    "journal",
    metadata,
    sa.Column("seq", _INTEGER, primary_key=True, autoincrement=False),
    sa.Column("at_ms", sa.BigInteger, nullable=False),
    sa.Column("table_id", sa.Text, nullable=False),
    sa.Column("round", _INTEGER, nullable=False),
    sa.Column("client", _INTEGER, nullable=False),
    sa.Column("request_id", sa.Text),
    sa.Column("kind", sa.Text, nullable=False),
    sa.Column("sealed", _INTEGER, nullable=False),
    sa.Column("input", sa.LargeBinary, nullable=False),
    sa.Column("outcome", sa.LargeBinary, nullable=False),
    sa.Column("staff", sa.Text, nullable=False),
    sa.Column("note", sa.Text),
    sa.Column("registered", sa.LargeBinary),
    sa.Column("hash", sa.LargeBinary, nullable=False),
    sa.Index("journal_by_time", "at_ms"),
    sa.Index("journal_by_table", "table_id"),  # or an idle table's restart would read all that the others wrote
    sa.Index("journal_notes", "table_id", "round", sqlite_where=sa.text("note IS NOT NULL")),
    sa.Index("journal_redates", "at_ms", sqlite_where=sa.text("kind = 'Redate'")),
    sa.Index("journal_by_request", "request_id", "client", unique=True),
)

head = sa.Table(
    "head",
    metadata,
    sa.Column("id", _INTEGER, primary_key=True, autoincrement=False),
    sa.Column("length", _INTEGER, nullable=False),
    sa.Column("seal", sa.LargeBinary, nullable=False),
)

transfers = sa.Table(
    "transfers",
    metadata,
    sa.Column("journal_seq", _INTEGER, primary_key=True),
    sa.Column("position", _INTEGER, primary_key=True),
    sa.Column("table_id", sa.Text, nullable=False),
    sa.Column("round", _INTEGER, nullable=False),
    sa.Column("kind", sa.Text, nullable=False),
    sa.Column("source", sa.Text, nullable=False),
    sa.Column("target", sa.Text, nullable=False),
    sa.Column("cents", sa.BigInteger, nullable=False),
    sa.Index("transfers_outside_rounds", "journal_seq", sqlite_where=sa.text("round = 0")),
    sa.Index("transfers_by_target", "target", sqlite_where=sa.text("round = 0")),
    sqlite_with_rowid=False,
)

balances = sa.Table(
    "balances",
    metadata,
    sa.Column("account", sa.Text, primary_key=True),
    sa.Column("cents", sa.BigInteger, nullable=False),
    sqlite_with_rowid=False,
)

setups = sa.Table(
    "setups",
    metadata,
    sa.Column("fingerprint", sa.Text, primary_key=True),
    sa.Column("setup", sa.LargeBinary, nullable=False),
)

rounds = sa.Table(
    "rounds",
    metadata,
    sa.Column("table_id", sa.Text, primary_key=True),
    sa.Column("round", _INTEGER, primary_key=True),
    sa.Column("opened_seq", _INTEGER, nullable=False),
    sa.Column("setup", sa.Text, nullable=False),
    sa.Column("software", sa.Text, nullable=False),
    sa.Column("carry", sa.LargeBinary, nullable=False),
    sa.Index("rounds_by_opening", "opened_seq"),
)

final_rounds = sa.Table(
    "final_rounds",
    metadata,
    sa.Column("journal_seq", _INTEGER, primary_key=True, autoincrement=False),
    sa.Column("table_id", sa.Text, nullable=False),
    sa.Column("staked_cents", sa.BigInteger, nullable=False),
    sa.Column("net_cents", sa.BigInteger, nullable=False),
)

seat_rounds = sa.Table(
    "seat_rounds",
    metadata,
    sa.Column("journal_seq", _INTEGER, primary_key=True),
    sa.Column("seat", _INTEGER, primary_key=True),
    sa.Column("table_id", sa.Text, nullable=False),
    sa.Column("round", _INTEGER, nullable=False),
    sa.Column("credit_cents", sa.BigInteger, nullable=False),
    sa.Column("detail", sa.LargeBinary, nullable=False),
    sa.Column("era", _INTEGER, nullable=False),
    sa.Index("seat_rounds_by_seat", "era", "seat", "journal_seq"),
    sqlite_with_rowid=False,
)

clients = sa.Table(
    "clients",
    metadata,
    sa.Column("id", _INTEGER, primary_key=True, autoincrement=False),
    sa.Column("key", sa.Text, nullable=False),
    sa.Column("role", sa.Text, nullable=False),
    sa.Column("seat", _INTEGER, nullable=False),
    sa.Column("revoked", sa.Boolean, nullable=False),
    sa.Column("mismatches", _INTEGER, nullable=False),
    sa.Column("expires_ms", sa.BigInteger, nullable=False),
    sa.Index("clients_by_key", "key", unique=True),
)

staff = sa.Table(
    "staff",
    metadata,
    sa.Column("name", sa.Text, primary_key=True),
    sa.Column("role", sa.Text, nullable=False),
    sa.Column("pin_hash", sa.Text, nullable=False),
    sa.Column("failures", _INTEGER, nullable=False),
    sa.Column("locked_until_ms", sa.BigInteger, nullable=False),
)

seats = sa.Table(
    "seats",
    metadata,
    sa.Column("seat", _INTEGER, primary_key=True, autoincrement=False),
    sa.Column("since_seq", _INTEGER, nullable=False),
    sa.Column("loss_limited", sa.Boolean, nullable=False),
    sa.Column("floor_cents", sa.BigInteger, nullable=False),
    sa.Column("until_ms", sa.BigInteger, nullable=False),
    sa.Column("brought_cents", sa.BigInteger, nullable=False),
    sa.Column("calling", sa.Boolean, nullable=False),
)

validators = sa.Table(
    "validators",
    metadata,
    sa.Column("seat", _INTEGER, primary_key=True, autoincrement=False),
    sa.Column("note_limit_cents", sa.BigInteger, nullable=False),
    sa.Column("day_limit_cents", sa.BigInteger, nullable=False),
    sa.Column("day", sa.Text, nullable=False),
    sa.Column("day_cents", sa.BigInteger, nullable=False),
    sa.Column("intent", sa.Text, nullable=False),
    sa.Column("intent_cents", sa.BigInteger, nullable=False),
    sa.Column("intent_voucher", sa.Text, nullable=False),
    sa.Column("doubt", sa.Text, nullable=False),
    sa.Column("last_intent", sa.Text, nullable=False),
    sa.Column("last_cents", sa.BigInteger, nullable=False),
    sa.Column("box", sa.LargeBinary, nullable=False),
    sa.Column("pulled_box", sa.LargeBinary, nullable=False),
    sa.Column("condition", sa.Text, nullable=False),
    sa.Column("detail", sa.Text, nullable=False),
)

printers = sa.Table(
    "printers",
    metadata,
    sa.Column("seat", _INTEGER, primary_key=True, autoincrement=False),
    sa.Column("condition", sa.Text, nullable=False),
    sa.Column("detail", sa.Text, nullable=False),
    sa.Column("serial", sa.BigInteger, nullable=False),
    sa.Column("fetch_until_ms", sa.BigInteger, nullable=False),
    sa.Column("is_duplicate", sa.Boolean, nullable=False),
    sa.Column("has_failed", sa.Boolean, nullable=False),
)

drawers = sa.Table(
    "drawers",
    metadata,
    sa.Column("holder", sa.Text, primary_key=True),
    sa.Column("is_open", sa.Boolean, nullable=False),
    sa.Column("float_cents", sa.BigInteger, nullable=False),
    sa.Column("fills_cents", sa.BigInteger, nullable=False),
    sa.Column("credits_cents", sa.BigInteger, nullable=False),
    sa.Column("taken_cents", sa.BigInteger, nullable=False),
    sa.Column("paid_cents", sa.BigInteger, nullable=False),
)

days = sa.Table(
    "days",
    metadata,
    sa.Column("day", sa.Text, primary_key=True),
    sa.Column("closed_seq", sa.BigInteger, nullable=False),
)

# Apart from `TABLES`, since its rows stand for those of three of them.
packs = sa.Table(
    "packs",
    metadata,
    sa.Column("first_seq", _INTEGER, nullable=False),
    sa.Column("last_seq", _INTEGER, primary_key=True, autoincrement=False),
    sa.Column("first_ms", sa.BigInteger, nullable=False),
    sa.Column("money_seq", _INTEGER, nullable=False),
    sa.Column("tables", sa.Text, nullable=False),
    sa.Column("seats", sa.LargeBinary, nullable=False),
    sa.Column("place", sa.Text, nullable=False),
    sa.Column("data", sa.LargeBinary, nullable=False),
    sa.Index("packs_by_time", "first_ms"),
)

TABLES: dict[type, sa.Table] = {
    rows.JournalRow: journal,
    rows.HeadRow: head,
    rows.TransferRow: transfers,
    rows.BalanceRow: balances,
    rows.SetupRow: setups,
    rows.RoundRow: rounds,
    rows.FinalRoundRow: final_rounds,
    rows.SeatRoundRow: seat_rounds,
    rows.KeyRow: clients,
    rows.StaffRow: staff,
    rows.SittingRow: seats,
    rows.ValidatorRow: validators,
    rows.PrinterRow: printers,
    rows.DrawerRow: drawers,
    rows.DayRow: days,
}

# Their rows are replaced in place. The others are only ever added to.
REPLACEABLE = (head, balances, setups, clients, staff, seats, validators, printers, drawers, days)

# A tool that only reads leaves an older format as it is, and that has none of these.
SINCE_V3 = (validators, printers, drawers, days)


def format_of(connection: sa.Connection) -> str:
    """The name of a database's storage format, such as `v1`."""
    return ", ".join(map(str, connection.scalars(sa.text("SELECT version_num FROM alembic_version"))))


def is_before_v3(connection: sa.Connection) -> bool:
    """Such a database also has no packs, and no index of `Redate`s."""
    return format_of(connection) in ("v1", "v2")


def table_name(kind: type[rows.Row]) -> str:
    """Where a kind of row is stored, for messages."""
    return TABLES[kind].name
