"""Vouchers: their terms, and the requests that redeem, reprint and cancel them."""

from datetime import timedelta

from msgspec.structs import replace

from _livebank.wording import say
from dealer_station._record.accounts import CASH, Account, TransferKind
from dealer_station._record.outcomes import Paid, Transfer, Voucher
from protocol import requests
from protocol._server import digits_of
from protocol.replies import VoucherValue
from table_games import Reason, Refused

from .kinds import CASHIER, OPERATOR, SEAT, SUPERVISOR, Context, Decision, Handlers
from .printers import no_longer_owing, owing_ticket
from .seat_money import into_seat, require_reason, require_room

handlers = Handlers()

_ISSUES = (TransferKind.VOUCHER, TransferKind.ABANDONED, TransferKind.REPLACEMENT)


def new_voucher(context: Context, cents: int) -> Voucher:
    """The voucher that the record in hand would issue. It keeps its date of expiry, whatever is set later."""
    now = context.day.local(context.now_ms)
    days = context.cage.voucher_days
    expires = (now.date() + timedelta(days=days)).isoformat() if days else ""
    return Voucher(context.state.seq + 1, cents, now.isoformat(" ", "seconds"), expires)


def voucher_account(context: Context, voucher: Voucher) -> Account:
    return Account.of_voucher(context.seal.voucher_number(voucher.serial, voucher.issued), voucher.expires)


def redeemable(context: Context, number: str) -> Account:
    """The account of the voucher with this number, as it was scanned or typed. Raises `Refused` unless it is good.

    Terminals know these refusals by their very words, in order to translate them.
    """
    account = context.state.ledger.voucher(digits_of(number))
    if not context.state.ledger.balance(account):
        if context.cage.voucher_days:
            raise Refused(Reason.UNKNOWN, "That voucher has been redeemed or has expired, or its number is wrong")
        raise Refused(Reason.UNKNOWN, "That voucher has been redeemed, or its number is wrong")
    _require_good(context, account)
    return account


def _require_good(context: Context, account: Account) -> None:
    if account.expires and account.expires < context.calendar_date:
        raise Refused(Reason.LATE, f"That voucher expired on {account.expires}")
    if seat := context.state.cage.vouchers_in_validators().get(account):
        raise Refused(Reason.NOT_NOW, f"That voucher is in the validator of seat {seat}")


@handlers.query(requests.LookAtVoucher, OPERATOR)
def look_at_voucher(context: Context, request: requests.LookAtVoucher) -> VoucherValue:
    account = _good_by_serial(context, request.serial) if request.serial else redeemable(context, request.number)
    return VoucherValue(context.state.ledger.balance(account), account.expires)


def _good_by_serial(context: Context, serial: int) -> Account:
    """The account of a voucher that would pay. Any console may ask, so unlike `open_voucher` this opens no pack."""
    for issue in context.journal.store.transfers(serial - 1, serial, kinds=_ISSUES):
        if context.state.ledger.balance(account := Account(issue.target)):
            _require_good(context, account)
            return account
    raise Refused(Reason.UNKNOWN, f"No open voucher has the serial {serial}")


@handlers.command(requests.Redeem, (*SEAT, *OPERATOR), CASHIER)
def redeem(context: Context, request: requests.Redeem) -> Decision:
    """The voucher's whole account is emptied, so it cannot be redeemed twice."""
    voucher = redeemable(context, request.number)
    cents = context.state.ledger.balance(voucher)
    note = f"Voucher of {context.voice.money(cents)} redeemed for"
    if seat := context.sender.seat:
        require_room(context, seat, cents)
        transfer = Transfer(TransferKind.VOUCHER_IN, voucher, Account.of_seat(seat), cents)
        return into_seat(context, transfer, f"{note} credit")
    return Decision(f"{note} cash", Paid(cents), [Transfer(TransferKind.VOUCHER_PAID, voucher, CASH, cents)])


def open_voucher(context: Context, serial: int) -> Voucher:
    """Raises `Refused` unless a voucher with that serial still holds its money."""
    issuing = context.past_record(serial)
    voucher = issuing.outcome.answer if issuing else None
    if not isinstance(voucher, Voucher) or not context.state.ledger.balance(voucher_account(context, voucher)):
        raise Refused(Reason.UNKNOWN, f"No open voucher has the serial {serial}")
    return voucher


@handlers.command(requests.Reprint, OPERATOR, SUPERVISOR)
def reprint(context: Context, request: requests.Reprint) -> Decision:
    voucher = open_voucher(context, request.serial)
    rows = no_longer_owing(context, voucher.serial)
    if not request.seat:
        return Decision(f"Voucher {request.serial} shown again", voucher, rows=rows)
    if context.state.cage.printer(request.seat).condition not in ("ready", "warning"):
        raise Refused(Reason.NOT_NOW, f"Seat {request.seat} has no printer that is ready")
    rows = [row for row in rows if row.seat != request.seat]
    rows.append(owing_ticket(context, request.seat, voucher.serial, is_duplicate=True))
    return Decision(f"Voucher {request.serial} printed again at seat {request.seat}", voucher, rows=rows)


@handlers.command(requests.CancelVoucher, OPERATOR, SUPERVISOR)
def cancel_voucher(context: Context, request: requests.CancelVoucher) -> Decision:
    require_reason("A cancellation", request.reason)
    lost = open_voucher(context, request.serial)
    account = voucher_account(context, lost)
    _require_good(context, account)
    new = replace(new_voucher(context, lost.cents), expires=lost.expires)
    transfer = Transfer(TransferKind.REPLACEMENT, account, voucher_account(context, new), lost.cents)
    amount = context.voice.money(lost.cents)
    note = f"Voucher {lost.serial} of {amount} cancelled, and replaced by voucher {new.serial}: {request.reason}"
    return Decision(note, new, [transfer], no_longer_owing(context, lost.serial))


@handlers.command(requests.FetchTicket, SEAT)
def fetch_ticket(context: Context, request: requests.FetchTicket) -> Decision:
    """Once only, and soon, or a terminal that came back later could print it for the next player."""
    printer = context.state.cage.printer(context.sender.seat)
    if not request.serial or printer.serial != request.serial or printer.fetch_until_ms <= context.now_ms:
        raise Refused(Reason.LATE, say("An attendant must print that ticket"))
    return Decision("", open_voucher(context, request.serial), rows=[printer._replace(fetch_until_ms=0)])
