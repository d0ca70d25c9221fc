"""What happens around the play: cash, vouchers, hand pays, keys, staff, table files and refusals."""

from floor import CASHIER, SUPERVISOR
from msgspec.structs import replace

from protocol import KeyPair, requests


def move_cash(floor):
    """Returns a voucher that is left open."""
    floor.enrol(7)
    floor.ask(requests.BuyIn(7, 500_00), CASHIER)
    floor.ask(requests.ReverseBuyIn(7, 500_00, "Keyed 500 for 50"), SUPERVISOR)
    floor.ask(requests.BuyIn(7, 50_00), CASHIER)
    floor.ask(requests.Tip(5_00), seat=7)
    voucher = floor.ask(requests.CashOut(7, 45_00, "voucher"), seat=7)
    floor.ask(requests.Reprint(voucher.serial), SUPERVISOR)
    floor.ask(requests.Redeem(voucher.number), seat=7)
    floor.refused("unknown", requests.Redeem(voucher.number), CASHIER)
    voucher = floor.ask(requests.CashOut(7, 45_00, "voucher"), CASHIER)
    floor.ask(requests.Redeem(voucher.number), CASHIER)
    floor.ask(requests.BuyIn(7, 12_34), CASHIER)
    floor.ask(requests.CashOut(7, 12_34, "abandoned"), SUPERVISOR)
    floor.ask(requests.BuyIn(7, 80_00), CASHIER)
    floor.ask(requests.CashOut(7, 80_00), CASHIER)
    floor.ask(requests.BuyIn(7, 250_00), CASHIER)
    return floor.ask(requests.CashOut(7, 250_00, "voucher"), seat=7)


def hit_the_progressive(floor):
    """At hold'em, with seats 1 and 2. A void first takes a round's share back out of the meter."""
    floor.bet(1, ante=5, progressive=1)
    floor.deal("2s")
    floor.ask(requests.Void(floor.round, "A boxed card"), SUPERVISOR)
    floor.bet(1, trips=1, progressive=1)
    floor.bet(2, trips=2, progressive=1)
    floor.deal("Ah Kh 2d 3c Qh Jh Th 5s 7c")
    floor.finish()
    floor.refused("locked", _bets(floor, ante=5_00), seat=1)
    floor.ask(requests.HandPay(1, floor.seat_row(1).hand_pay_cents), CASHIER)
    floor.ask(requests.HandPay(2, floor.seat_row(2).hand_pay_cents, "credit"), SUPERVISOR)


def _bets(floor, **cents):
    status = floor.look().status
    return requests.PlaceBets(status.round, cents, status.rules)


def manage_keys_and_staff(floor):
    floor.enrol(8)
    code = KeyPair.from_code("12345 67890")
    floor.ask(requests.Enrol(code.public, 8, pairing=True), SUPERVISOR)
    floor.ask(requests.Pair(KeyPair.generate().public), key=code.public)
    floor.ask(requests.Identify(8))
    floor.ask(requests.Revoke(seat=8))
    floor.ask(requests.Enrol(KeyPair.generate().public, display=True))
    console = KeyPair.generate().public
    floor.ask(requests.Enrol(console))
    floor.ask(requests.Pause(), key=console)
    floor.ask(requests.Resume(), key=console)
    floor.ask(requests.Revoke(console))
    floor.ask(requests.AddStaff("=Relief café", "supervisor", "4444"))
    floor.ask(requests.Adjust(1, 1, 25, "A chip was short"), requests.Approval("=Relief café", "4444"))
    floor.ask(requests.RemoveStaff("=Relief café"))
    floor.refused("forbidden", requests.Unlock(1), requests.Approval(SUPERVISOR.name, "0000"))


def look_after_players(floor):
    """At GameAce blackjack, with seats 1 and 2, while betting is open."""
    floor.ask(requests.Call(), seat=2)
    floor.look()
    floor.ask(requests.Attended(2))
    floor.ask(requests.Ping(), seat=2)
    floor.ask(requests.History(), seat=2)
    floor.ask(requests.Recall(1, 2))
    floor.ask(requests.Recall(time="2025-03-08 12:10"))
    floor.ask(requests.Chart())
    for _ in range(2):
        floor.ask(requests.Report(1, {"main": 1}), seat=2)
    floor.refused("locked", _bets(floor, main=5_00), seat=2)
    floor.ask(requests.Unlock(2), SUPERVISOR)
    floor.ask(requests.BuyIn(7, 100_00), CASHIER)
    floor.ask(requests.SetLimits(20_00, 60), seat=7)
    floor.refused("no_credit", _bets(floor, main=25_00), seat=7)


def be_refused(floor):
    """At GameAce blackjack, with seats 1 and 2, while betting is open."""
    floor.refused("under_limit", _bets(floor, main=1_00), seat=1)
    floor.refused("over_limit", _bets(floor, main=501_00), seat=1)
    floor.refused("off_step", _bets(floor, main=5_01), seat=1)
    floor.refused("needs_wager", _bets(floor, buster=1_00), seat=1)
    floor.refused("version", requests.PlaceBets(floor.round, {"main": 5_00}, "other rules"), seat=1)
    floor.refused("late", requests.PlaceBets(1, {"main": 5_00}, ""), seat=1)
    floor.refused("not_now", requests.SignOut())
    floor.refused("repeated", requests.Enrol(KeyPair.generate().public, 1))
    bets = floor.request(_bets(floor, main=15_00))
    floor.exchange(floor.seat_keys[1].public, bets)
    assert floor.exchange(floor.seat_keys[1].public, bets).repeat
    floor.ask(_bets(floor), seat=1)
    floor.bet(1, main=10)
    floor.bet(2, main=10)
    floor.deal("Ts 7d 8h Tc")
    floor.refused("not_offered", requests.Decide(floor.round, floor.look().status.prompt, "split"), seat=1)
    floor.ask(requests.Close())
    floor.decide("stand")
    floor.finish()
    floor.ask(requests.SignOut())
    floor.open_table()
    while not floor.exchange(floor.seat_keys[7].public, replace(floor.request(requests.Ping()), table="")).refusal:
        pass  # until the station says that this is too fast


def allow_a_promotion(floor):
    """At casino war: a table file that favours the player is read, and a supervisor allows it."""
    floor.write_table(int(floor.table), paytables={"tie": {"tie": 13}})
    floor.ask(requests.Reload(), SUPERVISOR)
    while floor.look().next_game.checking:
        floor.station.floor.sheets.assessed(floor.station.tables[floor.table].config.setup, wait=True)
        floor.station.floor.take_up_setups()
    floor.refused("not_now", requests.Open())
    floor.ask(requests.Override(floor.look().next_game.rules, "A promotion"), SUPERVISOR)
    floor.ask(requests.Open())
