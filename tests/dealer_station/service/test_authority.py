"""Who may do what, and what ends with a player's sitting."""

import pytest

from dealer_station._books.verify import verify
from hw_sim import Bank
from hw_sim._faults.virtual import OWNER
from protocol import Link, requests
from table_games import Refused
from tests.virtual import Table

DEE = requests.Approval("Dee", "1234")


def as_dee(table, body):
    request = requests.Request(1, f"Dee {table.station.state.seq}", body, approval=DEE)
    [reply] = table.replies_to(OWNER, request)
    return reply.refusal and reply.refusal.message


@pytest.fixture
def table():
    table = Table("casino-war")
    table.command(requests.AddStaff(DEE.name, "dealer", DEE.pin))
    return table


@pytest.mark.parametrize("body", [requests.BuyIn(1, 5_00), requests.CashOut(1, 1000_00)], ids=["take", "pay"])
def test_a_dealer_handles_cash_only_while_signed_in(table, body):
    assert as_dee(table, body) == "Dee must sign in at a table first"
    assert table.credit() == 1000_00
    as_dee(table, requests.SignIn())
    assert not as_dee(table, body)


@pytest.mark.parametrize("change", [requests.RemoveStaff("dee"), requests.AddStaff("Dee", "cashier", "1234")])
def test_the_table_of_someone_who_may_no_longer_deal_closes_after_its_round(table, change):
    as_dee(table, requests.SignIn())
    table.bet(main=10)
    table.command(change)
    assert (table.look().status.dealer, table.look().status.phase) == ("", "betting")
    table.deal("Kh 5d")
    assert (table.look().status.phase, table.credit()) == ("closed", 1010_00)
    assert verify(table.archive, table.seal).rounds == 1


def test_a_dealer_is_signed_in_at_one_table_at_a_time():
    with Bank({"game": "casino-war"}, {"game": "casino-war"}) as bank, Link(bank.folder.credentials("owner")) as link:
        bank.command(requests.AddStaff(DEE.name, "dealer", DEE.pin))
        link.call(requests.SignIn(), table="1", approval=DEE)
        with pytest.raises(Refused, match="Dee is signed in at table 1"):
            link.call(requests.SignIn(), table="2", approval=DEE)


def test_a_player_who_lost_everything_leaves_no_limit_net_or_history_to_the_next():
    table = Table("casino-war", credit_cents=10_00)
    table.ask(1, requests.SetLimits(loss_cents=10_00, minutes=1))
    table.deal("5d Kh")
    table.skip(61)
    table.command(requests.BuyIn(1, 50_00))
    account = table.ask(1, requests.Ping()).account
    assert (account.spendable_cents, account.net_cents, account.barred) == (50_00, 0, "")
    assert table.ask(1, requests.History()).answer.rounds == []


def test_a_limit_that_is_set_before_the_first_buy_in_stands():
    table = Table("casino-war")
    table.command(requests.CashOut(1, 1000_00))
    table.ask(1, requests.SetLimits(minutes=1))
    table.command(requests.BuyIn(1, 50_00))
    table.skip(61)
    assert table.ask(1, requests.Ping()).account.barred
