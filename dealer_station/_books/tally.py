"""Adds up a gaming day: the win from the wagers' results, and the rest from the transfers, so that they check."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

from dealer_station._money.kinds import MoneyKinds
from dealer_station._record.accounts import CASH, HOUSE, Account, AccountKind, TransferKind
from dealer_station._record.outcomes import SeatRound, Transfer
from dealer_station._record.record import read_outcome
from dealer_station._record.rows import TransferRow
from dealer_station._record.stored import decode
from dealer_station._storage import Archive
from dealer_station._table.conversion import as_working
from dealer_station._table.setup import Setup
from table_games import Game
from table_games._games import build_game

from .chain import blaming
from .gaming_day import GamingDay

EDGE_SCALE = 10**8  # an edge is stored to a millionth of a percent, so its products with cents add up exactly

# The kinds of transfer that each seat has a meter for.
_METERED = (
    TransferKind.BUY_IN,
    TransferKind.REVERSAL,
    TransferKind.VOUCHER_IN,
    TransferKind.VOUCHER,
    TransferKind.ABANDONED,
    TransferKind.CASH_OUT,
    TransferKind.HAND_PAY,
    TransferKind.TIP,
)
_ISSUES_OF_VOUCHERS = (TransferKind.VOUCHER, TransferKind.ABANDONED, TransferKind.REPLACEMENT)
_SUPERVISED_REQUESTS = ("Void", "Correct", "Adjust", "ReverseBuyIn")


@dataclass
class Totals:
    """The play of a table, a seat or a wager, in cents."""

    rounds: int = 0
    handle: int = 0
    first_stakes: int = 0
    win: int = 0  # the house's
    drop: int = 0
    scaled_theory: int = 0  # the theoretical win, times `EDGE_SCALE`
    has_unknown_edge: bool = False
    meters: Counter[TransferKind] = field(default_factory=Counter)  # a seat's


class Tally:
    """Counts all the day's money. With `only`, it counts that kind alone, of a ledger that has real and test money."""

    def __init__(self, archive: Archive, day: GamingDay, only: tuple[MoneyKinds, bool] | None = None) -> None:
        self._archive = archive
        self._day = day
        self._only = only
        self.whole = Totals()
        self.tables: defaultdict[str, Totals] = defaultdict(Totals)
        self.wagers: defaultdict[str, Totals] = defaultdict(Totals)
        self.wagers_by_game: defaultdict[str, Totals] = defaultdict(Totals)
        self.par: defaultdict[str, Totals] = defaultdict(Totals)  # by game and first wager, with all that followed
        self.seats: defaultdict[int, Totals] = defaultdict(Totals)
        self.supervised: defaultdict[str, Counter[str]] = defaultdict(Counter)  # by name, then by the request's tag
        self.tips: Counter[str] = Counter()  # by dealer
        self.setups: dict[str, Setup] = {}  # those that were played, by fingerprint
        self.software: set[str] = set()
        self.cash_in = 0
        self.cash_out = 0
        self.change: Counter[Account] = Counter()  # in each account, over the day
        self._all_closing = self._all_closing_balances()
        self.closing = self._closing_balances_of_one_kind(*only) if only else self._all_closing
        self._count_rounds()
        for row in self._counted(archive.transfers(day.after, day.last)):
            self._count_transfer(row.table_id, row.transfer())
        self._count_supervised_requests()

    def open_vouchers(self) -> list[TransferRow]:
        """The issue of each voucher that was still open at the day's end, in order."""
        issued = self._archive.transfers_outside_rounds(_ISSUES_OF_VOUCHERS)
        # No search of every day is checked. So each that it finds is read again, and none may be missing.
        with blaming("The list of open vouchers"):
            listed = sorted(row for row in issued if self._all_closing[Account(row.target)])
            again = [each for row in listed for each in self._archive.transfers(row.journal_seq - 1, row.journal_seq)]
            owed_cents = sum_of_kind(self._all_closing, AccountKind.VOUCHER)
            if again != listed or sum(row.cents for row in listed) != owed_cents:
                raise ValueError
        return list(self._counted(listed))

    def _counts(self, table_id: str, round_: int, seq: int) -> bool:
        return not self._only or self._only[0].of(table_id, round_, seq) == self._only[1]

    def _counted(self, rows: Iterable[TransferRow]) -> Iterator[TransferRow]:
        return (row for row in rows if self._counts(row.table_id, row.round, row.journal_seq))

    def _all_closing_balances(self) -> Counter[Account]:
        """Worked back from today's, so that the cost does not grow with the years that are stored."""
        balances = Counter(self._archive.balances())
        balances.subtract(_sums(self._archive.transfers(self._day.last)))
        return balances

    def _closing_balances_of_one_kind(self, kinds: MoneyKinds, test_data: bool) -> Counter[Account]:
        """Added up from the beginning, since the stored balances have both kinds in them."""
        balances = _sums(self._counted(self._archive.transfers(0, self._day.last)))
        # Whatever fed a meter, all of it would be paid in the kind of money that its table now plays for.
        for table_id, plays_for_test_money in kinds.by_table(self._day.last).items():
            meter = Account.of_meter(table_id)
            balances[meter] = self._all_closing[meter] if plays_for_test_money == test_data else 0
        return balances

    def _count_rounds(self) -> None:
        games: dict[str, Game[Any]] = {}
        opened = None
        for row in self._archive.seat_rounds(self._day.after, self._day.last):
            if not self._counts(row.table_id, row.round, row.journal_seq):
                continue
            if not opened or (opened.table_id, opened.round) != (row.table_id, row.round):
                opened = self._archive.played_round(row)
                self.software.add(opened.software)
                self.whole.rounds += 1
                self.tables[row.table_id].rounds += 1
            if opened.setup not in games:
                self.setups[opened.setup] = as_working(self._archive.setup(opened.setup))
                games[opened.setup] = build_game(self.setups[opened.setup].spec)
            played = decode(row.detail, SeatRound)
            self._count_seat(row.table_id, played, games[opened.setup], self.setups[opened.setup])

    def _count_seat(self, table_id: str, played: SeatRound, game: Game[Any], setup: Setup) -> None:
        self.seats[played.seat].rounds += 1
        first_stakes = dict(played.bets)
        for result in played.results:
            first = game.first_wager(result.wager)
            wager = result.wager.partition(":")[0]
            self._count_win(table_id, wager, played.seat, result.stake_cents, -result.net_cents)
            in_its_game = self.wagers_by_game[f"{game.spec.name} {wager}"]
            in_its_game.handle += result.stake_cents
            in_its_game.win -= result.net_cents
            self.par[f"{game.spec.name} {first}"].win -= result.net_cents
            if first not in game.limits:  # a wager of its own, though it is made at a prompt and not among the bets
                first_stakes[result.wager] = result.stake_cents
        for wager, cents in first_stakes.items():
            first = game.first_wager(wager)
            par = self.par[f"{game.spec.name} {first}"]
            par.first_stakes += cents
            for totals in (par, self.whole, self.tables[table_id], self.seats[played.seat]):
                totals.scaled_theory += cents * round(setup.edges.get(first, 0) * EDGE_SCALE / 100)
                totals.has_unknown_edge |= first not in setup.edges

    def _count_win(self, table_id: str, wager: str, seat: int, handle_cents: int, win_cents: int) -> None:
        for totals in (self.whole, self.tables[table_id], self.wagers[wager], self.seats[seat]):
            totals.handle += handle_cents
            totals.win += win_cents

    def _count_transfer(self, table_id: str, transfer: Transfer) -> None:
        cents = transfer.cents
        self.change[transfer.source] -= cents
        self.change[transfer.target] += cents
        if transfer.source == CASH:
            self.cash_in += cents
        elif transfer.target == CASH:
            self.cash_out += cents
        if transfer.kind is TransferKind.ADJUSTMENT:
            seat = transfer.source.seat or transfer.target.seat
            self._count_win(table_id, "adjustments", seat, 0, cents if transfer.target == HOUSE else -cents)
        elif transfer.kind in _METERED:
            seat = transfer.source.seat or transfer.target.seat
            self.seats[seat].meters[transfer.kind] += cents
            drop_cents = {TransferKind.BUY_IN: cents, TransferKind.REVERSAL: -cents}.get(transfer.kind, 0)
            for totals in (self.whole, self.tables[table_id], self.seats[seat]):
                totals.drop += drop_cents
        if transfer.kind is TransferKind.TIP:
            self.tips[transfer.target.dealer] += cents

    def _count_supervised_requests(self) -> None:
        for row in self._archive.entries(self._day.after, self._day.last, kinds=_SUPERVISED_REQUESTS, with_note=True):
            if self._counts(row.table_id, row.round, row.seq) and not read_outcome(row).refusal:
                self.supervised[row.staff][row.kind] += 1


def sum_of_kind(balances: Counter[Account], kind: AccountKind) -> int:
    return sum(cents for account, cents in balances.items() if account.kind is kind)


def _sums(rows: Iterable[TransferRow]) -> Counter[Account]:
    """What the transfers add to each account."""
    sums: Counter[Account] = Counter()
    for row in rows:
        sums[Account(row.source)] -= row.cents
        sums[Account(row.target)] += row.cents
    return sums
