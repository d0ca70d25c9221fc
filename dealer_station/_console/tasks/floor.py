"""Tasks for staff, terminals and the stations."""

from typing import get_args

from dealer_station._console.desk import Desk, NotNow
from dealer_station._console.forms import ChoiceField, Form, NumberField, Option, PinField, Review, TextField
from dealer_station._console.key import DANGER
from protocol import KeyPair, requests
from protocol._client import new_pairing_code

_ROLES: tuple[requests.StaffRole, ...] = get_args(requests.StaffRole)


def pair(desk: Desk) -> Form:
    """A supervisor issues a pairing code for a seat."""
    code = new_pairing_code()

    def show_code(sent: requests.Enrol, _: object) -> Review:
        rows = [("Seat", str(sent.seat)), ("Good for", f"{requests.PAIRING_MINUTES} minutes")]
        return Review("Enter this on the terminal", code, rows)

    note = "The new terminal replaces any that the seat has, and finds the seat's credit."
    form = desk.form("Pair a terminal", "Issue a code", show_code, note)
    seat = form.add(NumberField("Seat", "Enter the seat's number", start=desk.chosen_seat or 0))
    form.signed_by("supervisor")

    def build() -> requests.Enrol:
        if not 1 <= seat.value() <= requests.MAX_SEAT:
            raise ValueError(f"A seat is a number from 1 to {requests.MAX_SEAT}")
        return requests.Enrol(KeyPair.from_code(code).public, seat.value(), pairing=True)

    form.build = build
    return form


def revoke(desk: Desk) -> Form:
    """A supervisor withdraws a seat's key."""
    form = desk.form(
        "Revoke a terminal",
        "Revoke",
        lambda sent, _: f"Seat {sent.seat} is revoked, and keeps its credit",
        "The terminal stops working at once. The seat keeps its credit.",
        DANGER,
    )
    seat = desk.seat(form)
    form.signed_by("supervisor")
    form.build = lambda: requests.Revoke(seat=seat().seat)
    return form


def unlock(desk: Desk) -> Form:
    """A supervisor lets a locked terminal bet again."""
    desk.require_seat(lambda row: row.locked, "No terminal is locked")
    form = desk.form("Unlock a terminal", "Unlock", lambda sent, _: f"Seat {sent.seat} is unlocked")
    seat = desk.seat(form, lambda row: row.locked)
    form.signed_by("supervisor")
    form.build = lambda: requests.Unlock(seat().seat)
    return form


def add_staff(desk: Desk) -> Form:
    """A supervisor adds a member of staff, or changes one's role and PIN."""
    note = "A name that is on the staff already gets this role and PIN."
    form = desk.form("Add staff", "Save", lambda sent, _: f"{sent.name} is a {sent.role}", note)
    name = form.add(TextField("Name", "Type their name", names=True))
    role = form.add(ChoiceField("Role", "Touch their role", [Option(role, role.capitalize()) for role in _ROLES]))
    pin = form.add(PinField("Their PIN", "Let them enter a PIN", "It has 4 to 12 digits."))
    again = form.add(PinField("Again", "Let them enter it again", "The two must be the same."))
    form.signed_by("supervisor")

    def build() -> requests.AddStaff:
        if pin.value() != again.value():
            raise ValueError("Their two PINs differ. Touch Their PIN, and enter both again")
        return requests.AddStaff(name.value(), role.value(), pin.value())

    form.build = build
    return form


def remove_staff(desk: Desk) -> Form:
    """A supervisor removes a member of staff."""
    note = "Their PIN then approves nothing. Their name stays in the record."
    form = desk.form("Remove staff", "Remove", lambda sent, _: f"{sent.name} is removed from the staff", note, DANGER)
    name = form.add(TextField("Name", "Touch their name", lambda: desk.feed.names_of(_ROLES), names=True))
    form.signed_by("supervisor")
    form.build = lambda: requests.RemoveStaff(name.value())
    return form


def hand_over(desk: Desk) -> Form:
    """A supervisor has the standby take the lead."""
    if not (stations := desk.view.stations):
        raise NotNow("This floor has one station. A standby needs PostgreSQL")
    if stations.warning:
        raise NotNow(stations.warning)
    note = "No table opens a new round until the rounds in play are over and the standby has taken the lead."
    form = desk.form("Hand over", "Hand over", lambda *_: "", note)
    form.signed_by("supervisor")
    form.build = requests.HandOver
    rows = [("Leading now", stations.leader), ("Standing by", ", ".join(stations.standbys))]
    form.review = lambda _: Review("The standby takes the lead of every table", rows=rows)
    return form
