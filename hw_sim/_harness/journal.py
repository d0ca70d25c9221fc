"""A running station's journal, read as it grows. A harness owns its data folder, and so the key to the sealed cards."""

import sqlalchemy as sa

from dealer_station._records import Input, Outcome
from dealer_station._setup.data_folder import DataFolder
from dealer_station._storage.archive import JOURNAL, open_archive
from dealer_station._storage.seal import Seal
from dealer_station._storage.store import read_entry


class JournalReader:
    """It begins at the journal's present end."""

    def __init__(self, folder: DataFolder, table_id: str) -> None:
        self._folder = folder
        self._table_id = table_id
        self._seq = 0
        if folder.database.exists():
            with open_archive(folder.database) as archive:
                self._seq = last.seq if (last := archive.last_entry()) else 0

    def new_entries(self) -> list[tuple[Input, Outcome]]:
        """The table's entries that have been committed since this was last asked."""
        query = sa.select(JOURNAL.seq, JOURNAL.sealed, JOURNAL.input, JOURNAL.outcome).order_by(JOURNAL.seq)
        with open_archive(self._folder.database) as archive:
            rows = archive.all(query.where(JOURNAL.seq > self._seq, JOURNAL.table_id == self._table_id))
        if rows:
            self._seq = rows[-1].seq
        seal = Seal(self._folder.seal_key())
        return [read_entry(seal, row.sealed, row.input, row.outcome) for row in rows]
