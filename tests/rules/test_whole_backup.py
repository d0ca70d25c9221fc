"""A backup that says OK restores a working station: each file that one needs is in it, and is private."""

from fnmatch import fnmatch
from pathlib import Path

from dealer_station._setup.data_folder import DataFolder
from protocol import requests
from tests.commands import run

# What a station can do without, or makes again. Any other file that it writes must be in its backup.
NOT_NEEDED = ("station.db-wal", "station.db-shm", "station.lock", "par", "par/*", "unanswered/*")
OF_ITS_MACHINE = ("database.url", "station.host")  # a copy is on SQLite, and may be restored anywhere
THE_HARNESSES = ("station.log", "shoe*")
NO_SECRET = ("table*.toml", "station.lock", "unanswered/*.lock", "par/*", *THE_HARNESSES)


def files_in(folder):
    return {str(path.relative_to(folder)): path for path in folder.rglob("*") if path.is_file()}


def is_among(name, patterns):
    return any(fnmatch(name, pattern) for pattern in patterns)


def test_every_file_of_a_station_is_in_its_backup_and_private(bank, tmp_path):
    data = bank.folder.path
    login = ("--staff", bank.supervisor.name, "--pin", bank.supervisor.pin, "--data", data)
    assert run("dealer-station", "cash-out", "--seat", 1, *login).returncode == 0
    bank.command(requests.Reload(), supervised=True)
    assert run("dealer-station", "backup", tmp_path / "friday", "--data", data).stdout.startswith("OK")

    original = files_in(data)
    copied = files_in(tmp_path / "friday")
    places = [getattr(bank.folder, name) for name, each in vars(DataFolder).items() if isinstance(each, property)]
    names = original.keys() | {
        str(place.relative_to(data)) for place in places if isinstance(place, Path) and not place.is_dir()
    }
    missing = [
        name for name in names - copied.keys() if not is_among(name, NOT_NEEDED + OF_ITS_MACHINE + THE_HARNESSES)
    ]
    assert not missing, f"have backup.py copy these and this test make them, or add them to NOT_NEEDED in {__file__}"
    for name in copied.keys() - {"station.db", *NOT_NEEDED}:
        assert copied[name].read_bytes() == original[name].read_bytes(), name
    assert [name for name, path in copied.items() if path.stat().st_mode & 0o077] == []
    readable = [name for name, path in original.items() if path.stat().st_mode & 0o077]
    assert [name for name in readable if not is_among(name, NO_SECRET)] == []
