"""The kinds of handler, what each is given, and what it gives back.

A handler only reads the state. It says what should change, and `apply` changes it. To turn a request down, it raises
`Refused`.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from msgspec import Struct

from _livebank.wording import Voice
from dealer_station._access.staff import DEALING_ROLES
from dealer_station._record import inputs, outcomes
from dealer_station._record.inputs import Role
from dealer_station._record.record import Record
from dealer_station._record.rows import KeyRow, RegisterRow, StaffRow
from dealer_station._record.seal import Seal
from dealer_station._service.leadership import Leadership
from dealer_station._service.live_table import LiveTable
from dealer_station._service.packer import Packer
from dealer_station._service.seat_account import SeatAccounts
from dealer_station._service.seat_lists import SeatLists
from dealer_station._state.journal import Journal
from dealer_station._state.state import State
from dealer_station._storage import Archive
from dealer_station._table.setup import Cage, Day
from protocol.replies import Answer

B = TypeVar("B")

# Whose keys may send a request. The owner's is the one that the commands take from the data folder.
Senders = tuple[Role, ...]
SEAT: Senders = ("seat",)
OPERATOR: Senders = ("console", "owner")


@dataclass(frozen=True)
class Authority:
    """Which staff may give an operator's request with their name and PIN, and when it needs none."""

    roles: tuple[str, ...]
    dealer_needs_no_pin: bool = False  # it is enough that a dealer is signed in at the table
    owner_needs_no_pin: bool = False  # whoever holds the data folder could change anyone's PIN
    dealer_must_sign_in: bool = False  # a dealer's PIN is not enough while they are off shift


DEALING = Authority(DEALING_ROLES, dealer_needs_no_pin=True, owner_needs_no_pin=True)
ANY_STAFF = Authority(("dealer", "cashier", "supervisor"), dealer_needs_no_pin=True, owner_needs_no_pin=True)
TAKING_CASH = replace(ANY_STAFF, dealer_must_sign_in=True)
DRAWER_HOLDER = Authority(ANY_STAFF.roles)
CASHIER = Authority(("cashier", "supervisor"))
SUPERVISOR = Authority(("supervisor",))
ADMISSION = Authority(("supervisor",), owner_needs_no_pin=True)


class Context(Struct):
    """What a handler may know of the station and of the request's sender."""

    state: State
    table: LiveTable  # the one that the request names, or the station's first
    tables: Mapping[str, LiveTable]
    sender: KeyRow
    now: float  # by the clock that closes windows, in seconds
    now_ms: int  # the time of day
    voice: Voice  # the station's currency, for notes
    online: Callable[[], set[int]]  # the ids of the keys that have been heard from lately
    journal: Journal
    accounts: SeatAccounts
    leadership: Leadership
    packer: Packer
    seat_lists: SeatLists
    prepared: Any = None  # what the handler's `prepare` or `read` has worked out
    signer: StaffRow | None = None  # who answers for an operator's command
    second: StaffRow | None = None  # another person who has approved it

    @property
    def seal(self) -> Seal:
        return self.journal.seal

    @property
    def cage(self) -> Cage:
        """The cage's settings, which every table's setup has alike."""
        return self.table.state.next_setup.cage or Cage()

    @property
    def day(self) -> Day:
        return self.table.state.next_setup.day

    @property
    def gaming_day(self) -> str:
        """The one that is open, as `2026-12-31`. Before the cut-off it is not the calendar's date."""
        return self.day.date_at(self.now_ms).isoformat()

    @property
    def calendar_date(self) -> str:
        """By which vouchers expire, as `2026-12-31`."""
        return self.day.local(self.now_ms).date().isoformat()

    @property
    def signer_name(self) -> str:
        """It is empty for the owner's key alone."""
        return self.signer.name if self.signer else ""

    def past(self) -> Archive:
        """The record up to this request, for a quick look-up. Anything slow belongs in a `Research`."""
        self.journal.commit()
        return self.journal.store

    def past_record(self, seq: int) -> Record | None:
        """One record, checked against the chain. Raises `Refused` if it is damaged."""
        self.journal.commit()
        return self.journal.record(seq)


@dataclass(frozen=True)
class Decision:
    """What a command changes. `note` is its line in the log of significant events."""

    note: str = ""
    answer: outcomes.Answer | None = None
    transfers: Sequence[outcomes.Transfer] = ()
    rows: Sequence[RegisterRow] = ()  # new versions of keys, staff and sittings
    then: Callable[[], None] | None = None  # what the running station does afterwards, which is no part of its state
    redates: bool = False  # its record has the clock's time, even if the one before it has a later
    drawer: str = ""  # whose drawer any cash belongs to, if that is open; otherwise the signer's
    large_cash: outcomes.LargeCash | None = None
    day_report: bytes = b""


@dataclass(frozen=True)
class Query:
    """A request that is answered from memory, and is not journaled."""

    senders: Senders
    answer: Callable[[Context, Any], Answer | None]


@dataclass(frozen=True)
class Research:
    """A request that reads the past. `plan` gives the reading to be done, which runs in another process.

    So the reading must be a module's function, or a `partial` of one.
    """

    senders: Senders
    plan: Callable[[Context, Any], Callable[[Archive], Answer]]


@dataclass(frozen=True)
class Command:
    """A request that is journaled, whether it is carried out or refused."""

    senders: Senders
    authority: Authority  # that which an operator needs; a seat's own request needs none
    decide: Callable[[Context, Any], Decision]
    prepare: Callable[[Context, Any], Callable[[], object]] | None = None  # slow work, to run beside the loop first
    # Slow work of the other kind: a reading of the past, as in a `Research`. It is done only for a PIN that is right.
    read: Callable[[Context, Any], Callable[[Archive], object]] | None = None
    unless: Callable[[Context, Any], Answer | None] | None = None  # an answer that spares it the journal
    secret_field: str = ""  # one that is stored empty
    is_of_no_table: bool = False  # its record belongs to the floor


@dataclass(frozen=True)
class TableCommand:
    """A request that is journaled, and is an input for a table, whose machine decides its outcome."""

    senders: Senders
    authority: Authority
    stored_as: type[inputs.TableInput]
    note: Callable[[Context, Any], str] = lambda *_: ""
    check: Callable[[Context, Any], None] = lambda *_: None  # for what the table does not know; it raises `Refused`


Handler = Query | Research | Command | TableCommand


class Handlers(dict[type, Handler]):
    """One module's handlers, by their request. Each method is a decorator for the function that does the work."""

    def query(self, request: type[B], senders: Senders) -> Callable[[Callable[[Context, B], Answer | None]], None]:
        return lambda answer: self.__setitem__(request, Query(senders, answer))

    def research(
        self, request: type[B], senders: Senders
    ) -> Callable[[Callable[[Context, B], Callable[[Archive], Answer]]], None]:
        return lambda plan: self.__setitem__(request, Research(senders, plan))

    def command(
        self, request: type[B], senders: Senders, authority: Authority = SUPERVISOR, **more: Any
    ) -> Callable[[Callable[[Context, B], Decision]], None]:
        """`more` are the other fields of a `Command`."""
        return lambda decide: self.__setitem__(request, Command(senders, authority, decide, **more))
