"""A trainee touches the shoe's window, at a real station."""

from contextlib import ExitStack
from random import Random
from typing import get_args

import pytest
import tomli_w
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton

from _livebank.geometry import Geometry
from dealer_station._table.intake import FaultKind
from hw_sim._rehearsal.scratch_floor import scratch_floor
from hw_sim._rehearsal.training import DEALER, Training
from protocol import requests
from tests.dealer_station.console.operating import Operator

ON_ANY_READER = {
    *("unread_card", "rescanning", "waiting_card", "early_card", "reader_down"),
    *("check_felt", "shoe_empty", "surplus_card", "impossible_card"),
}
ON_A_SHOE_THAT_PLAYS = {
    *("overdrawn_card", "seen_card", "faces_missing", "result_missing"),
    *("shoe_differs", "shoe_behind", "late_bets"),
}


class Trainee:
    """Touches the shoe, and gives the station the commands that the console would."""

    def __init__(self, qtbot, bank, training):
        self.qtbot = qtbot
        self.bank = bank
        self.training = training
        self.shoe = training.shoes[0]
        [self.window] = training.open_windows([Geometry(948, 632)])
        [self.panel] = training.panels
        self.met = set()
        qtbot.addWidget(self.window)
        self.window.show()

    @property
    def view(self):
        return self.shoe.view

    @property
    def record(self):
        return [card for _, card in self.view.cards]

    def until(self, condition):
        self.bank.wait(lambda: self.training.advance() and condition())

    def touch(self, title):
        middle = self.window.mapFromScene(self.panel.findChild(QPushButton, title).geometry().center())
        self.qtbot.mouseClick(self.window.viewport(), Qt.MouseButton.LeftButton, pos=middle)
        return self.panel.news.text()

    def command(self, body):
        self.bank.command(body, supervised=isinstance(body, requests.Remedy | requests.Correct | requests.Void))
        self.training.advance()

    def draw(self, *cards, title="Draw a card"):
        """Each of `cards` is put at the front of the shoe first."""
        for card in cards:
            self.shoe.cards.stack([card])
            before = self.bank.look().status.draws
            self.touch(title)
            self.until(lambda before=before: self.view.status.draws > before)

    def meet(self, kind):
        self.until(lambda: self.view.fault and self.view.fault.kind == kind)
        self.met.add(kind)

    def answer(self, kind, action, card=""):
        self.meet(kind)
        self.command(requests.Remedy(self.view.fault.id, action, card))

    def open_table(self):
        self.command(requests.Open())
        self.touch("Shuffle and load")
        self.command(requests.NewShoe())
        self.draw("Ac", "2c")

    def bet(self):
        terminal = self.bank.terminals.get(1) or self.bank.start_terminal(1, 1000_00)
        self.bank.settle()
        terminal.place_bets({"player": 5_00})
        self.bank.settle()

    def begin_round(self):
        self.bet()
        self.command(requests.CloseBetting(self.view.status.round))

    def end_round(self):
        self.until(lambda: self.view.status.phase == "result")
        self.command(requests.ConfirmResult(self.view.status.round))

    def void(self):
        self.command(requests.Void(self.view.status.round, "practice"))


@pytest.fixture
def trainee_at(qtbot, tmp_path):
    with ExitStack() as stack:

        def start(protocol, **table):
            timing = {"betting_seconds": 3600, "confirm_results": True, "faces_seconds": 3600}
            document = {"game": "baccarat", "reader": {"port": "none", "protocol": protocol}, "timing": timing}
            (tmp_path / "table.toml").write_text(tomli_w.dumps(document | table))
            floor = stack.enter_context(scratch_floor(tmp_path))
            bank = stack.enter_context(floor.running())
            return Trainee(qtbot, bank, Training(floor, bank, Random(1)))

        yield start


def test_every_kind_of_fault_is_met_by_one_of_these_tests():
    assert set(get_args(FaultKind)) == ON_ANY_READER | ON_A_SHOE_THAT_PLAYS


def test_a_trainee_signs_in_at_the_real_console_deals_to_the_bots_and_meets_the_cut_card(qtbot, trainee_at):
    trainee = trainee_at("bee", name="<b>Pit</b>", shoe={"penetration": 0.1}, money={"hand_pay_above": 0})
    operator = Operator(qtbot, trainee.bank)
    console = operator.console
    operator.touch("Sign in")
    operator.sign(DEALER)
    operator.touch("Sign in", "Open table")
    assert "no cards in the shoe" in trainee.touch("Draw a card")
    assert "416 cards" in trainee.touch("Shuffle and load")
    operator.touch("New shoe")
    qtbot.waitUntil(lambda: console.banner.instruction.tone == "draw", timeout=30_000)
    assert console.header.heading.startswith("REHEARSAL: <b>Pit</b>")
    trainee.draw("Ac", "2c")
    assert trainee.shoe.felt == []

    trainee.until(lambda: any(row.staked_cents for row in trainee.view.seats))
    trainee.command(requests.CloseBetting(1))
    places = [each.geometry() for each in trainee.panel.findChildren(QPushButton)]
    trainee.draw("9h", "Kd", "Ts", "3c")
    assert trainee.shoe.felt == trainee.record == ["9h", "Kd", "Ts", "3c"]
    assert trainee.shoe.in_hand == "3c"
    trainee.window.grab()
    assert [each.geometry() for each in trainee.panel.findChildren(QPushButton)] == places
    assert min(place.height() for place in places) >= 56

    trainee.end_round()
    assert trainee.shoe.felt == []
    trainee.until(lambda: not any(row.hand_pay_cents for row in trainee.view.seats))
    while not trainee.shoe.cards.cut_card_is_next:
        trainee.touch("Silent card")
    assert "touch Cut card on the console" in trainee.touch("Draw a card")
    assert len(trainee.shoe.cards) == 416 - 42


def test_a_trainee_can_meet_and_answer_each_fault_of_a_plain_reader(trainee_at):
    trainee = trainee_at("bee")
    shoe = trainee.shoe
    trainee.open_table()
    trainee.draw("7d", title="Early card")
    assert shoe.felt == ["7d"]
    trainee.answer("early_card", "burn")
    assert shoe.felt == []

    trainee.begin_round()
    assert "early only during" in trainee.touch("Early card")
    trainee.touch("Line noise")
    trainee.draw("2h", title="Unread card")
    trainee.answer("unread_card", "rescan")
    trainee.meet("rescanning")
    trainee.touch("Scan it again")
    trainee.until(lambda: trainee.record == ["2h"])
    shoe.cards.stack(["3h"])
    trainee.touch("Silent card")
    trainee.command(requests.NotRead(trainee.view.status.draws))
    trainee.draw("4h")
    trainee.answer("unread_card", "enter", "3h")
    trainee.answer("waiting_card", "burn")
    assert shoe.felt == trainee.record == ["2h", "3h"]

    trainee.touch("Unplug")
    trainee.meet("reader_down")
    trainee.touch("Plug in")
    trainee.answer("check_felt", "confirm")
    trainee.touch("Restart the shoe")
    trainee.answer("check_felt", "confirm")
    trainee.touch("Stop / start station")
    assert trainee.training.advance() and not trainee.bank.station.running
    trainee.touch("Stop / start station")
    trainee.until(lambda: trainee.view.reader.up)
    trainee.answer("check_felt", "confirm")

    trainee.touch("Empty the shoe")
    assert "no cards in the shoe" in trainee.touch("Draw a card")
    trainee.command(requests.ShoeEmpty())
    assert "414 cards" in trainee.touch("Shuffle and load")
    trainee.answer("shoe_empty", "refill")
    trainee.touch("Impossible card")
    trainee.answer("impossible_card", "enter", shoe.in_hand)
    assert shoe.felt == trainee.record
    trainee.void()

    trainee.open_table()
    trainee.begin_round()
    trainee.draw("Ks", "Kh", "Qs")
    trainee.draw("8d", title="Misread card")
    assert shoe.felt[3] == "8d" != trainee.record[3]
    trainee.draw("5c")
    trainee.command(requests.Correct(trainee.view.status.round, 3, "8d"))
    trainee.answer("surplus_card", "burn")
    assert shoe.felt == trainee.record == ["Ks", "Kh", "Qs", "8d"]
    assert trainee.met == ON_ANY_READER


def test_a_trainee_can_meet_and_answer_each_fault_of_a_shoe_that_plays_baccarat(trainee_at):
    trainee = trainee_at("angel-eye")
    shoe = trainee.shoe
    trainee.open_table()

    def deal_a_natural(suit):
        trainee.begin_round()
        trainee.draw(*(rank + suit for rank in "9KQ3"))

    assert "wants another card" in trainee.touch("Result")
    deal_a_natural("s")
    trainee.draw("5d", title="Overdraw")
    trainee.meet("overdrawn_card")
    trainee.touch("Result")
    trainee.until(lambda: trainee.view.status.phase == "result")
    assert shoe.felt == trainee.record == ["9s", "Ks", "Qs", "3s"]
    trainee.end_round()

    deal_a_natural("h")
    trainee.draw("8d", title="Overdraw")
    trainee.touch("Result, keep card")
    trainee.end_round()
    assert shoe.felt == ["8d"]
    trainee.begin_round()
    trainee.draw("2d", "Td", "4d")
    trainee.touch("Wrong result")
    trainee.answer("shoe_differs", "confirm")
    assert shoe.felt == trainee.record == ["8d", "2d", "Td", "4d"]
    trainee.end_round()

    deal_a_natural("c")
    trainee.touch("No faces")
    for card in list(shoe.felt):
        trainee.answer("faces_missing", "enter", card)
    trainee.end_round()

    deal_a_natural("d")
    trainee.touch("No result")
    trainee.until(lambda: all(trainee.record))
    trainee.command(requests.NotRead(trainee.view.status.draws))
    trainee.answer("result_missing", "confirm")
    trainee.end_round()

    deal_a_natural("s")
    trainee.draw("6h", title="Overdraw face up")
    trainee.touch("Result, keep card")
    trainee.end_round()
    trainee.answer("seen_card", "burn")
    trainee.touch("Restart the shoe")
    assert shoe.felt == []

    trainee.bet()
    trainee.touch("Lost report")
    trainee.draw("7c")
    trainee.answer("check_felt", "confirm")
    trainee.meet("late_bets")
    trainee.void()
    trainee.begin_round()
    trainee.answer("shoe_behind", "confirm")
    assert trainee.met - ON_ANY_READER == ON_A_SHOE_THAT_PLAYS
