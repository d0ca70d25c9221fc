"""What everyone at the table may see happen, and what a procedure can ask the table to do."""

import hashlib
from dataclasses import dataclass

import msgspec

from _livebank.cards import Card

PLAYER = "player"
DEALER = "dealer"
COMMUNITY = "community"
BURN = "burn"


class _Event(msgspec.Struct, frozen=True, omit_defaults=True):
    pass


class Dealt(_Event, frozen=True, tag="Dealt"):
    """A card landed. Face down, it has a commitment in place of its name; a burnt card has neither.

    Nor has one that is `withheld`: the shoe has not yet told even the station what it is.
    """

    place: str
    card: Card | None = None
    commitment: bytes = b""
    withheld: bool = False


class Turned(_Event, frozen=True, tag="Turned"):
    place: str
    index: int
    card: Card
    salt: bytes


class Peeked(_Event, frozen=True, tag="Peeked"):
    natural: bool


class Asked(_Event, frozen=True, tag="Asked"):
    prompt: str


class Closed(_Event, frozen=True, tag="Closed"):
    """The prompt is over. A seat that has not answered takes autoplay's choice."""


class Ended(_Event, frozen=True, tag="Ended"):
    """Carries the inputs of the bank awards: how many seats make each claim, and the progressive meter."""

    claims: dict[str, int]
    meter_cents: int


Event = Dealt | Turned | Peeked | Asked | Closed | Ended


def commit_to(card: Card, salt: bytes) -> bytes:
    return hashlib.sha256(salt + card.encode()).digest()


@dataclass(frozen=True)
class Deal:
    """Draw a card to `place`. `title` is what the dealer calls it."""

    place: str
    title: str
    face_down: bool = False


@dataclass(frozen=True)
class Turn:
    """Turn the face-down cards at `place`: all of them, or the first `count`."""

    place: str
    title: str
    count: int | None = None


ProcedureStep = Deal | Turn | Peeked | Asked
