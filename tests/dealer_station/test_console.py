import pytest
from PySide6.QtCore import QRectF, Qt
from PySide6.QtPrintSupport import QPrinter
from PySide6.QtWidgets import QComboBox, QLineEdit, QMenu, QPushButton

from dealer_station._console.app import Console
from dealer_station._console.forms import Form
from dealer_station._console.seat_grid import SeatGrid
from dealer_station._console.viewers import ChartViewer, RecordViewer, VoucherViewer
from hw_sim._bench.table import command_all
from protocol import Credentials, KeyPair, Link, requests
from protocol.replies import SeatRow
from terminal_client._pairing import pair


class Operator:
    def __init__(self, qtbot, bank):
        self.qtbot, self.bank = qtbot, bank
        self.console = Console(bank.folder.credentials("console"))
        qtbot.addWidget(self.console)
        self.console.show()

    def until(self, condition):
        self.qtbot.waitUntil(lambda: bool(condition()), timeout=30_000)

    def reads(self, headline):
        self.until(lambda: self.console.banner.instruction.headline == headline and not self.console.feed.busy)
        self.console.grab()

    @property
    def form(self):
        return next((form for form in self.console.findChildren(Form) if form.isVisible()), None)

    def touch(self, *titles):
        for title in titles:

            def found(title=title):
                buttons = (self.form or self.console).findChildren(QPushButton)
                return next((b for b in buttons if b.text() == title and b.isVisible() and b.isEnabled()), None)

            self.until(lambda: found() and not self.console.feed.busy)
            self.qtbot.mouseClick(found(), Qt.MouseButton.LeftButton)
            self.until(lambda: not self.console.feed.busy)

    def choose(self, title):
        self.until(lambda: self.console.feed.view and self.console.feed.view.status == self.bank.look().status)
        next(a for menu in self.console.findChildren(QMenu) for a in menu.actions() if a.text() == title).trigger()

    def fill(self, **fields):
        for label, value in fields.items():
            if field := self.form.findChild(QLineEdit, label):
                field.setText(value)
            else:
                self.form.findChild(QComboBox, label).setCurrentIndex(value)

    def approve(self):
        self.fill(Supervisor=self.bank.supervisor.name, PIN=self.bank.supervisor.pin)


@pytest.fixture
def operator(qtbot, bank):
    bank.terminals[1].place_bets({"main": 10_00, "lucky_lucky": 1_00})
    bank.settle()
    bank.command(requests.SignIn(), supervised=True)
    return Operator(qtbot, bank)


def test_the_console_leads_a_dealer_from_the_shuffle_through_a_round(qtbot, make_bank):
    bank = make_bank(timing={"confirm_results": True})
    terminal, operator = bank.start_terminal(7), Operator(qtbot, bank)
    bank.command(requests.Close())
    operator.reads("CLOSED")
    operator.touch("Sign in")
    operator.fill(Dealer=bank.supervisor.name, PIN=bank.supervisor.pin)
    operator.touch("Sign in", "Open table")
    operator.reads("SHUFFLE")
    assert "connected" in operator.console.health.text()
    operator.touch("New shoe")
    operator.reads("BURN: 1 card")
    bank.draw("2c")
    operator.reads("WAIT: betting")
    qtbot.mouseClick(
        operator.console.seats, Qt.MouseButton.LeftButton, pos=operator.console.seats.tiles()[0][1].center().toPoint()
    )
    operator.touch("Buy-in", "5", "0", "9", "←", "Add credit")
    bank.wait(lambda: terminal.credit_cents == 50_00)
    bank.settle()
    terminal.place_bets({"main": 10_00})
    operator.touch("Pause")
    operator.reads("PAUSED")
    operator.touch("Resume", "Close betting")
    for headline, card in [
        ("player's card", "Ts"),
        ("dealer's up card", "6d"),
        ("player's card", "9h"),
        ("hole card", "Tc"),
    ]:
        operator.reads(f"DRAW: {headline}")
        assert operator.console.speaker.last == "draw"
        bank.draw(card)
    operator.reads("WAIT: 1 of 1 deciding")
    assert (operator.console.speaker.last, operator.console.width()) == ("stop", 1280)
    assert operator.console.announce.text() == "Say: “Make your decisions, please.”"
    assert operator.console.felt.rows[0][0].cards == ("6d", None)
    bank.settle()
    terminal.decide("stand")
    operator.reads("Turn the hole card")
    assert operator.console.banner.instruction.detail == "then DRAW: dealer's card"
    bank.draw("Kd")
    operator.touch("Confirm result")
    operator.until(lambda: operator.console.seats.rows[0].credit_cents == 60_00)
    operator.choose("Cash-out")
    operator.fill(To=1)
    operator.touch("Pay out")
    assert bank.credit(7) == 0
    assert "$60.00" in operator.console.notice.text()


def test_a_shoe_that_disagrees_is_shown_beside_the_rules_until_a_supervisor_decides(qtbot, make_bank):
    bank = make_bank(game="baccarat", reader={"protocol": "angel-eye"}, timing={"confirm_results": True})
    terminal, operator = bank.start_terminal(1, 100_00), Operator(qtbot, bank)
    bank.new_shoe()
    bank.settle()
    terminal.place_bets({"player": 10_00})
    bank.close_betting()
    bank.shoe.twin.misjudges_next_round = True
    bank.draw("9s", "8d", "Kh", "Qc")
    operator.reads("STOP: the shoe disagrees")
    assert operator.console.banner.instruction.detail == "Shoe: Banker. Rules: Player."
    operator.touch("Go by the rules (supervisor)")
    operator.approve()
    operator.touch("Approve")
    operator.reads("CONFIRM the result")
    assert operator.console.announce.text() == "Say: “Player natural 9, Banker natural 8. Player wins.”"


def test_a_fault_takes_over_the_screen_and_sounds_until_it_is_answered(operator, bank):
    bank.draw("2c")
    operator.reads("STOP: card drawn early")
    assert operator.console.alarm.isActive()
    assert not operator.console.seats.isVisible()
    bank.settle()
    assert bank.terminals[1].status.hold == "A card was drawn early. You will get your full time again."
    operator.touch("Card burnt")
    operator.reads("WAIT: betting")
    assert not operator.console.alarm.isActive()


def test_an_unread_hole_card_is_entered_by_a_supervisor(operator, bank):
    bank.close_betting()
    bank.draw("Ts", "7d", "9h")
    bank.heard(bank.shoe.draw_unread, "Tc")
    operator.touch("Enter the card (supervisor)", "10♣", "Enter")
    assert operator.form.problem.text() == "The name or the PIN is wrong"
    operator.approve()
    operator.touch("Enter")
    operator.reads("WAIT: 1 of 1 deciding")


def test_a_correction_shows_each_seats_change_before_it_is_made(operator, bank):
    bank.close_betting()
    bank.draw("7s", "7d", "2h", "Tc")
    operator.choose("Correct a misread card")
    operator.fill(Misread=2)
    operator.approve()
    operator.touch("7♥", "Show the changes")
    assert operator.form.note.text() == "Seat 1: −$1.00 becomes +$50.00."
    assert bank.look().cards[2][1] == "2h"
    operator.touch("Correct the card")
    bank.settle()
    assert (bank.terminals[1].corrected, bank.terminals[1].seat.net_cents) == (True, 50_00)


def test_a_void_needs_a_reason_and_an_adjustment_a_final_round(operator, bank):
    operator.choose("Void this round")
    operator.approve()
    operator.touch("Void the round")
    assert operator.form.problem.text() == "A void needs a reason"
    operator.fill(Reason="Spilt drink")
    operator.touch("Void the round")
    assert bank.credit(1) == 1000_00
    operator.choose("Adjust a final round")
    operator.fill(Seat=0, Amount="5", Reason="Goodwill")
    operator.approve()
    operator.touch("Adjust")
    assert operator.form.problem.text() == "Seat 1 has no part in a final round 1"


def test_the_console_rides_out_a_restart_of_the_station(operator, bank):
    bank.close_betting()
    bank.draw("Ts")
    operator.reads("DRAW: dealer's up card")
    bank.station.kill()
    operator.reads("STOP: no station")
    bank.station.start()
    bank.wait(lambda: bank.look().reader.up)
    operator.reads("STOP: check the felt")
    assert [hand.cards for hand in operator.console.felt.rows[0]] == [("Ts",)]
    operator.touch("The felt matches")
    operator.reads("DRAW: dealer's up card")


def test_a_cashier_and_a_supervisor_work_from_the_console(operator, bank, tmp_path):
    operator.choose("Add staff")
    operator.fill(Name="<b>Cas</b>", Role=1, **{"Their PIN": "1357"})
    operator.approve()
    operator.touch("Save")
    assert operator.console.notice.text() == "<b>Cas</b> is a cashier"
    assert operator.console.notice.textFormat() == Qt.TextFormat.PlainText

    operator.choose("Cash-out")
    operator.fill(Seat=1)
    operator.touch("Pay out")
    viewer, printer = operator.console.findChild(VoucherViewer), QPrinter()
    printer.setOutputFileName(str(tmp_path / "voucher.pdf"))
    viewer.print_on(printer)
    assert (tmp_path / "voucher.pdf").stat().st_size > 2000
    number = viewer.voucher.number
    viewer.accept()
    operator.choose("Redeem a voucher")
    operator.fill(Number=number, Cashier="<b>cas</b>", PIN="1357")
    operator.touch("Redeem")
    assert operator.console.notice.text() == "Pay $1,000.00"

    operator.choose("Pair a terminal")
    operator.fill(Seat="12")
    operator.approve()
    operator.touch("Issue a code")
    pair(bank.folder.credentials("console"), operator.form.note.text().splitlines()[0], tmp_path / "key")
    assert bank.credit(12) == 0


def test_a_round_is_recalled_and_the_shift_charted_while_play_goes_on(operator, bank):
    bank.close_betting()
    bank.draw("As", "9h", "Ks", "9c")
    operator.choose("Recall a round")
    operator.touch("Show")
    steps = operator.console.findChild(RecordViewer).steps
    assert "Seat 1: Net +$17.00" in steps.item(steps.count() - 1).text()
    operator.choose("Chart the shift")
    operator.until(lambda: operator.console.findChild(ChartViewer))
    chart = operator.console.findChild(ChartViewer)
    chart.grab()
    assert "handle $11.00 (wide bars), win −$17.00" in chart.heading.text()
    bank.draw("2c")
    operator.reads("STOP: card drawn early")


def test_a_players_call_shows_on_the_seat_until_it_is_touched(qtbot, operator, bank):
    with Link(Credentials.load(bank.enrol(2)), subscribe=False) as seat:
        seat.call(requests.Call())
    grid = operator.console.seats
    operator.until(lambda: grid.rows and grid.rows[1].calling)
    qtbot.mouseClick(grid, Qt.MouseButton.LeftButton, pos=grid.tiles()[1][1].center().toPoint())
    operator.until(lambda: not grid.rows[1].calling)


@pytest.mark.parametrize("count", [4, 40, 150])
def test_the_seat_grid_gives_every_seat_a_tile_that_its_number_fits(qtbot, count):
    qtbot.addWidget(grid := SeatGrid())
    grid.resize(500, 340)
    grid.present([SeatRow(seat, True, False, 0, 0, False, "", None) for seat in range(1, count + 1)])
    tiles = [tile for _, tile in grid.tiles()]
    assert len(tiles) == count
    assert all(QRectF(-1, -1, 502, 342).contains(tile) and tile.width() > 23 and tile.height() > 15 for tile in tiles)


def test_a_large_bank_shows_who_needs_someone_and_takes_a_typed_seat(operator, bank):
    command_all(bank, [requests.Enrol(KeyPair.generate().public, seat) for seat in range(3, 201)])
    with Link(Credentials.load(bank.enrol(2)), subscribe=False) as link:
        link.call(requests.Call())
    grid = operator.console.seats
    operator.until(lambda: [row.seat for row in grid.rows] == [2])
    assert "of 200 online" in grid.summary[0] and "Needing someone: 1" in grid.summary[1]
    operator.touch("Buy-in")
    operator.fill(Seat="201", Amount="25")
    operator.touch("Add credit")
    assert operator.form.problem.text() == "No terminal is enrolled for seat 201"
    operator.fill(Seat="177")
    operator.touch("Add credit")
    assert bank.credit(177) == 25_00


def test_a_supervisor_overrides_the_house_edge_check(qtbot, make_bank):
    bank = make_bank(game="casino-war", risk={"check_edge": True})
    with (bank.folder.path / "table.toml").open("a") as file:
        file.write("[paytables.tie]\ntie = 13\n")
    operator = Operator(qtbot, bank)
    bank.command(requests.Reload(), supervised=True)
    operator.reads("CLOSED: call a supervisor")
    operator.choose("Override the house edge check")
    assert "Tie favours the player by 3.54%" in operator.form.note.text()
    operator.fill(Reason="A promotion")
    operator.approve()
    operator.touch("Override")
    operator.reads("CLOSED")
