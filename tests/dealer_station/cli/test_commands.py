"""The commands that a whole day does not need."""

import re
import shutil
from pathlib import Path

from tests.commands import run


def test_seats_revoke_reprint_and_remove_staff(bank):
    def station(*arguments):
        done = run("dealer-station", *arguments, "--data", bank.folder.path)
        return done.returncode, done.stdout + done.stderr

    login = ("--staff", bank.supervisor.name, "--pin", bank.supervisor.pin)
    voucher = station("cash-out", "--seat", 2, *login)[1]
    assert station("reprint", re.search(r"serial (\d+)", voucher)[1], *login) == (0, voucher)
    assert station("revoke", "--seat", 1)[0] == station("revoke", "--seat", 2)[0] == 0
    assert station("seats")[1].split() == ["seat", "1", "offline", "$1,000.00"]
    assert station("remove-staff", bank.supervisor.name.upper())[0] == 0
    assert station("reprint", 1, *login) == (2, "The name or the PIN is wrong\n")


def test_a_report_loads_no_large_library_that_it_does_not_use(tmp_path, monkeypatch):
    data = shutil.copytree(Path(__file__).parents[2] / "stored" / "v3", tmp_path / "data")
    monkeypatch.setenv("PYTHONPROFILEIMPORTTIME", "1")
    done = run("dealer-station", "report", "--json", "--data", data)
    loaded = set(re.findall(r"\| +(\w+)$", done.stderr, re.MULTILINE))
    assert done.returncode == 0 and "sqlalchemy" in loaded
    assert not loaded & {"PySide6", "alembic", "av", "barcode", "jinja2", "numpy", "psycopg", "rich"}
