"""The log of significant events: each record that has a note, with its facts taken apart."""

import re
from collections.abc import Iterator
from datetime import date
from typing import Any

import msgspec

from dealer_station._record.accounts import HOUSE, OF_PLAY, AccountKind, TransferKind
from dealer_station._record.inputs import Input, decode_input
from dealer_station._record.outcomes import BoxCount, DrawerCount, Outcome, Voucher
from dealer_station._record.record import read_outcome
from dealer_station._record.rows import JournalRow
from dealer_station._storage import Archive
from dealer_station._table.conversion import as_working
from dealer_station._table.setup import Day
from table_games import format_money

from .chain import blaming
from .gaming_day import gaming_day

# A record that moves no money is known by its input's tag, unless it has a plainer name here.
_KINDS = {"Heard": "reader", "Started": "start", "CloseDrawer": "drawer-count", "CountBox": "box-count"}


class SignificantEvent(msgspec.Struct, frozen=True):
    """One line of the log. A fact that it does not have is `None`."""

    record: int
    time: str
    table: str
    round: int
    staff: str
    event: str
    kind: str  # that of its transfer, such as "buy-in" or "note"; else its request's, such as "void"; or "refused"
    amount: str | None
    seat: int | None
    second: str | None  # who else approved it
    whose: str | None  # drawer or tips
    voucher: int | None  # its serial
    over_or_short: str | None
    large_cash: str | None  # "in" or "out"
    reason: str | None


def significant_events(archive: Archive, first: date | None, last: date | None = None) -> Iterator[SignificantEvent]:
    """Those of a gaming day, which by default is the latest; or of all from that one to `last`."""
    day: Day = as_working(archive.latest_setup()).day
    first_day = gaming_day(archive, first)
    last_day = gaming_day(archive, last) if last else first_day
    for row in archive.entries(first_day.after, last_day.last, with_note=True):
        with blaming(f"Journal record {row.seq}"):
            event = _event(archive, row, day.local(row.at_ms).isoformat(" ", "seconds"))
        yield event


def _event(archive: Archive, row: JournalRow, time: str) -> SignificantEvent:
    outcome = read_outcome(row)
    given = Input({}) if row.sealed else decode_input(row.input)
    body = given.body if isinstance(given.body, dict) else msgspec.structs.asdict(given.body)
    kind, cents = _kind_and_cents(row.kind, body, outcome)
    moved = [each for each in outcome.transfers if each.kind == kind or each.target.kind is AccountKind.HAND_PAY]
    accounts = [account for each in moved for account in (each.source, each.target)]
    seats = {account.seat for account in accounts} - {0}
    dealer = next((account.dealer for account in accounts if account.kind is AccountKind.TIPS), None)
    answer = outcome.answer
    serial = answer.serial if isinstance(answer, Voucher) else body.get("serial")
    if not serial and (spent := [account for account in accounts if account.kind is AccountKind.VOUCHER]):
        serial = next((issue.journal_seq for issue in archive.issues_of(spent)), None)
    over_cents = _over_cents(outcome)
    return SignificantEvent(
        record=row.seq,
        time=time,
        table=row.table_id,
        round=row.round,
        staff=row.staff,
        event=row.note or "",
        kind=kind,
        amount=None if cents is None else format_money(cents),
        seat=seats.pop() if len(seats) == 1 else body.get("seat") or given.seat or None,
        second=given.second or None,
        whose=(answer.holder if isinstance(answer, DrawerCount) else body.get("holder") or dealer) or None,
        voucher=serial,
        over_or_short=None if over_cents is None else format_money(over_cents),
        large_cash=outcome.large_cash.direction if outcome.large_cash else None,
        reason=outcome.refusal.message if outcome.refusal else body.get("reason"),
    )


def _kind_and_cents(tag: str, body: dict[str, Any], outcome: Outcome) -> tuple[str, int | None]:
    transfers = outcome.transfers
    if outcome.refusal:
        return "refused", None
    if due := [each.cents for each in transfers if each.target.kind is AccountKind.HAND_PAY]:
        return "hand-pay-due", sum(due)
    kind = _KINDS.get(tag) or re.sub("(?<=.)([A-Z])", r"-\1", tag).lower()
    match outcome.answer:
        case DrawerCount() as drawer:
            return kind, drawer.counted_cents
        case BoxCount() as box:
            return kind, sum(cents * count for cents, count in box.counted_notes.items())
    if tag == "OpenDrawer":
        return kind, body["float_cents"]
    if tag == "FillDrawer":
        return "fill" if body["cents"] > 0 else "credit", abs(body["cents"])
    if tag == "CloseDay":
        return kind, sum(each.cents for each in transfers) or None  # the vouchers that were written off
    if not transfers or transfers[0].kind in OF_PLAY:
        return kind, None
    moved = transfers[0]
    is_taken_back = moved.kind is TransferKind.ADJUSTMENT and moved.target == HOUSE
    return moved.kind.value, -moved.cents if is_taken_back else moved.cents


def _over_cents(outcome: Outcome) -> int | None:
    match outcome.answer:
        case DrawerCount() as drawer:
            return drawer.counted_cents - drawer.expected_cents
        case BoxCount() as box:
            return box.over_cents
    return None
