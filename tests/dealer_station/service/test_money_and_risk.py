import pytest

from _livebank.money import MAX_CENTS
from protocol import requests
from table_games import load_game
from tests import sql
from tests.virtual import Table

pytestmark = pytest.mark.both_stores

NATURAL, LOSS = "As 9h Ks 9c", "Ts Kd 6h Ac"


def test_forty_top_fortune_bets_could_cost_thirty_two_million():
    assert 40 * load_game("pai-gow-poker").most_won({"fortune": 100_00})["any"] == 32_000_000_00 + 40 * 5000_00


def test_a_bet_past_the_cap_is_refused_and_a_withdrawal_makes_room():
    table = Table(risk={"max_payout": "600.00"})
    assert not table.bet(1, main=10, buster=2)
    assert table.look().worst_case_cents == 40_00 + 500_00
    assert "payout limit" in table.bet(2, main=10, buster=1)
    assert not table.bet(1, main=10)
    assert not table.bet(2, main=10, buster=1)


def test_roulette_bets_that_cannot_win_together_do_not_add_up():
    table = Table("mystery-card-roulette")
    table.bet(1, red=100)
    table.bet(2, black=60)
    assert table.look().worst_case_cents == 40_00


def test_side_wagers_close_and_entry_is_barred_in_mid_shoe():
    table = Table("lucky-stiff-blackjack", risk={"side_wagers_until": 0.05, "mid_shoe_entry": False})
    table.deal(NATURAL)
    assert "No entry in mid-shoe" in table.bet(2, main=10)
    assert not table.bet(1, main=10, lucky_stiff=5)
    table.deal(NATURAL)
    assert table.bet(1, main=10, lucky_stiff=5) == "Side wagers are closed until the next shuffle"
    table.command(requests.NewShoe())
    assert not table.bet(2, main=10, lucky_stiff=5)


def test_a_hand_pay_locks_only_the_seat_that_won_it():
    table = Table(money={"hand_pay_above": "100.00"})
    table.bet(1, main=100)
    table.bet(2, main=10)
    table.deal(NATURAL)
    assert table.session.why_no_bets() == "Hand pay: an attendant is on the way"
    assert not table.bet(2, main=10)
    table.crash()
    assert "hand pay due" in table.refusal(requests.CashOut(1, 1000_00))
    table.command(requests.HandPay(1, 150_00), supervised=True)
    table.run(2)
    assert (table.session.why_no_bets(), table.credit()) == ("", 1000_00)
    assert table.session.account.net_cents == 150_00
    assert "$0.00 due" in table.refusal(requests.HandPay(1, 150_00))


def test_a_loss_limit_survives_a_buy_in_and_a_restart_and_cannot_be_eased():
    table = Table()
    assert not table.ask(1, requests.SetLimits(loss_cents=25_00)).refusal
    table.deal(LOSS)
    table.command(requests.BuyIn(1, 500_00))
    table.crash()
    table.run(2)
    assert table.bet(main=20) == "That would go past the loss limit that you set"
    assert "not eased" in table.ask(1, requests.SetLimits(loss_cents=99_00)).refusal.message
    assert not table.bet(main=10)
    table.deal("5s 6d 6h Tc")
    assert [offer.action for offer in table.session.offers() if offer.unaffordable] == ["double"]


def test_a_time_limit_stops_betting_until_the_seat_is_cashed_out():
    table = Table()
    table.ask(1, requests.SetLimits(minutes=30))
    table.skip(30 * 60)
    assert (
        "time limit" in table.ask(1, requests.PlaceBets(1, {"main": 5_00}, table.session.status.rules)).refusal.message
    )
    assert not table.ask(1, requests.CashOut(1, 1000_00, "voucher")).account.barred


def test_a_voucher_is_redeemed_exactly_once_and_its_number_is_not_stored():
    table = Table()
    voucher = table.ask(1, requests.CashOut(1, 1000_00, "voucher")).answer
    table.crash()
    assert table.command(requests.Reprint(voucher.serial), supervised=True).answer == voucher
    assert table.ask(2, requests.Redeem(f" {voucher.number[:9]}-{voucher.number[9:]}")).account.credit_cents == 2000_00
    assert "has been redeemed" in table.ask(3, requests.Redeem(voucher.number)).refusal.message
    assert "has been redeemed" in table.refusal(requests.Redeem(voucher.number))
    assert "No open voucher" in table.refusal(requests.Reprint(voucher.serial))
    assert voucher.number.encode() not in sql.snapshot(table)


@pytest.mark.parametrize(
    "body", [requests.CashOut(2, 1000_00, "voucher"), requests.CashOut(1, 1000_00), requests.Tip(-5)]
)
def test_a_terminal_cannot_take_cash_or_another_seats_money(body):
    table = Table()
    assert table.ask(1, body).refusal
    assert (table.credit(1), table.credit(2)) == (1000_00, 1000_00)


def test_only_the_latest_buy_in_is_reversed_and_only_once():
    table = Table()
    table.command(requests.BuyIn(1, 50_00))
    assert "was $50.00" in table.refusal(requests.ReverseBuyIn(1, 1000_00, "wrong seat"))
    table.command(requests.ReverseBuyIn(1, 50_00, "wrong seat"), supervised=True)
    table.crash()
    assert "no buy-in to reverse" in table.refusal(requests.ReverseBuyIn(1, 50_00, "again"))
    assert table.credit() == 1000_00


def test_a_player_sees_their_own_last_ten_rounds_and_not_the_last_players():
    table = Table(shoe={"shuffle": "continuous"})
    for _ in range(12):
        table.deal(NATURAL)
    assert [past.round for past in table.ask(1, requests.History()).answer.rounds] == list(range(12, 2, -1))
    table.command(requests.CashOut(1, table.credit()))
    assert table.ask(1, requests.History()).answer.rounds == []


def test_a_pairing_code_is_good_once_and_for_five_minutes():
    table = Table()
    for code in "ab":
        table.command(requests.Enrol(code * 40, 9, pairing=True))
    assert not table.station.admits("a" * 40, to_broadcast=True)
    for key in "xy":
        table.send("a" * 40, requests.Request(1, key, requests.Pair(key * 40)))
    table.run()
    assert [table.station.admits(key * 40, to_broadcast=False) for key in "xyb"] == [True, False, True]
    table.skip(5 * 60)
    assert not table.station.admits("b" * 40, to_broadcast=False)


def test_a_void_leaves_alone_a_stake_that_was_withdrawn_and_spent():
    table = Table(credit_cents=30_00)
    table.bet(main=30)
    table.bet(main=5)
    table.ask(1, requests.Tip(25_00))
    table.command(requests.Void(1, "why"), supervised=True)
    assert table.credit() == 5_00


def test_a_revoked_seat_is_listed_until_its_credit_is_paid_out():
    table = Table()
    table.command(requests.Revoke(seat=3))
    table.crash()
    assert table.credit(3) == 1000_00
    table.command(requests.CashOut(3, 1000_00))
    assert [row.seat for row in table.look().seats] == [1, 2]


def test_a_time_limit_runs_by_the_clock_though_the_journal_is_ahead_of_it():
    table = Table()
    table.station.state.latest_ms = 10**12
    table.ask(1, requests.SetLimits(minutes=1))
    table.skip(61)
    assert table.ask(1, requests.Ping()).account.barred


def test_a_credit_that_play_has_taken_past_the_largest_buy_in_is_cashed_out():
    table = Table("casino-war", credit_cents=MAX_CENTS)
    table.deal("Kh 5d")
    assert table.command(requests.CashOut(1, MAX_CENTS + 10_00)).answer.cents == MAX_CENTS + 10_00
