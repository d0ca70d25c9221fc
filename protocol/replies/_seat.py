"""What one seat is told: its account, its results and its devices' work."""

from _livebank.wording import say
from table_games import Event, GameSpec, Result
from table_games._engine import Why, with_why

from ._cash import Intent
from ._message import _Message

LOSS_LIMIT_REACHED = str(say("That would go past the loss limit that you set"))


class Settled(_Message, frozen=True, tag="Settled"):
    """The answer to `Report`: the station's net result for each of the seat's wagers, in cents."""

    wagers: dict[str, int]


class PastRound(_Message, frozen=True):
    """One seat's results in a final round."""

    table: str
    round: int
    results: list[Result]
    whys: list[Why] = []  # each result's reason in parts, for wording it; an earlier station sends none
    # With these the seat can be played again, to show its cards. An earlier station sends none.
    spec: GameSpec | None = None
    events: list[Event] = []
    bets: dict[str, int] = {}
    actions: list[str] = []

    def explained_results(self) -> list[Result]:
        """The results, each with its reason in parts if the station sent that."""
        if len(self.whys) != len(self.results):
            return self.results
        return [with_why(result, why) for result, why in zip(self.results, self.whys, strict=True)]


class Rounds(_Message, frozen=True, tag="Rounds"):
    """The answer to `History`: the seat's latest rounds."""

    rounds: list[PastRound]


class TicketToPrint(_Message, frozen=True):
    """A voucher that the seat's printer owes. If an earlier run of the terminal fetched it, say that it failed."""

    serial: int
    was_fetched: bool
    is_duplicate: bool
    venue: list[str]  # its name, and up to two lines of address


class SeatDevices(_Message, frozen=True):
    """What a seat's validator and printer are to do."""

    currency: str
    note_room_cents: int  # the largest note that would be taken now; 0 for none
    takes_tickets: bool
    intent: Intent | None = None
    ticket: TicketToPrint | None = None
    last_intent: str = ""  # the one that was closed last, whose vend valid may not have been acknowledged


class Account(_Message, frozen=True):
    """A seat's money, as every reply to that seat carries it."""

    seat: int
    credit_cents: int
    as_of: int  # the journal's length: an older figure never replaces a newer one
    spendable_cents: int  # less than the credit, where the player's own loss limit binds
    barred: str = ""  # why the seat cannot bet
    hand_pay_cents: int = 0
    net_cents: int = 0  # won or lost since the seat was last cashed out
    calling: bool = False
    adjusted_cents: int = 0  # what a supervisor has adjusted since the seat last bet
    sitting: int = 0  # it differs for each player's stay at the seat; an earlier station sends 0
    devices: SeatDevices | None = None  # once the terminal has sent `DeviceStates` for a device
