"""What a real floor has beside the table that is timed: a console, a display, and a second table in play."""

from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any, cast

from hw_sim._devices.shoes import SimulatedShoe
from hw_sim._harness.bank import Bank, Stuck
from hw_sim._harness.processes import Child
from protocol import KeyPair, requests

from . import floor_process
from .table import CREDIT_CENTS, TABLE

SECOND_TABLE: dict[str, Any] = TABLE | {"timing": {"betting_seconds": 10, "decision_seconds": 10, "result_seconds": 3}}

_SEATS_AT_SECOND_TABLE = 10


class RestOfFloor:
    """The second table's seats are numbered from `first_seat`."""

    def __init__(self, bank: Bank, first_seat: int, stack: ExitStack) -> None:
        self._bank = bank
        folder = bank.folder
        console = folder.credentials("owner").with_keys(KeyPair.generate())
        bank.command(requests.Enrol(console.keys.public))
        console.save(folder.key_file("bench-console"))
        bank.enrol_display().save(folder.key_file("bench-display"))
        seats = [bank.enrol(first_seat + number, CREDIT_CENTS) for number in range(_SEATS_AT_SECOND_TABLE)]
        first, second = bank.rigs
        bank.rig = second
        bank.command(requests.SignIn(), supervised=True)
        cast(SimulatedShoe, second.shoe).unplug()  # the process plugs in a shoe of its own
        keys = (folder.key_file("bench-console"), folder.key_file("bench-display"), *seats)
        table_file = folder.path / f"table-{second.id}.toml"
        self._log = folder.path / "floor.log"
        self._process = stack.enter_context(Child(floor_process.__name__, table_file, *keys, log=self._log))
        bank.wait(self._has_bets, "bets at the second table")
        bank.rig = first

    def _has_bets(self) -> bool:
        self._process.require_running("the second table")
        return any(row.staked_cents for row in self._bank.look().seats)

    def _answers(self) -> Counter[str]:
        self._process.require_running("the second table")
        return Counter(self._log.read_text().split())

    @contextmanager
    def admin(self) -> Iterator[None]:
        """PIN checks, recalls and the shift's chart are asked for without pause, from the first answer to each."""
        before = self._answers()
        approval = self._bank.supervisor
        self._process.tell(f"{floor_process.ADMIN} {approval.name} {approval.pin}")
        self._bank.wait(lambda: len(self._answers() - before) == len(floor_process.ADMIN_REQUESTS), "the supervisor")
        yield
        self._process.tell(floor_process.REST)

    def require_in_play(self) -> None:
        """Raise `Stuck` if the second table has come to a halt."""
        self._process.require_running("the second table")
        first, second = self._bank.rigs
        self._bank.rig = second
        view = self._bank.look()
        self._bank.rig = first
        if view.fault:
            raise Stuck(f"the second table is held: {view.instruction.headline}")
