"""One number that stands for every row that a restart loads, so that the journal's head can seal them all.

It is the exclusive-or of a keyed hash for each balance, each register's row, each table's open round, and that table's
entries since the round opened. So a new row changes it at a fixed cost, and a restart works it out again without
reading the past. It is never stored, only signed.
"""

from .rows import REGISTER_NAMES, BalanceRow, JournalRow, RoundRow, Row
from .seal import Seal


class Digest:
    """Give it rows in the order in which they are written. It passes over the kinds that a restart does not load."""

    def __init__(self, seal: Seal) -> None:
        self._seal = seal
        self._parts: dict[tuple[str, object], bytes] = {}
        self._total = 0

    @property
    def value(self) -> bytes:
        return self._total.to_bytes(32)

    def add(self, row: Row) -> None:
        if type(row) is JournalRow:
            if row.table_id:
                key = ("entries", row.table_id)
                self._put(key, (self._parts.get(key, b""), row))
        elif type(row) is BalanceRow:
            self._put(("balances", row.account), None if row.cents == 0 else row)
        elif type(row) is RoundRow:
            self._put(("rounds", row.table_id), row)
            self._put(("entries", row.table_id), None)
        elif name := REGISTER_NAMES.get(type(row)):
            # A database may give a boolean back as a number.
            self._put((name, row[0]), [int(value) if isinstance(value, bool) else value for value in row])

    def _put(self, key: tuple[str, object], values: object) -> None:
        self._total ^= int.from_bytes(self._parts.pop(key, b""))
        if values is not None:
            self._parts[key] = self._seal.part(key[0], values)
            self._total ^= int.from_bytes(self._parts[key])
