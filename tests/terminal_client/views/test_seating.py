import pytest

from protocol import requests
from terminal_client._session.preferences import Preferences
from terminal_client._views.seating import ATTRACT_SECONDS, FETCH_SECONDS, Seating
from tests.terminal_client.seated import Seated
from tests.virtual import Table


@pytest.mark.parametrize(("game", "cards"), [("gameace-blackjack", 2), ("baccarat", 2)])
def test_only_an_empty_seat_that_is_left_alone_shows_the_attract_screen(game, cards):
    table = Table(game, notice="21 and over")
    seating = Seating(lambda request: None, table.seconds)
    seating.front.session = table.session
    table.skip(ATTRACT_SECONDS)
    assert not seating.attract.title
    table.ask(1, requests.CashOut(1, 1000_00, "voucher"))
    assert "21 and over" in seating.attract.notice
    assert len(seating.attract.cards) == cards
    assert (seating.wake(), seating.attract.title) == (True, "")


@pytest.fixture
def two_tables():
    """Blackjack has just asked for a decision, and the player is looking at roulette."""
    player = Seated(timing={"decision_seconds": 12}, other_tables=[{"game": "mystery-card-roulette"}])
    player.touch("spot main", "table 2", "spot red")
    player.table.command(requests.CloseBetting(1))
    player.table.deal("Ts 7d 9h Tc")
    return player


def test_each_tab_tells_its_game_stake_and_result_and_the_bet_meter_counts_them_all(two_tables):
    player = two_tables
    assert [tab[1:4] for tab in player.view.tabs] == [
        ("GameAce Live", "Table 1 · Bet $5.00", "DECIDE: 12 s"),
        ("Mystery Card", "Table 2 · Bet $1.00", "Bet placed"),
    ]
    assert player.meters()["BET"] == "$6.00"
    assert player.view.summons[:3] == ("1", "Table 1 is waiting for your decision", 12)
    player.touch("table 1", "action stand", "table 2")
    assert (player.view.tabs[0].detail, player.view.summons.table) == ("+$5.00", "")


def test_the_win_meter_is_dark_for_a_win_at_another_table(two_tables):
    player = two_tables
    player.touch("table 1", "action stand")
    assert player.meters()["WIN"] == "$5.00"
    player.touch("table 2")
    assert player.meters()["WIN"] == "$0.00"


def test_a_decision_that_is_about_to_be_missed_comes_to_the_front_and_ignores_a_finger_on_its_way(two_tables):
    player = two_tables
    player.table.run(12 - FETCH_SECONDS - 0.5)
    assert player.session.table == "2"
    player.table.run(1)
    player.tap("action surrender")
    assert (player.session.table, player.controls.questioned, player.session.seat.actions) == ("1", None, [])


def test_a_decision_does_not_come_to_the_front_under_busy_fingers(two_tables):
    player = two_tables
    player.touch(*["spot black"] * 10)
    assert (player.session.table, player.session.bets["black"]) == ("2", 10_00)
    assert player.view.summons.seconds < FETCH_SECONDS


def left_behind(player):
    controls = player.controls
    session = player.session
    return [
        session.last_round,
        controls.slip.previous,
        controls.favourites.of(session.game),
        controls.chip_cents > 5_00,
    ]


def play_all_in(cards, earlier_station):
    player = Seated(credit_cents=25_00, earlier_station=earlier_station)
    player.touch("shortcut menu", "overlay settings", "overlay settings es", "overlay settings motion", "overlay close")
    player.touch("chip 2500", "spot main", "favourites", "overlay save", "overlay close")
    player.table.run(5)
    player.table.deal(cards)
    player.table.run(1)
    assert all(left_behind(player)) and (player.seating.preferences.language, player.view.pace) == ("es", 0)
    return player


@pytest.mark.parametrize("earlier_station", [False, True])
@pytest.mark.parametrize("by_the_player", [True, False])
def test_a_cash_out_leaves_nothing_of_the_player_but_a_bet_of_the_whole_credit_does(by_the_player, earlier_station):
    player = play_all_in("As 9h Ks 9c", earlier_station)
    if by_the_player:
        player.touch("shortcut cash-out", "overlay take", "shortcut help")
        assert player.view.overlay.picture and player.seating.preferences.language == "es"
        player.touch("overlay close")
    else:
        player.touch("shortcut menu", "overlay history")
        assert player.view.overlay.hands
        player.table.command(requests.CashOut(1, 62_50, "cash"), supervised=True)
        player.table.run()
    assert (player.seating.preferences, player.view.overlay.title) == (Preferences(), "")
    assert not any(left_behind(player))


@pytest.mark.parametrize("earlier_station", [False, True])
@pytest.mark.parametrize(("chosen_since", "language"), [("es", "en"), ("zh", "zh")])
def test_money_at_a_seat_that_lost_everything_is_a_new_players(chosen_since, language, earlier_station):
    player = play_all_in("9s Kh 9d Ac", earlier_station)
    player.seating.preferences.language = chosen_since
    player.table.command(requests.BuyIn(1, 50_00))
    player.table.run()
    assert player.seating.preferences.language == language
    assert not any(left_behind(player))


def test_a_change_of_player_that_the_terminal_did_not_see_still_clears_the_seat():
    player = play_all_in("As 9h Ks 9c", earlier_station=False)
    del player.table.terminals[1]
    player.table.command(requests.CashOut(1, 62_50, "cash"), supervised=True)
    player.table.command(requests.BuyIn(1, 62_50))
    player.table.terminals[1] = player
    player.table.run(5)
    assert player.seating.preferences == Preferences() and not any(left_behind(player))


def test_more_money_for_the_same_player_clears_nothing():
    player = play_all_in("As 9h Ks 9c", earlier_station=False)
    player.table.command(requests.BuyIn(1, 50_00))
    player.table.run()
    assert player.seating.preferences.language == "es" and all(left_behind(player))
