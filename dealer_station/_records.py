"""What the journal holds: each input, and its outcome. These are stored, so fields are only ever added."""

from typing import Literal

import msgspec

from protocol import requests
from protocol.replies import Changes, Finished, Paid, Refusal, Settled, Voucher
from shoe_reader import PlayReport, ShoeEvent
from table_games import Event, Result

from ._setup.table_file import Setup

Role = Literal["seat", "console", "owner", "pairing", "display"]


class Started(msgspec.Struct, frozen=True, tag=True):
    """The station has started, or has read the table file again, and found this setup."""

    setup: Setup
    software: str
    reloaded: bool = False


class Heard(msgspec.Struct, frozen=True, tag=True, omit_defaults=True):
    shoe: ShoeEvent
    play: PlayReport | None = None  # the same report, from a shoe that plays this table's game itself


class TimeUp(msgspec.Struct, frozen=True, tag=True):
    silent: dict[int, int] = {}  # what each seat that has not answered could have spent


class KeyAdded(msgspec.Struct, frozen=True, tag=True):
    """One of the keys that the station makes for itself in its data folder."""

    key: str
    role: Role


TableInput = Started | Heard | TimeUp | requests.PlaceBets | requests.Decide | requests.TableCommand


class Input(msgspec.Struct, frozen=True, omit_defaults=True):
    """A request or a happening, with all that it needs from outside the table, so that it can be replayed."""

    body: TableInput | KeyAdded | requests.Body
    seat: int = 0
    credit_cents: int = 0  # what the seat could spend
    staff: str = ""  # who answers for it
    supervised: bool = False
    salt: bytes = b""  # for the commitment, should this input bring a face-down card


# These may name a card that is not public, or a voucher, so they are stored sealed.
CARD_BEARING = (Heard, requests.Remedy, requests.Correct)
SEALED = (*CARD_BEARING, requests.Redeem)


class Transfer(msgspec.Struct, frozen=True, array_like=True, omit_defaults=True, gc=False):
    kind: str
    source: str
    target: str
    cents: int
    round: int = 0


class SeatRound(msgspec.Struct, frozen=True, array_like=True, omit_defaults=True, gc=False):
    seat: int
    bets: dict[str, int]
    actions: list[str]
    results: list[Result]


class Outcome(msgspec.Struct, omit_defaults=True):
    refusal: Refusal | None = None
    answer: Settled | Changes | Voucher | Paid | None = None
    events: list[Event] = []
    transfers: list[Transfer] = []
    offered: dict[int, list[str]] = {}  # what each seat that has now decided could choose from
    autoplayed: dict[int, str] = {}  # what the station chose for seats that were silent
    finished: Finished | None = None
    seats: list[SeatRound] = []  # those of the round that has become final
    takings: tuple[int, int] = (0, 0)  # what they staked in all, and their net
