"""Whatever dies and whenever, the box equals the ledger, and a cash-out is paid once."""

from contextlib import suppress
from functools import partial
from itertools import product
from random import Random

import pytest

from hw_sim._devices.paper import Banknote
from protocol import requests
from table_games import Refused
from terminal_client._devices.id003 import FAULTS, State
from tests.terminal_client.devices.cash_seat import CashSeat

NOTE_STEPS = 22  # turns of the station, from a note's insertion until the validator is idle again
TICKET_STEPS = 14


def crash_at_next_commit(seat, when):
    seat.table.store.crash_at.append((seat.table.store.commits + 1, when))


def set_connected(seat, is_connected):
    seat.is_connected = is_connected


def lose_answers(line, is_losing):
    line.to_host = (lambda data: b"") if is_losing else bytes


def nothing(seat):
    pass


# How each begins, and how it ends.
COMMON_FAULTS = {
    "terminal": (CashSeat.kill_terminal, CashSeat.start_terminal),
    "station before a commit": (lambda seat: crash_at_next_commit(seat, "before"), nothing),
    "station after a commit": (lambda seat: crash_at_next_commit(seat, "after"), nothing),
    "network": (lambda seat: set_connected(seat, False), lambda seat: set_connected(seat, True)),
}
OUTAGES = COMMON_FAULTS | {
    "cable": (lambda seat: seat.validator_line.unplug(), lambda seat: seat.validator_line.plug()),
    "answers": (lambda seat: lose_answers(seat.validator_line, True), lambda s: lose_answers(s.validator_line, False)),
    "power": (lambda seat: seat.validator.power_off(), lambda seat: seat.validator.power_on()),
    "acks": (lambda seat: setattr(seat.validator, "acks_to_lose", 2), nothing),
}
VALIDATOR_FAULTS = OUTAGES | {
    fault.words: (lambda seat, fault=fault: seat.validator.cause_fault(fault), nothing) for fault in sorted(FAULTS)
}
PRINTER_FAULTS = COMMON_FAULTS | {
    "cable": (lambda seat: seat.printer_line.unplug(), lambda seat: seat.printer_line.plug()),
    "power": (lambda seat: seat.printer.power_off(), lambda seat: seat.printer.power_on()),
    "paper out": (lambda seat: seat.printer.cause_fault("paper out"), nothing),
    "jam": (lambda seat: seat.printer.cause_fault("jam"), nothing),
}


def take_steps(seat, steps):
    for _ in range(steps):
        seat.step()


def settle_and_compare(seat):
    """Let an attendant see to whatever is shown, until the validator takes notes again."""
    for _ in range(200):
        seat.wait(0.5)
        with suppress(Refused):  # the terminal has settled it meanwhile
            seat.attend()
        if seat.validator.state == State.IDLE and seat.devices.takes_money and not seat.row.devices.intent:
            assert seat.in_box() == seat.in_ledger()
            return
    pytest.fail(f"stuck at {seat.validator.state.words}: {seat.row.devices}")


def check_tickets(seat):
    """Each ticket is either in the box and spent, or is with its owner and still good."""
    seat.table.store.crash_at.clear()
    stacked = [paper.number for paper in seat.validator.box if not isinstance(paper, Banknote)]
    assert len(stacked) == len(set(stacked))
    for number, cents in seat.ticket_values.items():
        assert seat.redeem_elsewhere(number) == (0 if number in stacked else cents)
    assert seat.table.verify() == ""


@pytest.mark.parametrize("name", [*OUTAGES, "stacker jam", "cheated"])
def test_one_fault_at_each_step_of_a_note_or_a_ticket(name):
    seat = CashSeat()
    begin, end = VALIDATOR_FAULTS[name]
    steps = range(0, NOTE_STEPS, 3 if "station" in name else 1)  # a crash waits for the next commit
    for step in steps:
        seat.until(partial(seat.validator.insert, Banknote(20_00) if step % 2 else seat.new_ticket()))
        take_steps(seat, step)
        begin(seat)
        seat.wait(0.5)
        end(seat)
        settle_and_compare(seat)
    assert len(seat.validator.box) + len(seat.validator.returned) == len(steps)
    assert all(seat.in_box())
    if name not in ("power", "stacker jam", "cheated"):
        assert seat.cases == []
    check_tickets(seat)


def test_a_jam_that_is_cleared_while_the_cable_is_out_is_a_case():
    seat = CashSeat()
    unplug, plug = VALIDATOR_FAULTS["cable"]
    seat.until(partial(seat.validator.insert, Banknote(20_00)))
    seat.until(lambda: seat.validator._is_in_stacker)
    unplug(seat)
    seat.validator.cause_fault(State.STACKER_JAM)
    seat.validator.clear_fault()
    plug(seat)
    settle_and_compare(seat)
    assert (seat.in_ledger(), len(seat.cases)) == ((20_00, 0), 1)


@pytest.mark.parametrize("seed", range(2))
def test_overlapping_faults_of_any_length_with_units_that_behave_otherwise(seed, episodes=6):
    random = Random(seed)
    switches = ("reset_stacks_note_in_stacker", "recovers_vend_valid", "remembers_vend_valid", "faults_need_reset")
    seat = CashSeat(**{switch: random.random() < 0.5 for switch in switches})
    for _ in range(episodes):
        paper = random.choice([seat.new_ticket(), Banknote(random.choice([1_00, 5_00, 100_00]))])
        seat.until(partial(seat.validator.insert, paper))
        faults = [random.choice(list(OUTAGES)) for _ in range(2)] + [random.choice(list(VALIDATOR_FAULTS))]
        random.shuffle(faults)
        for name in faults:
            take_steps(seat, random.randrange(NOTE_STEPS // 2))
            VALIDATOR_FAULTS[name][0](seat)
        random.shuffle(faults)
        for name in faults:
            seat.wait(random.choice([0, 0, 0.2, 0.2, 0.5, 1, 4, 4, 25, 65]))
            if random.random() < 0.3:
                with suppress(Refused):
                    seat.attend()
            VALIDATOR_FAULTS[name][1](seat)
        settle_and_compare(seat)
    check_tickets(seat)


@pytest.mark.parametrize(
    ("language", "name"), [*product(["tcl"], PRINTER_FAULTS), *product(["escpos"], ["power", "paper out", "jam"])]
)
def test_a_cash_out_is_paid_once_whatever_fails_at_each_step_of_its_ticket(language, name):
    seat = CashSeat(language)
    begin, end = PRINTER_FAULTS[name]
    for step in range(0, TICKET_STEPS, 3):
        seat.command(requests.BuyIn(1, 5_00))
        seat.command(requests.Attended(1))
        before = len(seat.printer.printed)
        voucher = seat.cash_out()
        take_steps(seat, step)
        begin(seat)
        seat.wait(2)
        end(seat)
        seat.until(lambda: seat.session.in_step and seat.session.account.devices.ticket is None)
        seat.wait(1)

        seat.table.store.crash_at.clear()
        if not any(ticket.number for ticket in seat.printer.printed[before:]):
            row = seat.row
            assert row.calling
            assert row.devices.unprinted_serial == voucher.serial
        seat.printer.clear_faults()
        seat.until(lambda: seat.devices.states.printer == "ready")
        seat.wait(1.2)
        if seat.row.devices.unprinted_serial:
            seat.command(requests.Reprint(voucher.serial, 1), supervised=True)
            seat.until(lambda: not seat.wait(1) and not seat.row.devices.unprinted_serial)

        first, *copies = [ticket for ticket in seat.printer.printed[before:] if ticket.number]
        assert all(copy.is_duplicate and copy.number == first.number for copy in copies)
        assert [seat.redeem_elsewhere(first.number) for _ in range(2)] == [voucher.cents, 0]
        assert seat.table.credit() == 0
