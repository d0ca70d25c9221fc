"""What a shift is worked on, and the figures that both kinds of testbed share."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, Protocol

from _livebank.money import format_money
from hw_sim._harness.bank import Rig
from protocol import requests
from protocol.replies import ConsoleView, Reply
from shoe_reader._drivers import BUILT_IN, driver_named
from table_games import Game, game_names, load_game

from .evidence import SECOND_PERSON_ABOVE_CENTS, Audit, Evidence, Stall
from .hardware import Cable, SeatHardware
from .testimony import Testimony

SEATS = (1, 2, 3)
POOR_SEAT = SEATS[0]  # it is kept so, to meet offers that it cannot afford
RICH_SEATS = SEATS[1:]
DECISION_SECONDS = 1.5
STATION_FAULTS = ("freeze_station", "clock_forward", "clock_back", "fill_disk", "lock_database", "flood")
_CLOCK_JUMPS_SECONDS = (90, 3600, 20 * 3600, 400 * 24 * 3600)


class Testbed(Protocol):
    """A station and its terminals: real processes, or all in one on a virtual clock. Each seat plays every table."""

    rigs: list[Rig]
    own_faults: Sequence[str]  # those that the testbed causes itself
    fatal_fault: str  # the one of them that ends the station's process
    outages_seconds: Sequence[float]  # how long a device's fault may last
    hand_pay_above_cents: int | None
    restarts: int  # of the station, so far
    stalls: list[Stall]

    @property
    def hardware(self) -> Mapping[int, SeatHardware[Cable]]:
        """Each seat's validator and printer, or nothing if the seats have none."""

    def seconds(self) -> float:
        """The time, by the testbed's clock, which never jumps."""

    def clock_lead_seconds(self) -> float:
        """How far the time of day on the station's computer is ahead of that."""

    def journal_length(self) -> int:
        """How many records have been committed."""

    def look(self, table: str = "") -> ConsoleView:
        """What a table's console would show now."""

    def command(self, body: requests.Body, *, supervised: bool = False, table: str = "") -> Reply:
        """Send an operator's command. Raises `Refused`."""

    def approved(
        self, body: requests.Body, approval: requests.Approval, table: str, second: requests.Approval | None = None
    ) -> Reply:
        """Send a command with someone's own name and PIN, and perhaps a second person's. Raises `Refused`."""

    def pass_time(self) -> None:
        """Let the station and the terminals get on for a moment."""

    def cause_fault(self, fault: str, seat: int) -> None:
        """Cause one of `own_faults`, or `kill_terminal`."""

    def tell(self, seat: int, order: str) -> None:
        """Give a seat's terminal an order, as `Terminal.obey` takes it."""

    def testimony_of(self, seat: int) -> Sequence[Testimony]:
        """A seat's log of its requests and their answers, so far."""

    def stop_terminals(self) -> None:
        """Stop every terminal."""

    def audit(self, evidence: Evidence) -> Audit:
        """Stop the station, and compare its database with the evidence."""

    def verify(self) -> str:
        """Run the station's own `verify`. Return its complaint, or nothing if it passes."""


def fault_run_table(game: Game[Any], random: Random, protocol: str = "") -> dict[str, Any]:
    """A table file's keys for a fault run. With no `protocol`, it picks a built-in reader that can carry the deck."""
    readers = [driver.name for driver in BUILT_IN if driver.carries(game.deck())]
    dual_control = {f"second_for_{kind}_above": format_money(most) for kind, most in SECOND_PERSON_ABOVE_CENTS.items()}
    return {
        "game": game.spec.name,
        "timing": {
            "decision_seconds": DECISION_SECONDS,
            "faces_seconds": 1.5,
            "turn_seconds": 0.2,
            "confirm_results": True,
        },
        "reader": {"protocol": protocol or random.choice(readers)},
        "money": {"hand_pay_above": "60.00"},
        "cage": {"voucher_days": 30} | dual_control,
        "network": {"requests_per_second": 500},
    }


def fault_run_tables(game: str, random: Random, protocol: str = "") -> list[dict[str, Any]]:
    """Two tables' keys. The second plays another game, which the seed picks."""
    games = [load_game(name) for name in game_names() if name != game]
    carried = [each for each in games if not protocol or driver_named(protocol, "--protocol").carries(each.deck())]
    first = load_game(game)
    return [fault_run_table(each, random, protocol) for each in (first, random.choice(carried or [first]))]


def stall_seconds(random: Random) -> float:
    """How long a freeze or a lock lasts: from less than a prompt, to more than it takes a terminal to give up."""
    return random.uniform(0.5, 4)


def clock_jump_seconds(fault: str, random: Random) -> int:
    """How far `clock_forward` or `clock_back` moves the station's time of day."""
    seconds = random.choice(_CLOCK_JUMPS_SECONDS)
    return seconds if fault == "clock_forward" else -seconds
