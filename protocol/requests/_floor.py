"""Keys, staff, the tables' settings, and the upkeep of the record."""

from typing import Annotated

from msgspec import Meta

from ._fields import MAX_ITEMS, Cents, Key, Number, SeatNumber, StaffRole, Text, _Body


class Enrol(_Body, frozen=True, tag="Enrol"):
    """Admits a public key: a terminal's if it has a seat, and otherwise a console's.

    A `pairing` key is good for a few minutes, and only to send `Pair`.
    """

    key: Key
    seat: SeatNumber | None = None
    pairing: bool = False
    display: bool = False  # with no seat: a screen that can only watch


class Pair(_Body, frozen=True, tag="Pair"):
    """Makes `key` the terminal of the seat that the sender's pairing key is for, in place of any other."""

    key: Key


class Revoke(_Body, frozen=True, tag="Revoke"):
    """Withdraws a key, given itself or by its seat. The seat keeps its credit."""

    key: Text = ""
    seat: SeatNumber | None = None


class Unlock(_Body, frozen=True, tag="Unlock"):
    """Lets a terminal that was locked for its reports bet again. Needs a supervisor."""

    seat: SeatNumber


class Attended(_Body, frozen=True, tag="Attended"):
    """Clears a seat's call for an attendant."""

    seat: SeatNumber


class AddStaff(_Body, frozen=True, tag="AddStaff"):
    """Adds a member of staff. Adding a name again changes its role and PIN."""

    name: Text
    role: StaffRole
    pin: Text


class RemoveStaff(_Body, frozen=True, tag="RemoveStaff"):
    """Removes a member of staff, whose PIN then approves nothing."""

    name: Text


class Reload(_Body, frozen=True, tag="Reload"):
    """Reads the table file again. It applies from the first round that has no bet on it yet."""


class ChangeTable(_Body, frozen=True, tag="ChangeTable"):
    """Changes the game to the preset `game`, if one is named, and gives some wagers a new least and most, in cents.

    A `preview` changes nothing, needs no PIN, and is answered with `TableChange`. Otherwise it needs a supervisor, and
    is refused until the preview has the house edges. It applies from the first round that has no bet on it yet, and
    holds through restarts until `Reload`.
    """

    game: Text = ""
    limits: Annotated[dict[Text, tuple[Cents, Cents]], Meta(max_length=MAX_ITEMS)] = {}
    preview: bool = False


class Redate(_Body, frozen=True, tag="Redate"):
    """Brings a record that is ahead of the clock back to it. What is dated later then counts as of now.

    Needs a supervisor. Refused unless `today`, written 2026-12-31, is the date by the station's clock and time zone.
    """

    today: Text


class HandOver(_Body, frozen=True, tag="HandOver"):
    """Has the standby take the lead, as soon as every table is between rounds. Needs a supervisor.

    Until then no table opens a new round. Refused if there is no standby.
    """


class Archived(_Body, frozen=True, tag="Archived"):
    """Says that a month's packs, which end after record `after` and by record `last`, are in the file `place`.

    The station reads each from there before it lets go of its own. Only the data folder's key may send it.
    """

    month: Text
    after: Number
    last: Number
    place: Text
