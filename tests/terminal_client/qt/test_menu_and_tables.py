from contextlib import closing

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from hw_sim import Bank
from protocol import Credentials, KeyPair, requests
from table_games import Refused
from terminal_client._qt.window import PairingWindow, TerminalWindow
from terminal_client._session.preferences import Preferences
from tests.terminal_client.qt.conftest import Player


def says(player, text):
    player.until(lambda: player.find("overlay text") and text in player.text("overlay text"))


@pytest.mark.parametrize(("prefix", "terminator"), [("", Qt.Key.Key_Return), ("]I0", Qt.Key.Key_Tab)])
def test_a_player_looks_back_tips_sets_a_limit_cashes_out_and_redeems(sit, tmp_path, prefix, terminator):
    player = sit(timing={}, vouchers=tmp_path)
    player.touch("spot main")
    player.deal("As 9h Ks 9c")
    player.touch("menu", "overlay history")
    player.until(lambda: player.find("small card As") and player.find("small card 9c"))
    assert {"Table 1, round 1", "Blackjack, pays 3 to 2", "+$7.50"} <= set(player.texts(player.find("overlay")))
    player.check_layout()
    player.touch("overlay menu", "overlay tip", "overlay tip 200")
    says(player, "$2.00 went to the dealer")
    player.touch("overlay close", "menu", "overlay limits", "overlay loss", "key 4", "overlay enter")
    says(player, "Your limit is set")
    player.touch("overlay close", "spot main")
    assert player.text("status") == "That would go past the loss limit that you set"

    player.touch("menu", "overlay cash-out", "overlay take")
    says(player, "Keep its number")
    [page] = tmp_path.glob("voucher-*.svg")
    number = player.bank.command(requests.Reprint(int(page.stem[8:])), supervised=True).answer.number
    assert "$1,005.50" in page.read_text()
    assert not page.stat().st_mode & 0o007
    player.touch("overlay close", "menu", "overlay redeem")
    for key in f"{prefix}{number}":
        QTest.keyClick(player.window, key)
    QTest.keyClick(player.window, terminator)
    says(player, "$1,005.50 was added to your credit")

    player.bank.command(requests.Identify(1))
    player.until(lambda: player.text("overlay title") == "Seat 1")


@pytest.mark.parametrize("by_the_player", [True, False])
def test_a_cash_out_leaves_nothing_of_the_player_but_a_bet_of_the_whole_credit_does(sit, by_the_player):
    player = sit(credit_cents=5_00, timing={})
    seating = player.terminal.screen.seating
    seating.preferences.four_colours = True
    player.choose_language("es")
    player.touch("spot main")
    assert (player.session.credit_cents, player.session.account.net_cents) == (0, 0)
    player.deal("As 9h Ks 9c")
    assert (seating.preferences.language, seating.front.slip.previous) == ("es", {"main": 5_00})

    if by_the_player:
        player.touch("menu", "overlay cash-out", "overlay take")
        player.until(lambda: seating.overlay.picture)
        assert seating.preferences.language == "es"
        player.touch("overlay close")
    else:
        player.touch("menu", "overlay history")
        player.until(lambda: seating.overlay.rows)
        player.bank.command(requests.CashOut(1, 12_50, "cash"), supervised=True)
    player.until(lambda: seating.preferences == Preferences())
    player.bank.command(requests.BuyIn(1, 50_00))
    player.until(lambda: player.session.credit_cents == 50_00)
    assert (player.session.last_round, seating.front.slip.previous, seating.overlay.title) == (None, {}, "")


@pytest.mark.parametrize(("chosen_since", "language"), [("es", "en"), ("zh", "zh")])
def test_money_at_a_seat_that_lost_everything_is_a_new_players(sit, chosen_since, language):
    player = sit(credit_cents=5_00, timing={})
    seating = player.terminal.screen.seating
    player.choose_language("es")
    player.touch("spot main")
    player.deal("Ts Th 7s Tc")
    player.touch("action stand")
    player.until(lambda: player.session.last_round and player.session.last_round.confirmed == {"main": -5_00})
    assert seating.preferences.language == "es"
    player.choose_language(chosen_since)
    player.bank.command(requests.BuyIn(1, 50_00))
    player.until(lambda: player.session.credit_cents == 50_00)
    assert (seating.preferences.language, player.session.last_round) == (language, None)
    assert not seating.front.slip.previous


def test_a_decision_puts_the_menu_away(sit):
    player = sit()
    player.touch("spot main", "menu", "overlay tip")
    QTest.keyClick(player.window, Qt.Key.Key_Escape)
    assert not player.find("overlay title")
    player.touch("menu")
    player.deal("Ts 7d 9h Tc")
    assert not player.find("overlay title")


def test_one_terminal_plays_two_tables_from_one_balance(sit):
    with Bank({"game": "gameace-blackjack"}, {"game": "mystery-card-roulette"}) as bank:
        bank.enrol(1, 30_00)
        bank.new_shoe()
        bank.rig = bank.rigs[1]
        with pytest.raises(Refused, match="in table 1's drop"):
            bank.command(requests.ReverseBuyIn(1, 30_00, "why"), supervised=True)
        bank.rig = bank.rigs[0]
        player = sit(bank=bank)
        player.touch("table 1", "chip 2500", "spot main")
        bank.rig = bank.rigs[1]
        player.touch("table 2", "chip 2500", "cell red")
        assert player.text("status").startswith("Not enough credit")
        player.touch("chip 500", "cell red")
        bank.rig = bank.rigs[0]
        bank.close_betting()
        bank.draw("Ts", "7d", "9h", "Tc")
        player.until(lambda: player.find("table 1").property("detail").startswith("DECIDE"))
        player.touch("table 1", "action stand")
        bank.rig = bank.rigs[1]
        player.touch("table 2")
        player.deal("1")
        assert player.text("CREDIT") == "$60.00"


def test_a_replacement_terminal_pairs_by_touch_and_finds_the_seats_credit(qtbot, bank, tmp_path):
    bank.command(requests.Enrol(KeyPair.from_code("12345 67890").public, 1, pairing=True))
    with closing(PairingWindow(bank.folder.credentials("console").at_host(""), tmp_path / "key", kiosk=True)) as window:
        window.window.show()
        assert not window.window.close()
        with qtbot.waitSignal(window.screen.paired, timeout=30_000):
            for name in (*(f"key {digit}" for digit in "1234567890"), "overlay enter"):
                Player(qtbot, bank, window).tap(name)
    with closing(TerminalWindow(Credentials.load(tmp_path / "key"))) as terminal:
        qtbot.waitUntil(lambda: terminal.screen.session.credit_cents == 1000_00, timeout=30_000)
