from contextlib import closing

import pytest
from PySide6.QtCore import QPointF, Qt, QTimer
from PySide6.QtTest import QTest

from hw_sim import Bank
from protocol import Credentials, KeyPair, requests
from table_games import Refused
from terminal_client._qt.window import PairingWindow, TerminalWindow
from terminal_client._views import seating
from tests.terminal_client.qt.conftest import Player


def says(player, text):
    player.until(lambda: player.find("overlay text") and text in player.text("overlay text"))


def scan(player, text, terminator):
    player.touch("menu", "overlay redeem")
    for key in text:
        QTest.keyClick(player.window, key)
    QTest.keyClick(player.window, terminator)


def test_a_player_looks_back_tips_sets_a_limit_cashes_out_and_redeems(sit, tmp_path):
    player = sit(timing={}, vouchers=tmp_path)
    player.touch("spot main")
    player.deal("As 9h Ks 9c")
    player.until(lambda: player.find("small card As") and player.find("small card 9c"))  # they stay on the felt
    player.touch("menu", "overlay history")
    player.until(lambda: player.find("hand 0") and player.find("hand 1"))
    assert {"Table 1, round 1", "Blackjack, pays 3 to 2", "+$7.50"} <= set(player.texts(player.find("overlay")))
    player.check_layout()
    player.touch("overlay menu", "overlay tip", "overlay tip 200")
    says(player, "$2.00 went to the dealer")
    player.touch("overlay close", "menu", "overlay limits", "overlay loss", "key 4", "overlay enter")
    says(player, "Your limit is set")
    player.touch("overlay close", "spot main")
    assert player.text("status") == "That would go past the loss limit that you set"

    player.touch("cash-out", "overlay take")
    says(player, "Keep its number")
    [page] = tmp_path.glob("voucher-*.svg")
    number = player.bank.command(requests.Reprint(int(page.stem[8:])), supervised=True).answer.number
    assert "$1,005.50" in page.read_text()
    assert not page.stat().st_mode & 0o007
    player.touch("overlay close")
    scan(player, number, Qt.Key.Key_Return)
    says(player, "$1,005.50 was added to your credit")
    number = player.bank.command(requests.CashOut(1, 1005_50, "voucher"), supervised=True).answer.number
    player.until(lambda: not player.session.credit_cents)
    scan(player, f"]I0{number}", Qt.Key.Key_Tab)
    player.until(lambda: player.session.credit_cents == 1005_50)

    player.bank.command(requests.Identify(1))
    player.until(lambda: player.text("overlay title") == "Seat 1")


def test_a_decision_puts_the_menu_away(sit):
    player = sit()
    player.touch("spot main", "menu", "overlay tip")
    QTest.keyClick(player.window, Qt.Key.Key_Escape)
    assert not player.find("overlay title")
    player.touch("menu")
    player.deal("Ts 7d 9h Tc")
    assert not player.find("overlay title")


def test_the_help_is_turned_a_page_at_a_time_and_shows_every_row_whole(sit):
    player = sit(game="mystery-card-roulette")
    player.touch("help", "overlay section 2")
    rows = player.find("rows")
    wanted = {row.title for row in player.terminal.screen.seating.overlay.rows}
    seen = set()
    for _ in wanted:
        player.window.grabWindow()
        titles = [item for item in player.items(rows) if item.property("text") in wanted]
        tops = [item.parentItem().mapToItem(rows, QPointF(0, 0)).y() for item in titles]
        assert all(
            -1 <= top <= rows.height() + 1 - item.parentItem().height() for top, item in zip(tops, titles, strict=True)
        )
        seen |= {item.property("text") for item in titles}
        if not player.find("page down").property("available"):
            break
        player.tap("page down")
    assert seen == wanted and not rows.property("atYBeginning")
    player.touch("overlay section 0")
    player.until(lambda: rows.property("atYBeginning"))


def test_an_empty_seat_attracts_and_the_touch_that_wakes_it_does_nothing_else(sit, monkeypatch):
    player = sit(credit_cents=0)
    with monkeypatch.context() as patch:
        patch.setattr(seating, "ATTRACT_SECONDS", 0)
        player.check_layout()
        assert "Touch to play" in player.texts() and not player.find("cash-out")
    player.tap("attract", 0.79, 0.05)  # where Cash out is
    assert player.find("cash-out") and not player.find("overlay")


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
        assert player.find("summons frame")
        bank.rig = bank.rigs[1]
        player.check_layout()
        bank.rig = bank.rigs[0]
        player.touch("summons", "action stand")
        assert not player.find("summons frame")
        bank.rig = bank.rigs[1]
        player.touch("table 2")
        player.deal("1")
        assert player.text("CREDIT") == "$60.00"


def test_cards_that_are_being_swept_away_do_not_follow_the_player_to_another_table(sit):
    with Bank({"game": "casino-war", "timing": {"confirm_results": True}}, {"game": "spanish-21"}) as bank:
        bank.enrol(1, 30_00)
        bank.new_shoe()
        player = sit(bank=bank)
        player.touch("table 1", "spot main")
        player.deal("Kh 2c")
        sweeper = player.find("sweeper")
        bank.command(requests.ConfirmResult(1))
        swept = []

        def hold_still():
            for item in sweeper.childItems():
                for animation in item.children():
                    if animation.property("running"):
                        animation.setProperty("paused", True)
            swept[:] = sweeper.childItems()

        sweeper.childrenChanged.connect(lambda: QTimer.singleShot(0, hold_still))
        player.until(lambda: swept)
        assert all(item.isVisible() for item in swept)
        bank.rig = bank.rigs[1]
        player.touch("table 2")
        assert not any(item.isVisible() for item in swept)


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
