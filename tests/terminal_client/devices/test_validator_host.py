import pytest

from hw_sim._devices.cash_lines import MemoryLine
from hw_sim._devices.paper import Banknote, PaperTicket
from hw_sim._devices.validator_twin import EUROS, ValidatorBehaviour, ValidatorTwin
from terminal_client._devices.id003 import Command, Frame, State
from terminal_client._devices.validator_host import Orders, ValidatorHost

TAKING = Orders(accept=True, may_reset=True)
STACKING = Orders(accept=True, answer=Command.STACK_2)


class Bench:
    def __init__(self, **twin):
        self.now = 0.0
        self.twin = ValidatorTwin(lambda: self.now, **twin)
        self.line = MemoryLine(self.twin)
        self.host = ValidatorHost(self.now)

    def run(self, seconds, orders=TAKING):
        for _ in range(round(seconds * 10)):
            self.now += 0.1
            self.host.receive(self.line.read(), self.now)
            self.line.write(self.host.next_bytes(orders, self.now))
        return self.twin.state


@pytest.fixture
def bench():
    bench = Bench()
    assert bench.run(4) == State.IDLE
    return bench


def test_a_unit_is_not_reset_without_leave():
    assert Bench().run(40, Orders(accept=True)) == State.POWER_UP


def test_a_unit_is_inhibited_and_enabled_as_ordered(bench):
    assert bench.run(0.5, Orders()) == State.INHIBITED
    assert not bench.twin.insert(Banknote(5_00))
    assert bench.run(0.5) == State.IDLE


def test_the_table_is_the_units_own():
    bench = Bench(table=EUROS)
    bench.run(4)
    assert bench.host.notes[0x63].cents == 10_00


def test_a_unit_that_gives_no_table_stays_inhibited():
    assert Bench(table=b"").run(20) == State.INHIBITED


def test_a_unit_that_refuses_the_barcode_settings_still_takes_notes():
    bench = Bench(behaviour=ValidatorBehaviour(reads_tickets=False))
    assert bench.run(4) == State.IDLE
    bench.twin.insert(PaperTicket("1" * 18))
    bench.run(2, STACKING)
    assert bench.twin.returned == [PaperTicket("1" * 18)]


def test_a_unit_starts_though_one_frame_in_five_is_lost():
    bench = Bench()
    count = iter(range(10_000))
    bench.line.to_device = bench.line.to_host = lambda data: b"" if next(count) % 5 == 0 else data
    assert bench.run(30) == State.IDLE


def test_vend_valid_stays_until_it_is_acknowledged_even_if_acks_are_lost(bench):
    bench.twin.insert(Banknote(20_00))
    assert bench.run(8, STACKING) == State.VEND_VALID
    bench.twin.acks_to_lose = 2
    assert bench.run(2, Orders(accept=True, answer=Command.ACK)) == State.IDLE
    assert bench.twin.box == [Banknote(20_00)]


def test_stack_is_not_sent_on_a_status_that_has_lain_unread(bench):
    bench.twin.insert(Banknote(100_00))
    bench.run(1)
    bench.now += 5  # the host is frozen with that escrow unread, and the note comes back
    assert bench.twin.insert(Banknote(1_00))
    bench.now += 0.5
    assert [status.data for status in bench.host.receive(bench.line.read(), bench.now)] == [b"\x67"]
    assert bench.host.next_bytes(STACKING, bench.now) == Frame(Command.POLL).encode()


def test_silence_is_noticed_and_a_unit_that_comes_back_is_set_up_again(bench):
    bench.twin.power_off()
    bench.run(3)
    assert bench.host.status is None
    bench.twin.power_on()
    assert bench.run(5) == State.IDLE
    assert [what for _, what in bench.host.history][-6:-2] == ["silent", "power-up", "sent reset", "initialising"]


def test_a_unit_that_has_gone_deaf_is_reset(bench):
    bench.twin.insert(Banknote(5_00))
    bench.run(70, STACKING)
    assert bench.host.status is None
    assert bench.run(40) == State.IDLE


def test_a_fault_that_outlasts_its_cause_is_reset():
    bench = Bench(behaviour=ValidatorBehaviour(faults_need_reset=True))
    bench.run(4)
    bench.twin.cause_fault(State.ACCEPTOR_JAM)
    bench.twin.clear_fault()
    assert bench.run(20) == State.ACCEPTOR_JAM
    assert bench.run(15) == State.IDLE
