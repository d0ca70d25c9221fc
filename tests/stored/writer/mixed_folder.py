"""A short ledger with real money and test money in it, as the release allowed.

On the first day both tables are test tables. On the second, table 1 is switched to real money in mid-shift, and
table 2 stays a test table beside it. Seat 1 has both kinds; seat 2 has only test money, and seat 3 only real.
"""

from floor import CASHIER, SUPERVISOR, Floor
from long_folder import NO_HURRY

from protocol import requests

DAYS = ("2025-04-01", "2025-04-02")


def write(path):
    """Returns the stopped floor."""
    floor = Floor(path, f"{DAYS[0]} 12:00+00:00")
    network = {"requests_port": 0, "broadcast_port": 0}
    shared = {"test_data": True, "reader": {"protocol": "bee"}, "timing": NO_HURRY}
    floor.write_table(1, game="casino-war", shoe={"shuffle": "continuous"}, network=network, **shared)
    floor.write_table(2, game="ultimate-texas-holdem", **shared)
    floor.start()
    floor.add_staff()
    for seat in (1, 2, 3):
        floor.enrol(seat)
    for table in (2, 1):
        floor.sit(table, 1)
        floor.open_table()
    floor.ask(requests.BuyIn(1, 1000_00), CASHIER)
    _war(floor, "Kh 5d", {1: 100})

    floor.wait(24 * 3600)
    _war(floor, "Qh 4d", {1: 50})
    floor.ask(requests.Tip(3_00), seat=1)
    floor.ask(requests.CashOut(1, 1147_00, "voucher"), CASHIER)
    floor.write_table(1, test_data=False)
    floor.ask(requests.Reload(), SUPERVISOR)
    floor.sit(1, 1, 3)
    floor.ask(requests.BuyIn(1, 200_00), CASHIER)
    floor.ask(requests.BuyIn(3, 300_00), CASHIER)
    _war(floor, "3h 9d", {1: 10, 3: 30})
    floor.ask(requests.Adjust(1, 1, 7_00, "For a test round, after the switch"), SUPERVISOR)
    floor.bet(3, main=5)
    floor.ask(requests.Void(floor.round, "A card fell"), SUPERVISOR)
    floor.ask(requests.Tip(2_00), seat=3)
    floor.ask(requests.CashOut(3, 268_00, "voucher"), CASHIER)

    floor.sit(2, 2)
    floor.ask(requests.BuyIn(2, 5000_00), CASHIER)
    floor.bet(2, trips=5, progressive=1)
    floor.deal("2h 9c Kd 3c Qh 7s 4d 5s Jc")
    floor.stop()
    return floor


def _war(floor, cards, dollars_by_seat):
    for seat, dollars in dollars_by_seat.items():
        floor.bet(seat, main=dollars)
    floor.deal(cards)
