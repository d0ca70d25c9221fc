"""The commands that a whole day does not need."""

import re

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
