"""A fault run's terminal in a process of its own. Each line from its parent is an order for it."""

import signal
import time
from pathlib import Path
from random import Random

import typer
import zmq

from hw_sim._faults.in_step import note_in_step
from hw_sim._faults.terminal import Terminal
from hw_sim._faults.testimony import Testimony, encode_testimony
from hw_sim._harness.processes import ORDERS
from protocol import Link
from protocol._client import KeyFile
from terminal_client._devices.cash_devices import Fittings
from terminal_client._devices.port import printer_port, validator_port

_BAUD = 38_400


def main(
    key: Path,
    testimony: Path,
    tables: list[str],
    validator: str = "",
    printer: str = "",
    language: str = "tcl",
    seed: int = 0,
) -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    # Unbuffered, so that kill -9 loses nothing that the bot has seen.
    with testimony.open("ab", buffering=0) as log, Link(KeyFile.open(key)) as link:

        def testify(what: Testimony) -> None:
            log.write(encode_testimony(what))

        fittings = Fittings(
            validator=validator_port(validator) if validator else None,
            printer=printer_port(printer, _BAUD) if printer else None,
            printer_language=language,
        )
        terminal = Terminal(link.send, time.monotonic, testify, tables, Random(seed), fittings)
        noted_run = ""
        while True:
            zmq.zmq_poll([(socket, zmq.POLLIN) for socket in link.sockets], 20)
            while not ORDERS.empty():
                terminal.obey(ORDERS.get())
            terminal.run(link.receive())
            if terminal.in_step_with not in ("", noted_run):
                noted_run = terminal.in_step_with
                note_in_step(testimony, noted_run)


if __name__ == "__main__":
    typer.run(main)
