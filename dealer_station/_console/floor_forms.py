"""The console's forms for staff, terminals and the table file."""

from typing import get_args

from protocol import KeyPair, requests
from protocol._client import new_pairing_code
from protocol.replies import Reply

from .desk import Desk
from .forms import Form


def sign_in(desk: Desk) -> Form:
    """The form with which a dealer signs in, or takes over from another."""
    form = desk.form("Hand over to another dealer" if desk.view.status.dealer else "Sign in", "Sign in")
    form.signed_by("Dealer")
    form.build = requests.SignIn
    return form


def reload(desk: Desk) -> Form:
    """The form that has the station read the table file again."""
    form = desk.form("Change the game or limits", "Read the table file", lambda *_: "The table file has been read")
    form.note.setText("Edit the table file first. It applies from the first round that has no bet on it.")
    form.signed_by("Supervisor")
    form.build = requests.Reload
    return form


def override(desk: Desk) -> Form:
    """The form that allows a game in which a wager favours the player."""
    form = desk.form("Allow a game that favours the player", "Override", lambda *_: "The table can now be opened")
    game = desk.view.next_game
    form.note.setText(game.warning or "No wager at this table is waiting for an override.")
    reason = form.text("Reason")
    form.signed_by("Supervisor")
    form.build = lambda: requests.Override(game.rules, reason.text())
    return form


def pair(desk: Desk) -> Form:
    """The form that issues a pairing code for a seat. It stays open to show the code."""
    form = desk.form("Pair a terminal", "Issue a code")
    code = ""
    seat = form.number("Seat", str(desk.chosen_seat or ""))
    form.note.setText("The new terminal replaces any that the seat has, and finds the seat's credit.")
    form.signed_by("Supervisor")

    def build() -> requests.Enrol:
        nonlocal code
        if not 1 <= seat() <= requests.MAX_SEAT:
            raise ValueError(f"A seat is a number from 1 to {requests.MAX_SEAT}")
        code = new_pairing_code()
        return requests.Enrol(KeyPair.from_code(code).public, seat(), pairing=True)

    def show(sent: requests.Enrol, _: Reply) -> None:
        form.note.setStyleSheet("font-size: 30px; font-weight: 700")
        form.note.setText(f"{code}\nEnter it on seat {sent.seat} within {requests.PAIRING_MINUTES} minutes.")

    form.build = build
    form.on_accepted = show
    return form


def identify(desk: Desk) -> Form:
    """The form that makes a terminal show its seat number."""
    form = desk.form("Identify a terminal", "Identify", lambda sent, _: f"Seat {sent.seat} is showing its number")
    seat = desk.seat(form)
    form.build = lambda: requests.Identify(seat().seat)
    return form


def revoke(desk: Desk) -> Form:
    """The form that withdraws a seat's key."""
    form = desk.form(
        "Revoke a terminal", "Revoke", lambda sent, _: f"Seat {sent.seat} is revoked, and keeps its credit"
    )
    seat = desk.seat(form)
    form.signed_by("Supervisor")
    form.build = lambda: requests.Revoke(seat=seat().seat)
    return form


def unlock(desk: Desk) -> Form:
    """The form that lets a locked terminal bet again."""
    form = desk.form("Unlock a terminal", "Unlock")
    seat = desk.seat(form)
    form.signed_by("Supervisor")
    form.build = lambda: requests.Unlock(seat().seat)
    return form


def add_staff(desk: Desk) -> Form:
    """The form that adds a member of staff, or changes one's role and PIN."""
    form = desk.form("Add staff, or change a role and PIN", "Save", lambda sent, _: f"{sent.name} is a {sent.role}")
    roles = get_args(requests.StaffRole)
    name = form.text("Name")
    role = form.choice("Role", roles)
    pin = form.secret("Their PIN")
    form.signed_by("Supervisor")
    form.build = lambda: requests.AddStaff(name.text(), roles[role.currentIndex()], pin.text())
    return form
