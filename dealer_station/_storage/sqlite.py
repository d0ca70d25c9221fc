"""All that is particular to SQLite."""

import os
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from functools import cache
from itertools import chain
from pathlib import Path
from types import NoneType
from typing import Any, cast

import sqlalchemy as sa

from dealer_station._record import FORMATS
from dealer_station._record.accounts import Account, TransferKind
from table_games import SettingsError

from .errors import Busy, CommitFailed, Unreadable

Row = tuple[Any, ...]

_ROWS_A_STATEMENT = 25
_WRITER_WAIT_MS = 100  # for another program's lock; `Store.append` tries again
_NOT_DAMAGE = (sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_READONLY, sqlite3.SQLITE_FULL, sqlite3.SQLITE_PERM)

# The driver looks for an adapter for these types, and failing to find one is a third of the cost of a row.
sqlite3.register_adapter(bytes, bytes)
sqlite3.register_adapter(Account, str)
sqlite3.register_adapter(TransferKind, str)
sqlite3.register_adapter(NoneType, lambda nothing: nothing)


def open_writer(path: Path) -> sa.Connection:
    """The one connection that writes and checkpoints, with the schema brought up to date.

    An upgrade is committed only with the first write, so a start that is refused leaves the earlier release its folder.
    """
    if path != Path(":memory:"):
        _make_private(path)
    try:
        connection = _engine(lambda: _connect(path)).connect()
        version = _version(connection)
        if version != FORMATS[-1]:
            _migrate(connection, path)
        if version in (None, FORMATS[-1]):
            connection.commit()
    except sa.exc.DBAPIError as error:
        kind = Busy if is_locked(error.orig) else SettingsError
        raise kind(f"{path}: cannot be opened: {error.orig}") from None
    _driver(connection).execute(f"PRAGMA busy_timeout={_WRITER_WAIT_MS}")
    return connection


def _make_private(path: Path) -> None:
    """A new database is its owner's alone. An older one keeps its group, which may be how its books are read.

    SQLite gives the two files beside a database its mode, when it makes them.
    """
    with suppress(OSError):  # it exists, or else opening it will say what is wrong
        path.touch(0o600, exist_ok=False)
    for file in (path, _beside(path, "wal"), _beside(path, "shm")):
        with suppress(OSError):
            if (mode := file.stat().st_mode) & 0o007:
                file.chmod(mode & 0o770)


def _beside(path: Path, suffix: str) -> Path:
    return path.with_name(f"{path.name}-{suffix}")


def is_locked(error: BaseException | None) -> bool:
    """Whether the driver's error means only that another program holds the database."""
    return _code(error) == sqlite3.SQLITE_BUSY


def _code(error: BaseException | None) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF  # without its extension


def _version(connection: sa.Connection) -> str | None:
    versioned = sa.inspect(connection).has_table("alembic_version")
    return connection.scalar(sa.text("SELECT version_num FROM alembic_version")) if versioned else None


def _migrate(connection: sa.Connection, path: Path) -> None:
    # Imported only here: Alembic is a seventh of a small station's memory, and most starts have no use for it.
    from alembic import command, config, util

    settings = config.Config(attributes={"connection": connection})
    settings.set_main_option("script_location", str(Path(__file__).parent / "migrations").replace("%", "%%"))
    try:
        command.upgrade(settings, "head")
    except util.CommandError:
        raise SettingsError(f"{path}: its format is unknown; a newer version of Livebank may have written it") from None


@contextmanager
def reading(path: Path, *, leave_no_trace: bool = False) -> Iterator[sa.Connection]:
    """A connection that cannot write, and sees one moment of the database however long it stays open.

    SQLite makes or changes two files beside a database even to read it. `leave_no_trace` keeps it from that, and
    is for a brief look only: a station that started meanwhile would not know of the reader.
    """
    if not path.is_file():
        raise SettingsError(f"{path}: there is no such database; name the station's data folder with --data")
    try:
        options = _traceless_options(path) if leave_no_trace else ""
        with _engine(lambda: _connect_to_read(path, options)).connect() as connection:
            yield connection
    except sa.exc.DBAPIError as error:
        message = f"{path}: cannot be read: {error.orig}"
        if is_locked(error.orig):
            raise Busy(message) from None
        # A look that may leave no trace can fail where an ordinary one would not.
        is_sound = _code(error.orig) in _NOT_DAMAGE and not leave_no_trace
        raise (SettingsError if is_sound else Unreadable)(message) from None


def copy_database(source: Path, target: Path) -> None:
    """A whole and consistent copy, though the station may be writing."""
    _make_private(target)
    try:
        with closing(_connect_to_read(source)) as original, closing(sqlite3.connect(target)) as duplicate:
            original.backup(duplicate)
    except sqlite3.Error as error:
        raise SettingsError(f"{source}: cannot be copied to {target}: {error}") from None


def _engine(connect: Callable[[], sqlite3.Connection]) -> sa.Engine:
    engine = sa.create_engine("sqlite://", creator=connect, poolclass=sa.NullPool, hide_parameters=True)
    # The driver's own transactions leave out reads and DDL, which would let a crash tear a migration.
    sa.event.listen(engine, "begin", lambda connection: connection.exec_driver_sql("BEGIN"))
    return engine


def _log_has_commits(path: Path) -> bool:
    log = _beside(path, "wal")
    return log.exists() and log.stat().st_size > 0


def _traceless_options(path: Path) -> str:
    if not _log_has_commits(path):
        return "&immutable=1"
    # The log holds commits, and cannot be read without its index. If that has been deleted, SQLite has to make it.
    return "&readonly_shm=1" if _beside(path, "shm").exists() else ""


def _connect_to_read(path: Path, options: str = "") -> sqlite3.Connection:
    # A running station has both files beside its database. Without them, and with no way to make them, as on
    # read-only media, SQLite reads only if it takes no locks and keeps the log's index in memory.
    has_both = _beside(path, "wal").exists() and _beside(path, "shm").exists()
    is_frozen = not options and not has_both and not os.access(path.parent, os.W_OK)
    if is_frozen:
        options = "&vfs=unix-none" if _log_has_commits(path) else "&immutable=1"
    connection = sqlite3.connect(f"{path.absolute().as_uri()}?mode=ro{options}", uri=True, isolation_level=None)
    if is_frozen:
        connection.execute("PRAGMA locking_mode=EXCLUSIVE")
    return connection


def _connect(path: Path) -> sqlite3.Connection:
    connection = sqlite3.connect(path, isolation_level=None)
    connection.execute("PRAGMA journal_mode=WAL")
    connection.execute("PRAGMA synchronous=FULL")
    connection.execute("PRAGMA temp_store=MEMORY")  # a statement of many rows keeps an undo log
    connection.execute("PRAGMA wal_autocheckpoint=8000")  # pages; the station checkpoints sooner, between rounds
    return connection


def checkpoint(connection: sa.Connection) -> None:
    """Move the write-ahead log into the database. Call it after a commit. Raises `CommitFailed`."""
    connection.rollback()  # a read since then has begun a transaction, in which this cannot be done
    driver = _driver(connection)
    try:
        driver.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()
        driver.execute("PRAGMA user_version=0")  # the next write starts the log over, and is slow: let it be this one
    except sqlite3.Error as error:
        if not is_locked(error):  # else it can wait for the next time
            raise CommitFailed(str(error)) from None


def _driver(connection: sa.Connection) -> sqlite3.Connection:
    return cast(sqlite3.Connection, connection.connection.driver_connection)


def insert(connection: sa.Connection, table: sa.Table, rows: Sequence[Row], *, replace: bool = False) -> None:
    """`rows` are in the table's column order. Core's executemany costs three times the driver's, row by row.

    Many rows to a statement take another third off that.
    """
    whole = len(rows) - len(rows) % _ROWS_A_STATEMENT
    if whole:
        values = [tuple(chain(*rows[at : at + _ROWS_A_STATEMENT])) for at in range(0, whole, _ROWS_A_STATEMENT)]
        connection.exec_driver_sql(_insert_sql(table, replace, _ROWS_A_STATEMENT), values)
    if whole < len(rows):
        connection.exec_driver_sql(_insert_sql(table, replace, 1), list(rows[whole:]))


@cache
def _insert_sql(table: sa.Table, replace: bool, rows: int) -> str:
    names = ", ".join(table.columns.keys())
    marks = f"({', '.join('?' * len(table.columns))})"
    verb = "INSERT OR REPLACE" if replace else "INSERT"
    return f"{verb} INTO {table.name} ({names}) VALUES {', '.join([marks] * rows)}"
