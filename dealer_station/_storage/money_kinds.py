"""Which of a record's money is real, and which is test money.

Money is of the kind that its table's `test_data` gave. A round's money, with any later adjustment, goes by the setup
of that round. Cash, vouchers and tips go by the setup that was in play at the table where they were recorded.
"""

from dataclasses import dataclass

import sqlalchemy as sa
from msgspec.msgpack import decode

from dealer_station._records import Input, Started
from dealer_station._setup.table_file import Setup

from . import schema
from .archive import JOURNAL, ROUNDS, TRANSFERS, Archive

_NO_END = 2**62


@dataclass
class _Spell:
    """Consecutive rounds of one table with one kind of money. It ends where the table's next spell begins."""

    table_id: str
    test_data: bool
    first_round: int
    first_seq: int
    end_round: int = _NO_END
    end_seq: int = _NO_END


class MoneyKinds:
    """Here a kind of money is a value of `test_data`: True for test money, and False for real."""

    def __init__(self, archive: Archive) -> None:
        self._archive = archive
        self._kind_of_setup = {
            row.fingerprint: decode(row.setup, type=Setup).test_data for row in archive.all(schema.setups)
        }
        self._spells: list[_Spell] | None = None

    def moved(self) -> set[bool]:
        """The kinds of money that have moved in the ledger. A progressive's seed does not count."""
        # An adjustment is of its round's kind, and that round has moved money already.
        money = sa.select(TRANSFERS.journal_seq).where(TRANSFERS.kind.not_in(("seed", "adjustment")))
        kinds = set(self._kind_of_setup.values())
        if len(kinds) < 2:
            return kinds if self._archive.first(money) else set()
        moved = set()
        for spell in self._all_spells():
            # The record that settles a spell's last round is also the one that opens the next spell.
            during = TRANSFERS.journal_seq.between(spell.first_seq + 1, spell.end_seq)
            if self._archive.first(money.where(during, TRANSFERS.table_id == spell.table_id)):
                moved.add(spell.test_data)
        return moved

    def by_table(self, seq: int = _NO_END - 1) -> dict[str, bool]:
        """Each table's kind just after that record, or else now."""
        return {spell.table_id: spell.test_data for spell in self._all_spells() if spell.first_seq <= seq}

    def in_latest_run(self) -> dict[str, bool]:
        """The tables that the station ran when it last started, each with the kind that its file last gave."""
        starts = sa.select(JOURNAL.seq, JOURNAL.table_id, JOURNAL.input).where(JOURNAL.kind == Started.__name__)
        kinds: dict[str, bool] = {}
        started_at: dict[str, int] = {}
        with self._archive.connection.execute(starts.order_by(JOURNAL.seq.desc())) as latest_first:
            for seq, table_id, entry in latest_first:
                # A station that starts writes one record for each table, with nothing between them.
                if started_at and (table_id in started_at or seq + 1 not in started_at.values()):
                    break
                started = decode(entry, type=Input).body
                if isinstance(started, Started):
                    kinds.setdefault(table_id, started.setup.test_data)
                    if not started.reloaded:
                        started_at[table_id] = seq
        return {table_id: kinds[table_id] for table_id in started_at}

    def rows_of(self, table: sa.Table, test_data: bool) -> sa.ColumnElement[bool]:
        """The condition that a row of the journal, of the transfers or of the seats' rounds is of this kind."""
        row = table.c
        seq = row.seq if table is schema.journal else row.journal_seq
        conditions = []
        for spell in self._all_spells():
            if spell.test_data == test_data:
                in_its_rounds = row.round.between(spell.first_round, spell.end_round - 1)
                in_no_round = (row.round == 0) & seq.between(spell.first_seq, spell.end_seq - 1)
                conditions.append((row.table_id == spell.table_id) & (in_its_rounds | in_no_round))
        return sa.or_(sa.false(), *conditions)

    def _all_spells(self) -> list[_Spell]:
        """By table, and then in order. This reads every round, so it is put off until it is needed."""
        if self._spells is not None:
            return self._spells
        spells: list[_Spell] = []
        query = sa.select(ROUNDS.table_id, ROUNDS.round, ROUNDS.opened_seq, ROUNDS.setup)
        for table_id, number, seq, setup in self._archive.connection.execute(
            query.order_by(ROUNDS.table_id, ROUNDS.round)
        ):
            test_data = self._kind_of_setup[setup]
            if spells and spells[-1].table_id == table_id:
                if spells[-1].test_data == test_data:
                    continue
                spells[-1].end_round = number
                spells[-1].end_seq = seq
            spells.append(_Spell(table_id, test_data, number, seq))
        self._spells = spells
        return spells
