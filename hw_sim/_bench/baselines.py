"""The baselines: what the machine needs for each row's work when nothing else is done."""

import json
import sqlite3
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

import zmq

from dealer_station._harness_door import open_store
from hw_sim._devices.cables import PtyCable
from hw_sim._harness.processes import Child
from protocol import Credentials, KeyPair, Link

from .inboxes import BROADCASTS, REPLIES, Inboxes


class WireBaseline:
    """A baseline process, and `terminals` pairs of sockets connected to it."""

    def __init__(self, beside: Path, terminals: int, stack: ExitStack) -> None:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(dir=beside)))
        keys = KeyPair.generate()
        self._cable = PtyCable(folder / "line")
        stack.callback(self._cable.unplug)
        module = f"{__package__}.baseline_process"
        child = stack.enter_context(Child(module, folder, self._cable.port, keys.secret, log=folder / "log"))
        while not (folder / "baseline.json").exists():
            child.require_running("the baseline")
            time.sleep(0.01)
        requests, broadcast = json.loads((folder / "baseline.json").read_text())
        credentials = Credentials(requests, broadcast, keys.public, KeyPair.generate())
        links = [stack.enter_context(Link(credentials)) for _ in range(terminals)]
        self._replies, self._broadcasts = (
            stack.enter_context(Inboxes(links, which)) for which in (REPLIES, BROADCASTS)
        )
        self.dealers = self._replies.sockets
        self.subscribers = self._broadcasts.sockets
        self.drain()
        self.burst([b"hello"] * terminals)
        for subscriber in self.subscribers:  # a subscription takes effect at a moment that nothing announces
            while not subscriber.poll(0):
                self.scan()
                subscriber.poll(100)
        time.sleep(0.2)
        self.drain()

    def drain(self) -> None:
        """As a terminal does after every message. ZeroMQ wakes a drained socket at more cost than one that is not."""
        for socket in (*self.dealers, *self.subscribers):
            while int(socket.get(zmq.EVENTS)) & zmq.POLLIN:
                socket.recv()

    def scan(self) -> None:
        self._cable.write(b"x")

    def card(self) -> float:
        began = time.perf_counter()
        self.scan()
        self._broadcasts.one_each()
        return time.perf_counter() - began

    def burst(self, requests: Sequence[bytes]) -> float:
        began = time.perf_counter()
        for dealer, request in zip(self.dealers, requests, strict=True):
            dealer.send(request)
        self._replies.one_each()
        return time.perf_counter() - began


class RowBaseline:
    """A database like the station's, to which the rows of each settlement are copied by sqlite3 alone."""

    def __init__(self, station: sqlite3.Connection, copy: sqlite3.Connection) -> None:
        self._station = station
        self._copy = copy
        copy.executescript("PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL")

    def settlement(self) -> float:
        """The time to write what the station's latest settlement wrote."""
        seq = self._station.execute("SELECT max(journal_seq) FROM final_rounds").fetchone()[0]
        paid = f"SELECT target FROM transfers WHERE journal_seq = {seq}"
        where = dict.fromkeys(("transfers", "seat_rounds", "final_rounds"), f"journal_seq = {seq}")
        where |= {"journal": f"seq = {seq}", "rounds": f"opened_seq = {seq}", "balances": f"account IN ({paid})"}
        tables = {name: self._station.execute(f"SELECT * FROM {name} WHERE {where[name]}").fetchall() for name in where}
        self._copy.executescript("PRAGMA wal_checkpoint; PRAGMA user_version=0")  # untimed, as in the station
        began = time.perf_counter()
        with self._copy:
            for name, rows in tables.items():
                if rows:
                    self._copy.executemany(f"REPLACE INTO {name} VALUES ({', '.join('?' * len(rows[0]))})", rows)
        return time.perf_counter() - began


@contextmanager
def row_baseline(database: Path) -> Iterator[RowBaseline]:
    open_store(database.with_name("baseline.db")).close()
    with (
        closing(sqlite3.connect(f"{database.as_uri()}?mode=ro", uri=True)) as station,
        closing(sqlite3.connect(database.with_name("baseline.db"))) as copy,
    ):
        yield RowBaseline(station, copy)
