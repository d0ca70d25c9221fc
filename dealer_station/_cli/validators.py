"""Commands for the seats' bill validators: their limits, their cases and their boxes."""

import re
from typing import Annotated, cast

import typer

from _livebank.command_line import plain_errors
from _livebank.settings import wrong
from _livebank.wording import Voice
from protocol import requests
from protocol.replies import BoxCount, DevicesRow
from table_games import SettingsError

from .desk import look, over_or_short, seat_row
from .options import (
    DATA,
    Amount,
    Data,
    Pin,
    Reason,
    Seat,
    Second,
    SecondPin,
    Staff,
    call,
    cents_of,
    second_approval,
    voice_of,
)
from .pay_once import pay_once

commands = typer.Typer()
validator = typer.Typer(no_args_is_help=True, help="Allow a seat to take notes, settle its cases and count its box.")
commands.add_typer(validator, name="validator")


@commands.command()
def devices(data: Data = DATA) -> None:
    """List each seat's validator and printer, with any case for an attendant."""
    with plain_errors():
        view = look(data)
    for row in view.seats:
        if row.devices:
            print(f"seat {row.seat:<5} " + "\n           ".join(_lines(row.devices, Voice(currency=view.currency))))


def _lines(devices: DevicesRow, voice: Voice) -> list[str]:
    limits = f"{voice.money(devices.note_limit_cents)} a note, {voice.money(devices.day_limit_cents)} a day"
    lines = [
        f"validator: {devices.validator_detail or devices.validator}; "
        + (limits if devices.note_limit_cents else "not allowed to take notes"),
        f"printer: {devices.printer_detail or devices.printer}",
    ]
    if intent := devices.intent:
        value = voice.money(intent.cents) if intent.cents else "unknown value"
        lines.append(f"{'ticket' if intent.is_ticket else 'note'} of {value} not settled: {intent.doubt or 'stacking'}")
    if devices.unprinted_serial:
        lines.append(f"ticket {devices.unprinted_serial} not printed")
    if devices.has_box_to_count:
        lines.append("a box waits to be counted")
    return lines


@validator.command()
def allow(
    seat: Seat,
    note_limit: Annotated[str, typer.Option(help="The largest note, such as 100.")],
    day_limit: Annotated[str, typer.Option(help="The most in notes in one gaming day.")],
    staff: Staff,
    pin: Pin,
    data: Data = DATA,
) -> None:
    """As a supervisor, let a seat credit notes up to these limits. Limits of 0 take that away."""
    with plain_errors():
        request = requests.FitValidator(seat, cents_of(note_limit), cents_of(day_limit))
        call(data, request, staff=staff, pin=pin)
    print(f"Seat {seat} {'may' if request.note_limit_cents else 'may no longer'} take notes")


@validator.command()
def settle(
    amount: Amount,
    seat: Seat,
    reason: Reason,
    staff: Staff,
    pin: Pin,
    second: Second = "",
    second_pin: SecondPin = "",
    data: Data = DATA,
) -> None:
    """Rule on a note or ticket that is in doubt. Give what went into the box, which is credited, or 0."""
    with plain_errors():
        cents = cents_of(amount)
        devices = seat_row(data, seat).devices
        if not (intent := devices.intent if devices else None):
            raise SettingsError(f"seat {seat} has no note or ticket to settle; dealer-station events lists any ruling")
        _, reply = pay_once(
            data,
            f"settle {seat} {intent.id} {cents}",
            lambda cents: requests.SettleNote(seat, intent.id, cents, reason),
            lambda: cents,
            requests.Approval(staff, pin),
            second=second_approval(second, second_pin),
        )
    print(f"Seat {seat} has been credited with {voice_of(reply).money(cents)}" if cents else "Nothing was credited")


@validator.command()
def pull_box(seat: Seat, staff: Staff, pin: Pin, data: Data = DATA) -> None:
    """Say that a seat's box has been changed for an empty one."""
    with plain_errors():
        call(data, requests.PullBox(seat), staff=staff, pin=pin)
    print(f"The box of seat {seat} waits to be counted")


@validator.command()
def count_box(
    seat: Seat,
    staff: Staff,
    pin: Pin,
    notes: Annotated[list[str] | None, typer.Argument(help="Each value and how many, such as 20=14 100=3.")] = None,
    tickets: Annotated[int, typer.Option(min=0, max=100_000, help="How many tickets it held.")] = 0,
    data: Data = DATA,
) -> None:
    """Give the count of a pulled box, and compare it with the meters."""
    with plain_errors():
        reply = call(data, requests.CountBox(seat, list(map(_pile, notes or [])), tickets), staff=staff, pin=pin)
    count = cast(BoxCount, reply.answer)
    voice = voice_of(reply)
    print(f"{'':>12}{'Metered':>10}{'Counted':>10}")
    for cents in sorted(count.metered_notes | count.counted_notes):
        print(f"{voice.money(cents):>12}{count.metered_notes.get(cents, 0):>10}{count.counted_notes.get(cents, 0):>10}")
    print(f"{'Tickets':>12}{count.metered_tickets:>10}{count.counted_tickets:>10}")
    print(f"In notes, the box {over_or_short(count.over_cents, voice)}")


def _pile(typed: str) -> tuple[int, int]:
    """An x would leave it open which number is which, so only an equals sign is taken."""
    if not (match := re.fullmatch(r"(.+?)\s*=\s*([0-9]{1,6})", typed.strip())):
        raise wrong("the notes", typed, "write a value, an equals sign and how many, such as 20=14")
    return cents_of(match[1]), int(match[2])
