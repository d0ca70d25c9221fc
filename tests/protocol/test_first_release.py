"""The first release's own code, from the repository's history, on one side of the wire and today's on the other."""

import json
import os
import subprocess
import sys
import tarfile
from contextlib import closing
from pathlib import Path

import pytest

from hw_sim import Bank
from hw_sim._harness.processes import Child
from protocol import Credentials, Link, requests
from terminal_client._qt.window import TerminalWindow
from tests.dealer_station.console.operating import Operator
from tests.table_games import corrected

RELEASE = "2b34a14"
ROOT = Path(__file__).parents[2]
PACKAGES = ("dealer_station", "hw_sim", "protocol", "shoe_reader", "table_games", "terminal_client")
BLACKJACK = {"game": "gameace-blackjack", "shoe": {"shuffle": "continuous"}}
BACCARAT = {"game": "baccarat", "reader": {"protocol": "angel-eye"}}
CORRECTED_WAR = {"game": corrected.GAME, "shoe": {"shuffle": "continuous"}}
SEATS = {"window": 1, "session": 2}
PYTHON = (sys.executable, "-P")  # without the current folder, where today's code is, on its path


@pytest.fixture(scope="module")
def release(tmp_path_factory):
    """An environment in which Python imports the release."""
    git = ("git", "-C", ROOT)
    if subprocess.run([*git, "cat-file", "-e", f"{RELEASE}^{{commit}}"], capture_output=True).returncode:
        pytest.skip(f"the release's commit, {RELEASE}, is not in this checkout")
    folder = tmp_path_factory.mktemp("release")
    subprocess.run([*git, "archive", "--output", folder / "code.tar", RELEASE, *PACKAGES], check=True)
    with tarfile.open(folder / "code.tar") as archive:
        archive.extraction_filter = getattr(tarfile, "data_filter", None)
        archive.extractall(folder)
    return os.environ | {"PYTHONPATH": str(folder)}


@pytest.fixture(scope="module")
def floor(release):
    """Today's station, with a game that the release has, one that it has not, and one whose rules have moved on."""

    def station(_, *arguments, log):
        return Child(
            "tests.protocol.corrected_station", *arguments, log=log, env=os.environ | {"PYTHONPATH": str(ROOT)}
        )

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("hw_sim._harness.bank.Child", station)
        with Bank(BLACKJACK, BACCARAT, CORRECTED_WAR) as bank:
            patch.undo()
            yield bank


class ReleasedTerminals:
    def __init__(self, bank, process):
        self.bank, self.process = bank, process

    def order(self, *order):
        print(json.dumps(order), file=self.process.stdin, flush=True)
        return json.loads(self.process.stdout.readline())

    def until(self, condition):
        return self.bank.wait(lambda: condition(state := self.order("look")) and state)

    def until_both(self, table, condition):
        """Wait until the window's session at a table, and the bare one, each meet the condition."""
        return self.until(lambda state: all(table in state[k] and condition(state[k][table]) for k in SEATS))

    def play_blackjack(self):
        """Each seat stakes 10.00 and stands on 19, and the dealer has 17."""
        self.bank.rig = self.bank.rigs[0]
        round_ = self.bank.look().status.round
        before = self.until_both("1", lambda seat: seat["round"] == round_ and not seat["why_no_bets"])
        for touch in (("table", "1"), ("chip", 5_00), ("spot", "main"), ("spot", "main")):
            self.order("touch", *touch)
        self.order("session", "place_bets", {"main": 10_00})
        self.until_both("1", lambda seat: seat["bets"] == {"main": 10_00})
        self.bank.close_betting()
        self.bank.draw("Ts", "7d", "9h", "Tc")
        self.until_both("1", lambda seat: seat["deciding"])
        self.order("session", "decide", "stand")
        self.bank.wait(lambda: not self.order("touch", "action", "stand")["window"]["1"]["deciding"])
        after = self.until_both("1", lambda seat: seat["round"] > round_ and seat["results"])
        for kind, seat in SEATS.items():
            assert after[kind]["1"]["results"] == [{"main": 10_00}] * 2
            assert after[kind]["1"]["credit"] == before[kind]["1"]["credit"] + 10_00 == self.bank.credit(seat)


@pytest.fixture(scope="module")
def terminals(release, floor):
    keys = [floor.enrol(seat, 100_00) for seat in SEATS.values()]
    command = [*PYTHON, Path(__file__).with_name("released_terminals.py"), *keys]
    errors = floor.folder.path / "terminals.log"
    with (
        errors.open("w") as log,
        subprocess.Popen(
            command, env=release, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=log, text=True
        ) as process,
    ):
        terminals = ReleasedTerminals(floor, process)
        assert terminals.order("look")["code"].startswith(release["PYTHONPATH"])
        terminals.until(lambda state: len(state["window"]) == 3)
        yield terminals
    assert (process.returncode, errors.read_text()) == (0, "")


def test_released_terminals_play_and_are_paid_at_todays_station(terminals):
    terminals.play_blackjack()


def test_released_terminals_say_that_they_cannot_play_baccarat_and_play_on_elsewhere(terminals, floor):
    floor.rig = floor.rigs[1]
    floor.new_shoe()
    floor.draw("9s", "8d")
    assert [event.withheld for event in floor.look().events] == [True, True]
    terminals.until_both("2", lambda seat: "does not know" in seat["trouble"] and not seat["in_step"])
    terminals.order("touch", "table", "2")
    terminals.until(lambda state: "This terminal cannot follow the game" in state["texts"])
    terminals.order("touch", "spot", "player")
    floor.draw("Kh", "Qc")
    floor.wait(lambda: floor.look().status.round == 2)

    terminals.play_blackjack()
    state = terminals.order("look")
    assert state["window"]["2"]["bets"] == {}
    assert state["joins"]["2"] <= state["updates"]["2"]


def test_released_terminals_cannot_bet_under_later_rules_and_play_on_elsewhere(terminals, floor):
    floor.rig = floor.rigs[2]
    view = floor.look()
    assert view.spec.rules_version == 2
    terminals.until_both("3", lambda seat: "needs updating" in seat["why_no_bets"])
    terminals.order("touch", "table", "3")
    terminals.order("touch", "spot", "main")
    terminals.until(lambda state: "it needs updating" in state["texts"])
    with Link(Credentials.load(floor.enrol(3, 10_00)), subscribe=False) as later_terminal:
        later_terminal.call(requests.PlaceBets(view.status.round, corrected.BETS, view.status.rules), table="3")
        floor.close_betting()
        floor.draw(*corrected.CARDS.split())
        later_terminal.call(requests.Decide(view.status.round, floor.look().status.prompt, "surrender"), table="3")
    floor.wait(lambda: floor.look().status.round == 2)
    assert floor.credit(3) == 10_00 + corrected.NET_CENTS[2]
    state = terminals.until_both("3", lambda seat: seat["round"] == 2 and "needs updating" in seat["why_no_bets"])
    assert state["window"]["3"]["bets"] == {}
    assert state["joins"]["3"] < state["updates"]["3"]
    terminals.play_blackjack()


def test_the_released_commands_move_money_at_todays_station(release, floor):
    def command(*arguments, signed=True):
        staff = ("--staff", floor.supervisor.name, "--pin", floor.supervisor.pin) if signed else ()
        line = [*PYTHON, "-m", "dealer_station", *arguments, *staff, "--data", floor.folder.path]
        done = subprocess.run(line, env=release, capture_output=True, text=True)
        return done.returncode, (done.stdout + done.stderr).strip()

    floor.enrol(9)
    assert command("buy-in", "40", "--seat", "9", "--table", "2") == (0, "Seat 9 bought in for $40.00")
    assert command("seats", signed=False)[1].splitlines()[-1].split() == ["seat", "9", "offline", "$40.00"]
    number = command("cash-out", "--seat", "9")[1].removeprefix("Voucher ").partition(" for $40.00")[0]
    assert command("redeem", number) == (0, "Pay $40.00")
    status, refusal = command("redeem", number)
    assert (status, refusal.count("\n"), floor.credit(9)) == (2, 0, 0)


def test_todays_terminal_and_console_play_a_round_at_the_released_station(qtbot, release, monkeypatch, make_bank):
    class ReleasedStation(Child):
        def start(self):
            self._command[:3] = [sys.executable, "-Pm", "hw_sim._tether"]
            self._env = release
            super().start()

    monkeypatch.setattr("hw_sim._harness.bank.Child", ReleasedStation)
    bank = make_bank(**BLACKJACK)
    bank._seats_with_validators.add(1)  # the release knows of none
    operator = Operator(qtbot, bank)
    bank.command(requests.SignIn(), supervised=True)
    assert bank.look().reader.heard == 0  # today's station has counted the reader's connecting by now
    with closing(TerminalWindow(Credentials.load(bank.enrol(1, 100_00)))) as terminal:
        terminal.window.show()
        operator.until(lambda: not terminal.screen.session.why_no_bets())
        session = terminal.screen.session
        session.place_bets({"main": 10_00})
        operator.until(lambda: session.bets)
        operator.touch("Close betting")
        bank.draw("Ts", "7d", "9h", "Tc")
        operator.reads("WAIT: 1 of 1 deciding")
        assert (operator.console.feed.view.allowed, operator.disabled) == (None, {"Confirm result", "Cut card"})
        operator.touch("Close betting")
        assert operator.console.notice.text() == "Betting is not open"
        operator.until(session.offers)
        session.decide("stand")
        operator.until(lambda: session.last_round and session.last_round.confirmed)
        assert session.last_round.wagers == session.last_round.confirmed == {"main": 10_00}
        assert session.credit_cents == bank.credit(1) == 110_00
