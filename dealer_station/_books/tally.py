"""Adds up a gaming day: the win from the wagers' results, and the rest from the transfers, so that they check."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar

from _livebank.progress import Progress
from dealer_station._money.kinds import MoneyKinds
from dealer_station._record.accounts import CASH, HOUSE, OF_PLAY, Account, AccountKind, TransferKind
from dealer_station._record.day import CageEntry, Closing, ListedVoucher, MoneyTotals, Play
from dealer_station._record.outcomes import BoxCount, DrawerCount
from dealer_station._record.record import read_outcome
from dealer_station._record.rows import SeatRoundRow, TransferRow
from dealer_station._storage import Archive

from .balances import PastBalances
from .chain import Damaged
from .gaming_day import GamingDay, Hours
from .play_tally import PlayTally, play_of

K = TypeVar("K")
R = TypeVar("R", TransferRow, SeatRoundRow)

# The kinds of transfer that each seat has a meter for.
_METERED = (
    TransferKind.BUY_IN,
    TransferKind.NOTE,
    TransferKind.REVERSAL,
    TransferKind.VOUCHER_IN,
    TransferKind.VOUCHER,
    TransferKind.ABANDONED,
    TransferKind.CASH_OUT,
    TransferKind.HAND_PAY,
    TransferKind.TIP,
)
_SIGN_IN_DROP = {TransferKind.BUY_IN: 1, TransferKind.NOTE: 1, TransferKind.REVERSAL: -1}
_SUPERVISED_REQUESTS = ("Void", "Correct", "Adjust", "ReverseBuyIn")


class Tally:
    """Counts all the day's money. With `only`, it counts that kind alone, of a ledger that has real and test money."""

    def __init__(
        self,
        archive: Archive,
        day: GamingDay,
        balances: PastBalances,
        progress: Progress,
        only: tuple[MoneyKinds, bool] | None = None,
    ) -> None:
        self._archive = archive
        self._day = day
        self._only = only
        self._hours = Hours(archive, day)
        self.totals = MoneyTotals(hours={name: Play() for name in self._hours.names})
        self.rounds = PlayTally(archive, self._hours, self.totals)
        self.rounds.count(
            self._counted(archive.seat_rounds(day.after, day.last)),
            lambda seq: progress(seq - day.after, day.last - day.after),
        )
        self._count_transfers()
        self._count_noted_records()
        changes = archive.changes(day.after, day.last)
        closing = balances.at_end_of(day.after, day.last, changes)
        open_vouchers = self._listed([account for account in closing if account.kind is AccountKind.VOUCHER])
        if only:
            changes = self._changes_of_one_kind(day.after)
            closing = self._closing_of_one_kind(closing, *only)
        for account, cents in changes.items():
            _add(self.totals.change_cents, account.kind.value, cents)
        self.totals.closing = Closing({str(name): cents for name, cents in closing.items() if cents}, open_vouchers)

    def _counts(self, table_id: str, round_: int, seq: int) -> bool:
        return not self._only or self._only[0].of(table_id, round_, seq) == self._only[1]

    def _counted(self, rows: Iterable[R]) -> Iterator[R]:
        return (row for row in rows if self._counts(row.table_id, row.round, row.journal_seq))

    def _changes_of_one_kind(self, after: int) -> Counter[Account]:
        changes: Counter[Account] = Counter()
        for row in self._counted(self._archive.transfers(after, self._day.last)):
            changes[Account(row.source)] -= row.cents
            changes[Account(row.target)] += row.cents
        return changes

    def _closing_of_one_kind(self, both: Counter[Account], kinds: MoneyKinds, test_data: bool) -> Counter[Account]:
        """Added up from the beginning, since the stored balances have both kinds in them."""
        balances = self._changes_of_one_kind(0)
        # Whatever fed a meter, all of it would be paid in the kind of money that its table now plays for.
        for table_id, plays_for_test_money in kinds.by_table(self._day.last).items():
            meter = Account.of_meter(table_id)
            balances[meter] = both[meter] if plays_for_test_money == test_data else 0
        return balances

    def _listed(self, vouchers: Sequence[Account]) -> dict[int, ListedVoucher]:
        """By serial, in order."""
        issues = sorted(self._archive.issues_of(vouchers))
        if sorted(row.target for row in issues) != sorted(vouchers):
            raise Damaged("The list of vouchers")
        return {
            row.journal_seq: ListedVoucher(row.cents, Account(row.source).seat, row.kind, Account(row.target).expires)
            for row in self._counted(issues)
        }

    def _count_transfers(self) -> None:
        """All but those of the rounds themselves, which are counted from their results."""
        kinds = set(TransferKind) - OF_PLAY
        rows = list(self._counted(self._archive.transfers(self._day.after, self._day.last, kinds=kinds)))
        for row in rows:
            self._count_transfer(row)
        expired = [Account(row.source) for row in rows if row.kind == TransferKind.EXPIRY]
        self.totals.expired_vouchers = self._listed(expired)

    def _count_transfer(self, row: TransferRow) -> None:
        totals = self.totals
        transfer = row.transfer()
        cents = transfer.cents
        if transfer.source == CASH:
            totals.cash_in_cents += cents
        elif transfer.target == CASH:
            totals.cash_out_cents += cents
        seat = transfer.source.seat or transfer.target.seat
        if transfer.kind is TransferKind.ADJUSTMENT:
            for play in (*self._plays_of(row, seat), play_of(totals.wagers, "adjustments")):
                play.win_cents += cents if transfer.target == HOUSE else -cents
        elif transfer.kind in _METERED:
            _add(totals.meters_cents.setdefault(seat, {}), transfer.kind.value, cents)
            for play in self._plays_of(row, seat):
                play.drop_cents += _SIGN_IN_DROP.get(transfer.kind, 0) * cents
        if transfer.kind is TransferKind.NOTE:
            _add(totals.notes, cents, 1)
        elif transfer.kind is TransferKind.TIP:
            _add(totals.tips_cents, transfer.target.dealer, cents)
        elif transfer.kind is TransferKind.TIPS_PAID:
            _add(totals.tips_paid_cents, transfer.source.dealer, cents)

    def _plays_of(self, row: TransferRow, seat: int) -> tuple[Play, ...]:
        totals = self.totals
        hour = totals.hours[self._hours.of(row.journal_seq)]
        return totals.whole, hour, play_of(totals.tables, row.table_id), play_of(totals.seats, seat)

    def _count_noted_records(self) -> None:
        """Supervisors' corrections, the cage's counts, and large cash."""
        for row in self._archive.entries(self._day.after, self._day.last, with_note=True):
            outcome = read_outcome(row)
            if outcome.refusal or not self._counts(row.table_id, row.round, row.seq):
                continue
            if row.kind in _SUPERVISED_REQUESTS:
                _add(self.totals.supervised.setdefault(row.staff, {}), row.kind, 1)
            drawer = outcome.answer if isinstance(outcome.answer, DrawerCount) else None
            box = outcome.answer if isinstance(outcome.answer, BoxCount) else None
            if drawer or box or outcome.large_cash:
                time = self._day.time_of(row.at_ms)
                self.totals.cage[row.seq] = CageEntry(time, row.staff, drawer, box, outcome.large_cash)


def _add(counts: dict[K, int], key: K, number: int) -> None:
    counts[key] = counts.get(key, 0) + number
