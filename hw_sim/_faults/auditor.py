"""Checks a station's database against what happened outside it.

It imports nothing of the station's. It plays the cards that the dealer drew and the requests that terminals had
acknowledged through the game's rules, and compares each seat's due with the transfers, which it reads in plain SQL.
"""

import sqlite3
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import msgpack

from _livebank.money import MAX_CENTS
from protocol.requests import Decide, PlaceBets
from table_games import Asked, Card, Dealt, Game, Refused, Turned
from table_games._engine import JACKPOT, Round

from .faulty_link import Answered, Sent, Testimony


@dataclass
class Evidence:
    """What happened outside the station. `dealt` has each round's cards, and `kept` how many were drawn early."""

    game: Game[Any]
    dealt: Mapping[int, Sequence[Card]]
    kept: Mapping[int, int]
    testimony: Mapping[int, Iterable[Testimony]] = field(default_factory=dict)  # by seat
    bought_in: Counter[int] = field(default_factory=Counter)
    voided: set[int] = field(default_factory=set)


@dataclass
class Audit:
    """What the auditor found: the sum of all differences in cents, and a line for each finding."""

    cents_lost: int = 0
    findings: list[str] = field(default_factory=list)

    def compare(self, what: str, due_cents: int, found_cents: int) -> None:
        """Note a finding if the two amounts differ."""
        if due_cents != found_cents:
            self.cents_lost += abs(due_cents - found_cents)
            self.findings.append(f"{what}: {due_cents} cents are due, and the ledger has {found_cents}")


@dataclass
class _Requests:
    """What a seat asked for at one moment: the latest that was acknowledged, and later ones never answered."""

    acknowledged: Any = None
    unanswered: list[Any] = field(default_factory=list)

    def in_force(self, recorded: object) -> Any:
        """The request that counts. The station may have taken an unanswered one, so its record decides that."""
        return recorded if recorded in self.unanswered else self.acknowledged


def audit(database: sqlite3.Connection, evidence: Evidence) -> Audit:
    """Compare the database with the evidence, and return the findings."""
    return _Auditor(database, evidence).run()


class _Auditor:
    def __init__(self, database: sqlite3.Connection, evidence: Evidence) -> None:
        self._database = database
        self._evidence = evidence
        self._audit = Audit()
        self._meter_cents = evidence.game.meter.seed_cents if evidence.game.meter else 0
        self._requests: defaultdict[tuple[int, int, str], _Requests] = defaultdict(
            _Requests
        )  # by round, seat and prompt
        for seat, testimony in evidence.testimony.items():
            self._read_testimony(seat, list(testimony))

    def _read_testimony(self, seat: int, testimony: list[Testimony]) -> None:
        accepted = {what.id: what.accepted for what in testimony if isinstance(what, Answered)}
        for sent in (what for what in testimony if isinstance(what, Sent)):
            body: PlaceBets | Decide = sent.body
            prompt, asked = (body.prompt, body.action) if isinstance(body, Decide) else ("bets", body.bets)
            sent_by_seat = self._requests[body.round, seat, prompt]
            if sent.id not in accepted:
                sent_by_seat.unanswered.append(asked)
            elif accepted[sent.id] and sent_by_seat.acknowledged and prompt != "bets":
                self._audit.findings.append(
                    f"round {body.round}, seat {seat}: a decision was acknowledged and forgotten"
                )
            elif accepted[sent.id]:
                sent_by_seat.acknowledged = asked
                # A terminal killed with a bet on its way may have that bet land after its successor's.
                if prompt != "bets":
                    sent_by_seat.unanswered = []

    def run(self) -> Audit:
        moved: Counter[tuple[int, str]] = Counter()
        totals: Counter[str] = Counter()
        for round_, source, target, cents in self._database.execute(
            "SELECT round, source, target, cents FROM transfers"
        ):
            moved[round_, source] -= cents
            moved[round_, target] += cents
            totals[source] -= cents
            totals[target] += cents
        shown: defaultdict[int, list[Card]] = defaultdict(list)
        for round_, outcome in self._database.execute("SELECT round, outcome FROM journal ORDER BY seq"):
            events = msgpack.unpackb(outcome, strict_map_key=False).get("events", ())
            shown[round_] += [event["card"] for event in events if "card" in event]
        seats = list(self._evidence.testimony)
        evidence = self._evidence
        for number in sorted({round_ for round_, _ in moved if round_} | {key[0] for key in self._requests}):
            due = {} if number in evidence.voided else self._replay(number, shown[number])
            for seat in seats:
                self._audit.compare(f"round {number}, seat {seat}", due.get(seat, 0), moved[number, f"seat:{seat}"])
        for seat in seats:
            self._audit.compare(f"seat {seat}'s buy-ins", evidence.bought_in[seat], moved[0, f"seat:{seat}"])
        self._check_accounts(totals)
        return self._audit

    def _check_accounts(self, totals: Counter[str]) -> None:
        stored = Counter(dict(self._database.execute("SELECT account, cents FROM balances")))
        for account in totals.keys() | stored.keys():
            self._audit.compare(f"the stored balance of {account}", totals[account], stored[account])
            if account.startswith(("escrow", "meter")):
                due_cents = self._meter_cents if account.startswith("meter") else 0
                self._audit.compare(account, due_cents, totals[account])
        for (seat,) in self._database.execute("SELECT seat FROM clients WHERE mismatches"):
            self._audit.findings.append(f"seat {seat}'s terminal disagreed with the station")

    def _replay(self, number: int, shown: list[Card]) -> dict[int, int]:
        """Play a round by the rules from the evidence, and return each seat's net cents."""
        game = self._evidence.game
        findings = self._audit.findings
        rows = self._database.execute("SELECT detail FROM seat_rounds WHERE round = ?", (number,))
        recorded = {seat: (bets, actions) for seat, bets, actions, _ in (msgpack.unpackb(row[0]) for row in rows)}
        bets = {}
        for seat in self._evidence.testimony:
            on_record = recorded.get(seat, (None, []))[0]
            if in_force := self._requests[number, seat, "bets"].in_force(on_record):
                bets[seat] = in_force
            if in_force != on_record:
                findings.append(f"round {number}, seat {seat}: {in_force} was acknowledged, and {on_record} recorded")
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
            findings.append(
                f"round {number}: the dealer drew {self._evidence.dealt.get(number)}; the record has {shown}"
            )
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
                    self._audit.findings.append(f"round {number}, seat {seat}: {action} was acknowledged out of turn")
        round_.close_prompt()
