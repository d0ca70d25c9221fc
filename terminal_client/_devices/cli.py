"""`cash-device`: look at a bill validator or a ticket printer with no station running."""

import time
from collections.abc import Iterator, Mapping
from contextlib import closing
from datetime import datetime
from typing import Annotated

import typer

from _livebank.command_line import new_app, plain_errors
from _livebank.money import format_money
from _livebank.settings import one_of

from .countries import currencies_by_country
from .id003 import Command, Denomination, State, Status
from .port import printer_port, validator_port
from .printer_host import PRINTER_LANGUAGES, JobEnd, Outcome, PrinterHost
from .ticket import Ticket
from .validator_host import SILENT_AFTER_SECONDS, Orders, ValidatorHost

app = new_app("Watch a bill validator, or watch or test a ticket printer, with no station.")

_TICK_SECONDS = 0.05
_HOLDING_A_NOTE = (State.VEND_VALID, State.POWER_UP_WITH_NOTE_IN_ACCEPTOR, State.POWER_UP_WITH_NOTE_IN_STACKER)

Seconds = Annotated[float | None, typer.Option(min=0, help="Stop after this long, and not at Ctrl-C.")]
PrinterPort = Annotated[str, typer.Argument(help="A serial device, or socket://HOST:PORT.")]
Protocol = Annotated[str, typer.Option(help="tcl or escpos.")]
Baud = Annotated[int | None, typer.Option(min=300, max=4_000_000, help="The protocol's usual rate, if not given.")]


@app.command()
def watch_validator(
    port: Annotated[str, typer.Argument(help="A serial device.")],
    country: Annotated[list[str] | None, typer.Option(help="A country code's currency, such as 2A=GBP.")] = None,
    reset: Annotated[bool, typer.Option("--reset", help="Reset it even if it may hold a player's note.")] = False,
    seconds: Seconds = None,
) -> None:
    """Print a JCM ID-003 validator's notes, and each change of its status. Every note and ticket is given back.

    Exits 1 if it never answered.
    """
    with plain_errors():
        currencies = currencies_by_country(country or (), "--country")
        began_at = time.monotonic()
        host = ValidatorHost(began_at)
        table_changes = _Changes()
        changes = _Changes()
        has_answered = False
        with closing(validator_port(port)) as line:
            try:
                for now in _ticks(seconds):
                    for status in host.receive(line.read(), now):
                        has_answered = True
                        changes.print(_described(status, host.notes or {}, currencies))
                    if host.notes is not None:
                        table_changes.print(_table(host.notes, currencies))
                    if not host.status and now - began_at > SILENT_AFTER_SECONDS:
                        changes.print(line.trouble or "no answer; check the cable, the power, and that it is ID-003")
                    # A reset would wipe out what the seat's terminal needs to credit a note that was on its way.
                    is_empty = bool(host.status and host.status.state == State.POWER_UP)
                    orders = Orders(accept=True, may_reset=reset or is_empty, answer=Command.RETURN)
                    line.write(host.next_bytes(orders, now))
            finally:
                line.write(host.parting_bytes())
    if not has_answered:
        raise typer.Exit(1)


@app.command()
def watch_printer(port: PrinterPort, protocol: Protocol = "tcl", baud: Baud = None, seconds: Seconds = None) -> None:
    """Print each change of a ticket printer's status. Exits 1 if it never answered."""
    with plain_errors():
        language = PRINTER_LANGUAGES[one_of(protocol, PRINTER_LANGUAGES, "--protocol")]()
        host = PrinterHost(language)
        changes = _Changes()
        has_answered = False
        with closing(printer_port(port, baud or language.baud)) as line:
            for now in _ticks(seconds):
                host.receive(line.read(), now)
                has_answered |= host.status is not None
                changes.print(line.trouble or host.fault or host.warning or ("ready" if host.status else ""))
                line.write(host.next_bytes(now))
    if not has_answered:
        raise typer.Exit(1)


@app.command()
def test_printer(port: PrinterPort, protocol: Protocol = "tcl", baud: Baud = None) -> None:
    """Print one ticket that is worth nothing, and say what became of it. Exits 1 unless all went well."""
    with plain_errors():
        language = PRINTER_LANGUAGES[one_of(protocol, PRINTER_LANGUAGES, "--protocol")]()
        host = PrinterHost(language)
        host.start(_test_ticket(), time.monotonic())
        end: JobEnd | None = None
        with closing(printer_port(port, baud or language.baud)) as line:
            for now in _ticks(None):
                if end := host.receive(line.read(), now):
                    print(": ".join(filter(None, (end.outcome.value, line.trouble or end.detail))))
                    break
                line.write(host.next_bytes(now))
    if end != JobEnd(Outcome.PRINTED):
        raise typer.Exit(1)
    print("Feed it to `cash-device watch-validator`, which should read a ticket that ends in 0000.")


class _Changes:
    """Prints a line with the time of day, unless it is the same as the last."""

    def __init__(self) -> None:
        self._last = ""

    def print(self, text: str) -> None:
        if text and text != self._last:
            self._last = text
            print(f"{datetime.now():%H:%M:%S}  {text}", flush=True)


def _ticks(seconds: float | None) -> Iterator[float]:
    began_at = time.monotonic()
    while seconds is None or time.monotonic() - began_at < seconds:
        time.sleep(_TICK_SECONDS)
        yield time.monotonic()


def _value(note: Denomination, currencies: Mapping[int, str]) -> str:
    return f"{format_money(note.cents)} {currencies.get(note.country, f'of country {note.country:02X}')}"


def _table(notes: Mapping[int, Denomination], currencies: Mapping[int, str]) -> str:
    if not notes:
        return "it gives no currency table, so it is left inhibited"
    values = ", ".join(_value(note, currencies) for note in notes.values())
    unknown = sorted({note.country for note in notes.values()} - currencies.keys())
    return f"notes: {values}" + "".join(f"; name the currency with --country {code:02X}=CODE" for code in unknown)


def _described(status: Status, notes: Mapping[int, Denomination], currencies: Mapping[int, str]) -> str:
    if status.ticket_number is not None:
        ending = "".join(filter(str.isalnum, status.ticket_number[-4:]))
        return f"escrow: a ticket of {len(status.ticket_number)} digits that ends in {ending}"
    if status.state == State.ESCROW and status.data and status.data[0] in notes:
        return f"escrow: {_value(notes[status.data[0]], currencies)}"
    if status.state in _HOLDING_A_NOTE:
        return f"{status}: it may hold a player's note. Start the seat's terminal to settle that, or use --reset"
    return str(status)


def _test_ticket() -> Ticket:
    now = datetime.now()
    return Ticket(
        number="0" * 18,
        serial=0,
        cents=0,
        currency="USD",
        date=f"{now:%Y-%m-%d}",
        time=f"{now:%H:%M:%S}",
        expiry="VOID",
        venue="TEST TICKET - NO VALUE",
        machine="Test",
    )
