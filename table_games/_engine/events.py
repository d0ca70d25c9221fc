"""Events are what everyone at the table may see happen. Steps are what a game's procedure asks the table to do."""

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
    """A card was dealt to `place`.

    Face up, it has its `card`. Face down, it has a `commitment`, which is checked when it is turned. A burnt card has
    neither, and nor has a `withheld` one, whose face the shoe has not yet told even the station.
    """

    place: str
    card: Card | None = None
    commitment: bytes = b""
    withheld: bool = False


class Turned(_Event, frozen=True, tag="Turned"):
    """The face-down card number `index`, from 0, at `place` was turned. With `salt` it matches its commitment."""

    place: str
    index: int
    card: Card
    salt: bytes


class Peeked(_Event, frozen=True, tag="Peeked"):
    """The dealer looked at the hole card. `natural` says whether the hand is a natural."""

    natural: bool


class Asked(_Event, frozen=True, tag="Asked"):
    """A prompt opened, for the seats that have a choice at it."""

    prompt: str


class Closed(_Event, frozen=True, tag="Closed"):
    """The prompt is over. A seat that has not answered takes autoplay's choice."""


class Ended(_Event, frozen=True, tag="Ended"):
    """The round is over. It carries what the bank awards depend on: the seats making each claim, and the meter."""

    claims: dict[str, int]
    meter_cents: int


Event = Dealt | Turned | Peeked | Asked | Closed | Ended


def commit_to(card: Card, salt: bytes) -> bytes:
    """The salted hash that stands for a face-down card until it is turned."""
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
