"""Moving a floor's record from one database to another. The old one is left behind, and no station will use it."""

from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from datetime import UTC, datetime
from pathlib import Path

from _livebank.progress import Progress
from dealer_station._books.verify import BadRecord, Verified, verify
from dealer_station._setup.data_folder import DataFolder, flush
from dealer_station._storage import Database, DatabaseLost, PostgresUrl, copy_database, open_archive
from table_games import SettingsError

_BESIDE_SQLITE = ("", "-wal", "-shm")


def move_record(
    folder: DataFolder, to: PostgresUrl | None, progress: Progress, *, keep_file: bool = True
) -> tuple[Verified, Database]:
    """Move to a PostgreSQL database, or with none to the folder's own SQLite file. Return also where the old one is.

    The folder goes over to the copy only once that is verified. Raises `BadRecord` or `SettingsError`.
    """
    source = folder.database
    if source == (to or folder.sqlite_file):
        raise SettingsError(f"{folder.path}: its record is in {source} already")
    if not source.exists():
        raise SettingsError(f"{source}: holds no record; name the station's data folder with --data")
    with folder.claimed(), ExitStack() as stack:
        retire = _hold(source, stack)
        if to:
            verified = _verified_copy(folder, source, to, progress)
            # A server is retired first, so that no other machine's station can go on with it.
            retire()
            folder.use_postgres(to)
            if isinstance(source, Path) and keep_file:
                source = _put_aside(source)
            elif isinstance(source, Path):
                _remove(source)
            return verified, source
        unfinished = folder.sqlite_file.with_suffix(".unfinished")
        stack.callback(_remove, unfinished)
        _remove(unfinished)
        verified = _verified_copy(folder, source, unfinished, progress)
        if folder.sqlite_file.exists():
            _put_aside(folder.sqlite_file)
        flush(unfinished)
        unfinished.rename(folder.sqlite_file)
        retire()
        for name in (folder.url_file, folder.host_file):
            name.unlink(missing_ok=True)
        flush(folder.path)
        return verified, source


def _hold(source: Database, stack: ExitStack) -> Callable[[], None]:
    """Keep every station off a server's record meanwhile, and return what keeps them off for good."""
    if isinstance(source, Path):
        return lambda: None
    from dealer_station._storage.postgres import locked

    lead = stack.enter_context(closing(locked(source)))

    def retire() -> None:
        try:
            lead.mark_as_moved()
        except DatabaseLost as error:
            raise SettingsError(
                f"{source}: cannot be used: {error}; the move is not complete, so run it again"
            ) from None

    return retire


def _verified_copy(folder: DataFolder, source: Database, target: Database, progress: Progress) -> Verified:
    seal = folder.seal()
    with open_archive(source) as original:
        last = original.last_entry()
    copy_database(source, target)
    with open_archive(target) as copy:
        verified = verify(copy, seal, progress)
    if verified.head != (last.hash.hex() if last else ""):
        raise BadRecord(f"{target}: does not end where {source} does")
    return verified


def _put_aside(database: Path) -> Path:
    aside = database.with_name(f"moved-{datetime.now(UTC):%Y%m%d-%H%M%S}.db")
    for suffix in reversed(_BESIDE_SQLITE):
        with suppress(FileNotFoundError):
            Path(f"{database}{suffix}").rename(f"{aside}{suffix}")
    return aside


def _remove(database: Path) -> None:
    for suffix in _BESIDE_SQLITE:
        Path(f"{database}{suffix}").unlink(missing_ok=True)
