"""Baccarat on a real terminal."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from protocol import requests
from tests.terminal_client.qt.conftest import spoken, tab_to


def names(player, kind):
    return [spoken(item) for item in player.items() if item.objectName().startswith(kind)]


def test_withheld_cards_lie_face_down_and_turn_where_they_lie(sit):
    player = sit(game="baccarat", reader={"protocol": "angel-eye"})
    player.touch("spot player")
    for card in ("Qh", "3c", "2s", "Ad", "6d", "3h"):
        player.bank.heard(player.bank.shoe.draw, card)
    player.catch_up()
    cards = [item for item in player.items() if item.objectName().startswith("card ")]
    assert [spoken(card) for card in cards] == ["Face-down card"] * 6
    assert names(player, "side ") == ["PLAYER", "BANKER"]

    player.bank.finish_round()
    player.catch_up()
    left_to_right = sorted(cards, key=lambda card: card.x())
    assert [card.property("art") for card in left_to_right] == ["6d", "Qh", "2s", "3c", "Ad", "3h"]
    assert [card.rotation() for card in left_to_right] == [90, 0, 0, 0, 0, 90]
    assert names(player, "side ") == ["PLAYER 8 WIN", "BANKER 7"]
    assert (player.text("status"), player.text("detail")) == ("You win $5.00", "Player wins, 8 over 7")


def test_a_table_without_commission_or_a_tie_bet_is_played_from_the_keyboard(sit):
    player = sit(game="baccarat", rules={"commission": False}, paytables={"tie": {"tie": "off"}})
    assert not player.find("spot tie")
    assert spoken(player.find("printed rules")).startswith("No commission  ◆  A Banker win with 6 pays 1 to 2")
    player.window.requestActivate()
    player.until(player.window.isActive)
    tab_to(player, "Banker, 1 to 1; with 6, 1 to 2")
    QTest.keyClick(player.window, Qt.Key.Key_Space)
    player.catch_up()
    player.check_layout()
    player.deal("2s 6d 3h Kc Jd")
    assert {"You win $2.50", "★ Banker", "Banker wins with 6, pays 1 to 2"} <= set(player.texts())

    player.bank.command(requests.ConfirmResult(1))
    player.catch_up()
    player.touch("menu", "overlay history")
    player.until(lambda: {"Banker wins with 6, pays 1 to 2", "+$2.50"} <= set(player.texts(player.find("overlay"))))
