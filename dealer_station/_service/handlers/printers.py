"""What a seat says of its devices, and the ticket that its printer owes.

The voucher is issued before its ticket is printed, so no fault of a printer can lose the money or pay it twice.
"""

from _livebank.wording import say
from dealer_station._record.rows import PrinterRow, RegisterRow, ValidatorRow
from protocol import requests
from table_games import Reason, Refused

from .kinds import SEAT, Context, Decision, Handlers

handlers = Handlers()

FETCH_MS = 120_000
_IN_WORDS = {"none": "there is none", "ready": "ready", "warning": "needs attention", "fault": "has stopped"}


def owing_ticket(context: Context, seat: int, serial: int, *, is_duplicate: bool) -> PrinterRow:
    """The row by which a seat's printer is to print a voucher. Raises `Refused` if that would displace another."""
    printer = context.state.cage.printer(seat)
    if printer.serial not in (0, serial) and not printer.has_failed:
        raise Refused(Reason.NOT_NOW, say("The last ticket has not been printed yet"))
    return PrinterRow(seat, printer.condition, printer.detail, serial, context.now_ms + FETCH_MS, is_duplicate)


def no_longer_owing(context: Context, serial: int) -> list[PrinterRow]:
    """The row of any printer that owes this voucher, without it."""
    printers = context.state.cage.printers.values()
    return [PrinterRow(row.seat, row.condition, row.detail) for row in printers if row.serial == serial]


def calling_attendant(context: Context) -> RegisterRow:
    return context.state.sittings[context.sender.seat]._replace(calling=True)


@handlers.command(requests.TicketPrinted, SEAT)
def ticket_printed(context: Context, request: requests.TicketPrinted) -> Decision:
    printer = context.state.cage.printer(context.sender.seat)
    if not request.serial or printer.serial != request.serial:
        return Decision()  # a supervisor has seen to it meanwhile
    if not request.failure:
        return Decision(f"Ticket {request.serial} printed", rows=no_longer_owing(context, request.serial))
    failed = printer._replace(fetch_until_ms=0, has_failed=True)
    return Decision(
        f"Ticket {request.serial} not printed: {request.failure}", rows=[failed, calling_attendant(context)]
    )


def _changed_rows(context: Context, request: requests.DeviceStates) -> dict[str, ValidatorRow | PrinterRow]:
    """By the device's name."""
    validator = context.state.cage.validator(context.sender.seat)
    printer = context.state.cage.printer(context.sender.seat)
    rows: dict[str, ValidatorRow | PrinterRow] = {
        "Validator": validator._replace(condition=request.validator, detail=request.validator_detail),
        "Printer": printer._replace(condition=request.printer, detail=request.printer_detail),
    }
    return {name: row for name, row in rows.items() if row not in (validator, printer)}


@handlers.command(requests.DeviceStates, SEAT)
def device_states(context: Context, request: requests.DeviceStates) -> Decision:
    changed = _changed_rows(context, request)
    notes = [f"{name}: {row.detail or _IN_WORDS[row.condition]}" for name, row in changed.items()]
    rows: list[RegisterRow] = list(changed.values())
    if any(row.condition == "fault" for row in changed.values()):
        rows.append(calling_attendant(context))
    return Decision(". ".join(notes), rows=rows)
