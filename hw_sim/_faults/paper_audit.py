"""The auditor's check of the paper: each validator's box against the ledger, and each printed ticket against a voucher.

A voucher's serial is the number of the record that issued it, so that record's transfer names its account.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from hw_sim._devices.paper import Banknote, Paper, PaperTicket
from protocol import requests
from protocol.replies import BoxCount, DrawerCount

from .evidence import Audit, Evidence
from .stored import Entry, Stored, Transfer
from .testimony import Answered, Sent, vouchers_told

_FROM_A_VALIDATOR = ("NoteStacked", "SettleNote")


class PaperAuditor:
    """Checks the boxes, the counts and the printed tickets. `run` adds what it finds to `audit`."""

    def __init__(self, stored: Stored, evidence: Evidence, audit: Audit) -> None:
        self._stored = stored
        self._evidence = evidence
        self._audit = audit
        told = [(sender, what) for sender, log in evidence.testimony.items() for what in log]
        self._sent = {what.id: (sender, what.body) for sender, what in told if isinstance(what, Sent)}
        self._counts = [what.count for _, what in told if isinstance(what, Answered)]
        self._serials = {voucher.number: voucher.serial for voucher in vouchers_told(evidence.testimony)}
        self._issued = {
            entry.seq: transfer
            for entry in stored.journal
            for transfer in entry.transfers
            if transfer.target.startswith("voucher:")
        }

    def run(self) -> None:
        self._check_boxes()
        self._check_counts()
        carried_out = [
            (entry, *self._sent[entry.request_id])
            for entry in self._stored.journal
            if entry.request_id in self._sent and "refusal" not in entry.outcome
        ]
        for seat, tickets in self._evidence.printed.items():
            self._check_printer(seat, tickets, carried_out)

    def _check_boxes(self) -> None:
        credited: defaultdict[str, list[Transfer]] = defaultdict(list)  # by seat, since its box was last pulled
        for entry in self._stored.journal:
            for transfer in entry.transfers:
                if transfer.kind == "note" or entry.kind in _FROM_A_VALIDATOR:
                    credited[transfer.target].append(transfer)
            if entry.request_id in self._evidence.boxes:
                seat = f"seat:{getattr(self._sent[entry.request_id][1], 'seat', 0)}"
                what = f"the box of {seat} that record {entry.seq} pulled"
                self._check_box(what, self._evidence.boxes[entry.request_id], credited.pop(seat, []))
        for seat, transfers in credited.items():
            self._check_box(f"{seat} after its last box", [], transfers)

    def _check_box(self, what: str, papers: Sequence[Paper], transfers: Sequence[Transfer]) -> None:
        """Compare a box with what was credited: notes by denomination, and tickets by voucher."""
        held: Counter[str] = Counter()
        for paper in papers:
            if isinstance(paper, Banknote):
                self._audit.paper["notes"] += 1
                held[f"notes of {paper.cents} cents"] += paper.cents
            elif issued := self._issued.get(self._serials.get(paper.number, 0)):
                self._audit.paper["tickets"] += 1
                held[issued.target] += issued.cents
            else:
                self._audit.findings.append(f"{what} holds a ticket that is no voucher")
        credited: Counter[str] = Counter()
        for each in transfers:
            credited[f"notes of {each.cents} cents" if each.source == "cash" else each.source] += each.cents
        for kind in sorted(held.keys() | credited.keys()):
            self._audit.compare(f"{what}, in {kind}", held[kind], credited[kind])

    def _check_counts(self) -> None:
        """The desk counts what is really there, so nothing may be over or short."""
        for count in self._counts:
            if isinstance(count, DrawerCount):
                self._audit.compare(f"the drawer of {count.holder}", count.counted_cents, count.expected_cents)
            elif isinstance(count, BoxCount):
                counted = (count.counted_notes, count.counted_tickets)
                if (metered := (count.metered_notes, count.metered_tickets)) != counted:
                    self._audit.findings.append(f"a box of seat {count.seat} held {counted}, and metered {metered}")

    def _check_printer(
        self, seat: int, tickets: Sequence[PaperTicket], carried_out: Sequence[tuple[Entry, int, object]]
    ) -> None:
        cashed_out = set()
        failed = set()
        reprints: Counter[int] = Counter()
        for entry, sender, body in carried_out:
            if isinstance(body, requests.CashOut) and sender == seat:
                cashed_out.add(entry.seq)
            elif isinstance(body, requests.TicketPrinted) and sender == seat and body.failure:
                failed.add(body.serial)
            elif isinstance(body, requests.Reprint) and body.seat == seat:
                reprints[body.serial] += 1
        printed = self._tickets_by_serial(seat, tickets)
        for serial, copies in printed.items():
            duplicates = sum(ticket.is_duplicate for ticket in copies)
            if len(copies) - duplicates > (serial in cashed_out) or duplicates > reprints[serial]:
                self._audit.findings.append(f"seat {seat} printed voucher {serial} more often than was asked")
        for serial in sorted(cashed_out - printed.keys() - failed - reprints.keys()):
            self._audit.findings.append(f"seat {seat} never printed voucher {serial}, and no attendant was told")

    def _tickets_by_serial(self, seat: int, tickets: Sequence[PaperTicket]) -> Mapping[int, list[PaperTicket]]:
        found: dict[int, list[PaperTicket]] = {}
        for ticket in (ticket for ticket in tickets if ticket.number):
            serial = self._serials.get(ticket.number, 0)
            if not (issued := self._issued.get(serial)):
                self._audit.findings.append(f"seat {seat} printed a ticket that is no voucher")
                continue
            self._audit.paper["printed_tickets"] += 1
            found.setdefault(serial, []).append(ticket)
            figures = f"${issued.cents // 100:,}.{issued.cents % 100:02}"
            if figures not in ticket.lines:
                self._audit.findings.append(f"seat {seat}'s ticket for voucher {serial} does not say {figures}")
        return found
