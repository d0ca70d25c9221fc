"""A real station process with a shoe, an operator's key and headless terminals, for harnesses and tests."""

import secrets
import tempfile
import time
from collections.abc import Callable, Iterable, Mapping
from contextlib import ExitStack, closing
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self, TypeVar, cast

import tomli_w

from dealer_station._harness_door import DataFolder, PostgresUrl, TableConfig, table_from
from hw_sim._devices.cables import Cable, open_cable
from hw_sim._devices.shoe_cards import full_shoe
from hw_sim._devices.shoes import CardSource, PhysicalShoe, SimulatedShoe
from hw_sim._people.crowd import Crowd
from protocol import Credentials, KeyPair, Link, NoAnswer, requests
from protocol.replies import ConsoleView, Reply
from shoe_reader._drivers import default_protocol
from table_games import Card, Game, SettingsError, load_game
from table_games._games import build_game
from terminal_client import SeatSession

from .card_check import CardCheck
from .folder_guard import check_may_write
from .processes import Child

T = TypeVar("T")

WAIT_SECONDS = 30.0
_CLOSING_SECONDS = 300.0  # a day is counted by a new process of low priority, which a busy machine all but starves
_NOTE_LIMIT_CENTS = 100_000_00
_DAY_LIMIT_CENTS = 10_000_000_00
_SECTIONS: dict[str, dict[str, Any]] = {
    "timing": {"betting_seconds": 3600, "decision_seconds": 3600, "result_seconds": 0},
    "network": {"requests_port": 0, "broadcast_port": 0, "requests_per_second": 100_000},
    "reader": {"port": "simulated"},
}


class Stuck(RuntimeError):
    """The bank did not get to where it should have in time. The message says what was being waited for."""


def harness_table(table: Mapping[str, Any]) -> dict[str, Any]:
    """A table file's keys, with a harness's defaults: no timer runs out, any free ports, a reader that fits.

    The house edge of test data is not checked.
    """
    document = {"test_data": True, **table} | {
        name: keys | dict(table.get(name, {})) for name, keys in _SECTIONS.items()
    }
    document["risk"] = {"check_edge": not document["test_data"], **table.get("risk", {})}
    if "camera" in table:
        document["camera"] = {"port": 0, **table["camera"]}
    document["reader"].setdefault("protocol", default_protocol(load_game(str(table["game"])).deck()))
    return document


@dataclass
class Rig:
    """One table of a bank: its id, its game, and the shoe that its cards are drawn from."""

    id: str
    game: Game[Any]
    shoe: CardSource


class Bank:
    """A real station in a process of its own, with a shoe at each table and headless terminals. Use it in a `with`.

    Each of `tables` holds a table file's keys, and they are numbered from 1. `data` is the station's folder, or else a
    temporary one. `shoe_port` swaps the first table's simulated shoe for a real one. Methods act on `rig`, which is at
    first that table; set it to another of `rigs` to act there. `terminals` has each seat's session, `folder` the data
    folder, and `station` the process. `database` is the URL of an empty PostgreSQL database to keep the record in.

    Raises `SettingsError` for a mistake in a table or a folder that it may not write to. Any method that waits raises
    `Stuck` if the wait runs out, and `SettingsError` if the station has stopped. If a real shoe reports any card but
    the one that was asked for, an `AssertionError` names both.
    """

    _station_module = "dealer_station"

    def __init__(
        self, *tables: Mapping[str, Any], data: Path | None = None, shoe_port: str = "", database: str = ""
    ) -> None:
        self._url = PostgresUrl.parse(database, "database") if database else None
        self._documents = [harness_table({"number": number, **table}) for number, table in enumerate(tables, 1)]
        self._configs = [table_from(document) for document in self._documents]
        check_may_write(data, self._configs, shoe_port)
        if self._url and (self._url.exists() or (data and DataFolder(data).database.exists())):
            raise SettingsError(f"{self._url}: a harness needs an empty database, and a folder with no record")
        self._data = data
        self._shoe_port = shoe_port
        self.rigs: list[Rig] = []
        self._seats_with_validators: set[int] = set()
        self._crowd = Crowd()
        self.terminals = self._crowd.sessions
        self._approval: requests.Approval | None = None
        self._card_check: CardCheck | None = None
        self._stack = ExitStack()
        self.rig: Rig

    def __enter__(self) -> Self:
        """Start the station, wait for each reader, and open each table."""
        check_may_write(self._data, self._configs, self._shoe_port)  # the folder may have changed since
        with ExitStack() as stack:
            self.folder = DataFolder(self._data or Path(stack.enter_context(tempfile.TemporaryDirectory())))
            path = self.folder.path
            path.mkdir(parents=True, exist_ok=True)
            if self._url:
                self.folder.use_postgres(self._url)
            files = [self._set_up_table(*table, stack) for table in zip(self._documents, self._configs, strict=True)]
            arguments = ("serve", *files, "--data", path)
            self.station = stack.enter_context(Child(self._station_module, *arguments, log=path / "station.log"))
            self.wait(self.folder.address_file.exists, "the station to start")
            self._owner = stack.enter_context(closing(Link(self.folder.credentials("owner"), subscribe=False)))
            stack.callback(self._crowd.close)
            for rig in reversed(self.rigs):
                self.rig = rig
                self.wait(lambda: self.look().reader.up, f"the reader at {self.shoe.port}")
                self._open_table()
            self._stack = stack.pop_all()
        return self

    def _open_table(self) -> None:
        self.command(requests.Open())

    def _open_cable(self, name: str) -> Cable:
        return open_cable(self.folder.path / name)

    def _set_up_table(self, document: dict[str, Any], config: TableConfig, stack: ExitStack) -> Path:
        suffix = f"-{config.id}" if self.rigs else ""
        reader = document["reader"]
        shoe: CardSource
        if self._shoe_port and not self.rigs:
            shoe = PhysicalShoe(self._shoe_port, config.reader, config.setup.spec)
            self._card_check = CardCheck(self.folder, config.id, shoe.asked)
        else:
            shoe = SimulatedShoe(config.reader.protocol, self._open_cable(f"shoe{suffix}"), config.setup.spec)
            reader["reread_seconds"] = 0  # the twin draws identical cards faster than any hand
        stack.callback(shoe.close)
        reader["port"] = shoe.port
        self.rigs.append(Rig(config.id, build_game(config.setup.spec), shoe))
        path = self.folder.path / f"table{suffix}.toml"
        path.write_text(tomli_w.dumps(document), encoding="utf-8")
        return path

    @property
    def game(self) -> Game[Any]:
        """The game at `rig`."""
        return self.rig.game

    @property
    def shoe(self) -> CardSource:
        """The shoe at `rig`. Its methods do not wait for the station."""
        return self.rig.shoe

    def __exit__(self, *raised: object) -> None:
        """Check a real shoe's last cards, unless the block has raised, and then stop everything."""
        with self._stack:
            if not any(raised):
                self.check_cards()

    def check_cards(self) -> None:
        """Raise an `AssertionError` if a real shoe has reported a card that is not the one that was asked for."""
        if self._card_check:
            self._card_check.check()

    def command(self, body: requests.Body, *, supervised: bool = False) -> Reply:
        """Send an operator's command, with a supervisor's approval if `supervised`, and return the reply.

        Raises `Refused` if the station refuses it, and `Stuck` if it does not answer.
        """
        approval = self.supervisor if supervised else None
        seconds = _CLOSING_SECONDS if isinstance(body, requests.CloseDay) else WAIT_SECONDS
        try:
            return self._owner.call(
                body, table=self.rig.id, approval=approval, seconds=seconds, waiting=self._check_station
            )
        except NoAnswer:
            raise Stuck(f"the station does not answer {type(body).__name__}") from None

    def _check_station(self) -> None:
        self.station.require_running("the station")

    @property
    def supervisor(self) -> requests.Approval:
        """The name and PIN of a supervisor, who is added to the staff when first asked for."""
        if not self._approval:
            self._approval = requests.Approval("Simulator", f"{secrets.randbelow(10**6):06}")
            self.command(requests.AddStaff(self._approval.name, "supervisor", self._approval.pin))
        return self._approval

    def look(self) -> ConsoleView:
        """Return what the table's console would show now."""
        return cast(ConsoleView, self.command(requests.Look()).answer)

    def credit(self, seat: int) -> int:
        """Return the station's figure, in cents, for a seat at this table. `StopIteration` means no such seat."""
        return next(row.credit_cents for row in self.look().seats if row.seat == seat)

    def enrol(self, seat: int, buy_in_cents: int = 0) -> Path:
        """Enrol a seat unless it has been, add `buy_in_cents` to its credit, and return its key file.

        The seat may take notes. Raises `Refused` if the station will not.
        """
        path = self.folder.key_file(f"seat-{seat}")
        if not path.exists():
            credentials = self.folder.credentials("owner").with_keys(KeyPair.generate())
            self.command(requests.Enrol(credentials.keys.public, seat))
            credentials.save(path)
        if seat not in self._seats_with_validators:
            self.command(requests.FitValidator(seat, _NOTE_LIMIT_CENTS, _DAY_LIMIT_CENTS))
            self._seats_with_validators.add(seat)
        if buy_in_cents > 0:
            self.command(requests.BuyIn(seat, buy_in_cents))
        return path

    def enrol_display(self) -> Credentials:
        """Enrol a new display, which can watch and cannot bet, and return its credentials."""
        credentials = self.folder.credentials("owner").with_keys(KeyPair.generate())
        self.command(requests.Enrol(credentials.keys.public, display=True))
        return credentials

    def start_terminal(self, seat: int, buy_in_cents: int = 0) -> SeatSession:
        """Enrol a seat as `enrol` does, and return a headless terminal in place of any that it has.

        The terminal is in step with the station after the next `settle`.
        """
        return self._crowd.seat(seat, Credentials.load(self.enrol(seat, buy_in_cents)), self.rig.id)

    def _start_camera(self, module: str = "dealer_station") -> Child:
        """Start the camera of `rig`, whose table has a `camera.source` such as a file, and wait for its picture.

        Another `module` is given the same arguments: `camera --table N --data FOLDER`.
        """
        arguments = ("camera", "--table", self.rig.id, "--data", self.folder.path)
        log = self.folder.path / f"camera-{self.rig.id}.log"
        camera = self._stack.enter_context(Child(module, *arguments, log=log))

        def is_up() -> bool:
            camera.require_running("the camera")
            video = self.look().status.video
            return video is not None and video.up

        self.wait(is_up, "the camera's picture")
        return camera

    def restart_station(self) -> None:
        """Kill the station as `kill -9` does, start it again, and wait until it answers."""
        self.station.kill()
        self.station.start()
        self.look()

    def new_shoe(self, keep: Iterable[Card] = ()) -> None:
        """Load a fresh shoe and burn for it, sparing the cards in `keep`. Raises `Refused` in mid-round."""
        self.command(requests.NewShoe())
        self.shoe.load(burn=self.look().status.phase == "burn")
        spare = iter(full_shoe(self.game, leaving_out=keep))
        while self.look().status.phase == "burn":
            self.draw(next(spare, self.game.deck()[0]))

    def close_betting(self) -> None:
        """Wait until the terminals' bets are in, and close the betting. Raises `Refused` if it cannot be closed."""
        self.command(requests.CloseBetting(self.settle().status.round))

    def draw(self, *cards: Card) -> None:
        """Draw each card, and wait until the station has heard of it.

        A shoe that plays the game is asked for its faces and result after the round's last card.
        """
        for card in cards:
            self.heard(self.shoe.draw, card)
            if self.shoe.round_is_dealt:
                self.finish_round()

    def finish_round(self, *, keep_overdrawn: bool = False) -> None:
        """Have a shoe that plays the game give its faces and result, and wait until the station has acted on them."""
        before = self.look()
        self.shoe.finish(keep_overdrawn=keep_overdrawn)

        def acted() -> bool:
            self.check_cards()
            view = self.look()
            moved_on = view.status.phase != "dealing" or view.status.round != before.status.round
            return moved_on or not view.reader.up or view.fault not in (None, before.fault)

        self.wait(acted, "the shoe's result", self.shoe.patience_seconds)
        self.check_cards()

    def heard(self, draw: Callable[[Card], None], card: Card) -> None:
        """Call `draw`, which is one of the shoe's methods, with `card`, and wait until the station has heard of it."""

        def progress() -> object:
            view = self.look()
            return view.status.draws, view.fault, view.status.round, len(view.cards), view.waiting_cards

        before = progress()
        draw(card)
        self.wait(lambda: progress() != before, f"the reader to report {card}", self.shoe.patience_seconds)
        self.check_cards()

    def settle(self) -> ConsoleView:
        """Wait until every terminal has been answered and has caught up with the station, and return the view."""

        def settled() -> ConsoleView | None:
            if any(terminal.unanswered or not terminal.in_step for terminal in self.terminals.values()):
                return None
            reply = self.command(requests.Look())
            all_caught_up = all(terminal.position == (reply.run, reply.seq) for terminal in self.terminals.values())
            return cast(ConsoleView, reply.answer) if all_caught_up else None

        return self.wait(settled, "the terminals to catch up")

    def wait(self, condition: Callable[[], T | None], what: str = "a condition", seconds: float = WAIT_SECONDS) -> T:
        """Run the terminals until `condition` gives something true, and return that.

        Raises `Stuck`, naming `what`, after `seconds`.
        """
        deadline = time.monotonic() + seconds
        pause_ms = 0
        while True:
            self._crowd.run(pause_ms)
            if found := condition():
                return found
            self._check_station()
            if time.monotonic() > deadline:
                raise Stuck(f"waited {seconds:g} seconds for {what}")
            pause_ms = min(pause_ms + 1, 20)
