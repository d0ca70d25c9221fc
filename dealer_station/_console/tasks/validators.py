"""Tasks for the seats' bill validators: their limits, their cases and their boxes."""

from _livebank.wording import Voice
from dealer_station._console.desk import Desk, NotNow
from dealer_station._console.forms import AmountField, Form, PilesField, Review
from protocol import requests
from protocol.replies import BoxCount, Intent, SeatRow

from .cage import verdict
from .money import read_back
from .steps import reason

_NOTE_LIMITS = (0, 20_00, 50_00, 100_00, 200_00, 500_00)
_DAY_LIMITS = (0, 1000_00, 2000_00, 5000_00, 10_000_00, 20_000_00)
_NOTE_VALUES = [digit * 10**power for power in range(2, 7) for digit in (1, 2, 5)]
_USUAL_LARGEST_NOTE_CENTS = 100_00


def open_intent(row: SeatRow) -> Intent | None:
    """The note or ticket at this seat whose fate the station has not been told."""
    return row.devices.intent if row.devices else None


def has_box_to_count(row: SeatRow) -> bool:
    """Whether a box has been pulled from this seat, and not yet counted."""
    return bool(row.devices and row.devices.has_box_to_count)


def case_words(intent: Intent, voice: Voice) -> str:
    """What is in doubt, and the evidence."""
    value = voice.money(intent.cents) if intent.cents else "unknown value"
    evidence = intent.doubt or "The terminal has not yet said whether it was stacked."
    return f"{'Ticket' if intent.is_ticket else 'Note'} of {value}. {evidence}"


def allow(desk: Desk) -> Form:
    """A supervisor lets a seat take notes, up to limits."""
    form = desk.form(
        "Give a seat a validator",
        "Set the limits",
        lambda sent, _: f"Seat {sent.seat} {'may' if sent.note_limit_cents else 'may no longer'} take notes",
        "The seat can then credit notes, up to these limits. Limits of 0 take that away.",
    )
    seat = desk.seat(form)
    note = form.add(AmountField("Largest note", "Enter the largest note", desk.voice, _NOTE_LIMITS, may_be_zero=True))
    day = form.add(
        AmountField("Most in a day", "Enter the most in a gaming day", desk.voice, _DAY_LIMITS, may_be_zero=True)
    )
    form.signed_by("supervisor")
    form.build = lambda: requests.FitValidator(seat().seat, note.value(), day.value())
    form.review = lambda body: Review(f"Seat {body.seat}", rows=[(field.label, field.shown()) for field in (note, day)])
    return form


def settle(desk: Desk) -> Form:
    """An attendant rules on the chosen seat's note or ticket, with the evidence beside the form."""
    row = desk.feed.seat(desk.chosen_seat or 0)
    if not row or not (intent := open_intent(row)):
        raise NotNow("No note or ticket is in doubt")

    def done(sent: requests.SettleNote, _: object) -> str:
        return (
            f"Seat {sent.seat} is credited with {desk.voice.money(sent.cents)}"
            if sent.cents
            else "Nothing was credited"
        )

    form = desk.form(f"Settle a case: seat {row.seat}", "Settle", done, case_words(intent, desk.voice))
    common = (intent.cents, 0) if intent.cents else (0,)
    found = form.add(
        AmountField("In the box", "Enter what went into the box, or 0", desk.voice, common, may_be_zero=True)
    )
    why = reason(form, "Found on top in the box", "Not in the box", "Jammed, and handed back", "Seen on camera")
    form.signed_by("cashier", "supervisor")
    form.build = lambda: requests.SettleNote(row.seat, intent.id, found.value(), why())
    form.review = lambda body: read_back(
        desk, f"Seat {body.seat} is credited", body.cents, [("Reason", body.reason), ("Ruled by", form.signer)]
    )
    return form


def pull_box(desk: Desk) -> Form:
    """A cashier says that a validator's box has been changed for an empty one."""
    desk.require_seat(lambda row: row.devices, "No seat has a validator")
    form = desk.form(
        "Pull a box",
        "Box changed",
        lambda sent, _: f"The box of seat {sent.seat} waits to be counted",
        "Change the box for an empty one first. Later notes count towards the new box.",
    )
    seat = desk.seat(form, lambda row: row.devices)
    form.signed_by("cashier", "supervisor")
    form.build = lambda: requests.PullBox(seat().seat)
    return form


def count_box(desk: Desk) -> Form:
    """A cashier counts a pulled box, blind, and sees it beside the meters."""
    voice = desk.voice
    desk.require_seat(has_box_to_count, "No box has been pulled")
    note = "The count is blind: you see the meters only once yours is recorded."
    form = desk.form("Count a box", "Record the count", lambda _, count: _against_the_meters(count, voice), note)
    seat = desk.seat(form, has_box_to_count)
    largest_cents = max(row.devices.note_limit_cents for row in desk.feed.seats if row.devices)
    values = [cents for cents in _NOTE_VALUES if cents <= (largest_cents or _USUAL_LARGEST_NOTE_CENTS)]
    piles = form.add(PilesField(voice, values))
    form.signed_by("cashier", "supervisor")

    def build() -> requests.CountBox:
        notes, tickets = piles.value()
        return requests.CountBox(seat().seat, list(notes.items()), tickets)

    def review(body: requests.CountBox) -> Review:
        rows = [(voice.money(cents, short=True), f"× {count:,}") for cents, count in body.notes]
        return Review(f"Box of seat {body.seat}", piles.shown(), [*rows, ("Tickets", f"× {body.tickets:,}")])

    form.build = build
    form.review = review
    return form


def _against_the_meters(count: BoxCount, voice: Voice) -> Review:
    piles = [
        (voice.money(cents, short=True), count.counted_notes.get(cents, 0), count.metered_notes.get(cents, 0))
        for cents in sorted(count.metered_notes | count.counted_notes)
    ]
    piles.append(("Tickets", count.counted_tickets, count.metered_tickets))
    rows = [(name, f"{counted:,} counted, {metered:,} metered") for name, counted, metered in piles]
    differing = [name for name, counted, metered in piles if counted != metered]
    warning = f"The count and the meters differ for: {', '.join(differing)}" if differing else ""
    return Review(
        *verdict(count.over_cents, voice), rows, f"Box of seat {count.seat}" if count.over_cents else "", warning
    )
