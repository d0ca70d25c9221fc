"""Reading what has been committed. The station and the tools that only read both go through this.

A span of the journal is given as `after` and `last`: the entries whose `seq` is above the one, up to the other.
Older rows of play are in packs, and each query that could find one looks there too.
"""

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import cache
from itertools import chain, islice
from typing import Any, TypeVar, cast

import sqlalchemy as sa

from _livebank.errors import SettingsError
from dealer_station._record import rows
from dealer_station._record.accounts import Account, TransferKind
from dealer_station._record.outcomes import SeatRound
from dealer_station._record.packs import PACKED_INPUTS, PACKED_TRANSFERS, Packed
from dealer_station._record.rows import JournalRow, RoundRow, Row, SeatRoundRow, TransferRow
from dealer_station._record.setup import Setup
from dealer_station._record.stored import decode

from . import schema
from .packs import PACKED_KINDS, Packs, packable

R = TypeVar("R", bound=Row)

END = 2**62  # beyond any entry, round or time

_JOURNAL = schema.journal.c
_ROUNDS = schema.rounds.c
_PLAYED = schema.seat_rounds.c
_TRANSFERS = schema.transfers.c
_FINAL = schema.final_rounds.c

_OUTSIDE_ROUNDS = sa.text("transfers.round = 0")  # spelt as its index is
_REDATES = sa.text("journal.kind = 'Redate'")  # likewise
_SIZE = {
    "sqlite": "SELECT (page_count - freelist_count) * page_size "
    "FROM pragma_page_count, pragma_freelist_count, pragma_page_size",
    "postgresql": "SELECT sum(pg_total_relation_size(relid)) "
    "FROM pg_stat_user_tables WHERE schemaname = current_schema()",
}
_ERAS_A_QUERY = 2000
_ACCOUNTS_A_QUERY = 900


class Archive:
    """Named queries, which give typed rows. It sees only what has been committed."""

    def __init__(self, connection: sa.Connection) -> None:
        self.connection = connection
        self.packs = Packs(connection)

    def format(self) -> str:
        """The name of the storage format, such as `v1`."""
        return schema.format_of(self.connection)

    def every(self, kind: type[R]) -> Iterator[R]:
        """All rows of a kind: in the order in which the journal wrote them, or else by their key."""
        return self._with_packed(kind, self.unpacked(kind), 0, END)

    def added_after(self, kind: type[R], seq: int) -> Iterator[R]:
        """The later entries, or the transfers, rounds, final rounds or seats' rounds that they added, in order."""
        return self._with_packed(kind, self.unpacked(kind, seq), seq, END)

    def unpacked(self, kind: type[R], after: int | None = None) -> Iterator[R]:
        """As `every`, or with `after` as `added_after`, but only the rows that are in their own table."""
        table = schema.TABLES[kind]
        if table in schema.SINCE_V3 and schema.is_before_v3(self.connection):
            return iter(())
        order = [_ROUNDS.opened_seq] if kind is RoundRow else list(table.primary_key)
        query = _select(kind) if after is None else _select(kind).where(order[0] > after)
        return self._read(kind, query.order_by(*order))

    def packable(self, first_seq: int, last_seq: int) -> Packed:
        """The rows that a new pack of this span would take the place of."""
        found: list[Any] = [
            list(self._read(kind, _select(kind).where(condition).order_by(*schema.TABLES[kind].primary_key)))
            for kind, condition in packable(first_seq, last_seq).items()
        ]
        return Packed(*found)

    def size_bytes(self) -> int:
        """What the record takes up in its database."""
        return int(self.connection.scalar(sa.text(_SIZE[self.connection.dialect.name])))

    # The journal

    def entries(
        self,
        after: int = 0,
        last: int = END,
        *,
        table_id: str | None = None,
        round_: int | None = None,
        kinds: Collection[str] = (),
        with_note: bool = False,
        latest_first: bool = False,
    ) -> Iterator[JournalRow]:
        """The entries of a span, narrowed by whichever of the other arguments are given."""
        query = _select(JournalRow).where(_JOURNAL.seq.between(after + 1, last))
        if table_id is not None:
            query = query.where(_JOURNAL.table_id == table_id)
        if round_ is not None:
            query = query.where(_JOURNAL.round == round_)
        if kinds:
            query = query.where(_JOURNAL.kind.in_(kinds))
        if with_note:
            query = query.where(_JOURNAL.note.is_not(None))
        loose = self._read(JournalRow, query.order_by(_JOURNAL.seq.desc() if latest_first else _JOURNAL.seq))
        if with_note or (kinds and set(kinds).isdisjoint(PACKED_INPUTS)):
            return loose

        def wanted(row: JournalRow) -> bool:
            return round_ in (None, row.round) and (not kinds or row.kind in kinds)

        return self._with_packed(JournalRow, loose, after, last, table_id, wanted, latest_first=latest_first)

    def entry(self, seq: int) -> JournalRow | None:
        loose = self._first(JournalRow, _select(JournalRow).where(_JOURNAL.seq == seq))
        return loose or next(self._with_packed(JournalRow, iter(()), seq - 1, seq), None)

    def last_entry(self) -> JournalRow | None:
        return self._first(JournalRow, _select(JournalRow).order_by(_JOURNAL.seq.desc()))

    def seq_before(self, at_ms: int) -> int:
        """The last entry made before this time, or 0.

        The journal's times run backwards only at a `Redate`. What was dated too late before one counts as of then.
        """
        # The entry's number is compared as an expression, which keeps the search on the index by time.
        query = sa.select(_JOURNAL.seq).where(_JOURNAL.at_ms < at_ms, _JOURNAL.seq + 0 >= self._redated_before(at_ms))
        seq: int = self.connection.scalar(query.order_by(_JOURNAL.at_ms.desc(), _JOURNAL.seq.desc()).limit(1)) or 0
        # No `Redate` is packed, so after that entry the times only rise, for as long as they are before this one.
        if pack := self.packs.latest_begun_before(at_ms, seq):
            return max([seq, *(row.seq for row in self.packs.opened(pack).entries if row.at_ms < at_ms)])
        return seq

    def _redated_before(self, at_ms: int) -> int:
        if schema.is_before_v3(self.connection):
            return 0
        query = sa.select(sa.func.max(_JOURNAL.seq + 0)).where(_REDATES, _JOURNAL.at_ms < at_ms)
        return self.connection.scalar(query) or 0

    # Rounds and their setups

    def round(self, table_id: str, number: int | None = None) -> RoundRow | None:
        """A table's round, or its latest."""
        query = _select(RoundRow).where(_ROUNDS.table_id == table_id).order_by(_ROUNDS.round.desc())
        return self._first(RoundRow, query if number is None else query.where(_ROUNDS.round == number))

    def open_rounds(self) -> Iterator[RoundRow]:
        """The latest round of each table that has ever run. It steps through the index, and reads no past round."""
        query = _select(RoundRow).order_by(_ROUNDS.table_id.desc(), _ROUNDS.round.desc())
        latest = self._first(RoundRow, query)
        while latest:
            yield latest
            latest = self._first(RoundRow, query.where(_ROUNDS.table_id < latest.table_id))

    def round_open_at(self, seq: int, table_id: str | None = None) -> RoundRow | None:
        """The round that was open at a table just after that entry. With no table, the last that any had opened."""
        query = _select(RoundRow).where(_ROUNDS.opened_seq <= seq).order_by(_ROUNDS.opened_seq.desc())
        if table_id is not None:
            # The table is compared as an expression, which keeps the search on the index by time.
            query = query.where(_ROUNDS.table_id + "" == table_id)
        return self._first(RoundRow, query)

    def played_round(self, played: SeatRoundRow) -> RoundRow:
        """The round that a seat's row is of."""
        query = _select(RoundRow).where(_ROUNDS.table_id == played.table_id, _ROUNDS.round == played.round)
        return RoundRow._make(self.connection.execute(query).one())

    def round_endings(self, table_id: str) -> Iterator[JournalRow]:
        """The entries that ended a table's rounds, latest first."""
        endings = schema.rounds.outerjoin(schema.journal, _ROUNDS.opened_seq == _JOURNAL.seq)
        columns = [_ROUNDS.opened_seq, *list(_select(JournalRow).selected_columns)[1:]]
        query = sa.select(*columns).select_from(endings).where(_ROUNDS.table_id == table_id)
        for row in self._read(JournalRow, query.order_by(_ROUNDS.round.desc())):
            is_packed = row.hash is None
            if entry := self.entry(row.seq) if is_packed else row:
                yield entry

    def setup(self, fingerprint: str) -> Setup:
        query = sa.select(schema.setups.c.setup).where(schema.setups.c.fingerprint == fingerprint)
        return decode(self.connection.execute(query).scalar_one(), Setup)

    def latest_setup(self, by_seq: int = END) -> Setup:
        """That of the last round opened by then, at any table. Raises `SettingsError` if there was none."""
        if not (opened := self.round_open_at(by_seq)):
            raise SettingsError("no table has run on this data yet")
        return self.setup(opened.setup)

    # Seats' parts in final rounds

    def seat_rounds(self, after: int, last: int) -> Iterator[SeatRoundRow]:
        """Those of the rounds that became final in a span."""
        query = _select(SeatRoundRow).where(_PLAYED.journal_seq.between(after + 1, last))
        loose = self._read(SeatRoundRow, query.order_by(_PLAYED.journal_seq, _PLAYED.seat))
        return self._with_packed(SeatRoundRow, loose, after, last)

    def seat_round(self, table_id: str, round_: int, seat: int) -> SeatRound | None:
        following = sa.select(_ROUNDS.opened_seq).where(_ROUNDS.table_id == table_id, _ROUNDS.round == round_ + 1)
        if not (ended_at := self.connection.scalar(following)):
            return None
        loose = self._read(
            SeatRoundRow, _select(SeatRoundRow).where(_PLAYED.journal_seq == ended_at, _PLAYED.seat == seat)
        )
        played = list(
            self._with_packed(SeatRoundRow, loose, ended_at - 1, ended_at, None, lambda row: row.seat == seat)
        )
        return decode(played[0].detail, SeatRound) if played else None

    def latest_played(self, seat: int, after: int, last: int, most: int, table_id: str = "") -> list[SeatRoundRow]:
        """A seat's rounds in a span, latest first. The search widens only for as long as it falls short."""
        query = _select(SeatRoundRow).where(_PLAYED.seat == seat, _PLAYED.journal_seq.between(after + 1, last))
        if table_id:
            query = query.where(_PLAYED.table_id == table_id)
        query = query.order_by(_PLAYED.era.desc(), _PLAYED.journal_seq.desc())
        packed_to = self.packs.last_seq()
        eras = range(last // rows.RECORDS_AN_ERA, max(after, packed_to) // rows.RECORDS_AN_ERA - 1, -1)
        found: list[SeatRoundRow] = []
        width = 4
        while eras and len(found) < most:
            found += self._read(SeatRoundRow, query.where(_PLAYED.era.in_(list(eras[:width]))).limit(most - len(found)))
            eras = eras[width:]
            width = min(8 * width, _ERAS_A_QUERY)

        def wanted(row: SeatRoundRow) -> bool:
            return row.seat == seat and after < row.journal_seq <= last and table_id in ("", row.table_id)

        packs = self.packs.between(after, last, table_id or None, latest_first=True)
        with_seat = (pack for pack in packs if pack.has_seat(seat))
        packed = self.packs.merged(SeatRoundRow, iter(()), with_seat, wanted, latest_first=True)
        return [*found, *islice(packed, most - len(found))]

    def takings(self, table_id: str, after: int, last: int) -> tuple[int, int]:
        """What was staked in a table's final rounds of a span, and the seats' net."""
        query = sa.select(sa.func.sum(_FINAL.staked_cents), sa.func.sum(_FINAL.net_cents))
        query = query.where(_FINAL.table_id == table_id, _FINAL.journal_seq.between(after + 1, last))
        staked_cents, net_cents = self.connection.execute(query).one()
        return staked_cents or 0, net_cents or 0

    def final_round_count(self, table_id: str, after: int) -> int:
        """How many of a table's rounds with bets on them have become final since that entry."""
        query = sa.select(sa.func.count()).where(_FINAL.table_id == table_id, _FINAL.journal_seq > after)
        return self.connection.execute(query).scalar_one()

    # Money

    def balances(self) -> dict[Account, int]:
        return {Account(row.account): row.cents for row in self.every(rows.BalanceRow)}

    def transfers(
        self, after: int = 0, last: int = END, *, table_id: str | None = None, kinds: Collection[TransferKind] = ()
    ) -> Iterator[TransferRow]:
        """The transfers of a span, in order, narrowed by whichever of the other arguments are given."""
        query = _select(TransferRow).where(_TRANSFERS.journal_seq.between(after + 1, last))
        if table_id is not None:
            query = query.where(_TRANSFERS.table_id == table_id)
        if kinds:
            query = query.where(_TRANSFERS.kind.in_(kinds))
        loose = self._read(TransferRow, query.order_by(_TRANSFERS.journal_seq, _TRANSFERS.position))
        if kinds and set(kinds).isdisjoint(PACKED_TRANSFERS):
            return loose
        return self._with_packed(TransferRow, loose, after, last, table_id, lambda row: not kinds or row.kind in kinds)

    def transfers_outside_rounds(
        self, kinds: Collection[TransferKind], *, after: int = 0, account: Account | None = None
    ) -> Iterator[TransferRow]:
        """Those of some kinds, latest first. They have an index of their own, so no round's transfers are read."""
        query = _select(TransferRow).where(_OUTSIDE_ROUNDS, _TRANSFERS.journal_seq > after, _TRANSFERS.kind.in_(kinds))
        if account:
            query = query.where((_TRANSFERS.source == account) | (_TRANSFERS.target == account))
        return self._read(TransferRow, query.order_by(_TRANSFERS.journal_seq.desc()))

    def issues_of(self, vouchers: Sequence[Account]) -> Iterator[TransferRow]:
        """The transfers that gave these vouchers their money, in no order."""
        for at in range(0, len(vouchers), _ACCOUNTS_A_QUERY):
            names = list(map(str, vouchers[at : at + _ACCOUNTS_A_QUERY]))
            yield from self._read(
                TransferRow, _select(TransferRow).where(_OUTSIDE_ROUNDS, _TRANSFERS.target.in_(names))
            )

    def changes(self, after: int, last: int) -> Counter[Account]:
        """What the transfers of a span add to each account."""
        query = sa.select(_TRANSFERS.source, _TRANSFERS.target, sa.func.sum(_TRANSFERS.cents))
        query = query.where(_TRANSFERS.journal_seq.between(after + 1, last))
        changes: Counter[Account] = Counter()
        loose = self.connection.execute(query.group_by(_TRANSFERS.source, _TRANSFERS.target)).all()
        packed = ((row.source, row.target, row.cents) for row in self._with_packed(TransferRow, iter(()), after, last))
        for source, target, cents in chain(loose, packed):
            changes[Account(source)] -= int(cents)
            changes[Account(target)] += int(cents)
        return changes

    def _with_packed(
        self,
        kind: type[R],
        loose: Iterator[R],
        after: int,
        last: int,
        table_id: str | None = None,
        wanted: Callable[[R], bool] = lambda _: True,
        *,
        latest_first: bool = False,
    ) -> Iterator[R]:
        """The `loose` rows that a query found in their table, and those of the span's packs that it would have."""
        if kind not in PACKED_KINDS:
            return loose

        def is_found(row: Any) -> bool:
            return bool(after < row[0] <= last and table_id in (None, row.table_id) and wanted(row))

        packs = self.packs.between(after, last, table_id, latest_first=latest_first)
        return self.packs.merged(cast(Any, kind), loose, packs, is_found, latest_first=latest_first)

    def _read(self, kind: type[R], query: sa.Select[*tuple[Any, ...]]) -> Iterator[R]:
        found = self.connection.execute(query, execution_options={"stream_results": True})
        try:
            for values in found:
                yield cast(R, kind._make(values))
        finally:
            if not self.connection.closed:  # a reader that stopped part-way may outlive the connection
                found.close()

    def _first(self, kind: type[R], query: sa.Select[*tuple[Any, ...]]) -> R | None:
        values = self.connection.execute(query.limit(1)).first()
        return cast(R, kind._make(values)) if values else None


def _select(kind: type) -> sa.Select[*tuple[Any, ...]]:
    """Values come as they are stored, with no conversion to hide a change from the audit, or to stumble on one."""
    return _select_from(schema.TABLES[kind])


@cache
def _select_from(table: sa.Table) -> sa.Select[*tuple[Any, ...]]:
    return sa.select(*(sa.type_coerce(column, sa.types.NullType()) for column in table.columns)).select_from(table)
