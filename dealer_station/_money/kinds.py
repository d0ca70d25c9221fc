"""Which of a record's money is real, and which is test money.

Money is of the kind that its table's `test_data` gave. A round's money, with any later adjustment, goes by the setup
of that round. Cash, vouchers and tips go by the setup that was in play at the table where they were recorded.
"""

from dataclasses import dataclass
from functools import cached_property

from dealer_station._record.accounts import TransferKind
from dealer_station._record.inputs import Started, decode_input
from dealer_station._record.rows import RoundRow, SetupRow
from dealer_station._record.setup import Setup
from dealer_station._record.stored import decode
from dealer_station._storage import END, Archive

# A seed is nobody's yet. An adjustment is of its round's kind, and that round has moved money already.
_MONEY = set(TransferKind) - {TransferKind.SEED, TransferKind.ADJUSTMENT}


@dataclass
class _Spell:
    """Consecutive rounds of one table with one kind of money. It ends where the table's next spell begins."""

    table_id: str
    test_data: bool
    first_round: int
    first_seq: int
    end_round: int = END
    end_seq: int = END


class MoneyKinds:
    """Here a kind of money is a value of `test_data`: True for test money, and False for real."""

    def __init__(self, archive: Archive) -> None:
        self._archive = archive
        self._kind_of_setup = {row.fingerprint: decode(row.setup, Setup).test_data for row in archive.every(SetupRow)}

    def moved(self) -> set[bool]:
        """The kinds of money that have moved in the ledger."""
        kinds = set(self._kind_of_setup.values())
        if len(kinds) < 2:
            return kinds if next(self._archive.transfers(kinds=_MONEY), None) else set()
        moved = set()
        for spell in self._spells:
            # The record that settles a spell's last round is also the one that opens the next spell.
            during = self._archive.transfers(spell.first_seq, spell.end_seq, table_id=spell.table_id, kinds=_MONEY)
            if next(during, None):
                moved.add(spell.test_data)
        return moved

    def by_table(self, seq: int = END) -> dict[str, bool]:
        """Each table's kind just after that record, or else now."""
        return {spell.table_id: spell.test_data for spell in self._spells if spell.first_seq <= seq}

    def in_latest_run(self) -> dict[str, bool]:
        """The tables that the station ran when it last started, each with the kind that its file last gave."""
        kinds: dict[str, bool] = {}
        started_at: dict[str, int] = {}
        for row in self._archive.entries(kinds=["Started"], latest_first=True):
            # A station that starts writes one record for each table, with nothing between them.
            if started_at and (row.table_id in started_at or row.seq + 1 not in started_at.values()):
                break
            started = decode_input(row.input).body
            if isinstance(started, Started):
                kinds.setdefault(row.table_id, started.setup.test_data)
                if not started.reloaded:
                    started_at[row.table_id] = row.seq
        return {table_id: kinds[table_id] for table_id in started_at}

    def of(self, table_id: str, round_: int, seq: int) -> bool | None:
        """The kind of the money that a record moved at a table, in a round or with `round_` 0 outside any."""
        for spell in self._spells:
            if spell.table_id != table_id:
                continue
            if spell.first_round <= round_ < spell.end_round or (not round_ and spell.first_seq <= seq < spell.end_seq):
                return spell.test_data
        return None

    @cached_property
    def _spells(self) -> list[_Spell]:
        """In order. This reads every round, so it is put off until it is needed."""
        spells: list[_Spell] = []
        latest: dict[str, _Spell] = {}
        for opened in self._archive.every(RoundRow):
            test_data = self._kind_of_setup[opened.setup]
            if before := latest.get(opened.table_id):
                if before.test_data == test_data:
                    continue
                before.end_round = opened.round
                before.end_seq = opened.opened_seq
            latest[opened.table_id] = _Spell(opened.table_id, test_data, opened.round, opened.opened_seq)
            spells.append(latest[opened.table_id])
        return spells
