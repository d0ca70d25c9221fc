"""Checks a station's database against what happened outside it.

It imports nothing of the station's. It plays the cards that the dealer drew and the requests that terminals had
acknowledged through the game's rules, and compares each seat's due with the transfers, which `stored` reads.
`cash_audit` checks the money that moves outside play, `paper_audit` the notes and tickets, `clock_audit` the dates, and
`window_audit` the time to decide.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from _livebank.money import MAX_CENTS
from protocol.requests import Decide
from table_games import Asked, Card, Dealt, Refused, Turned
from table_games._engine import JACKPOT, Round

from .cash_audit import CashAuditor
from .clock_audit import BelievedTime, check_dates
from .evidence import CASHIER, Audit, Evidence
from .paper_audit import PaperAuditor
from .stored import Database, Stored, read_stored
from .testimony import Answered, Play, Sent, Testimony
from .window_audit import check_windows


@dataclass
class _Requests:
    """What a seat asked for at one moment: the latest that was acknowledged, and later ones never answered."""

    acknowledged: Any = None
    unanswered: list[Any] = field(default_factory=list)

    def in_force(self, recorded: object) -> Any:
        """The request that counts. The station may have taken an unanswered one, so its record decides that."""
        return recorded if recorded in self.unanswered else self.acknowledged


def audit(database: Database, evidence: Evidence) -> Audit:
    """Compare the database with the evidence, and return the findings."""
    stored = read_stored(database)
    found = Audit()
    meters: Counter[str] = Counter()
    for table in evidence.tables:
        meters[f"meter:{table}"] = _TableAuditor(stored, evidence, table, found).run()
        check_windows(stored, evidence, table, found)
    believed = BelievedTime(evidence.clock_readings)
    CashAuditor(evidence.testimony, evidence.sign_ins, believed, found).run(stored, evidence.tables)
    PaperAuditor(stored, evidence, found).run()
    check_dates(stored, believed, found)
    _check_accounts(stored, meters, found)
    return found


def _check_accounts(stored: Stored, meters: Counter[str], found: Audit) -> None:
    totals: Counter[str] = Counter()
    for transfer in stored.transfers:
        totals[transfer.source] -= transfer.cents
        totals[transfer.target] += transfer.cents
    for account in sorted(totals.keys() | stored.balances.keys()):
        found.compare(f"the stored balance of {account}", totals[account], stored.balances.get(account, 0))
        if account.startswith(("escrow", "meter")):
            found.compare(account, meters[account], totals[account])
    for seat in stored.seats_that_disagreed:
        found.findings.append(f"seat {seat}'s terminal disagreed with the station")


class _TableAuditor:
    def __init__(self, stored: Stored, evidence: Evidence, table: str, found: Audit) -> None:
        self._stored = stored
        self._table = table
        self._evidence = evidence.tables[table]
        self._hand_pay_above_cents = evidence.hand_pay_above_cents
        self._seats = [seat for seat in evidence.testimony if seat != CASHIER]
        self._audit = found
        # A table's meter is seeded by the first game that has one, and outlasts a change of game.
        self._meter_cents = next((game.meter.seed_cents for game in self._evidence.games.values() if game.meter), 0)
        # By round, seat and prompt.
        self._requests: defaultdict[tuple[int, int, str], _Requests] = defaultdict(_Requests)
        for seat in self._seats:
            self._read_testimony(seat, evidence.testimony[seat])

    def _note(self, number: int, finding: str) -> None:
        self._audit.findings.append(f"table {self._table}, round {number}: {finding}")

    def _read_testimony(self, seat: int, testimony: Sequence[Testimony]) -> None:
        accepted = {what.id: what.accepted for what in testimony if isinstance(what, Answered)}
        for sent in {what.id: what for what in testimony if isinstance(what, Sent)}.values():
            body = sent.body
            if sent.table != self._table or not isinstance(body, Play):
                continue
            prompt, asked = (body.prompt, body.action) if isinstance(body, Decide) else ("bets", body.bets)
            sent_by_seat = self._requests[body.round, seat, prompt]
            if sent.id not in accepted:
                sent_by_seat.unanswered.append(asked)
            elif accepted[sent.id] and sent_by_seat.acknowledged and prompt != "bets":
                self._note(body.round, f"seat {seat}'s decision was acknowledged and forgotten")
            elif accepted[sent.id]:
                sent_by_seat.acknowledged = asked
                # A terminal killed with a bet on its way may have that bet land after its successor's.
                if prompt != "bets":
                    sent_by_seat.unanswered = []

    def run(self) -> int:
        """Check each round of the table, and return what its meter should hold."""
        moved: Counter[tuple[int, str]] = Counter()
        for transfer in self._stored.transfers:
            if transfer.table == self._table and transfer.kind != "adjustment":
                moved[transfer.round, transfer.source] -= transfer.cents
                moved[transfer.round, transfer.target] += transfer.cents
        shown: defaultdict[int, list[Card]] = defaultdict(list)
        for entry in self._stored.journal:
            if entry.table == self._table:
                shown[entry.round] += [event["card"] for event in entry.outcome.get("events", ()) if "card" in event]
        for number in sorted({round_ for round_, _ in moved if round_} | {key[0] for key in self._requests}):
            due = {} if number in self._evidence.voided else self._replay(number, shown[number])
            for seat in self._seats:
                net_cents = due.get(seat, 0)
                is_hand_pay = self._hand_pay_above_cents is not None and net_cents > self._hand_pay_above_cents
                what = f"table {self._table}, round {number}, seat {seat}"
                self._audit.compare(what, 0 if is_hand_pay else net_cents, moved[number, f"seat:{seat}"])
                hand_pay_cents = moved[number, f"hand-pay:{seat}"]
                self._audit.compare(f"{what}'s hand pay", net_cents if is_hand_pay else 0, hand_pay_cents)
        return self._meter_cents

    def _replay(self, number: int, shown: list[Card]) -> dict[int, int]:
        """Play a round by the rules from the evidence, and return each seat's net cents."""
        game = self._evidence.game_in(number)
        recorded = self._stored.played.get((self._table, number), {})
        bets = {}
        for seat in self._seats:
            on_record = recorded[seat].bets if seat in recorded else None
            if in_force := self._requests[number, seat, "bets"].in_force(on_record):
                bets[seat] = in_force
                try:
                    game.check_bets(in_force)
                except Refused as refused:
                    self._note(number, f"seat {seat}'s {in_force} was taken: {refused.message}")
            if in_force != on_record:
                self._note(number, f"seat {seat}'s {in_force} was acknowledged, and {on_record} recorded")
        if not bets:
            return {}
        if game.meter:
            self._meter_cents += game.meter.gain_cents * sum(game.meter.wager in wagers for wagers in bets.values())
        round_ = Round(game, bets, self._meter_cents)
        cards = list(self._evidence.dealt.get(number, ()))
        while round_.step and (cards or isinstance(round_.step, Asked)):
            if isinstance(round_.step, Asked):
                self._answer(number, round_, {seat: actions for seat, (_, actions) in recorded.items()})
            else:
                round_.deal(cards.pop(0), b"")
        faces = [event.card for event in round_.felt.events if isinstance(event, Dealt | Turned) and event.card]
        if round_.step or faces != shown or len(cards) > self._evidence.kept.get(number, 0):
            self._note(number, f"the dealer drew {self._evidence.dealt.get(number)}; the record has {shown}")
        self._meter_cents -= sum(r.from_meter_cents for seat in round_.seats.values() for r in seat.results)
        if game.meter and round_.claims[JACKPOT]:
            self._meter_cents += game.meter.seed_cents
        return {seat: played.net_cents for seat, played in round_.seats.items()}

    def _answer(self, number: int, round_: Round, recorded: Mapping[int, list[str]]) -> None:
        prompt = f"0.{len(round_.felt.events)}"
        for seat in sorted(round_.deciding):
            still_to_play = recorded.get(seat, [])[len(round_.seats[seat].actions) :]
            on_record = still_to_play[0] if still_to_play else ""
            if action := self._requests[number, seat, prompt].in_force(on_record):
                try:
                    round_.decide(seat, action, MAX_CENTS)
                except Refused:
                    self._note(number, f"seat {seat}'s {action} was acknowledged out of turn")
        round_.close_prompt()
