"""What the station needs of the database that it writes to, whichever that is."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import cast

import sqlalchemy as sa

from dealer_station._record.packs import PackRow
from dealer_station._record.rows import JournalRow, Row

from . import schema
from .archive import Archive

RowsByKind = Mapping[type[Row], list[Row]]

_JOURNAL = schema.journal.c
_LOCK_SECONDS = 30.0


class Store(Archive, ABC):
    """An archive that can be added to. A database has one at a time.

    While another program holds SQLite's lock, `append` keeps asking `keep_waiting`, with the seconds so far.
    """

    def __init__(self, connection: sa.Connection) -> None:
        super().__init__(connection)
        self._highest_ids: dict[int, str] = {}  # by key: no stored request of its has a higher id
        self.keep_waiting: Callable[[float], bool] = lambda seconds: seconds < _LOCK_SECONDS

    def append(self, rows: Iterable[Row]) -> None:
        """Write the rows in one transaction, and return once they are on the disk. Raises `CommitFailed`.

        A balance, a setup, the head or a register's row replaces the one with its key, and a balance of nothing removes
        it. Any other key must be new, so a second writer could never add to the same journal.
        """
        by_kind: defaultdict[type[Row], list[Row]] = defaultdict(list)
        for row in rows:
            by_kind[type(row)].append(row)
        for entry in cast(list[JournalRow], by_kind.get(JournalRow, [])):
            if entry.request_id:
                self._highest_ids[entry.client] = max(entry.request_id, self._highest_id(entry.client))
        self._write(by_kind)

    @abstractmethod
    def _write(self, by_kind: RowsByKind) -> None: ...

    @abstractmethod
    def put_packs(self, packs: Sequence[PackRow]) -> None:
        """Store them in place of their rows, or of their earlier selves, in one transaction. Raises `CommitFailed`."""

    def entry_for_request(self, client: int, request_id: str) -> JournalRow | None:
        """The entry that a key's request made, if it has been committed and is not yet packed.

        Each request that can be packed names its round, which by then is over. So a repeat of it is refused as late.
        """
        if request_id > self._highest_id(client):  # ids rise with the time, so this spares nearly every query
            return None
        query = sa.select(schema.journal).where(_JOURNAL.client == client, _JOURNAL.request_id == request_id)
        return self._first(JournalRow, query)

    def _highest_id(self, client: int) -> str:
        if client not in self._highest_ids:
            self._highest_ids[client] = self._bound_on_ids(client)
        return self._highest_ids[client]

    @abstractmethod
    def _bound_on_ids(self, client: int) -> str:
        """An id that none of the key's stored requests is above. It is asked for before the key's first write."""

    @abstractmethod
    def checkpoint(self) -> None:
        """Do the database's housekeeping, if any is due. Raises `CommitFailed`.

        Call it between rounds, so that the commit of some card does not have to do it.
        """

    def close(self) -> None:
        self.connection.close()
