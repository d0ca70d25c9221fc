"""What comes in to the station, as it is stored.

An input for a table is replayed, so each has a type here. Any other request is stored as it was sent, only as evidence:
what it did is in its record's outcome and rows.
"""

from typing import Any, Literal, get_args

import msgspec

from .setup import Setup
from .stored import Secret, Stored

Role = Literal["seat", "console", "owner", "pairing", "display"]


class Started(Stored, frozen=True, tag="Started"):
    """The station has started, or has read the table file again, and found this setup."""

    setup: Setup
    software: str
    reloaded: bool = False


class ShoeEvent(Secret, frozen=True):
    event: Literal["card", "unread", "cut", "alarm", "gap", "notice", "restarted", "connected", "disconnected"]
    card: str | None = None
    detail: str = ""
    mark: bytes = b""


class PlayReport(Secret, frozen=True):
    kind: Literal[
        "burn_shown",
        "burnt",
        "drawn",
        "face",
        "result",
        "overdraw",
        "overdrawn",
        "cancelled",
        "used_again",
        "error",
        "cleared",
        "restarted",
        "cut",  # the cut card, where it has to wait its turn behind other reports
    ]
    place: str = ""
    index: int = 0
    card: str | None = None
    to_burn: int = 0
    wins: tuple[str, ...] = ()
    detail: str = ""


class Heard(Stored, frozen=True, tag="Heard"):
    """The reader has said something."""

    shoe: ShoeEvent
    play: PlayReport | None = None  # the same report, from a shoe that plays this table's game itself


class TimeUp(Stored, frozen=True, tag="TimeUp"):
    """A window has run out, or the wait for the shoe has."""

    silent: dict[int, int] = {}  # what each seat that has not answered could have spent


class DealerGone(Stored, frozen=True, tag="DealerGone"):
    """The dealer who is signed in has been removed from the staff, or given a role that may not deal."""


class PlaceBets(Stored, frozen=True, tag="PlaceBets"):
    round: int
    bets: dict[str, int]
    rules: str


class Decide(Stored, frozen=True, tag="Decide"):
    round: int
    prompt: str
    action: str
    autoplay: bool = False


class SignIn(Stored, frozen=True, tag="SignIn"):
    pass


class SignOut(Stored, frozen=True, tag="SignOut"):
    pass


class Open(Stored, frozen=True, tag="Open"):
    pass


class Close(Stored, frozen=True, tag="Close"):
    pass


class Override(Stored, frozen=True, tag="Override"):
    rules: str
    reason: str


class Pause(Stored, frozen=True, tag="Pause"):
    pass


class Resume(Stored, frozen=True, tag="Resume"):
    pass


class CloseBetting(Stored, frozen=True, tag="CloseBetting"):
    round: int


class ConfirmResult(Stored, frozen=True, tag="ConfirmResult"):
    round: int


class NewShoe(Stored, frozen=True, tag="NewShoe"):
    pass


class CutCard(Stored, frozen=True, tag="CutCard"):
    pass


class ShoeEmpty(Stored, frozen=True, tag="ShoeEmpty"):
    pass


class NotRead(Stored, frozen=True, tag="NotRead"):
    draws: int


class Remedy(Secret, frozen=True, tag="Remedy"):
    fault: str
    action: Literal["confirm", "missing", "rescan", "enter", "burn", "keep", "refill"]
    card: str = ""


class Correct(Secret, frozen=True, tag="Correct"):
    round: int
    index: int
    card: str
    preview: bool = False


class Void(Stored, frozen=True, tag="Void"):
    round: int
    reason: str


class KeyAdded(Stored, frozen=True, tag="KeyAdded"):
    """One of the keys that the station makes for itself in its data folder."""

    key: str
    role: Role


_Happening = Started | Heard | TimeUp | DealerGone
_Shift = SignIn | SignOut | Open | Close | Override | Pause | Resume
_Dealing = CloseBetting | ConfirmResult | NewShoe | CutCard | ShoeEmpty | NotRead | Remedy | Correct | Void
TableInput = _Happening | PlaceBets | Decide | _Shift | _Dealing

AsSent = dict[str, Any]  # a request's fields, with its tag under "type"
Body = TableInput | KeyAdded | AsSent

_TYPES = {kind.__struct_config__.tag: kind for kind in get_args(TableInput | KeyAdded)}
_TABLE_INPUTS = frozenset(get_args(TableInput))

# These may name a card that is not public, so they are given a salt for its commitment.
CARD_BEARING = frozenset({"Heard", "Remedy", "Correct"})
# These are stored encrypted. A voucher's number is worth its money.
SEALED = CARD_BEARING | {"Redeem", "OfferTicket"}


class Input(Stored, frozen=True):
    """A request or a happening, with all that it needs from outside the table, so that it can be replayed."""

    body: Body
    seat: int = 0
    credit_cents: int = 0  # what the seat could spend
    staff: str = ""  # who answers for it
    supervised: bool = False
    salt: bytes = b""  # for the commitment, should this input bring a face-down card
    second: str = ""  # the other person who approved it, under dual control


def tag_of(body: Body) -> str:
    return str(body["type"] if isinstance(body, dict) else body.__struct_config__.tag)


def is_for_table(body: Body) -> bool:
    return type(body) in _TABLE_INPUTS


def decode_input(data: bytes) -> Input:
    """Raises `ValueError`, `TypeError` or `KeyError` if the bytes are no input."""
    fields = msgspec.msgpack.decode(data, type=dict[str, Any])
    if kind := _TYPES.get(fields["body"]["type"]):
        fields["body"] = msgspec.convert(fields["body"], kind)
    return Input(**fields)
