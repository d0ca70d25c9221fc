"""Chips, the panel, celebrations and sounds, over seeded rounds of every game and at a station in memory."""

from collections import Counter
from random import Random
from types import SimpleNamespace

import pytest

from _livebank.media.speaker import samples
from _livebank.money import parse_money
from protocol import requests
from table_games import game_names, load_game
from table_games._engine import CardLayout
from table_games._games import design_of
from terminal_client._session.controls import Controls
from terminal_client._session.preferences import Preferences
from terminal_client._session.seat_session import SeatSession
from terminal_client._session.seat_state import PlayedRound
from terminal_client._views.celebration import Tier, celebration_view, tier_of
from terminal_client._views.chips import stack_view
from terminal_client._views.cues import Cues
from terminal_client._views.panel import MARGIN, ROOM, panel_view
from terminal_client._views.table import felt_view
from tests.table_games.playing import play, random_round
from tests.virtual import Table

WIN_SOUNDS = ("win", "big win", "huge win", "jackpot")
SLOW = {"betting_seconds": 20, "decision_seconds": 12, "result_seconds": 20}


def at_a_terminal(seat, number=1):
    session = SeatSession(lambda request: None)
    session.game = seat.game
    session.seat = seat
    session.status = SimpleNamespace(round=number)
    return Controls(session)


def seating_at(*controls):
    return SimpleNamespace(tables=dict(enumerate(controls)), front=controls[0], devices=SimpleNamespace(notice=None))


def cents_of(values):
    return sum(parse_money(value.strip("$").replace(",", "")) for value in values)


def felt_at(table):
    controls = Controls(table.session)
    controls.follow_session()
    return felt_view(controls, Preferences("en"))


@pytest.mark.parametrize("name", game_names())
def test_only_a_settled_round_that_gains_is_celebrated_or_sounded_at_any_moment(name):
    game = load_game(name)
    random = Random(name)
    cues = Cues()
    seen = Counter()
    for number in range(150):
        shown = []

        def watch(round_, number=number, shown=shown):
            controls = at_a_terminal(round_.seats[1], number)
            shown.append((celebration_view(controls.session).tier, cues.due(seating_at(controls)) in WIN_SOUNDS))

        seat = random_round(game, random, watch).seats[1]
        gained = seat.net_cents > 0
        assert any(tier for tier, _ in shown) == gained
        assert sum(sounded for _, sounded in shown) == gained
        seen[gained] += 1
    assert seen[True] and seen[False]


@pytest.mark.parametrize(
    ("bets", "cards", "tier"),
    [
        ({"ante": 5_00, "pair_plus": 10_00}, "2s 5d 9h Kc 9c 4d", Tier.NONE),
        ({"ante": 5_00, "pair_plus": 10_00}, "2s 2d 9h Kc Kd 4d", Tier.NONE),  # a wager wins, and the round nets 0
        ({"ante": 5_00, "pair_plus": 5_00}, "2s 2d 9h Kc Kd 4d", Tier.NONE),  # a wager wins, and the round loses
        ({"ante": 100_00}, "As Kd 9h Kc 9c 4d", Tier.WIN),
        ({"ante": 500_00}, "As Kd 9h Kc 9c 4d", Tier.BIG),
        ({"ante": 5_00, "pair_plus": 1_00}, "7s 7d 7h Kc 9c 4d", Tier.BIG),
        ({"ante": 5_00, "pair_plus": 25_00}, "7s 7d 7h Kc 9c 4d", Tier.HUGE),
        ({"ante": 5_00, "six_card_bonus": 25_00}, "As Ks Qs Js Ts 4d", Tier.JACKPOT),
    ],
)
def test_the_tier_follows_both_the_odds_and_the_amount(bets, cards, tier):
    assert tier_of(play(load_game("three-card-poker"), cards, (bets, "play")).seats[1]) == tier


def test_a_larger_win_has_a_longer_sound():
    lengths = [len(samples(cue)) for cue in WIN_SOUNDS]
    assert lengths == sorted(set(lengths))


def test_a_void_round_is_not_celebrated():
    seat = play(load_game("casino-war"), "As 2d", ({"main": 5_00}, "")).seats[1]
    session = SeatSession(lambda request: None)
    for void, tier in ((False, Tier.WIN), (True, Tier.NONE)):
        session.last_round = PlayedRound(1, seat, seat.bets, void)
        assert celebration_view(session).tier == tier


def test_a_share_of_the_meter_is_a_jackpot_and_then_a_hand_pay():
    table = Table("ultimate-texas-holdem", timing=SLOW, money={"hand_pay_above": "1200.00"})
    table.bet(ante=5, trips=5, progressive=1)
    table.deal("As Ks 2d 7c")
    table.session.decide("raise:4")
    table.run()
    table.deal("Qs Js Ts 3d 4h")
    won = celebration_view(table.session)
    assert (won.tier, won.title) == (Tier.JACKPOT, "JACKPOT")
    assert cents_of([won.amount]) == table.session.seat.net_cents > 10_000_00
    table.command(requests.ConfirmResult(table.session.status.round))
    table.run()
    assert celebration_view(table.session).title == "HAND PAY"


def test_chips_add_up_to_the_stake_and_to_what_is_paid_or_taken():
    random = Random(1)
    for _ in range(300):
        cents = random.randint(1, 10 ** random.randint(1, 8))
        net = random.randint(-cents, 3 * cents)
        stack = stack_view("wager", (0, 0), 60, cents, net)
        assert cents_of(stack.values) == cents_of(filter(None, [stack.amount])) == cents + min(0, net)
        assert (cents_of(stack.moved_values), stack.lost) == (abs(net), net < 0)
    assert stack_view("wager", (0, 0), 60, 81_00).values == ("$25", "$25", "$25", "$5", "$1")


def test_the_money_set_aside_for_the_raise_lies_on_the_felt_until_it_is_staked():
    table = Table("ultimate-texas-holdem", timing=SLOW)
    table.bet(ante=10, trips=5, progressive=1)
    for cards in ("", "Kh 9h Qd Qc"):
        if cards:
            table.deal(cards)
        stacks = {stack.key: stack for stack in felt_at(table).stacks}
        assert stacks["raise"].amount == "$10 set aside"
        assert sum(cents_of(stack.values) for stack in stacks.values()) == 1000_00 - table.credit() == 36_00
    table.session.decide("raise:3")
    table.run()
    assert [(stack.amount, stack.set_aside) for stack in felt_at(table).stacks if stack.key == "raise"] == [
        ("$30", False)
    ]


def test_insurance_has_a_spot_only_once_it_is_taken():
    table = Table(timing=SLOW)
    table.deal("Ts Ad 4h 7c")
    assert "insurance" not in [spot.key for spot in felt_at(table).spots]
    table.session.decide("insure")
    table.run()
    assert [spot.result for spot in felt_at(table).spots if spot.key == "insurance"] == ["−$5"]


@pytest.mark.parametrize("name", [n for n in game_names() if isinstance(design_of(load_game(n)).layout, CardLayout)])
def test_the_panel_lists_every_result_in_whole_rows_and_is_never_half_empty(name):
    def watch(round_):
        seat = round_.seats[1]
        rows = panel_view(at_a_terminal(seat)).rows
        assert sum(row.kind == "result" for row in rows) == len(seat.results)
        assert ROOM * 0.6 < rows[-1].y + rows[-1].height - MARGIN < ROOM + 0.01
        assert min(row.height for row in rows) >= 20 and rows[-1].kind != "heading"

    random = Random(name)
    for _ in range(12):
        random_round(load_game(name), random, watch)


def test_a_decision_chimes_from_behind_and_ticks_once_in_each_of_its_last_seconds():
    front = Table("casino-war", timing=SLOW)
    behind = Table(timing=SLOW)
    seating = seating_at(Controls(front.session), Controls(behind.session))
    cues = Cues()
    behind.bet(main=10)
    assert cues.due(seating) is None
    behind.deal("Ts 9c 4h 7c")
    assert cues.due(seating) == "elsewhere"
    seating.front = seating.tables[1]
    assert cues.due(seating) is None  # changing table deals nothing again
    heard = []
    while behind.session.offers():
        if cue := cues.due(seating):
            heard.append((cue, behind.session.seconds_left <= 5))
        behind.run(0.2)
    assert heard == [("tick", True)] * 5
