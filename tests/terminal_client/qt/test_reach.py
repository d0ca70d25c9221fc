"""The keyboard, sound and the big screen."""

from contextlib import closing

import miniaudio
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from _livebank.media.speaker import Speaker, samples
from protocol import Link, requests
from table_games import Refused
from terminal_client._qt.window import Options, TerminalWindow
from tests.terminal_client.qt.conftest import SIZES, Player, spoken, tab_to


def test_a_round_is_played_from_the_keyboard_by_accessible_names(sit):
    player = sit()
    player.window.requestActivate()
    player.until(player.window.isActive)
    for name in ("$25", "Main"):
        tab_to(player, name)
        QTest.keyClick(player.window, Qt.Key.Key_Space)
    player.catch_up()
    assert player.terminal.screen.speaker.last == "chip"
    player.deal("Ts 7d 9h Tc")
    assert (spoken(player.find("card 9h")), player.terminal.screen.speaker.last) == ("nine of hearts", "turn")
    QTest.keyClick(player.window, Qt.Key.Key_2)
    player.until(lambda: player.text("status") == "You win $25.00")
    assert player.terminal.screen.speaker.last == "win"


def test_arrow_keys_reach_a_roulette_edge_and_a_loss_makes_no_winning_sound(sit):
    player = sit(game="mystery-card-roulette")
    player.window.requestActivate()
    player.until(player.window.isActive)
    tab_to(player, "Mystery Card Roulette")
    for key in (Qt.Key.Key_Up, Qt.Key.Key_Up, Qt.Key.Key_Space):
        QTest.keyClick(player.window, key)
    player.touch("chip 10000", "cell red")
    assert player.session.bets == {"split:0-00": 1_00, "red": 100_00}
    player.deal("0")
    assert (player.text("status"), player.terminal.screen.speaker.last) == ("You lose $83.00", "card")


def test_the_display_shows_public_cards_and_results_and_cannot_bet(qtbot, bank):
    credentials = bank.enrol_display()
    with closing(TerminalWindow(credentials, Options(display_table="1"))) as window:
        window.window.show()
        display = Player(qtbot, bank, window)
        for cards in ("As 9h Ks 9c", "Ts 7d 9h Tc"):
            bank.settle()
            bank.terminals[1].place_bets({"main": 10_00})
            display.deal(cards)
        assert display.text("status") == "The players are deciding"
        assert "Dealer 18" in display.texts()
        assert display.find("card back") and not display.find("spot main")
        display.check_layout(SIZES)
    with Link(credentials, subscribe=False) as link, pytest.raises(Refused, match="cannot send"):
        link.call(requests.PlaceBets(2, {"main": 5_00}, ""))


def test_a_cue_is_played_through_the_audio_library_and_each_is_distinct(qtbot):
    with closing(Speaker([miniaudio.Backend.NULL])) as speaker:
        speaker.play("fault")
        qtbot.waitUntil(lambda: not speaker.waiting, timeout=20_000)
    assert len({samples(cue).tobytes() for cue in ("draw", "stop", "fault")}) == 3
