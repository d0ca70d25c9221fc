"""`cash-device`, on real pseudo-terminals and a real socket."""

import socket
import threading
from contextlib import closing
from itertools import takewhile

import pytest
from typer.testing import CliRunner

from hw_sim._devices.cash_lines import PtyLine
from hw_sim._devices.paper import Banknote, PaperTicket
from hw_sim._devices.printer_twins import EscPosTwin, PrinterBehaviour, TclTwin
from hw_sim._devices.validator_twin import ValidatorTwin
from terminal_client._devices import cli, printer_host

QUICK = PrinterBehaviour(printing_seconds=0.2)


def cash_device(*arguments):
    return CliRunner().invoke(cli.app, list(map(str, arguments)))


def stop_when(monkeypatch, condition):
    """In place of Ctrl-C."""
    ticks = cli._ticks
    monkeypatch.setattr(cli, "_ticks", lambda _: takewhile(lambda _: not condition(), ticks(60)))


def test_watching_a_validator_lists_its_notes_and_gives_everything_back(tmp_path, monkeypatch):
    twin = ValidatorTwin()
    papers = [Banknote(20_00), PaperTicket("123456789012345678")]
    waiting = list(papers)

    def feed():
        if waiting and twin.insert(waiting[0]):
            waiting.pop(0)
        return not waiting and twin.is_empty

    stop_when(monkeypatch, feed)
    with closing(PtyLine(twin, tmp_path / "port")) as line:
        done = cash_device("watch-validator", line.port)
    assert (done.exit_code, twin.box, twin.returned) == (0, [], papers)
    assert "notes: 1.00 USD, 5.00 USD" in done.output
    assert "escrow: 20.00 USD" in done.output
    assert "ends in 5678" in done.output
    assert "123456" not in done.output


def test_a_test_ticket_is_worth_nothing_and_a_fault_is_named(tmp_path):
    twin = TclTwin(behaviour=QUICK)
    with closing(PtyLine(twin, tmp_path / "port")) as line:
        assert cash_device("test-printer", line.port).exit_code == 0
        twin.cause_fault("paper out")
        done = cash_device("test-printer", line.port)
    assert (done.exit_code, done.output) == (1, "not printed: paper out\n")
    [ticket] = twin.printed
    assert (ticket.number, "$0.00" in ticket.lines) == ("0" * 18, True)


def test_a_receipt_printer_may_be_on_the_network(monkeypatch):
    monkeypatch.setattr(printer_host, "_SETTLE_SECONDS", 0.3)
    twin = EscPosTwin(behaviour=QUICK)

    def serve():
        with server.accept()[0] as peer:
            while data := peer.recv(4096):
                peer.sendall(twin.exchange(data))

    with socket.create_server(("127.0.0.1", 0)) as server:
        threading.Thread(target=serve, daemon=True).start()
        done = cash_device("test-printer", f"socket://127.0.0.1:{server.getsockname()[1]}", "--protocol", "ESCPOS")
    assert (done.exit_code, [ticket.number for ticket in twin.printed]) == (0, ["0" * 18])


@pytest.mark.parametrize("command", ["watch-validator", "watch-printer"])
def test_a_device_that_never_answers_is_a_failure(command, tmp_path):
    assert cash_device(command, tmp_path / "missing", "--seconds", 0.1).exit_code == 1
