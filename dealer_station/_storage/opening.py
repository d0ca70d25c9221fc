"""Opening and copying a database of either kind. PostgreSQL's driver is an extra, so it is imported only for a URL."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from pathlib import Path

import sqlalchemy as sa
from msgspec import DecodeError

from _livebank.errors import SettingsError

from . import sqlite
from .archive import Archive
from .errors import CommitFailed, Unreadable
from .postgres_url import PostgresUrl
from .sqlite_store import SqliteStore
from .store import Store

Database = Path | PostgresUrl


def open_store(database: Database) -> Store:
    """Open a database to write to, making its tables or bringing their format up to date. Raises `SettingsError`."""
    if isinstance(database, Path):
        return SqliteStore(database)
    from . import postgres

    return postgres.open_store(database)


@contextmanager
def open_archive(database: Database, *, leave_no_trace: bool = False) -> Iterator[Archive]:
    """One moment of a database, to read. Raises `SettingsError` if there is none, and `Unreadable` if it is damaged.

    With `leave_no_trace`, no file is made or changed. That is for a brief look only.
    """
    with _reading(database, leave_no_trace) as connection:
        try:
            yield Archive(connection)
        except (DecodeError, sa.exc.NoResultFound):
            raise Unreadable(f"{database}: is damaged; dealer-station verify names the first bad record") from None


def _reading(database: Database, leave_no_trace: bool) -> AbstractContextManager[sa.Connection]:
    if isinstance(database, Path):
        return sqlite.reading(database, leave_no_trace=leave_no_trace)
    from . import postgres

    return postgres.reading(database)


def copy_database(source: Database, target: Database) -> None:
    """Make a whole and consistent copy in a new database, though a station may be writing. Raises `SettingsError`."""
    if isinstance(source, Path) and isinstance(target, Path):
        sqlite.copy_database(source, target)
        return
    with open_archive(source) as archive:
        if isinstance(target, Path):
            copy_what_is_new(archive, target)
        else:
            from . import postgres

            postgres.fill(target, archive)


def copy_what_is_new(archive: Archive, target: Path) -> None:
    """Make a copy in a file, or bring an earlier copy of the same record up to date. Raises `SettingsError`."""
    try:
        with closing(SqliteStore(target)) as store:
            store.catch_up(archive)
    except CommitFailed as error:
        raise SettingsError(f"{target}: cannot be written: {error}") from None
