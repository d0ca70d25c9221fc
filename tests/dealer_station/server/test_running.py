"""A station's life: its timers, its shoe, its restarts and its commands."""

import resource
import sys
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from dealer_station._storage import schema
from dealer_station._storage.sqlite import open_writer
from protocol import Credentials, Link, requests
from table_games import Reason, Refused, SettingsError
from tests import sql
from tests.commands import run


def deal_a_natural(bank, seat=1):
    bank.settle()
    bank.terminals[seat].place_bets({"main": 10_00})
    bank.close_betting()
    bank.draw("As", "9h", "Ks", "9c")


def test_windows_close_on_time_and_the_station_autoplays_a_silent_seat(make_bank):
    bank = make_bank(timing={"betting_seconds": 0.2, "decision_seconds": 0.2, "result_seconds": 0.2})
    with Link(Credentials.load(bank.enrol(1, 100_00)), subscribe=False) as silent:
        bank.new_shoe()
        status = bank.look().status
        assert status.window_ms == 0
        silent.call(requests.PlaceBets(status.round, {"main": 10_00}, status.rules))
    for card in ("5s", "7h", "6c", "Tc", "9d"):
        bank.wait(lambda: bank.look().status.phase == "dealing")
        bank.draw(card)
    bank.wait(lambda: bank.look().status.round == 2)
    assert bank.credit(1) == 110_00


def test_a_shoe_is_shuffled_burnt_and_ended_by_its_cut_card(make_bank):
    bank = make_bank(game="lucky-stiff-blackjack", shoe={"burn_cards": 2, "penetration": 0.1})
    bank.start_terminal(1, 100_00)
    assert bank.look().instruction.headline == "SHUFFLE"
    bank.command(requests.NewShoe())
    assert bank.look().instruction.headline == "BURN: 2 cards"
    bank.draw("2c", "3c")
    deal_a_natural(bank)
    deal_a_natural(bank)
    assert (bank.look().shoe_left, bank.look().status.last_hand) == (94, False)
    bank.settle()
    bank.terminals[1].place_bets({"main": 10_00})
    bank.close_betting()
    bank.draw("Ah")
    assert bank.look().status.last_hand
    bank.draw("8h", "Kh", "8c")
    assert bank.look().status.phase == "shuffle"


def test_a_continuous_shuffler_needs_no_burn_and_never_ends(make_bank):
    bank = make_bank(game="lucky-stiff-blackjack", shoe={"shuffle": "continuous"})
    bank.start_terminal(1, 100_00)
    for _ in range(3):
        deal_a_natural(bank)
    assert (bank.look().status.phase, bank.credit(1)) == ("betting", 145_00)


def test_the_progressive_meter_is_a_ledger_account_that_survives_a_restart(make_bank):
    bank = make_bank(game="ultimate-texas-holdem")
    terminal = bank.start_terminal(1, 100_00)
    for cards, meter in (("2h 7h 2d 3c 9s Jc Kd 5s 4h", 10_000_25), ("Ah Kh 2d 3c Qh Jh Th 5s 7c", 10_000_00)):
        bank.settle()
        terminal.place_bets({"trips": 1_00, "progressive": 1_00})
        bank.close_betting()
        bank.draw(*cards.split())
        bank.restart_station()
        bank.wait(lambda: bank.settle().reader.up)
        [[stored]] = sql.select(bank.folder.path, "SELECT cents FROM balances WHERE account = 'meter:1'")
        assert bank.settle().status.meter_cents == terminal.status.meter_cents == stored == meter
    assert bank.credit(1) == 100_00 - 2_00 + 50_00 + 10_000_50 - 1_00


def test_a_round_with_bets_keeps_its_rules_when_the_table_file_changes(bank):
    bank.terminals[1].place_bets({"main": 10_00})
    bank.settle()
    table = bank.folder.path / "table.toml"
    table.write_text(table.read_text() + '[rules]\nblackjack_pays = "6:5"\n')
    bank.restart_station()
    bank.wait(lambda: bank.look().reader.up)
    bank.close_betting()
    bank.draw("As", "9h", "Ks", "9c")
    assert bank.credit(1) == 1015_00
    deal_a_natural(bank)
    assert bank.credit(1) == 1027_00


@pytest.mark.skipif(sys.platform != "linux", reason="prlimit")
@pytest.mark.sqlite_only("it fills SQLite's log")
def test_a_full_disk_stops_play_and_loses_nothing_that_was_acknowledged(bank):
    size = bank.folder.database.with_name("station.db-wal").stat().st_size + 100_000
    resource.prlimit(bank.station.process.pid, resource.RLIMIT_FSIZE, (size, size))
    acknowledged = 0
    with pytest.raises(SettingsError, match="Play has stopped: the record cannot be written"):
        for _ in range(2000):
            bank.command(requests.BuyIn(1, 1))
            acknowledged += 1
    assert bank.station.process.returncode == 3
    bank.wait(lambda: bank.terminals[1].trouble == "Play has stopped")
    bank.restart_station()
    # The request that was refused its commit is still in the line, and may be carried out now.
    assert acknowledged > 0
    assert bank.credit(1) - 1000_00 - acknowledged in (0, 1)


def test_a_second_station_on_the_same_data_is_refused(bank):
    done = run("dealer-station", "serve", bank.folder.path / "table.toml", "--data", bank.folder.path)
    assert (done.returncode, "another station is running" in done.stderr) == (2, True)


def test_a_station_without_its_seal_key_does_not_make_another(bank):
    bank.station.stop()
    assert bank.station.process.returncode == 0
    bank.folder.key_file("seal").unlink()
    done = run("dealer-station", "serve", bank.folder.path / "table.toml", "--data", bank.folder.path)
    assert (done.returncode, "seal.key: missing" in done.stderr) == (2, True)


def test_cash_out_waits_for_the_round_and_pays_what_the_operator_saw(bank):
    bank.terminals[1].place_bets({"main": 10_00})
    bank.settle()
    for body, words in ((requests.CashOut(1, 990_00), "has a bet"), (requests.CashOut(2, 5_00), r"now \$1,000.00")):
        with pytest.raises(Refused, match=words):
            bank.command(body)
    bank.command(requests.CashOut(2, 1000_00))
    bank.wait(lambda: bank.terminals[2].credit_cents == 0)


def test_five_wrong_pins_lock_a_supervisor_out_across_a_restart(bank):
    right = bank.supervisor
    with Link(bank.folder.credentials("console"), subscribe=False) as link:
        for _ in range(5):
            with pytest.raises(Refused, match="wrong"):
                link.call(requests.Void(1, "x"), approval=requests.Approval(right.name, "1"))
        bank.restart_station()
        with pytest.raises(Refused) as refused:
            link.call(requests.Void(1, "x"), approval=right)
    assert refused.value.reason == Reason.LOCKED
    assert not [
        row for row in sql.select(bank.folder.path, "SELECT input FROM journal") if right.pin.encode() in row[0]
    ]


@pytest.mark.sqlite_only("it is about SQLite's migrations and pragmas")
def test_the_migrations_make_the_schema_and_a_durable_database(tmp_path):
    with closing(open_writer(tmp_path / "station.db")) as connection:
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []
        pragmas = [connection.exec_driver_sql(f"PRAGMA {name}").scalar() for name in ("journal_mode", "synchronous")]
    assert pragmas == ["wal", 2]


def test_the_station_runs_without_importing_qt():
    assert (
        run(
            "python", "-c", "import sys, dealer_station._cli, dealer_station._server; print('PySide6' in sys.modules)"
        ).stdout
        == "False\n"
    )


def test_a_dealer_who_is_made_a_cashier_stops_dealing(bank):
    bank.command(requests.SignIn(), supervised=True)
    bank.command(requests.AddStaff(bank.supervisor.name, "cashier", "1234"))
    with Link(bank.folder.credentials("console"), subscribe=False) as link, pytest.raises(Refused, match="Sign in"):
        link.call(requests.NewShoe())
