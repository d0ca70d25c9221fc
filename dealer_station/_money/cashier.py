"""Money that moves outside a round. Each method raises `Refused` before it changes anything."""

import sqlalchemy as sa
from msgspec.msgpack import decode
from msgspec.structs import replace

from _livebank.money import MAX_CENTS, show_money
from _livebank.wording import say
from dealer_station._records import Outcome, Transfer
from dealer_station._setup.table_file import Day
from dealer_station._storage.archive import JOURNAL, OUTSIDE_ROUNDS, TRANSFERS
from dealer_station._storage.store import Store
from protocol import requests
from protocol._server import digits_of
from protocol.replies import Paid, Voucher
from table_games import Reason, Refused

from .ledger import CASH, HOUSE, hand_pay_account, seat_account, tips_account, voucher_account
from .sittings import Sittings


class Cashier:
    def __init__(self, store: Store, sittings: Sittings) -> None:
        self._store, self._ledger, self._sittings = store, store.ledger, sittings
        self._reversed: set[int] = set()  # the buy-ins reversed in this run, which may not be committed yet

    def _into_seat(self, kind: str, source: str, seat: int, cents: int) -> Outcome:
        if self._ledger.credit(seat) + cents > MAX_CENTS:
            raise Refused(Reason.OVER_LIMIT, f"A seat can take money up to a credit of {show_money(MAX_CENTS)}")
        self._sittings.brought(seat, cents)
        return Outcome(answer=Paid(cents), transfers=[Transfer(kind, source, seat_account(seat), cents)])

    def _out_of_seat(self, kind: str, seat: int, target: str, cents: int) -> Outcome:
        self._require_credit(seat, cents)
        self._sittings.brought(seat, -cents)
        return Outcome(answer=Paid(cents), transfers=[Transfer(kind, seat_account(seat), target, cents)])

    def _require_credit(self, seat: int, cents: int) -> None:
        if cents > self._ledger.credit(seat):
            raise Refused(Reason.NO_CREDIT, say("The seat has too little credit"))

    def buy_in(self, request: requests.BuyIn) -> Outcome:
        _require_positive("A buy-in", request.cents)
        return self._into_seat("buy-in", CASH, request.seat, request.cents)

    def reverse(self, request: requests.ReverseBuyIn, table_id: str) -> Outcome:
        _require_reason("A reversal", request.reason)
        account = seat_account(request.seat)
        query = sa.select(TRANSFERS.journal_seq, TRANSFERS.kind, TRANSFERS.cents, TRANSFERS.table_id).where(
            TRANSFERS.journal_seq > self._sittings[request.seat].since_seq,
            OUTSIDE_ROUNDS,
            TRANSFERS.kind.in_(("buy-in", "reversal")),
            (TRANSFERS.target == account) | (TRANSFERS.source == account),
        )
        latest = self._store.archive.first(query.order_by(TRANSFERS.journal_seq.desc()))
        if not latest or latest.kind != "buy-in" or latest.journal_seq in self._reversed:
            raise Refused(Reason.UNKNOWN, f"Seat {request.seat} has no buy-in to reverse")
        if latest.cents != request.cents:
            raise Refused(Reason.UNKNOWN, f"Seat {request.seat}'s latest buy-in was {show_money(latest.cents)}")
        if latest.table_id != table_id:
            raise Refused(Reason.NOT_NOW, f"That buy-in is in table {latest.table_id}'s drop; reverse it there")
        outcome = self._out_of_seat("reversal", request.seat, CASH, request.cents)
        self._reversed.add(latest.journal_seq)
        return outcome

    def cash_out(self, request: requests.CashOut, playing: bool, now_ms: int, day: Day) -> Outcome:
        seat, credit = request.seat, self._ledger.credit(request.seat)
        if playing or self._ledger.hand_pay(seat):
            raise Refused(
                Reason.NOT_NOW, say("The seat has a bet in play") if playing else say("The seat has a hand pay due")
            )
        if request.cents != credit:
            raise Refused(Reason.LATE, f"Seat {seat}'s credit is now {show_money(credit)}")
        # With no credit nothing is paid, but the sitting still ends, and its limits with it.
        self._sittings.end(seat)
        if not credit:
            return Outcome(answer=Paid(0))
        if request.to == "cash":
            return Outcome(answer=Paid(credit), transfers=[Transfer("cash-out", seat_account(seat), CASH, credit)])
        voucher = Voucher(self._store.length + 1, credit, day.local(now_ms).isoformat(" ", "seconds"))
        account = voucher_account(self.numbered(voucher).number)
        return Outcome(answer=voucher, transfers=[Transfer(request.to, seat_account(seat), account, credit)])

    def numbered(self, voucher: Voucher) -> Voucher:
        return replace(voucher, number=self._store.seal.voucher_number(voucher.serial, voucher.issued))

    def redeem(self, number: str, seat: int) -> Outcome:
        """The voucher's whole account is emptied, so it cannot be redeemed twice."""
        account = voucher_account(digits_of(number))
        if not (cents := self._ledger.balances.get(account, 0)):
            raise Refused(Reason.UNKNOWN, say("That voucher has been redeemed, or its number is wrong"))
        if seat:
            return self._into_seat("voucher-in", account, seat, cents)
        return Outcome(answer=Paid(cents), transfers=[Transfer("voucher-paid", account, CASH, cents)])

    def reprint(self, serial: int) -> Outcome:
        row = self._store.archive.first(sa.select(JOURNAL.outcome).where(JOURNAL.seq == serial))
        voucher = decode(row.outcome, type=Outcome).answer if row else None
        if (
            not isinstance(voucher, Voucher)
            or voucher_account(self.numbered(voucher).number) not in self._ledger.balances
        ):
            raise Refused(Reason.UNKNOWN, f"No open voucher has the serial {serial}")
        return Outcome(answer=voucher)

    def hand_pay(self, request: requests.HandPay) -> Outcome:
        due = self._ledger.hand_pay(request.seat)
        if not due or due != request.cents:
            raise Refused(Reason.UNKNOWN, f"Seat {request.seat} has a hand pay of {show_money(due)} due")
        if request.to == "cash":
            self._sittings.brought(request.seat, -due, credit=False)
        kind, target = ("hand-pay", CASH) if request.to == "cash" else ("hand-pay-credit", seat_account(request.seat))
        return Outcome(answer=Paid(due), transfers=[Transfer(kind, hand_pay_account(request.seat), target, due)])

    def tip(self, seat: int, cents: int, dealer: str) -> Outcome:
        _require_positive("A tip", cents)
        return self._out_of_seat("tip", seat, tips_account(dealer), cents)

    def adjust(self, request: requests.Adjust, table_id: str) -> Outcome:
        if not self._store.archive.seat_round(table_id, request.round, request.seat):
            raise Refused(Reason.UNKNOWN, f"Seat {request.seat} has no part in a final round {request.round}")
        _require_reason("An adjustment", request.reason)
        _require_positive("An adjustment", abs(request.cents))
        self._require_credit(request.seat, -request.cents)
        seat = seat_account(request.seat)
        source, target = (HOUSE, seat) if request.cents > 0 else (seat, HOUSE)
        return Outcome(transfers=[Transfer("adjustment", source, target, abs(request.cents), request.round)])


def _require_positive(what: str, cents: int) -> None:
    if cents <= 0:
        raise Refused(Reason.UNDER_LIMIT, f"{what} is at least {show_money(1)}")


def _require_reason(what: str, reason: str) -> None:
    if not reason.strip():
        raise Refused(Reason.MALFORMED, f"{what} needs a reason")
