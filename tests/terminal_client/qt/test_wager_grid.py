"""Roulette on a real terminal."""

from PySide6.QtCore import QPointF
from PySide6.QtTest import QTest

from tests.terminal_client.qt.conftest import spoken


def middle_of(player, name):
    item = player.find(name)
    return item.mapToScene(QPointF(item.width() / 2, item.height() / 2)).toPoint()


def test_each_finger_bets_where_it_is_lifted_and_the_marker_stands_over_the_chips(sit):
    player = sit(game="mystery-card-roulette")
    red, five, twenty = (middle_of(player, f"cell {wager}") for wager in ("red", "straight:5", "straight:20"))

    def touch():
        return QTest.touchEvent(player.window, player.device)

    touch().press(0, red).commit()
    touch().stationary(0).press(1, five).commit()
    touch().stationary(0).move(1, twenty).commit()
    touch().stationary(0).release(1, twenty).commit()
    player.until(lambda: player.session.bets == {"straight:20": 1_00})
    touch().release(0, red).commit()
    player.until(lambda: player.session.bets == {"straight:20": 1_00, "red": 1_00})

    player.deal("20")
    marker = player.find("marker")
    assert spoken(marker) == player.text("call") == "20 Black · Even · 19 to 36"
    chips = player.find("stack straight:20")
    assert marker.parentItem().parentItem() == chips.parentItem()
    assert marker.parentItem().z() > chips.z()
    player.until(lambda: player.find("reveal").property("progress") == 1)
    assert round((player.find("rotor").rotation() + 7 * 360 / 38) % 360) in (0, 360)  # 20 is seven past 0
