"""Any order of an Angel Eye's reports and the staff's commands leaves a table sound."""

from random import Random

import pytest

from _livebank.cards import STANDARD_DECK
from dealer_station._money.ledger import Ledger
from dealer_station._record import inputs
from dealer_station._record.accounts import CASH, Account, TransferKind
from dealer_station._record.carry import Carry as StoredCarry
from dealer_station._record.inputs import Heard, Input, ShoeEvent, Started, TimeUp
from dealer_station._record.outcomes import Transfer
from dealer_station._record.stored import decode, encode
from dealer_station._service.live_table import status_of
from dealer_station._setup.table_file import table_from
from dealer_station._table import following, machine
from dealer_station._table.carry import Carry
from dealer_station._table.conversion import as_stored, as_working, stored_result
from dealer_station._table.faults import open_fault
from dealer_station._table.instructions import instruction_for
from dealer_station._table.state import TableState
from hw_sim._devices.baccarat_twin import BaccaratTwin
from hw_sim._devices.twins import card_byte
from hw_sim._harness.bank import harness_table
from table_games import load_game

POSITIONS = (0x81, 0x91, 0x82, 0x92, 0x83, 0x93)


def any_bytes(twin, random):
    card, position = random.choice(STANDARD_DECK), random.choice(POSITIONS)
    if random.random() < 0.85:
        return twin.finish(keep_overdrawn=random.random() < 0.5) or twin.card(card)
    return random.choice(
        [
            lambda: twin.card(card),
            lambda: twin.card(card)[:0],
            lambda: twin.finish()[: random.randrange(150)],
            lambda: twin.frame(random.choice("DIRdi"), position, random.choice((0x80, card_byte(card)))),
            lambda: twin.frame(random.choice("GEe"), random.choice((0x82, 0x90, 0xA3, 0xC0, 0xFF))),
            lambda: twin.new_shoe(burn=True),
            twin.restart,
            twin.cut_card,
        ]
    )()


def any_command(table, random):
    status, card = status_of(table), random.choice(STANDARD_DECK)
    if (fault := open_fault(table)) and random.random() < 0.8:
        return inputs.Remedy(fault.id, random.choice(fault.remedies).action, card)
    if random.random() < 0.8:
        bet = inputs.PlaceBets(status.round, {random.choice(table.game.wagers()): 5_00}, status.rules)
        timed = status.window_ms or following.seconds_to_wait(table) is not None
        usual = {"closed": inputs.Open(), "shuffle": inputs.NewShoe(), "betting": bet}
        return usual.get(status.phase, TimeUp() if timed else inputs.Resume())
    return random.choice(
        [
            *(Heard(ShoeEvent(kind)) for kind in ("connected", "connected", "disconnected")),
            *(inputs.Pause(), inputs.Resume(), inputs.Close(), inputs.NewShoe(), inputs.ShoeEmpty()),
            *(inputs.CloseBetting(status.round), inputs.NotRead(status.draws), Started(as_stored(table.setup), "")),
            *(inputs.Correct(status.round, random.randrange(6), card), inputs.Void(status.round, "why")),
        ]
    )


@pytest.mark.parametrize("seed", range(3))
def test_any_order_of_reports_and_commands_conserves_money_and_replays(seed):
    document = {"game": "baccarat", "reader": {"protocol": "angel-eye"}, "timing": {"result_seconds": seed % 2}}
    config, random, twin = table_from(harness_table(document)), Random(seed), BaccaratTwin()
    setup, decoder, game = config.setup, config.reader.decoder(), load_game("baccarat")
    table, ledger, paid, events = TableState("1", setup, Carry()), Ledger({}), 0, []
    ledger.post([Transfer(TransferKind.BUY_IN, CASH, Account.of_seat(1), 10**9)])
    machine.take_input(table, Input(Started(as_stored(setup), "")))
    recovered = TableState("1", setup, as_working(decode(encode(as_stored(table.carry)), StoredCarry)))
    for _ in range(5000):
        bodies = [any_command(table, random)]
        if random.random() < (0.15 if table.fault else 0.6):
            heard = decoder.feed(any_bytes(twin, random))
            bodies = [
                Heard(as_stored(event), as_stored(config.reader.play_report(event, setup.spec))) for event in heard
            ]
        for body in bodies:
            entry, before = Input(body, 1, 10**6, "Sam", True, b"salt"), encode(table.carry)
            outcome = machine.take_input(table, entry)
            if outcome.refusal:
                assert encode(table.carry) == before
                continue
            assert encode(machine.take_input(recovered, entry)) == encode(outcome)
            ledger.post(outcome.transfers)
            assert instruction_for(table).headline
            assert min(table.carry.shoe.left.values(), default=0) >= 0
            assert not (isinstance(body, inputs.PlaceBets) and table.carry.intake.reports)
            events = outcome.events if outcome.answer else events + outcome.events
            for seat in outcome.seats:
                assert list(map(stored_result, game.replay(seat.bets, map(as_working, events)).results)) == seat.results
                paid += 1
            if outcome.finished:
                assert not [account for account in ledger.balances if account.startswith("escrow")]
                recovered, events = (
                    TableState("1", setup, as_working(decode(encode(as_stored(table.carry)), StoredCarry))),
                    [],
                )
    assert paid > 30
