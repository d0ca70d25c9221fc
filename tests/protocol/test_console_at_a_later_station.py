"""Today's console, at the station of a later version."""

import pytest
from PySide6.QtWidgets import QPushButton

from tests.dealer_station.console.operating import Operator
from tests.protocol import later_station as changes

NEEDS_UPDATING = "STOP: this console needs updating"


@pytest.fixture
def operator(qtbot, later, two_tables):
    operator = Operator(qtbot, two_tables, later.admit(two_tables.folder.credentials("console")))
    operator.reads("WAIT: betting")
    return operator


@pytest.mark.parametrize(
    "change",
    [
        changes.new_phase,
        changes.new_event,
        changes.new_answer,
        changes.new_remedy,
        changes.new_tone,
        changes.new_engine,
        changes.new_rules,
        changes.new_protocol,
    ],
)
def test_a_console_that_cannot_follow_locks_says_why_and_recovers(operator, later, change):
    later.rewrite(change)
    operator.reads(NEEDS_UPDATING)
    assert not [
        button for button in operator.console.findChildren(QPushButton) if button.isVisible() and button.isEnabled()
    ]
    later.stop_rewriting()
    operator.reads("WAIT: betting")
    assert not operator.console.sounds.alarm.isActive()


def test_a_console_ignores_unknown_fields_and_what_it_cannot_read_of_another_table(operator, later):
    def change(message):
        changes.new_fields(message)
        if message.get("table") == "2":
            changes.new_phase(message)

    later.rewrite(change)
    operator.touch("Pause")
    operator.reads("PAUSED")
    operator.touch("Resume")
    operator.reads("WAIT: betting")
    assert not operator.console.feed.needs_updating


def test_a_buy_in_whose_answer_cannot_be_read_cannot_be_sent_twice(operator, later, two_tables):
    two_tables.enrol(1)
    operator.until(lambda: operator.console.feed.view.seats)
    later.rewrite(lambda message: changes.parts(message, "instruction") or changes.new_answer(message))
    operator.touch("Buy-in", "Seat 1", "$20", "Add credit")
    assert "needs updating" in operator.form.problem.text()
    assert (operator.form.submit.isEnabled(), two_tables.credit(1)) == (False, 20_00)
