"""Orders of events that the scenario files do not reach."""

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
from dealer_station._table import machine, rounds
from dealer_station._table.carry import Carry
from dealer_station._table.conversion import as_stored, as_working
from dealer_station._table.faults import open_fault
from dealer_station._table.instructions import instruction_for
from dealer_station._table.state import TableState
from hw_sim._harness.bank import harness_table
from protocol import requests
from table_games import game_names
from tests.virtual import Table


def remedy(table, action, card="", supervised=False):
    table.command(requests.Remedy(table.look().fault.id, action, card), supervised=supervised)


def test_previews_tell_a_supervisor_nothing_of_the_face_down_cards():
    def previews(hole):
        table = Table("lucky-stiff-blackjack", rules={"decks": 1}, timing={"confirm_results": True})
        table.deal(f"Ts 7d 9h {hole}")
        return [
            table.command(requests.Correct(1, 1, card, True), supervised=True).answer for card in ("As", "Kc", "5c")
        ]

    assert previews("Kc") == previews("5c")


def test_entering_a_card_that_lies_face_down_holds_the_table_only_once_both_show():
    table = Table("ultimate-texas-holdem")
    table.bet(trips=1)
    table.deal("2c 3c Ah Kh")
    table.command(requests.NotRead(table.look().status.draws))
    remedy(table, "enter", "Ah")
    assert table.look().fault is None
    table.deal("4d 5d 6d 7d")
    assert table.look().fault.kind == "impossible_card"


def test_a_shoe_that_restarts_in_mid_round_holds_the_table_and_its_decisions():
    table = Table(reader={"protocol": "angel-eye"})
    table.deal("Ts 7d 9h Tc")
    prompt = table.look().status.prompt
    table.write(bytes.fromhex("05 30 53 03 36 30"))
    table.run()
    assert (table.look().fault.kind, table.session.offers()) == ("check_felt", [])
    assert "held" in table.ask(1, requests.Decide(1, prompt, "stand")).refusal.message


def test_an_early_card_gives_the_window_its_full_time_again():
    table = Table(timing={"decision_seconds": 10})
    table.deal("Ts 7d 9h Tc")
    table.run(8)
    table.deal("2c")
    table.run(20)
    remedy(table, "burn")
    assert table.look().remaining_ms == 10_000
    assert "2c" not in [event.card for event in table.session.seat.felt.events if hasattr(event, "card")]


def test_a_second_touch_does_not_answer_the_next_fault():
    table = Table()
    table.shoe.draw("2c")
    table.shoe.draw("3c")
    burn = requests.Remedy(table.look().fault.id, "burn")
    table.command(burn)
    assert table.refusal(burn) == "That fault has been dealt with"


def test_a_rescan_goes_to_its_own_card_though_a_missing_one_comes_first():
    table = Table()
    table.deal("Ts")
    table.shoe.draw_unread("9h")
    table.run()
    remedy(table, "rescan")
    table.crash()
    remedy(table, "missing")
    assert table.look().fault.kind == "unread_card"


def any_input(table, random):
    left = [card for card, count in table.carry.shoe.left.items() if count]
    status, card, seat = status_of(table), random.choice(left or STANDARD_DECK), random.randint(1, 2)
    if (fault := open_fault(table)) and random.random() < 0.8:
        if not fault.remedies:
            return inputs.Void(status.round, "why"), 0
        return inputs.Remedy(fault.id, random.choice(fault.remedies).action, card), 0
    wagers = [table.game.wagers()[0], random.choice(table.game.wagers())]
    offers = rounds.offered(table, seat, 10**6) or ["hit"]
    usual = (
        {
            "closed": [inputs.Open()],
            "shuffle": [inputs.NewShoe()],
            "betting": [
                inputs.PlaceBets(status.round, dict.fromkeys(wagers, 5_00), status.rules),
                inputs.CloseBetting(status.round),
            ],
            "deciding": [inputs.Decide(status.round, status.prompt, random.choice(offers))],
            "result": [inputs.ConfirmResult(status.round)],
        }.get(status.phase, [Heard(ShoeEvent("card", card))])
        + [TimeUp()] * bool(status.window_ms)
        + [inputs.Resume()] * status.paused
    )
    unusual = [
        *(
            Heard(ShoeEvent(kind))
            for kind in ("unread", "cut", "alarm", "gap", "restarted", "connected", "disconnected")
        ),
        *(inputs.Pause(), inputs.Close(), inputs.NewShoe(), inputs.CutCard(), inputs.ShoeEmpty()),
        *(
            Heard(ShoeEvent("card", random.choice(STANDARD_DECK))),
            inputs.NotRead(status.draws),
            Started(as_stored(table.setup), ""),
        ),
        *(inputs.Correct(status.round, random.randrange(6), card), inputs.Void(status.round, "why")),
    ]
    return random.choice(usual if random.random() < 0.9 else unusual), seat


@pytest.mark.parametrize("game", game_names())
def test_any_order_of_inputs_conserves_money_and_replays(game):
    random, setup = Random(game), table_from(harness_table({"game": game, "timing": {"result_seconds": 1}})).setup
    table, ledger, finals = TableState("1", setup, Carry()), Ledger({}), 0
    ledger.post(Transfer(TransferKind.BUY_IN, CASH, Account.of_seat(seat), 10**9) for seat in (1, 2))
    ledger.post(machine.take_input(table, Input(Started(as_stored(setup), ""))).transfers)
    recovered = TableState("1", setup, as_working(decode(encode(as_stored(table.carry)), StoredCarry)))
    for _ in range(2500):
        body, seat = any_input(table, random)
        entry, before, worst = (
            Input(body, seat, 10**6, "Sam", True, b"salt"),
            encode(table.carry),
            table.exposure.worst_cents,
        )
        outcome = machine.take_input(table, entry)
        if outcome.refusal:
            assert encode(table.carry) == before
            continue
        assert encode(machine.take_input(recovered, entry)) == encode(outcome)
        ledger.post(outcome.transfers)
        assert instruction_for(table).headline
        assert table.fault or not table.has_impossible_card_showing
        if outcome.finished:
            finals += not outcome.finished.void
            assert not [account for account in ledger.balances if account.startswith("escrow")]
            assert ledger.balances.get("meter:1") == table.meter_cents
            assert sum(r.net_cents - r.from_meter_cents for seat in outcome.seats for r in seat.results) <= worst
            recovered = TableState("1", setup, as_working(decode(encode(as_stored(table.carry)), StoredCarry)))
    assert finals > 10
