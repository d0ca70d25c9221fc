"""Whether a bank's terminals agree with the ledger on disk."""

from collections import Counter

from dealer_station._harness_door import open_archive
from table_games import format_money

from .bank import Bank


def ledger_differences(bank: Bank) -> list[str]:
    """Add up the transfers on disk, which are what a restart would find, and name each seat whose credit differs."""
    balances: Counter[str] = Counter()
    with open_archive(bank.folder.database) as archive:
        for transfer in archive.transfers():
            balances[transfer.source] -= transfer.cents
            balances[transfer.target] += transfer.cents
    stored = {seat: balances[f"seat:{seat}"] for seat in bank.terminals}
    return [
        f"seat {seat}: the terminal has {format_money(terminal.credit_cents)}, the ledger {format_money(stored[seat])}"
        for seat, terminal in bank.terminals.items()
        if terminal.credit_cents != stored[seat]
    ]
