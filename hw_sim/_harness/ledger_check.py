"""Whether a bank's terminals agree with the ledger on disk."""

import sqlite3
from contextlib import closing

from table_games import format_money

from .bank import Bank


def ledger_differences(bank: Bank) -> list[str]:
    """Add up the transfers on disk, which are what a restart would find, and name each seat whose credit differs."""
    query = "SELECT total(cents * ((target = :account) - (source = :account))) FROM transfers"
    with closing(sqlite3.connect(f"{bank.folder.database.absolute().as_uri()}?mode=ro", uri=True)) as database:
        stored = {
            seat: int(database.execute(query, {"account": f"seat:{seat}"}).fetchone()[0]) for seat in bank.terminals
        }
    return [
        f"seat {seat}: the terminal has {format_money(terminal.credit_cents)}, the ledger {format_money(stored[seat])}"
        for seat, terminal in bank.terminals.items()
        if terminal.credit_cents != stored[seat]
    ]
