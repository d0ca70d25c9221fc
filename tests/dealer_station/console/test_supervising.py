"""The supervisor's menu."""

from hypothesis import given
from hypothesis import strategies as st

from dealer_station._console.forms import form
from dealer_station._console.viewers.chart import axis_marks
from protocol import requests
from terminal_client._session.pairing import pair
from tests.dealer_station.console.operating import Operator


def test_a_correction_holds_play_and_shows_each_seats_change_before_it_is_made(operator, bank):
    bank.close_betting()
    bank.draw("7s", "7d", "2h", "Tc")
    operator.catch_up()
    operator.touch("Supervisor", "Correct a card", "2♥", "7♥")
    operator.approve()
    assert operator.review.rows == [("Seat 1", "−$1.00 becomes +$50.00")]
    assert bank.look().cards[2][1] == "2h" and bank.look().status.paused
    operator.touch("Correct the card")
    assert not bank.settle().status.paused
    assert (bank.terminals[1].corrected, bank.terminals[1].seat.net_cents) == (True, 50_00)


def test_a_void_needs_a_reason_and_cancelling_it_ends_only_its_own_hold(operator, bank):
    operator.touch("Supervisor", "Void this round", "Next")
    assert operator.form.problem.text() == "Give the reason"
    assert bank.look().status.paused
    bank.command(requests.Resume())  # as from another console
    operator.until(lambda: bank.look().status.paused and not operator.console.feed.busy)
    operator.touch("Cancel")
    assert not bank.look().status.paused
    operator.touch("Pause")
    operator.reads("PAUSED")
    operator.touch("Supervisor", "Void this round", "Cancel")
    assert bank.look().status.paused


def test_a_form_that_is_walked_away_from_forgets_its_pin(operator, monkeypatch):
    monkeypatch.setattr(form, "_PIN_KEPT_MS", 0)
    operator.touch("Supervisor", "Read the table file", operator.bank.supervisor.name)
    pin = operator.form.fields[-1].entry
    typed = []
    pin.textChanged.connect(typed.append)
    operator.touch("7")
    operator.until(lambda: typed == ["7", ""])
    assert "Read the table file" in operator.disabled


def test_terminals_and_staff_are_seen_to(operator, bank, tmp_path):
    operator.touch("Supervisor", "Pair a terminal")
    operator.enter("12")
    operator.approve()
    operator.touch("Issue a code")
    pair(bank.folder.credentials("console"), operator.review.figure, tmp_path / "key")
    operator.touch("Close", "Seat 12", "Identify", "Supervisor", "Close", "Supervisor", "Revoke a terminal", "Seat 12")
    operator.approve()
    operator.touch("Revoke")
    assert 12 not in [row.seat for row in bank.look().seats]
    bank.command(requests.AddStaff("<b>Cas</b>", "cashier", "1357"))
    operator.touch("Supervisor", "Remove staff", "<b>Cas</b>")
    operator.approve()
    operator.touch("Remove")
    operator.is_told("<b>Cas</b> is removed from the staff")


def test_the_shift_is_charted_while_play_goes_on(operator, bank):
    bank.close_betting()
    bank.draw("As", "9h", "Ks", "9c")
    operator.touch("Supervisor", "Chart the shift")
    operator.console.grab()
    assert list(operator.form.legend.values()) == ["Handle $11.00", "House win −$17.00"]
    assert list(operator.form.marks) == [-20_00, -10_00, 0, 10_00, 20_00]
    bank.draw("2c")
    operator.reads("STOP: card drawn early")


@given(st.integers(-(10**11), 10**11), st.integers(0, 10**11))
def test_the_charts_axis_takes_in_every_bar_and_zero_with_a_few_marks(least, most):
    marks = axis_marks(least, most)
    assert marks[0] <= min(least, 0) and marks[-1] >= most and 0 in marks and 2 <= len(marks) <= 7


def test_a_supervisor_overrides_the_edge_check_and_sees_the_edge_of_another_game_first(qtbot, make_bank):
    bank = make_bank(game="casino-war", risk={"check_edge": True})
    with (bank.folder.path / "table.toml").open("a") as file:
        file.write("[paytables.tie]\ntie = 13\n")
    operator = Operator(qtbot, bank)
    bank.command(requests.Reload(), supervised=True)
    operator.reads("CLOSED: call a supervisor")
    operator.touch("Supervisor", "Override the edge check")
    assert "Tie favours the player by 3.54%" in operator.form.note.text()
    operator.touch("A promotion")
    operator.approve()
    operator.touch("Override")
    operator.reads("CLOSED")
    operator.touch("Supervisor", "Change game", "Baccarat")
    operator.approve()
    operator.until(lambda: operator.review.rows)
    assert dict(operator.review.rows)["Banker"] == "$5 to $500  ·  edge 1.06%"
    assert bank.look().spec.name == "casino-war"
    operator.touch("Change the game")
    operator.until(lambda: operator.console.sign.board.game == "Baccarat")
