"""Seeded play under faults conserves money, and the auditor notices when it does not."""

import json
from random import Random

import pytest

from dealer_station._record.accounts import HOUSE, Account, TransferKind
from dealer_station._record.inputs import Decide, Input, PlaceBets
from dealer_station._record.outcomes import Outcome, Transfer
from dealer_station._record.record import Record
from dealer_station._service.reception import Reception
from dealer_station._state.journal import Journal
from hw_sim._devices.shoes import SimulatedShoe
from hw_sim._faults.faulty_link import FaultyLink
from hw_sim._faults.shift import Shift
from hw_sim._faults.simulate import play_shift, sweep
from hw_sim._faults.testbed import STATION_FAULTS, fault_run_table
from hw_sim._faults.totals import RunTotals
from hw_sim._faults.virtual import VirtualTestbed
from protocol import requests
from shoe_reader._drivers import BUILT_IN
from table_games import game_names, load_game
from tests.commands import run
from tests.virtual import Table


def shift(game="gameace-blackjack", rounds=30, seed="seed", devices=False):
    tally = RunTotals()
    play_shift(game, seed, rounds, tally, devices=devices)
    return tally


@pytest.mark.parametrize("game", game_names())
def test_money_is_conserved_and_terminals_agree_with_the_station(game):
    tally = shift(game, 16, devices=True)
    assert (tally.cents_lost, tally.stuck_rounds, tally.findings) == (0, 0, [])
    assert tally.faults.total() > 12
    assert min(tally.notes, tally.tickets, tally.printed_tickets) >= 1


@pytest.mark.parametrize("protocol", [driver.name for driver in BUILT_IN])
def test_baccarat_loses_nothing_on_any_reader(protocol):
    play_shift("baccarat", "b", 90 if protocol == "angel-eye" else 16, tally := RunTotals(), protocol=protocol)
    assert (tally.cents_lost, tally.stuck_rounds, tally.findings) == (0, 0, [])
    of_the_shoe = [tally.faults[kind] for kind in ("overdraw_kept", "restart_shoe", "wrong_result")]
    assert all(of_the_shoe) == (protocol == "angel-eye")


@pytest.mark.parametrize("overdraw", ["overdraw_cancelled", "overdraw_kept"])
def test_the_dealer_goes_on_after_an_overdraw_whose_end_the_station_never_heard(overdraw, monkeypatch):
    testbed = VirtualTestbed(fault_run_table(load_game("baccarat"), Random(1), "angel-eye"), Random(1))

    def finish_unheard(shoe, *, keep_overdrawn, finish=SimulatedShoe.finish):
        monkeypatch.undo()
        assert testbed.look().fault.kind == "overdrawn_card"
        testbed.unplug()
        finish(shoe, keep_overdrawn=keep_overdrawn)
        testbed.plug()
        testbed.crash()

    monkeypatch.setattr(SimulatedShoe, "finish", finish_unheard)
    Shift(testbed, Random(1), tally := RunTotals(), faults=False, planned=iter([overdraw])).work(3)
    assert (tally.findings, testbed.restarts) == ([], 1)


def test_a_crash_at_any_commit_loses_nothing_at_a_shoe_that_plays_the_game():
    sweep("baccarat", "seed", tally := RunTotals(), "angel-eye")
    assert tally.findings == []
    assert tally.faults["crash_before_commit"] > 10


def test_a_crash_before_or_after_any_commit_of_a_round_loses_nothing():
    tally = RunTotals()
    sweep("gameace-blackjack", "seed", tally)
    assert tally.findings == []
    assert tally.faults["crash_before_commit"] == tally.faults["crash_after_commit"] > 15
    assert all(tally.transactions[kind] > 30 for kind in ("Tip", "SetLimits", "CashOut to voucher", "Redeem to credit"))


@pytest.mark.sqlite_only("without --standby, chaos locks and fills SQLite's file")
def test_real_processes_under_faults_lose_nothing():
    done = run("hw-sim", "chaos", "--seed", 222, "--rounds", 8, "--json")
    report = json.loads(done.stdout)
    assert (report["rounds"], report["cents_lost"], report["stuck_rounds"], report["findings"]) == (8, 0, 0, [])
    assert report["faults"]["kill_station"] >= report["faults"]["clock_forward"] == 1
    assert min(report["notes"], report["tickets"], report["printed_tickets"]) >= 1
    assert report["transactions"]["BuyIn"] >= 3


def test_the_faults_of_the_stations_host_lose_nothing_and_a_seed_repeats_them(monkeypatch):
    monkeypatch.setattr(VirtualTestbed, "own_faults", STATION_FAULTS * 100)
    tally = shift("casino-war", 12, seed="2", devices=True)
    assert (tally.cents_lost, tally.stuck_rounds, tally.findings) == (0, 0, [])
    assert all(tally.faults[kind] for kind in STATION_FAULTS)
    assert shift("casino-war", 12, seed="2", devices=True) == tally


@pytest.mark.parametrize("faults", [["fill_disk"], ["fill_disk", "crash"]])
def test_a_full_disk_fails_the_very_next_commit_and_its_request_is_carried_out_once_afterwards(faults):
    table = Table()
    for fault in faults:
        table.cause_fault(fault, 1)
    table.command(requests.BuyIn(1, 1_00))
    assert table.restarts == 1
    assert table.credit() == 1001_00


def test_the_auditor_catches_a_reply_before_the_commit(monkeypatch):
    commit = Journal.commit
    add = Journal.add

    def commit_unless_a_bet_waits(journal):
        if not vars(journal).pop("bet_waits", False):
            commit(journal)

    def note_bets(journal, record):
        journal.bet_waits = isinstance(record.input.body, PlaceBets | Decide)
        add(journal, record)

    monkeypatch.setattr(Journal, "commit", commit_unless_a_bet_waits)
    monkeypatch.setattr(Journal, "add", note_bets)
    sweep("casino-war", "seed", tally := RunTotals())
    assert tally.cents_lost > 0
    assert any("was acknowledged" in finding for finding in tally.findings)


def test_the_auditor_catches_a_repeated_bet_taken_twice(monkeypatch):
    answer_from = Reception._answer_from

    def charge_for_a_repeat(reception, call, first, *, repeat):
        bet = first.input.body
        if repeat and not first.outcome.refusal and isinstance(bet, PlaceBets) and first.input.seat != 1:
            again = Transfer(
                TransferKind.STAKE, Account.of_seat(first.input.seat), HOUSE, sum(bet.bets.values()), bet.round
            )
            state = reception._station.state
            reception._station.enter(
                Record(state.seq + 1, state.latest_ms, Input({"type": "Again"}), Outcome(transfers=[again]))
            )
        answer_from(reception, call, first, repeat=repeat)

    monkeypatch.setattr(Reception, "_answer_from", charge_for_a_repeat)
    monkeypatch.setattr(FaultyLink, "plan", lambda link, _, plan=FaultyLink.plan: plan(link, "repeated request"))
    assert shift().cents_lost > 0
