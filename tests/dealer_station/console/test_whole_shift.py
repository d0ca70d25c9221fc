"""A dealer, a cashier and a supervisor work a whole shift, with nothing but touch events."""

from PySide6.QtCore import QRect

from dealer_station._console.bar import Bar
from dealer_station._console.key import Key
from protocol import requests
from tests.dealer_station.console.operating import CAS, DEE, Operator, hire


class WatchedOperator(Operator):
    """After each touch, checks that the instruction is in view and that no key of the bar has moved."""

    places = None

    def tap(self, key):
        super().tap(key)
        banner = self.console.banner
        if self.form:
            assert not QRect(self.form.mapTo(banner.parent(), self.form.pos()), self.form.size()).intersects(
                banner.geometry()
            )
        keys = self.console.findChild(Bar).findChildren(Key)
        places = {key.objectName(): key.geometry() for key in keys if key.isVisible()}
        assert banner.isVisible() and places == (self.places or places)
        self.places = places


def test_a_whole_shift_is_worked_by_touch(qtbot, make_bank):
    bank = make_bank(timing={"confirm_results": True}, money={"hand_pay_above": "200"})
    terminal = bank.start_terminal(7)
    hire(bank, "dealer", DEE)
    supervisor = bank.supervisor
    bank.command(requests.Close())
    operator = WatchedOperator(qtbot, bank)
    console, touch = operator.console, operator.touch

    def bet(cents):
        bank.settle()
        terminal.place_bets({"main": cents})
        bank.settle()
        touch("Close betting")

    # The supervisor takes on a cashier, and the dealer opens the table.
    operator.reads("CLOSED")
    assert console.size().toTuple() == (1280, 720)
    touch("Supervisor", "Add staff")
    operator.enter(CAS.name)
    touch("Cashier")
    operator.enter(CAS.pin)
    operator.enter(CAS.pin)
    operator.sign(supervisor)
    touch("Save")
    operator.is_told("Cas is a cashier")
    touch("Sign in")
    operator.sign(DEE)
    touch("Sign in", "Open table")
    operator.reads("SHUFFLE")
    touch("New shoe")
    operator.reads("BURN: 1 card")
    bank.draw("2c")
    operator.reads("WAIT: betting")

    # A buy-in is read back before it moves.
    touch("Seat 7", "Buy-in", "5", "0", "9", "Erase", "0", "Next")
    assert (operator.review.lead, operator.review.figure, bank.credit(7)) == ("Seat 7 buys in for", "$500.00", 0)
    touch("Add credit")
    assert bank.credit(7) == 500_00

    # An ordinary round.
    bet(10_00)
    for headline, card in [
        ("player's card", "Ts"),
        ("dealer's up card", "6d"),
        ("player's card", "9h"),
        ("hole card", "Tc"),
    ]:
        operator.reads(f"DRAW: {headline}")
        assert console.sounds.speaker.last == "draw"
        bank.draw(card)
    operator.reads("WAIT: 1 of 1 deciding")
    assert (console.sounds.speaker.last, console.felt.rows[0][0].cards) == ("stop", ("6d", None))
    assert console.announce.text() == "Say: “Make your decisions, please.”"
    bank.settle()
    terminal.decide("stand")
    operator.reads("Turn the hole card")
    bank.draw("Kd")
    operator.reads("CONFIRM the result")
    assert console.announce.text() == "Say: “Dealer busts with 26.”"
    touch("Confirm result")
    assert bank.credit(7) == 510_00

    # A card comes out early, and the next round is voided for a reason that is typed.
    bank.draw("3c")
    touch("Card burnt")
    bet(10_00)
    bank.draw("4s")
    touch("Supervisor", "Void this round")
    operator.reads("HELD by a supervisor")
    assert bank.look().status.paused and "Resume" in operator.disabled
    touch("Another reason…")
    operator.enter("Spilt tea")
    operator.sign(supervisor)
    assert (operator.review.figure, operator.review.rows[-1]) == ("$10.00", ("Reason", "Spilt tea"))
    touch("Void the round")
    operator.reads("WAIT: betting")
    assert bank.credit(7) == 510_00

    # The minimum goes up, and a large win is paid by hand.
    touch("Supervisor", "Change limits", "Main", "$25", "Next")
    operator.sign(supervisor)
    assert operator.review.rows[0][1].startswith("$25 to $500")
    touch("Change the limits")
    operator.until(lambda: console.sign.board.limits == "$25 to $500")
    bet(200_00)
    bank.draw("As", "9h", "Ks", "9c")
    touch("Confirm result")
    operator.until(console.sounds.reminder.isActive)
    due_cents = bank.look().seats[0].hand_pay_cents
    touch(f"HAND PAY: seat 7, ${due_cents // 100}.00", "Cash")
    operator.sign(CAS)
    touch("Pay")
    assert (operator.review.lead, operator.review.figure) == ("Pay", f"${due_cents // 100}.00")
    touch("Close")
    operator.until(lambda: not console.sounds.reminder.isActive())

    # The first round is disputed, recalled and adjusted.
    touch("Supervisor", "Recall a round")
    operator.enter("7")
    operator.type("1")
    touch("Show")
    assert [hand.cards for row in operator.form.felt.rows for hand in row] == [("6d", "Tc", "Kd"), ("Ts", "9h")]
    touch("First step")
    while not operator.form.felt.rows:
        touch("Next step")
    assert [hand.cards for row in operator.form.felt.rows for hand in row] == [("Ts",)]
    touch("Close", "Supervisor", "Adjust a final round", "Seat 7")
    operator.enter("1")
    touch("Pay the seat")
    operator.enter("5")
    touch("Dispute upheld")
    operator.sign(supervisor)
    touch("Adjust")
    operator.is_told("Seat 7 adjusted by +$5.00")

    # The player leaves with a voucher, which the cashier redeems.
    credit_cents = bank.credit(7)
    assert credit_cents + due_cents == 815_00
    touch("Cashier", "Cash-out", "Seat 7", "Voucher", "Pay out")
    number = operator.form.voucher.number
    touch("Close", "Cashier", "Redeem a voucher")
    operator.enter(number)
    operator.sign(CAS)
    touch("Redeem")
    assert (operator.review.figure, bank.credit(7)) == (f"${credit_cents // 100}.00", 0)

    # Closing gives the summary.
    touch("Close", "Table", "Close after this round")
    summary = dict(operator.review.rows)
    expected = {"Handle": "$210.00", "House win": "−$315.00", "Drop": "$500.00", "Rounds": "2", "Void rounds": "1"}
    assert {name: summary[name] for name in expected} == expected
    touch("Close", "Table", "Sign out")
    assert bank.look().status.dealer == ""
