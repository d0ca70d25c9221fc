import json

import pytest
from msgspec.structs import replace

from dealer_station._record.inputs import Started
from dealer_station._service.decide import decide_happening
from dealer_station._setup.par_sheets import ParSheets
from dealer_station._setup.table_file import table_from
from dealer_station._table.conversion import as_stored
from hw_sim._harness.bank import harness_table
from protocol import requests
from table_games import Refused, SettingsError
from tests.commands import run
from tests.virtual import Table

GENEROUS = "\n[paytables.tie]\ntie = 13\n"


@pytest.fixture
def war(make_bank):
    return make_bank(game="casino-war", risk={"check_edge": True})


def edit(bank, more):
    with (bank.folder.path / "table.toml").open("a") as file:
        file.write(more)


def as_supervisor(bank, *arguments):
    login = ("--staff", bank.supervisor.name, "--pin", bank.supervisor.pin)
    return run("dealer-station", *arguments, *login, "--data", bank.folder.path)


def test_a_table_that_favours_the_player_opens_only_on_a_supervisors_word(war):
    assert not war.folder.par_sheets.exists()  # a preset's sheet ships
    edit(war, GENEROUS)
    war.restart_station()
    assert war.look().status.phase == "closed"
    assert "Tie favours the player by 3.54%" in war.look().instruction.detail
    assert "will not open: Tie favours" in war.station.log.read_text()
    assert "FAIL house edge, table 1: Tie favours" in run("dealer-station", "doctor", "--data", war.folder.path).stdout
    with pytest.raises(Refused, match="Tie favours"):
        war.command(requests.Open(), supervised=True)
    with pytest.raises(Refused, match="supervisor"):
        war.command(requests.Override(war.look().next_game.rules, "a promotion"))
    with pytest.raises(Refused, match="changed again"):
        war.command(requests.Override("another game", "a promotion"), supervised=True)
    assert as_supervisor(war, "override", "--reason", "a promotion").returncode == 0
    war.command(requests.Open())

    war.restart_station()
    assert war.look().status.phase == "shuffle"
    assert war.station.log.read_text().count("Working out") == 1
    assert (
        "favours the player: a promotion (Simulator)"
        in run("dealer-station", "events", "--data", war.folder.path).stdout
    )

    edit(war, "[paytables.war]\nsecond_tie = 1\n")
    done = as_supervisor(war, "reload")
    assert (done.returncode, war.look().status.phase) == (1, "closed") and "Tie favours" in done.stdout
    assert run("dealer-station", "verify", "--data", war.folder.path).returncode == 0


def test_a_round_with_bets_on_it_is_finished_before_the_table_closes(war):
    seat = war.start_terminal(1, 100_00)
    war.new_shoe()
    war.settle()
    seat.place_bets({"main": 10_00, "tie": 1_00})
    war.settle()
    edit(war, GENEROUS)
    assert as_supervisor(war, "reload").returncode == 1
    war.close_betting()
    war.draw("Kh", "5d")
    assert (war.settle().status.phase, seat.credit_cents) == ("closed", 109_00)
    report = json.loads(run("dealer-station", "report", "--json", "--data", war.folder.path).stdout)
    assert (report["win"], report["theoretical_win"]) == ("-9.00", "0.42")  # 2.33% of 10.00, and 18.65% of 1.00


def test_only_test_data_may_go_unchecked():
    with pytest.raises(SettingsError, match="test_data"):
        table_from({"game": "casino-war", "reader": {"port": "x"}, "risk": {"check_edge": False}})


def test_a_damaged_sheet_is_worked_out_again_and_a_failure_is_named(tmp_path):
    setup = table_from({"game": "casino-war", "reader": {"port": "x"}, "rules": {"decks": 8}}).setup
    first = ParSheets(tmp_path).assessed(setup, wait=True)
    [path] = tmp_path.iterdir()
    path.write_bytes(path.read_bytes()[:100])
    assert ParSheets(tmp_path).assessed(setup, wait=True) == first != setup
    with pytest.raises(SettingsError, match="could not be worked out"):
        ParSheets(path / "not a folder").assessed(setup, wait=True)


def test_the_report_counts_what_follows_a_wager_with_it():
    table = Table()
    table.bet(main=100, lucky_lucky=10)
    table.deal("6h Ad 5c 9s")
    for action in ("insure", "double"):
        table.session.decide(action)
        table.run()
    table.deal("Kd")
    report = table.day_report()
    figures = {name.split()[1]: tuple(row.values()) for name, row in report["par"].items()}
    assert figures == {
        "main": ("100.00", "-200.00", -200.0, "0.40", 0.4),
        "insurance": ("50.00", "50.00", 100.0, "3.73", 7.47),
        "lucky_lucky": ("10.00", "10.00", 100.0, "0.63", 6.34),
    }
    assert (report["handle"], report["theoretical_win"], report["theoretical_hold_percent"]) == ("260.00", "4.77", 1.83)


def test_the_report_gives_no_theory_for_a_game_that_was_not_worked_out():
    table = Table("casino-war", rules={"decks": 8})
    table.deal("Kh 5d")
    report = table.day_report()
    assert (report["win"], report["theoretical_win"]) == ("-10.00", None)


def change_to(table, favours=(), **keys):
    """As a reload does, once the edges are known."""
    setup = table_from(harness_table({"game": table.game.spec.name, "shoe": {"burn_cards": 0}} | keys)).setup
    started = Started(as_stored(replace(setup, favours=list(favours))), "", True)
    table.station.enter(decide_happening(table.station.state, "1", started, 0))
    table.run()


def override(table):
    table.command(requests.Override(table.look().next_game.rules, "why"), supervised=True)


def test_no_meter_is_seeded_for_a_game_that_may_not_be_played():
    table, holdem = Table("casino-war"), {"game": "ultimate-texas-holdem"}
    change_to(table, ["Progressive"], **holdem, awards={"meter_seed": 1_000_000})
    change_to(table, **holdem)
    assert table.look().status.meter_cents == table.station.state.ledger.balances["meter:1"] == 10_000_00


def test_an_override_ends_with_its_game():
    table, generous = Table("casino-war"), {"paytables": {"tie": {"tie": 13}}}
    change_to(table, ["Tie"], **generous)
    override(table)
    table.command(requests.Open())
    change_to(table)
    change_to(table, ["Tie"], **generous)
    assert table.look().status.phase == "closed"


def test_a_new_game_takes_over_when_the_last_bet_is_withdrawn():
    table = Table("casino-war")
    table.bet(main=10)
    change_to(table, ["Tie"], paytables={"tie": {"tie": 14}})
    override(table)
    table.bet()
    table.run(2)
    assert (table.session.game.paytables["tie"]["tie"], table.session.status.phase) == (14, "betting")
    table.crash()
    assert table.credit() == 1000_00
