"""No stored row is believed on its own."""

import pytest

from dealer_station._service.opening import open_station
from dealer_station._setup.data_folder import DataFolder
from dealer_station._setup.table_file import load_tables
from dealer_station._state.recovery import Changed
from dealer_station._storage import schema
from hw_sim._faults.virtual import key_of
from protocol import requests
from tests import sql
from tests.stored.frozen import copy_of
from tests.virtual import Table

# The books alone read these, and `verify` is their check.
NOT_LOADED_AT_A_START = ("transfers", "seat_rounds", "final_rounds")


@pytest.fixture(scope="module")
def table():
    table = Table()
    table.fill_the_cage()
    table.deal("As 9h Ks 9c")
    table.ask(1, requests.SetLimits(minutes=5))
    table.command(requests.Pause(), supervised=True)
    table.command(requests.Resume())
    table.bet(main=10)
    return table


@pytest.mark.parametrize(
    "stored", [each for each in schema.TABLES.values() if each.name not in NOT_LOADED_AT_A_START], ids=str
)
def test_a_start_is_refused_after_a_change_to_any_column_or_the_loss_of_any_row(table, stored):
    for statement in sql.changes_to(stored, sql.end_row(stored, "DESC")):
        with sql.changed(table, statement), pytest.raises(Changed):
            table.crash()
    table.crash()
    assert table.station.state.staked(1) == 10_00


def test_credit_that_is_moved_between_two_balances_is_noticed():
    table = Table()
    sql.change(table, "UPDATE balances SET cents = cents + 5 WHERE account = 'seat:1'")
    sql.change(table, "UPDATE balances SET cents = cents - 5 WHERE account = 'seat:2'")
    with pytest.raises(Changed):
        table.crash()


def test_a_folder_of_the_first_release_is_audited_before_it_is_believed(tmp_path):
    folder = DataFolder(copy_of("mixed", tmp_path))
    sql.change(folder.path, "UPDATE clients SET role = 'owner' WHERE role = 'seat'")
    with pytest.raises(Changed), open_station(load_tables(folder.table_files()), folder):
        pass


def test_an_old_record_that_is_damaged_is_a_refusal_and_play_goes_on():
    table = Table()
    cash_out = requests.Request(1, "out", requests.CashOut(2, 1000_00, "voucher"))
    [reply] = table.replies_to(key_of(2), cash_out)
    table.deal("As 9h Ks 9c")
    sql.change(table, "UPDATE journal SET outcome = x'c1' WHERE kind IN ('CashOut', 'BuyIn', 'PlaceBets')")
    assert "is damaged" in table.replies_to(key_of(2), cash_out)[0].refusal.message
    assert "is damaged" in table.refusal(requests.Reprint(reply.answer.serial))
    assert "is damaged" in table.refusal(requests.ReverseBuyIn(3, 1000_00, "why"))
    assert table.refusal(requests.Recall(1), supervised=False)
    assert not table.bet(main=10)
