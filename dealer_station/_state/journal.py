"""The hash-chained journal of a running station. Records gather in a batch, and share one commit."""

from _livebank.errors import Reason, Refused
from dealer_station._record.accounts import Account
from dealer_station._record.digest import Digest
from dealer_station._record.record import Record, journal_row, read_record
from dealer_station._record.rows import BalanceRow, HeadRow, JournalRow, Row
from dealer_station._record.seal import Seal
from dealer_station._storage import Store

from .derived import derived_rows
from .state import State


class Journal:
    """Encodes and chains the records that `state` has taken in, and commits them to `store`."""

    def __init__(self, store: Store, seal: Seal, state: State, digest: Digest) -> None:
        self.store = store
        self.seal = seal
        self._state = state
        self._digest = digest
        last = store.last_entry()
        self._last_hash = last.hash if last else b""
        self.last_request_row: JournalRow | None = None  # the latest that this run has added for a request
        self._batch: list[Row] = []
        self._accounts_moved: set[Account] = set()
        self._requests: dict[tuple[int, str], Record] = {}  # those in the batch, by their key's id and their own

    @property
    def has_uncommitted(self) -> bool:
        return bool(self._batch)

    def add(self, record: Record) -> None:
        """Put in the batch the record that the state has just taken in, with the rows that follow from it."""
        row = journal_row(record, self._last_hash, self.seal)
        self._last_hash = row.hash
        self._batch.append(row)
        self._batch += derived_rows(self._state, record, self.seal)
        for transfer in record.outcome.transfers:
            self._accounts_moved.update((transfer.source, transfer.target))
        if record.request_id:
            self._requests[record.client, record.request_id] = record
            self.last_request_row = row

    def commit(self) -> None:
        """Write the batch, and return once it is on the disk. Raises `CommitFailed`."""
        if not self._batch:
            return
        ledger = self._state.ledger
        rows = self._batch + [BalanceRow(account, ledger.balance(account)) for account in self._accounts_moved]
        self._digest.add(rows)
        head = HeadRow(1, self._state.seq, self.seal.head(self._last_hash, self._digest.value))
        self.store.append([*rows, head])
        self._batch = []
        self._accounts_moved = set()
        self._requests = {}

    def record_of_request(self, client: int, request_id: str) -> Record | None:
        """The record that a key's request has already made, in this run or an earlier one. Raises `Refused`."""
        if record := self._requests.get((client, request_id)):
            return record
        row = self.store.entry_for_request(client, request_id)
        return self._checked(row) if row else None

    def record(self, seq: int) -> Record | None:
        """A record that has been committed, if there is one of that number. Raises `Refused` if it is damaged."""
        row = self.store.entry(seq)
        return self._checked(row) if row else None

    def _checked(self, row: JournalRow) -> Record:
        before = self.store.entry(row.seq - 1)
        if self.seal.link(before.hash if before else b"", row) != row.hash:
            raise Refused(Reason.NOT_NOW, f"Journal record {row.seq} is damaged; run dealer-station verify")
        return read_record(row, self.seal)
