"""A running station's journal, read as it grows. A harness owns its data folder, and so the key to the sealed cards."""

from dealer_station._harness_door import DataFolder, Record, open_archive, read_record


class JournalReader:
    """Reads one table's records as they are committed, from the journal's present end."""

    def __init__(self, folder: DataFolder, table_id: str) -> None:
        self._folder = folder
        self._table_id = table_id
        self._seq = 0
        if folder.database.exists():
            with open_archive(folder.database) as archive:
                self._seq = last.seq if (last := archive.last_entry()) else 0

    def new_records(self) -> list[Record]:
        """The table's records that have been committed since this was last asked."""
        with open_archive(self._folder.database) as archive:
            rows = list(archive.entries(self._seq, table_id=self._table_id))
        if rows:
            self._seq = rows[-1].seq
        seal = self._folder.seal()
        return [read_record(row, seal) for row in rows]
