"""Adds up a span of the journal: the win from the wagers' results, and the rest from the transfers, so they check."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from typing import Any

import sqlalchemy as sa
from msgspec.msgpack import decode

from dealer_station._money.ledger import CASH, HOUSE, meter_account
from dealer_station._records import Outcome, SeatRound
from dealer_station._setup.table_file import Setup
from dealer_station._storage import schema
from dealer_station._storage.archive import JOURNAL, OUTSIDE_ROUNDS, PLAYED, ROUNDS, TRANSFERS, Archive
from dealer_station._storage.money_kinds import MoneyKinds
from table_games import Game, format_money
from table_games._games import build_game

# A kind of transfer, and the meter of its seat that it counts towards.
SEAT_METERS = {
    "buy-in": "bought_in",
    "reversal": "reversed",
    "voucher-in": "vouchers_in",
    "voucher": "vouchers_out",
    "abandoned": "abandoned",
    "cash-out": "cashed_out",
    "hand-pay": "hand_paid",
    "tip": "tipped",
}
BY_EMPLOYEE = {"Void": "voids", "Correct": "corrections", "Adjust": "adjustments", "ReverseBuyIn": "reversals"}
_LIABILITIES = {"seat": "credit", "voucher": "vouchers", "hand-pay": "hand_pays", "escrow": "stakes", "tips": "tips"}
EDGE_SCALE = 10**8  # an edge is stored to a millionth of a percent, so its products with cents add up exactly

_Figures = defaultdict[Any, Counter[str]]


class Tally:
    """Counts all the money of the records after `before`, up to `last`."""

    def __init__(self, archive: Archive, before: int, last: int) -> None:
        self._archive = archive
        self._span = (before + 1, last)
        self.tables: _Figures = defaultdict(Counter)
        self.wagers: _Figures = defaultdict(Counter)
        self.par: _Figures = defaultdict(Counter)  # by game and first wager, with all that followed from it
        self.seats: _Figures = defaultdict(Counter)
        self.employees: _Figures = defaultdict(Counter)
        self.tips: Counter[str] = Counter()
        self.setups: dict[str, Setup] = {}
        self.software: set[str] = set()
        self._cash: Counter[str] = Counter()
        self._change: Counter[str] = Counter()  # in each account, over the day
        self._all_closing = self._balances_after(last)
        self._closing = self._counted_balances(last)
        self._count_rounds()
        self._count_transfers()
        query = sa.select(JOURNAL.staff, JOURNAL.kind, JOURNAL.outcome)
        query = query.where(JOURNAL.seq.between(*self._span), self._counted(schema.journal))
        for staff, kind, outcome in archive.all(query.where(JOURNAL.kind.in_(BY_EMPLOYEE), JOURNAL.note.is_not(None))):
            if not decode(outcome, type=Outcome).refusal:
                self.employees[staff][BY_EMPLOYEE[kind]] += 1
        for account, cents in self._closing.items():
            if cents and account.startswith("seat:"):
                self.seats[int(account[5:])]["credit"] = cents

    def _counted(self, table: sa.Table) -> sa.ColumnElement[bool]:
        """The condition that a row of this table is to be counted."""
        return sa.true()

    def _counted_balances(self, seq: int) -> Counter[str]:
        """What each account held after that record, of the money that is counted."""
        return self._all_closing

    def _balances_after(self, seq: int) -> Counter[str]:
        """Worked back from today's, so that the cost does not grow with the years that are stored."""
        balances = Counter(self._archive.balances())
        later = sa.select(TRANSFERS.source, TRANSFERS.target, TRANSFERS.cents).where(TRANSFERS.journal_seq > seq)
        for source, target, cents in self._archive.connection.execute(later):
            balances[source] += cents
            balances[target] -= cents
        return balances

    def _count_rounds(self) -> None:
        played_under = (ROUNDS.table_id == PLAYED.table_id) & (ROUNDS.round == PLAYED.round)
        query = sa.select(PLAYED.table_id, PLAYED.round, PLAYED.detail, ROUNDS.setup, ROUNDS.software)
        query = query.join_from(schema.seat_rounds, schema.rounds, played_under).where(
            self._counted(schema.seat_rounds)
        )
        games, rounds = {}, set()
        for row in self._archive.connection.execute(query.where(PLAYED.journal_seq.between(*self._span))):
            if row.setup not in games:
                self.setups[row.setup] = self._archive.setup(row.setup)
                games[row.setup] = build_game(self.setups[row.setup].spec)
            self.software.add(row.software)
            rounds.add((row.table_id, row.round))
            self._count_seat(row.table_id, decode(row.detail, type=SeatRound), games[row.setup], self.setups[row.setup])
        for table, _ in rounds:
            self.tables[table]["rounds"] += 1

    def _count_seat(self, table: str, played: SeatRound, game: Game[Any], setup: Setup) -> None:
        self.seats[played.seat]["rounds"] += 1
        for result in played.results:
            first = game.first_wager(result.wager)
            self._count(table, result.wager.partition(":")[0], played.seat, result.stake_cents, -result.net_cents)
            self.par[f"{game.spec.name} {first}"]["win"] -= result.net_cents
        # Insurance is a wager of its own, though it is not among the bets.
        later = {r.wager: r.stake_cents for r in played.results if game.first_wager(r.wager) not in game.limits}
        for wager, cents in (played.bets | later).items():
            first = game.first_wager(wager)
            par = self.par[f"{game.spec.name} {first}"]
            par["staked"] += cents
            for figures in (par, self.tables[table], self.seats[played.seat]):
                figures["theory"] += cents * round(setup.edges.get(first, 0) * EDGE_SCALE / 100)
                figures["unassessed"] += first not in setup.edges

    def _count(self, table: str, wager: str, seat: int, handle: int, win: int) -> None:
        for figures in (self.tables[table], self.wagers[wager], self.seats[seat]):
            figures["handle"] += handle
            figures["win"] += win

    def _count_transfers(self) -> None:
        query = sa.select(schema.transfers).where(TRANSFERS.journal_seq.between(*self._span))
        for row in self._archive.connection.execute(query.where(self._counted(schema.transfers))):
            self._change[row.source] -= row.cents
            self._change[row.target] += row.cents
            if CASH in (row.source, row.target):
                self._cash["in" if row.source == CASH else "out"] += row.cents
            if row.kind not in SEAT_METERS and row.kind != "adjustment":
                continue
            seat = next(
                int(a.partition(":")[2]) for a in (row.source, row.target) if a.startswith(("seat:", "hand-pay:"))
            )
            if row.kind == "adjustment":
                self._count(row.table_id, "adjustments", seat, 0, row.cents if row.target == HOUSE else -row.cents)
                continue
            self.seats[seat][SEAT_METERS[row.kind]] += row.cents
            drop = {"buy-in": row.cents, "reversal": -row.cents}.get(row.kind, 0)
            self.tables[row.table_id]["drop"] += drop
            self.seats[seat]["drop"] += drop
            if row.kind == "tip":
                self.tips[row.target.partition(":")[2]] += row.cents

    def held(self, kind: str, balances: Mapping[str, int] | None = None) -> int:
        accounts = (self._closing if balances is None else balances).items()
        return sum(cents for account, cents in accounts if account.startswith(f"{kind}:"))

    def open_vouchers(self) -> dict[str, dict[str, str]]:
        """By serial."""
        query = sa.select(schema.transfers).where(OUTSIDE_ROUNDS, TRANSFERS.kind.in_(("voucher", "abandoned")))
        return {
            str(row.journal_seq): {"amount": format_money(row.cents), "seat": row.source[5:], "kind": row.kind}
            for row in self._archive.all(query.where(self._counted(schema.transfers)).order_by(TRANSFERS.journal_seq))
            if self._all_closing[row.target]
        }

    def cash(self, win: int) -> dict[str, str]:
        """Cash in, less cash out, is the win and the growth in what the house owes."""
        owed = {f"change_in_{name}": self.held(kind, self._change) for kind, name in _LIABILITIES.items()}
        figures = {"in": self._cash["in"], "out": self._cash["out"], "win": win, **owed}
        figures["unaccounted"] = self._cash["in"] - self._cash["out"] - win - sum(owed.values())
        return {name: format_money(cents) for name, cents in figures.items()}


class TallyOfOneKind(Tally):
    """Counts only the real money, or only the test money, of a ledger that has both."""

    def __init__(self, archive: Archive, before: int, last: int, kinds: MoneyKinds, *, test_data: bool) -> None:
        self._kinds = kinds
        self._test_data = test_data
        super().__init__(archive, before, last)

    def _counted(self, table: sa.Table) -> sa.ColumnElement[bool]:
        return self._kinds.rows_of(table, self._test_data)

    def _counted_balances(self, seq: int) -> Counter[str]:
        """Added up from the beginning, since the stored balances have both kinds in them."""
        balances: Counter[str] = Counter()
        query = sa.select(TRANSFERS.source, TRANSFERS.target, TRANSFERS.cents)
        query = query.where(TRANSFERS.journal_seq <= seq, self._counted(schema.transfers))
        for source, target, cents in self._archive.connection.execute(query):
            balances[source] -= cents
            balances[target] += cents
        # Whatever fed a meter, all of it would be paid in the kind of money that its table now plays for.
        for table_id, test_data in self._kinds.by_table(seq).items():
            meter = meter_account(table_id)
            balances[meter] = self._all_closing[meter] if test_data == self._test_data else 0
        return balances
