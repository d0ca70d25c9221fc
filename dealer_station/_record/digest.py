"""One number that stands for every row that a restart loads, so that the journal's head can seal them all.

It is the exclusive-or of a keyed hash for each balance, each register's row, each table's open round, and that table's
entries since the round opened. So a new row changes it at a fixed cost, and a restart works it out again without
reading the past. It is never stored, only signed.
"""

from collections.abc import Iterable

from .rows import REGISTER_NAMES, BalanceRow, JournalRow, RoundRow, Row
from .seal import Seal


class Digest:
    """Give it rows in the order in which they are written. It passes over the kinds that a restart does not load."""

    def __init__(self, seal: Seal) -> None:
        self._seal = seal
        self._parts: dict[tuple[str, object], int] = {}
        self._total = 0  # of those
        self._entries: dict[str, bytes] = {}  # by table: a chain of its entries since its round opened

    @property
    def value(self) -> bytes:
        total = self._total
        for chain in self._entries.values():
            total ^= int.from_bytes(chain)
        return total.to_bytes(32)

    def add(self, rows: Iterable[Row]) -> None:
        for row in rows:
            if type(row) is JournalRow:
                if table_id := row.table_id:
                    self._entries[table_id] = self._seal.part("entries", (self._entries.get(table_id, b""), row))
            elif type(row) is BalanceRow:
                self._put("balances", row.account, None if row.cents == 0 else row)
            elif type(row) is RoundRow:
                self._put("rounds", row.table_id, row)
                self._entries.pop(row.table_id, None)
            elif name := REGISTER_NAMES.get(type(row)):
                # A database may give a boolean back as a number.
                values = [int(value) if isinstance(value, bool) else value for value in row]
                self._put(name, row[0], values)

    def _put(self, name: str, key: object, values: object) -> None:
        self._total ^= self._parts.pop((name, key), 0)
        if values is not None:
            part = self._parts[name, key] = int.from_bytes(self._seal.part(name, values))
            self._total ^= part
