"""The baselines: what the machine needs for each row's work when nothing else is done."""

import json
import sqlite3
import tempfile
import time
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import msgpack
import zmq

from dealer_station._harness_door import Archive, BalanceRow, DataFolder, FinalRoundRow, open_archive, open_store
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
    """A database like the station's, to which sqlite3 alone writes each settlement's rows, as format v1 had them."""

    def __init__(self, folder: DataFolder) -> None:
        self._folder = folder
        open_store(path := folder.path / "baseline.db").close()
        self._copy = sqlite3.connect(path)
        self._copy.executescript("PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL")

    def settlement(self, table_id: str) -> float:
        """The time to write what the table's latest settlement wrote."""
        with open_archive(self._folder.database) as archive:
            tables = _rows_of_settlement(archive, table_id)
        statements = {
            f"REPLACE INTO {name} ({', '.join(rows[0]._fields)}) VALUES ({', '.join('?' * len(rows[0]))})": [
                tuple(row) for row in rows
            ]
            for name, rows in tables.items()
        }
        self._copy.executescript("PRAGMA wal_checkpoint; PRAGMA user_version=0")  # untimed, as in the station
        began = time.perf_counter()
        with self._copy:
            for statement, rows in statements.items():
                self._copy.executemany(statement, rows)
        return time.perf_counter() - began

    def close(self) -> None:
        self._copy.close()


def _rows_of_settlement(archive: Archive, table_id: str) -> dict[str, list[Any]]:
    entry = next(archive.round_endings(table_id))
    span = (entry.seq - 1, entry.seq)
    outcome = msgpack.unpackb(entry.outcome, strict_map_key=False)
    outcome["seats"] = list(map(_without_reasons, outcome["seats"]))
    del outcome["finished"]["why"]
    transfers = list(archive.transfers(*span))
    paid = {row.target for row in transfers}
    played = archive.seat_rounds(*span)
    return {
        "transfers": transfers,
        "seat_rounds": [
            row._replace(detail=msgpack.packb(_without_reasons(msgpack.unpackb(row.detail)))) for row in played
        ],
        "final_rounds": [FinalRoundRow(entry.seq, table_id, *archive.takings(table_id, *span))],
        "journal": [entry._replace(outcome=msgpack.packb(outcome))],
        "rounds": [archive.round(table_id)],
        "balances": [row for row in archive.every(BalanceRow) if row.account in paid],
    }


def _without_reasons(seat_round: list[Any]) -> list[Any]:
    """A result's last field is its reason in parts, which format v1 lacks."""
    *others, results = seat_round
    return [*others, [result[:-1] for result in results]]
