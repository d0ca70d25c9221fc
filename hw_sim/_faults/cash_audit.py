"""The auditor's check of all money that moves outside play, and of the players' loss and time limits.

It goes through the journal in order. A request that was acknowledged must be there once, with the very transfer that it
asked for. One that was never answered may be there once. No other record may move money outside a round.
"""

from collections import Counter, defaultdict
from collections.abc import Container, Mapping, Sequence
from datetime import UTC, datetime
from typing import NamedTuple

from protocol import requests

from .clock_audit import BelievedTime
from .evidence import CASHIER, SECOND_PERSON_ABOVE_CENTS, Audit
from .stored import Stored, Transfer
from .testimony import Answered, Sent, Testimony, Transaction, vouchers_told

_DAY_MS = 86_400_000  # the auditor knows no time zone, so a date is in doubt by this much
_ONLY_NAMES_AN_AMOUNT = requests.Reprint | requests.FetchTicket | requests.FillDrawer
_NEW_MONEY = requests.BuyIn | requests.Redeem | requests.NoteStacked | requests.SettleNote
_UNDER_DUAL_CONTROL: dict[type, str] = {
    requests.BuyIn: "buy_in",
    requests.Adjust: "adjustment",
    requests.HandPay: "hand_pay",
}

_Due = Counter[tuple[str, str]]  # cents, by source and target


def _is_play(transfer: Transfer, tables: Container[str]) -> bool:
    """Whether it is left to the audit of one of those tables' rounds and meter."""
    is_of_a_round = transfer.round != 0 and transfer.kind != "adjustment"
    return transfer.table in tables and (transfer.kind == "seed" or is_of_a_round)


def _date(at_ms: int) -> str:
    return datetime.fromtimestamp(at_ms / 1000, UTC).date().isoformat()


class _Asked(NamedTuple):
    sender: int
    body: Transaction
    table: str
    has_second_person: bool

    @property
    def seat(self) -> int:
        return int(getattr(self.body, "seat", None) or self.sender)

    @property
    def kind(self) -> str:
        """As a run's totals name it, such as `CashOut to voucher`."""
        name = type(self.body).__name__
        if self.has_second_person:
            return f"{name} with a second person"
        if isinstance(self.body, requests.Redeem):
            return f"{name} to {'cash' if self.sender == CASHIER else 'credit'}"
        return f"{name} to {self.body.to}" if isinstance(self.body, requests.CashOut | requests.HandPay) else name


class CashAuditor:
    """Works out what each request should have moved, and compares. `run` adds what it finds to `audit`."""

    def __init__(
        self,
        testimony: Mapping[int, Sequence[Testimony]],
        sign_ins: Mapping[str, tuple[str, str]],
        believed: BelievedTime,
        audit: Audit,
    ) -> None:
        self._audit = audit
        self._sign_ins = sign_ins
        self._believed = believed
        self._dealers: dict[str, str] = {}  # by table
        self._until_ms: dict[str, int] = {}  # by seat: the latest time at which its time limit can end
        self._asked: dict[str, _Asked] = {}  # by the request's id, until the journal shows it carried out
        self._answers: dict[str, Answered] = {}
        self._balances: Counter[str] = Counter()
        self._stakes: defaultdict[str, Counter[str]] = defaultdict(Counter)  # by open escrow, and then by seat
        self._reserves: dict[str, int] = {}  # by seat: the credit that its loss limit keeps out of play
        self._vouchers: dict[int, tuple[str, int]] = {}  # the account and cents of each that is unpaid, by serial
        self._serials = {voucher.number: voucher.serial for voucher in vouchers_told(testimony)}
        self._expires = {voucher.serial: voucher.expires for voucher in vouchers_told(testimony)}
        self._offers: dict[tuple[str, str], tuple[int, int]] = {}  # by seat and intent: a serial, or a note's cents
        for sender, log in testimony.items():
            for what in log:
                if isinstance(what, Sent) and isinstance(what.body, Transaction):
                    self._asked[what.id] = _Asked(sender, what.body, what.table, what.has_second_person)
                elif isinstance(what, Answered):
                    self._note_answer(what)

    def _note_answer(self, answer: Answered) -> None:
        if answer.id in self._asked and self._answers.setdefault(answer.id, answer) != answer:
            self._audit.findings.append(f"{self._asked[answer.id].kind} {answer.id} had two different answers")

    def run(self, stored: Stored, tables: Container[str]) -> None:
        for entry in stored.journal:
            if entry.request_id in self._sign_ins:
                self._dealers.update([self._sign_ins[entry.request_id]])
            if entry.kind == "PlaceBets":
                self._check_time_limit(entry.seq, entry.transfers)
            outside_play = [transfer for transfer in entry.transfers if not _is_play(transfer, tables)]
            if entry.request_id in self._asked and "refusal" not in entry.outcome:
                self._check_request(entry.seq, entry.request_id, outside_play)
            elif outside_play:
                self._compare(f"record {entry.seq}, which nobody asked for", Counter(), outside_play)
            for transfer in entry.transfers:
                self._post(entry.seq, transfer)
        for request_id, asked in self._asked.items():
            if (answer := self._answers.get(request_id)) and answer.accepted:
                self._audit.cents_lost += answer.paid.cents if answer.paid else abs(getattr(asked.body, "cents", 0))
                self._audit.findings.append(f"{asked.kind} {request_id} was acknowledged, and is not in the journal")

    def _check_request(self, seq: int, request_id: str, transfers: list[Transfer]) -> None:
        asked = self._asked.pop(request_id)
        answer = self._answers.get(request_id)
        what = f"record {seq}, {asked.kind} at {f'seat {asked.seat}' if asked.seat else 'the desk'}"
        self._audit.transactions[asked.kind] += 1
        is_refused = answer is not None and not answer.accepted
        due = Counter() if is_refused else self._due(seq, what, asked, transfers)
        self._compare(what, due, transfers)
        is_told_again = isinstance(asked.body, requests.NoteStacked) and not due  # of a note that has been credited
        tells_payment = not is_told_again and not isinstance(asked.body, _ONLY_NAMES_AN_AMOUNT)
        if answer and answer.paid and tells_payment and answer.paid.cents != due.total():
            self._audit.findings.append(f"{what}: {due.total()} cents are due, and the answer says {answer.paid.cents}")
        self._check_dual_control(what, asked, due.total())
        self._follow_sitting(what, asked, due)
        if isinstance(asked.body, requests.SetLimits) and asked.body.minutes and (when := self._believed.of(seq)):
            self._until_ms[f"seat:{asked.seat}"] = when[1] + asked.body.minutes * 60_000

    def _check_dual_control(self, what: str, asked: _Asked, cents: int) -> None:
        kind = _UNDER_DUAL_CONTROL.get(type(asked.body))
        if kind and cents > SECOND_PERSON_ABOVE_CENTS[kind] and not asked.has_second_person:
            self._audit.findings.append(f"{what}: {cents} cents moved with no second person")

    def _check_time_limit(self, seq: int, transfers: list[Transfer]) -> None:
        when = self._believed.of(seq)
        for transfer in transfers:
            if when and when[0] > self._until_ms.get(transfer.source, when[0]):
                self._audit.findings.append(f"record {seq}: {transfer.source} bet past its time limit")

    def _due(self, seq: int, what: str, asked: _Asked, transfers: list[Transfer]) -> _Due:
        """The cents that a request is to move."""
        seat = f"seat:{asked.seat}"
        match body := asked.body:
            case requests.BuyIn():
                return Counter({("cash", seat): body.cents})
            case requests.ReverseBuyIn() | requests.CashOut(to="cash"):
                return Counter({(seat, "cash"): body.cents})
            case requests.CashOut():
                return self._issue(seq, seat, body.cents, transfers)
            case requests.CancelVoucher():
                return self._issue(seq, *self._spend(what, body.serial), transfers)
            case requests.Redeem():
                voucher, cents = self._spend(what, self._good_serial(seq, what, body.number))
                return Counter({(voucher, "cash" if asked.sender == CASHIER else seat): cents})
            case requests.CloseDay():
                return self._write_off(seq, transfers)
            case requests.HandPay():
                return Counter({(f"hand-pay:{body.seat}", "cash" if body.to == "cash" else seat): body.cents})
            case requests.Tip():
                return Counter({(seat, f"tips:{self._dealers.get(asked.table, '')}"): body.cents})
            case requests.PayTips():
                return Counter({(f"tips:{body.dealer}", "cash"): body.cents})
            case requests.Adjust():
                return Counter({("house", seat) if body.cents > 0 else (seat, "house"): abs(body.cents)})
        return self._due_from_validator(seq, what, asked)

    def _due_from_validator(self, seq: int, what: str, asked: _Asked) -> _Due:
        """The cents that a validator's request is to move. The first to close an offer as stacked credits it."""
        seat = f"seat:{asked.seat}"
        match body := asked.body:
            case requests.OfferNote():
                self._offers[seat, body.intent] = (0, body.cents)
            case requests.OfferTicket():
                self._offers[seat, body.intent] = (self._good_serial(seq, what, body.number), 0)
            case requests.NoteReturned() | requests.SettleNote(cents=0):
                self._offers.pop((seat, body.intent), None)
            case requests.NoteStacked() | requests.SettleNote() if (seat, body.intent) in self._offers:
                serial, cents = self._offers.pop((seat, body.intent))
                source, cents = ("cash", cents) if cents else self._spend(what, serial)
                return Counter({(source, seat): cents})
        return Counter()

    def _issue(self, seq: int, source: str, cents: int, transfers: list[Transfer]) -> _Due:
        """Note a new voucher, and return its transfer. The station names its account, so any new one will do."""
        new = (each.target for each in transfers if each.target not in self._balances)
        voucher = next((account for account in new if account.startswith("voucher:")), "a new voucher")
        self._vouchers[seq] = (voucher, cents)
        return Counter({(source, voucher): cents})

    def _spend(self, what: str, serial: int) -> tuple[str, int]:
        """Use a voucher up, and return its account and cents. A second time is a finding."""
        if serial not in self._vouchers:
            self._audit.findings.append(f"{what}: the voucher had been paid already, or was never issued")
        return self._vouchers.pop(serial, ("an unknown voucher", 0))

    def _good_serial(self, seq: int, what: str, number: str) -> int:
        serial = self._serials.get(number, 0)
        when = self._believed.of(seq)
        expires = self._expires.get(serial, "")
        if when and expires and expires < _date(when[0] - _DAY_MS):
            self._audit.findings.append(f"{what}: the voucher had expired")
        return serial

    def _write_off(self, seq: int, transfers: list[Transfer]) -> _Due:
        """Those of the vouchers that the station wrote off which may have expired."""
        when = self._believed.of(seq)
        sources = {transfer.source for transfer in transfers}
        due: _Due = Counter()
        for serial, (voucher, cents) in list(self._vouchers.items()):
            if voucher in sources and when and self._expires.get(serial, "") < _date(when[1] + _DAY_MS):
                due[voucher, "expired"] = cents
                del self._vouchers[serial]
        return due

    def _compare(self, what: str, due: _Due, transfers: list[Transfer]) -> None:
        found: _Due = Counter()
        for transfer in transfers:
            found[transfer.source, transfer.target] += transfer.cents
        for source, target in sorted(due.keys() | found.keys()):
            self._audit.compare(f"{what}, from {source} to {target}", due[source, target], found[source, target])

    def _follow_sitting(self, what: str, asked: _Asked, due: _Due) -> None:
        """Keep track of the seat's loss limit, and check a cash-out's amount.

        A limit binds until the cash-out, or until all is lost. Money that is brought meanwhile buys no more play.
        """
        seat = f"seat:{asked.seat}"
        body = asked.body
        staked_cents = sum(stakes[seat] for stakes in self._stakes.values())
        is_new_money = isinstance(body, _NEW_MONEY) and bool(due)
        if isinstance(body, requests.CashOut):
            self._audit.compare(f"{what}, as all that the seat has", body.cents, self._balances[seat] + staked_cents)
            self._end_sitting(seat)
        elif is_new_money and not (self._balances[seat] or staked_cents or self._balances[f"hand-pay:{asked.seat}"]):
            self._end_sitting(seat)
        elif isinstance(body, requests.SetLimits) and body.loss_cents is not None:
            reserve_cents = self._balances[seat] + staked_cents - body.loss_cents
            if reserve_cents < self._reserves.get(seat, reserve_cents):
                self._audit.findings.append(f"{what}: a loss limit was eased")
            self._reserves[seat] = reserve_cents
        elif seat in self._reserves and not isinstance(body, requests.HandPay | requests.Adjust):
            for (_, target), cents in due.items():
                self._reserves[seat] += cents if target == seat else -cents

    def _end_sitting(self, seat: str) -> None:
        self._reserves.pop(seat, None)
        self._until_ms.pop(seat, None)

    def _post(self, seq: int, transfer: Transfer) -> None:
        source = transfer.source
        target = transfer.target
        self._balances[source] -= transfer.cents
        self._balances[target] += transfer.cents
        if self._balances[source] < 0 and source not in ("cash", "house"):
            self._audit.findings.append(f"record {seq}: {source} paid more than it had")
        if target.startswith("escrow:"):
            self._stakes[target][source] += transfer.cents
            if self._balances[source] < self._reserves.get(source, 0):
                self._audit.findings.append(f"record {seq}: {source} bet past its loss limit")
        elif source.startswith("escrow:"):
            self._stakes[source][target] -= transfer.cents
            if not self._balances[source]:
                del self._stakes[source]
