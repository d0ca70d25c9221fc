"""The public keys that may speak to the station: terminals, consoles, displays and pairing codes."""

from collections.abc import Iterable

from dealer_station._record.inputs import Role
from dealer_station._record.rows import KeyRow
from table_games import Reason, Refused

MISMATCHES_TO_LOCK = 2


def is_locked(key: KeyRow) -> bool:
    """Whether a terminal's results have differed from the station's too often for it to bet."""
    return key.mismatches >= MISMATCHES_TO_LOCK


class Keys:
    """The register of keys. Only `put` changes it."""

    def __init__(self, rows: Iterable[KeyRow] = ()) -> None:
        self.by_key: dict[str, KeyRow] = {}  # every key that was ever enrolled
        self.latest: dict[int, KeyRow] = {}  # each seat's latest terminal, revoked or not
        self.changes = 0  # in this run
        for row in rows:
            self.put(row)

    def put(self, row: KeyRow) -> None:
        self.changes += 1
        self.by_key[row.key] = row
        if row.role == "seat" and row.id >= self.latest.get(row.seat, row).id:
            self.latest[row.seat] = row

    def enrolled(self, key: str, now_ms: int) -> KeyRow | None:
        """A key's row, unless it is unknown, revoked or expired."""
        row = self.by_key.get(key)
        if not row or row.revoked or 0 < row.expires_ms <= now_ms:
            return None
        return row

    def terminal_of(self, seat: int) -> KeyRow | None:
        row = self.latest.get(seat)
        return row if row and not row.revoked else None

    def require_terminal(self, seat: int) -> KeyRow:
        if not (row := self.terminal_of(seat)):
            raise Refused(Reason.UNKNOWN, f"No terminal is enrolled for seat {seat}")
        return row

    def new_row(self, key: str, role: Role, seat: int = 0, expires_ms: int = 0) -> KeyRow:
        """The row that would enrol a key. Raises `Refused` if it has been enrolled before."""
        if key in self.by_key:
            raise Refused(Reason.REPEATED, "That key has been enrolled before")
        return KeyRow(len(self.by_key) + 1, key, role, seat, expires_ms=expires_ms)
