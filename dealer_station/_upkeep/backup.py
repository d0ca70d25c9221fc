"""Copying a data folder, and auditing one."""

import shutil
from collections.abc import Callable

from dealer_station._books.verify import Verified, verify
from dealer_station._record.seal import Seal
from dealer_station._setup.data_folder import DataFolder
from dealer_station._storage import copy_database, open_archive
from table_games import SettingsError


def audit(folder: DataFolder, progress: Callable[[int, int], None]) -> Verified:
    """Verify a data folder's database. Raises `BadRecord`, or `SettingsError` if it cannot be read."""
    with open_archive(folder.database) as archive:
        return verify(archive, Seal(folder.seal_key()), progress)


def copy_station(source: DataFolder, target: DataFolder) -> None:
    """The database, the keys and the table files. A backup and a restore are both this."""
    if not source.database.exists():
        raise SettingsError(f"{source.path}: holds no station.db")
    if target.path.exists() and any(target.path.iterdir()):
        raise SettingsError(f"{target.path}: is not empty; name a new folder")
    if target.path.resolve().is_relative_to((source.path / "keys").resolve()):
        raise SettingsError(f"{target.path}: is among the keys that are to be copied; name another folder")
    target.path.mkdir(parents=True, exist_ok=True)
    shutil.copytree(source.path / "keys", target.path / "keys")
    for path in source.path.iterdir():
        if path.suffix in (".toml", ".json") or path.name == "TEST-DATA":
            shutil.copy2(path, target.path)
    # Under another name until it is whole, so that a copy that was cut short cannot be taken for a backup.
    copy_database(source.database, unfinished := target.database.with_suffix(".unfinished"))
    unfinished.rename(target.database)
