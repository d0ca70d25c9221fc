"""Two gaming days of real money at eleven tables, which end at a prompt with a hole card down."""

from random import Random

import desk
import faults
from floor import CASHIER, SUPERVISOR, Floor
from ordinary_play import play_rounds

from protocol import requests

DAYS = ("2025-03-08", "2025-03-09")  # the clocks go forward in the first
ROUNDS_A_DAY = 11
TABLES = {
    1: {
        "game": "gameace-blackjack",
        "reader": {"protocol": "bee"},
        "name": "Pit 1 <high>",
        "hints": True,
        "limits": {"main": {"step": "0.50"}},
        "day": {"zone": "America/Los_Angeles", "cut_off": "05:00"},
        "network": {"requests_port": 0, "broadcast_port": 0, "requests_per_second": 1000},
    },
    2: {"game": "casino-war", "reader": {"protocol": "angel-eye"}, "shoe": {"shuffle": "cut-card"}},
    3: {"game": "ultimate-texas-holdem", "reader": {"protocol": "bee"}, "money": {"hand_pay_above": "1200.00"}},
    4: {"game": "block-blackjack", "reader": {"protocol": "angel-eye"}, "shoe": {"penetration": 0.1}},
    5: {"game": "lucky-stiff-blackjack", "reader": {"protocol": "line"}, "shoe": {"shuffle": "continuous"}},
    6: {"game": "raise-the-roof-blackjack", "reader": {"protocol": "bee"}, "timing": {"confirm_results": True}},
    7: {"game": "spanish-21", "reader": {"protocol": "bee"}, "shoe": {"burn_cards": 3}},
    8: {"game": "three-card-poker", "reader": {"protocol": "angel-eye"}, "risk": {"max_payout": "500000.00"}},
    9: {"game": "reef-routine-poker", "reader": {"protocol": "line"}, "timing": {"result_seconds": 0}},
    10: {"game": "pai-gow-poker", "reader": {"protocol": "line"}},
    11: {"game": "mystery-card-roulette", "reader": {"protocol": "line"}},
}
# The tests play on, and no window may run out under them.
NO_HURRY = {"betting_seconds": 3600, "decision_seconds": 3600, "result_seconds": 0}


def write(path):
    """Returns the stopped floor, and what the tests need to know to play on."""
    random = Random(2025)
    floor = Floor(path, f"{DAYS[0]} 12:00-08:00")
    for number, keys in TABLES.items():
        floor.write_table(number, **keys)
    floor.start()
    floor.add_staff()
    for seat in (1, 2, 3, 4):
        floor.enrol(seat)
        floor.sit(seat)
        floor.ask(requests.BuyIn(seat, 20_000_00), CASHIER)
    for number in TABLES:
        floor.sit(number)
        floor.open_table()
    _play_every_table(floor, random)
    floor.sit(1, 1, 2)
    faults.at_a_bee_shoe(floor)
    floor.sit(2, 1, 2)
    faults.at_an_angel_eye_shoe(floor)
    voucher = desk.move_cash(floor)

    floor.wait(20 * 3600)
    floor.start()
    floor.sit(3, 1, 2)
    desk.hit_the_progressive(floor)
    floor.sit(2)
    desk.allow_a_promotion(floor)
    _play_every_table(floor, random)
    _set_pai_gow_hands(floor)
    floor.sit(1, 1, 2)
    _new_shoe(floor)
    desk.manage_keys_and_staff(floor)
    desk.look_after_players(floor)
    desk.be_refused(floor)
    for number in TABLES:
        floor.sit(number)
        floor.write_table(number, timing=NO_HURRY)
        floor.ask(requests.Reload(), SUPERVISOR)
    _leave_a_round_open(floor)
    facts = {"open_round": floor.round, "voucher": voucher.number}
    floor.stop()
    return floor, facts


def _play_every_table(floor, random):
    for number in TABLES:
        floor.sit(number, 1, 2, 3, 4)
        play_rounds(floor, ROUNDS_A_DAY, random)


def _set_pai_gow_hands(floor):
    """The bots leave every hand to the house way. Here players set their own, with the joker and then with envy."""
    floor.sit(10, 1, 2, 3)
    for cards, low in (
        ("As 2d 3h 4c Jk Kd Qh 9s Td Jh Qc Ks 2c Js", "Kd,Qh"),
        ("6s 6d 6h 6c Ad Kh 2c 9s Td 3h Qc 4s 7c Js", "Kh,2c"),
    ):
        for seat in floor.sessions:
            floor.bet(seat, main=10, fortune=5)
        floor.deal()
        left = cards.split()
        while floor.look().status.phase == "dealing":
            floor.draw(left.pop(0))
        floor.decide(f"low:{low}", 1, 2)
        floor.decide("house-way", 3)
        floor.draw(" ".join(left))
        floor.finish()


def _new_shoe(floor):
    floor.ask(requests.NewShoe())
    floor.draw("2c")


def _leave_a_round_open(floor):
    """The players have 19 against a seven, with a ten face down. Seat 2 has stood, and seat 1 has yet to answer."""
    floor.sit(1, 1, 2)
    _new_shoe(floor)
    floor.bet(1, main=20)
    floor.bet(2, main=10, buster=1)
    floor.deal("Ts 7d 9s Tc")
    floor.decide("stand", 2)
    floor.sit(1, 1, 2)  # for a snapshot that holds events and a decision
