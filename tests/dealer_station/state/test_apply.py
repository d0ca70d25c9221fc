"""Live play, a restart and the audit reach the same state, since each takes its records in by `apply`."""

from random import Random

import pytest

from dealer_station._record.record import read_record
from dealer_station._state.recovery import recover
from dealer_station._state.state import State, apply
from dealer_station._table.conversion import as_stored
from hw_sim._faults.shift import RunTotals, Shift
from hw_sim._faults.virtual import VirtualTestbed
from protocol import requests
from tests.virtual import Table


def summary(state):
    table = state.tables["1"]
    registers = state.keys.by_key, state.staff.by_name, {seat: state.sittings[seat] for seat in (1, 2, 3)}
    return state.seq, state.ledger.balances, registers, as_stored(table.carry), table.bets, table.phase, table.cards


@pytest.mark.parametrize("game", ["gameace-blackjack", "ultimate-texas-holdem", "baccarat"])
def test_the_whole_journal_and_a_restart_both_give_the_live_state(game):
    random = Random(game)
    testbed = VirtualTestbed({"game": game}, random)
    Shift(testbed, random, RunTotals(), faults=True).work(8)
    testbed.command(requests.RemoveStaff("Simulator"))
    testbed.command(requests.Revoke(seat=2))
    replayed = State()
    for row in testbed.store.entries():
        apply(replayed, read_record(row, testbed.seal))
    live = summary(testbed.station.state)
    assert replayed.seq > 50
    assert summary(replayed) == live
    assert summary(recover(testbed.store, testbed.seal, ["1"])) == live


def test_the_recent_results_outlast_a_restart():
    table = Table("casino-war")
    for cards in ("Kh 5d", "2c 9s"):
        table.deal(cards)
    table.bet(main=10)
    table.command(requests.Void(3, "why"), supervised=True)
    before = table.ask(1, requests.Join()).answer.recent
    table.crash()
    assert len(before) == 2
    assert table.ask(1, requests.Join()).answer.recent == before
