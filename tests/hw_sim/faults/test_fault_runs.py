"""Seeded play under faults conserves money, and the auditor notices when it does not."""

import json

import pytest

from dealer_station._records import Input, Outcome, TimeUp, Transfer
from dealer_station._service.station import Station
from dealer_station._storage.store import Origin, Store
from hw_sim._faults.faulty_link import FaultyLink
from hw_sim._faults.shift import RunTotals
from hw_sim._faults.simulate import play_shift, sweep
from protocol.requests import PlaceBets
from shoe_reader._drivers import BUILT_IN
from table_games import game_names
from tests.commands import run


def shift(game="gameace-blackjack", rounds=40):
    tally = RunTotals()
    play_shift(game, "seed", rounds, tally)
    return tally


@pytest.mark.parametrize("game", game_names())
def test_money_is_conserved_and_terminals_agree_with_the_station(game):
    tally = shift(game)
    assert (tally.cents_lost, tally.stuck_rounds, tally.findings) == (0, 0, [])
    assert tally.faults.total() > 25


@pytest.mark.parametrize("protocol", [driver.name for driver in BUILT_IN])
def test_baccarat_loses_nothing_on_any_reader(protocol):
    play_shift("baccarat", "seed", 90, tally := RunTotals(), protocol=protocol)
    assert (tally.cents_lost, tally.stuck_rounds, tally.findings) == (0, 0, [])
    of_the_shoe = [tally.faults[kind] for kind in ("overdraw_kept", "restart_shoe", "wrong_result")]
    assert all(of_the_shoe) == (protocol == "angel-eye")


def test_a_crash_at_any_commit_loses_nothing_at_a_shoe_that_plays_the_game():
    sweep("baccarat", "seed", tally := RunTotals(), "angel-eye")
    assert tally.findings == []
    assert tally.faults["crash_before_commit"] > 10


def test_a_crash_before_or_after_any_commit_of_a_round_loses_nothing():
    tally = RunTotals()
    sweep("gameace-blackjack", "seed", tally)
    assert tally.findings == []
    assert tally.faults["crash_before_commit"] == tally.faults["crash_after_commit"] > 15


def test_real_processes_under_faults_lose_nothing():
    done = run("hw-sim", "chaos", "--seed", 3, "--rounds", 12, "--json")
    report = json.loads(done.stdout)
    assert (report["rounds"], report["cents_lost"], report["stuck_rounds"], report["findings"]) == (12, 0, 0, [])
    assert report["faults"]["kill_station"] > 0


def test_the_auditor_catches_a_reply_before_the_commit(monkeypatch):
    commit, append = Store.commit, Store.append

    def commit_unless_a_bet_waits(store):
        if not vars(store).pop("bet_waits", False):
            commit(store)

    def note_bets(store, origin, entry, *rest):
        store.bet_waits = type(entry.body).__name__ in ("PlaceBets", "Decide")
        append(store, origin, entry, *rest)

    monkeypatch.setattr(Store, "commit", commit_unless_a_bet_waits)
    monkeypatch.setattr(Store, "append", note_bets)
    sweep("ultimate-texas-holdem", "seed", tally := RunTotals())
    assert tally.cents_lost > 0
    assert any("was acknowledged" in finding for finding in tally.findings)


def test_the_auditor_catches_a_repeated_bet_taken_twice(monkeypatch):
    answer = Station._answer

    def charge_for_a_repeat(station, client, table, request):
        refusal, _, repeat = answered = answer(station, client, table, request)
        if repeat and not refusal and isinstance(request.body, PlaceBets) and client.seat != 1:
            again = Transfer(
                "stake", f"seat:{client.seat}", "house", sum(request.body.bets.values()), request.body.round
            )
            station.floor.record(Origin(0), Input(TimeUp()), Outcome(transfers=[again]))
        return answered

    monkeypatch.setattr(Station, "_answer", charge_for_a_repeat)
    monkeypatch.setattr(FaultyLink, "plan", lambda line, _, plan=FaultyLink.plan: plan(line, "repeated request"))
    assert shift().cents_lost > 0
