"""The keyboard and sound."""

from contextlib import closing

import miniaudio
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from _livebank.media.speaker import Speaker, samples
from tests.terminal_client.qt.conftest import spoken, tab_to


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


def test_a_cue_is_played_through_the_audio_library_and_each_is_distinct(qtbot):
    with closing(Speaker([miniaudio.Backend.NULL])) as speaker:
        speaker.play("fault")
        qtbot.waitUntil(lambda: not speaker.waiting, timeout=20_000)
    assert len({samples(cue).tobytes() for cue in ("draw", "stop", "fault")}) == 3
