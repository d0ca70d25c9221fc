"""Copying a data folder."""

import os
import shutil
from contextlib import suppress
from pathlib import Path

from _livebank.private_files import write_secret
from dealer_station._setup.data_folder import DataFolder, flush
from dealer_station._setup.last_good import load_to_run
from dealer_station._storage import Database, copy_database, copy_what_is_new, open_archive
from table_games import SettingsError

from .code_maps import code_map_files


def copy_station(source: DataFolder, target: DataFolder) -> None:
    """The database, the keys, the table files and their code maps. A backup and a restore are both this.

    The copy is on SQLite, private, and on the disk when this returns. Raises `SettingsError` if it cannot be made,
    in which case none of it is left, or if no station could start on it.
    """
    if not source.url_file.exists() and not source.sqlite_file.exists():
        raise SettingsError(f"{source.path}: holds no station.db")
    check_is_empty(target, source)
    files = small_files(source)
    try:
        _write_copy(files, source.database, target)
    except (OSError, SettingsError) as error:
        _empty(target.path)
        why = f"{target.path}: cannot be written: {error.strerror}" if isinstance(error, OSError) else error
        raise SettingsError(f"{why}; no copy was made") from None
    _check_would_start(target)


def refresh_copy(source: DataFolder, target: DataFolder) -> None:
    """Bring an earlier backup up to date, at the cost of what is new. Raises `SettingsError`.

    Its database changes in one transaction, so a failure leaves it as it was.
    """
    if target.path.resolve() == source.path.resolve() or target.in_use() or target.url_file.exists():
        raise SettingsError(f"{target.path}: is a station's own folder, and no backup; name another")
    with open_archive(target.sqlite_file) as earlier:
        ended_with = earlier.last_entry()
    with open_archive(source.database) as archive:
        if ended_with and archive.entry(ended_with.seq) != ended_with:
            raise SettingsError(
                f"{target.path}: has records that {source.path} has not, so it is another floor's backup or the "
                "database has been rolled back; it is left as it is"
            )
        copy_what_is_new(archive, target.sqlite_file)
    files = small_files(source)
    for place, data in files.items():
        _make_folder((target.path / place).parent)
        write_secret(target.path / place, data)
    for place in small_files(target).keys() - files.keys():
        (target.path / place).unlink(missing_ok=True)
    flush(target.path)
    _check_would_start(target)


def _check_would_start(target: DataFolder) -> None:
    try:
        if any(target.path.glob("table*.toml")):
            load_to_run(target, target.table_files())
        target.station_keys()
    except SettingsError as error:
        raise SettingsError(f"{target.path}: was copied but not verified, and would not start: {error}") from None


def check_is_empty(target: DataFolder, source: DataFolder) -> None:
    """Raise `SettingsError` unless the source's files may be copied there."""
    if target.path.exists() and any(target.path.iterdir()):
        raise SettingsError(f"{target.path}: is not empty; name a new folder")
    if target.path.resolve().is_relative_to((source.path / "keys").resolve()):
        raise SettingsError(f"{target.path}: is among the keys that are to be copied; name another folder")


def small_files(source: DataFolder) -> dict[Path, bytes]:
    """All but the database, its URL and the machine's own address, by their places in the folder."""
    paths = [path for path in source.path.iterdir() if path.suffix in (".toml", ".json") or path.name == "TEST-DATA"]
    paths += (source.path / "keys").rglob("*")
    files = {path.relative_to(source.path): path.read_bytes() for path in paths if path.is_file()}
    return files | dict(code_map_files(source))


def write_files(files: dict[Path, bytes], target: DataFolder) -> None:
    for place, data in files.items():
        path = target.path / place
        _make_folder(path.parent)
        with open(path, "xb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            file.write(data)
        flush(path)
        flush(path.parent)
    _make_folder(target.path)


def _write_copy(files: dict[Path, bytes], database: Database, target: DataFolder) -> None:
    write_files(files, target)
    # Under another name until it is whole, so that a copy that was cut short cannot be taken for a backup.
    copy_database(database, unfinished := target.sqlite_file.with_suffix(".unfinished"))
    flush(unfinished)
    unfinished.rename(target.sqlite_file)
    flush(target.path)


def _make_folder(path: Path) -> None:
    if not path.exists():
        _make_folder(path.parent)
        path.mkdir(0o700, exist_ok=True)
        with suppress(PermissionError):  # a drop folder can be written and not read
            flush(path.parent)


def _empty(folder: Path) -> None:
    """It was empty before, and may be a mount point."""
    with suppress(OSError):
        for path in list(folder.iterdir()):
            if path.is_dir():
                shutil.rmtree(path)
            else:
                path.unlink()
