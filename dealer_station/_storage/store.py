"""What the station needs of the database that it writes to, whichever that is."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence

import sqlalchemy as sa

from dealer_station._record.packs import PackRow
from dealer_station._record.rows import JournalRow, Row

from .archive import Archive

RowsByKind = Mapping[type[Row], list[Row]]

_LOCK_SECONDS = 30.0


class Store(Archive, ABC):
    """An archive that can be added to. A database has one at a time.

    While another program holds SQLite's lock, `append` keeps asking `keep_waiting`, with the seconds so far.
    """

    def __init__(self, connection: sa.Connection) -> None:
        super().__init__(connection)
        self.keep_waiting: Callable[[float], bool] = lambda seconds: seconds < _LOCK_SECONDS

    def append(self, rows: Iterable[Row]) -> None:
        """Write the rows in one transaction, and return once they are on the disk. Raises `CommitFailed`.

        A balance, a setup, the head or a register's row replaces the one with its key, and a balance of nothing removes
        it. Any other key must be new, so a second writer could never add to the same journal.
        """
        by_kind: defaultdict[type[Row], list[Row]] = defaultdict(list)
        for row in rows:
            by_kind[type(row)].append(row)
        self._write(by_kind)

    @abstractmethod
    def _write(self, by_kind: RowsByKind) -> None: ...

    @abstractmethod
    def put_packs(self, packs: Sequence[PackRow]) -> None:
        """Store them in place of their rows, or of their earlier selves, in one transaction. Raises `CommitFailed`."""

    @abstractmethod
    def entry_for_request(self, client: int, request_id: str) -> JournalRow | None:
        """The entry that a key's request made, if it has been committed and is not yet packed.

        Each request that can be packed names its round, which by then is over. So a repeat of it is refused as late.
        """

    @abstractmethod
    def checkpoint(self) -> None:
        """Do the database's housekeeping, if any is due. Raises `CommitFailed`.

        Call it between rounds, so that the commit of some card does not have to do it.
        """

    def close(self) -> None:
        self.connection.close()
