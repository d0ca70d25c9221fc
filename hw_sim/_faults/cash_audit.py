"""The auditor's check of all money that moves outside play, and of the players' loss and time limits.

It goes through the journal in order. A request that was acknowledged must be there once, with the very transfer that it
asked for. One that was never answered may be there once. No other record may move money outside a round.
"""

import sqlite3
from collections import Counter, defaultdict
from collections.abc import Container, Mapping, Sequence
from typing import NamedTuple

import msgpack

from protocol import requests
from protocol.replies import Voucher

from .clock_audit import BelievedTime
from .evidence import CASHIER, Audit
from .testimony import Answered, Sent, Testimony, Transaction


class _Transfer(NamedTuple):
    table: str
    round: int
    kind: str
    source: str
    target: str
    cents: int

    def is_play_at(self, tables: Container[str]) -> bool:
        """Whether it is left to the audit of one of those tables' rounds and meter."""
        return self.table in tables and (self.kind == "seed" or (self.round != 0 and self.kind != "adjustment"))


class _Asked(NamedTuple):
    sender: int
    body: Transaction
    table: str

    @property
    def seat(self) -> int:
        return int(getattr(self.body, "seat", self.sender))

    @property
    def kind(self) -> str:
        """As a run's totals name it, such as `CashOut to voucher`."""
        name = type(self.body).__name__
        if isinstance(self.body, requests.Redeem):
            return f"{name} to {'cash' if self.sender == CASHIER else 'credit'}"
        return f"{name} to {self.body.to}" if isinstance(self.body, requests.CashOut | requests.HandPay) else name


class CashAuditor:
    """`run` adds what it finds to `audit`."""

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
        self._vouchers: dict[str, tuple[str, int]] = {}  # by number: its account, and the cents still to be paid
        for sender, log in testimony.items():
            for what in log:
                if isinstance(what, Sent) and isinstance(what.body, Transaction):
                    self._asked[what.id] = _Asked(sender, what.body, what.table)
                elif isinstance(what, Answered):
                    self._note_answer(what)

    def _note_answer(self, answer: Answered) -> None:
        if answer.id in self._asked and self._answers.setdefault(answer.id, answer) != answer:
            self._audit.findings.append(f"{self._asked[answer.id].kind} {answer.id} had two different answers")

    def run(self, database: sqlite3.Connection, tables: Container[str]) -> None:
        transfers: defaultdict[int, list[_Transfer]] = defaultdict(list)
        names = "journal_seq, table_id, round, kind, source, target, cents"
        for seq, *columns in database.execute(f"SELECT {names} FROM transfers ORDER BY journal_seq, position"):
            transfers[seq].append(_Transfer(*columns))
        records = database.execute("SELECT seq, request_id, kind, outcome FROM journal ORDER BY seq")
        for seq, request_id, kind, outcome in records:
            if request_id in self._sign_ins:
                self._dealers.update([self._sign_ins[request_id]])
            if kind == "PlaceBets":
                self._check_time_limit(seq, transfers[seq])
            outside_play = [transfer for transfer in transfers[seq] if not transfer.is_play_at(tables)]
            if request_id in self._asked and "refusal" not in msgpack.unpackb(outcome, strict_map_key=False):
                self._check_request(seq, request_id, outside_play)
            else:
                self._compare(f"record {seq}, which nobody asked for", Counter(), outside_play)
            for transfer in transfers[seq]:
                self._post(seq, transfer)
        for request_id, asked in self._asked.items():
            if (answer := self._answers.get(request_id)) and answer.accepted:
                self._audit.cents_lost += answer.paid.cents if answer.paid else abs(getattr(asked.body, "cents", 0))
                self._audit.findings.append(f"{asked.kind} {request_id} was acknowledged, and is not in the journal")

    def _check_request(self, seq: int, request_id: str, transfers: list[_Transfer]) -> None:
        asked = self._asked.pop(request_id)
        answer = self._answers.get(request_id)
        what = f"record {seq}, {asked.kind} at {f'seat {asked.seat}' if asked.seat else 'the desk'}"
        self._audit.transactions[asked.kind] += 1
        is_refused = answer is not None and not answer.accepted
        due = Counter() if is_refused else self._due(what, asked, transfers)
        self._compare(what, due, transfers)
        if answer and answer.paid and answer.paid.cents != due.total():
            self._audit.findings.append(f"{what}: {due.total()} cents are due, and the answer says {answer.paid.cents}")
        if answer and isinstance(answer.paid, Voucher) and transfers:
            self._vouchers[answer.paid.number] = (transfers[0].target, answer.paid.cents)
        self._follow_sitting(what, asked, due)
        if isinstance(asked.body, requests.SetLimits) and asked.body.minutes and (when := self._believed.of(seq)):
            self._until_ms[f"seat:{asked.seat}"] = when[1] + asked.body.minutes * 60_000

    def _check_time_limit(self, seq: int, transfers: list[_Transfer]) -> None:
        when = self._believed.of(seq)
        for transfer in transfers:
            if when and when[0] > self._until_ms.get(transfer.source, when[0]):
                self._audit.findings.append(f"record {seq}: {transfer.source} bet past its time limit")

    def _due(self, what: str, asked: _Asked, transfers: list[_Transfer]) -> Counter[tuple[str, str]]:
        """The cents that a request is to move, by source and target."""
        seat = f"seat:{asked.seat}"
        match body := asked.body:
            case requests.BuyIn():
                return Counter({("cash", seat): body.cents})
            case requests.ReverseBuyIn() | requests.CashOut(to="cash"):
                return Counter({(seat, "cash"): body.cents})
            case requests.CashOut():
                # The station names a voucher's account, so any will do that is new.
                new = (each.target for each in transfers if each.target not in self._balances)
                voucher = next((account for account in new if account.startswith("voucher:")), "a new voucher")
                return Counter({(seat, voucher): body.cents})
            case requests.Redeem():
                voucher, cents = self._vouchers.get(body.number, ("an unknown voucher", 0))
                self._vouchers[body.number] = (voucher, 0)
                if not cents:
                    self._audit.findings.append(f"{what}: the voucher had been paid already, or was never issued")
                return Counter({(voucher, "cash" if asked.sender == CASHIER else seat): cents})
            case requests.HandPay():
                return Counter({(f"hand-pay:{body.seat}", "cash" if body.to == "cash" else seat): body.cents})
            case requests.Tip():
                return Counter({(seat, f"tips:{self._dealers.get(asked.table, '')}"): body.cents})
            case requests.Adjust():
                return Counter({("house", seat) if body.cents > 0 else (seat, "house"): abs(body.cents)})
            case requests.SetLimits():
                return Counter()

    def _compare(self, what: str, due: Counter[tuple[str, str]], transfers: list[_Transfer]) -> None:
        found: Counter[tuple[str, str]] = Counter()
        for transfer in transfers:
            found[transfer.source, transfer.target] += transfer.cents
        for source, target in sorted(due.keys() | found.keys()):
            self._audit.compare(f"{what}, from {source} to {target}", due[source, target], found[source, target])

    def _follow_sitting(self, what: str, asked: _Asked, due: Counter[tuple[str, str]]) -> None:
        """A limit binds until the cash-out, or until all is lost. Money that is brought meanwhile buys no more play."""
        seat = f"seat:{asked.seat}"
        body = asked.body
        staked_cents = sum(stakes[seat] for stakes in self._stakes.values())
        is_new_money = isinstance(body, requests.BuyIn | requests.Redeem)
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

    def _post(self, seq: int, transfer: _Transfer) -> None:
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
