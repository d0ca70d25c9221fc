"""What moves on a real terminal's felt, and what keeps still."""

import pytest
from PySide6.QtCore import QPointF

from hw_sim._harness.bank import Bank
from protocol import requests


def named(player, prefix):
    return [item for item in player.items() if item.objectName().startswith(prefix)]


def test_a_hit_travels_from_the_community_cards_and_the_chips_are_paid_taken_and_swept(sit):
    player = sit()
    player.touch("spot main", "spot buster")
    player.deal("Ts 9c 4h 8c")
    player.touch("action hit")
    player.deal("6d")
    source, taken = sorted(named(player, "card 6d"), key=lambda card: card.property("travels"))
    assert (source.property("mark"), taken.property("travels")) == ("Yours", True)
    assert taken.y() > source.y() + source.height()
    taken.setProperty("arrival", 0)
    assert taken.mapToScene(QPointF()).toPoint() == source.mapToScene(QPointF()).toPoint()
    taken.setProperty("arrival", 1)

    player.touch("action stand")
    player.until(lambda: player.find("stack main").property("progress") == 1 and not player.find("taken"))
    assert player.find("paid") and "WIN" in player.texts()
    assert player.find("stack buster").property("colours") == []
    assert not named(player, "win ")  # $5 is won, and $5 is lost

    created = []
    sweeper = player.find("sweeper")
    sweeper.childrenChanged.connect(lambda: created.append(len(sweeper.childItems())))
    player.bank.command(requests.ConfirmResult(1))
    player.until(lambda: created and not sweeper.childItems())
    assert max(created) == 6 + 2  # every card, the stake that won, and its winnings


def win_a_jackpot(sit):
    player = sit(game="three-card-poker")
    player.terminal.screen.seating.preferences.motion = False
    player.touch("spot ante", "chip 2500", "spot six_card_bonus")
    player.deal("As Ks Qs Js Ts 4d")
    player.touch("action play")
    return player


def test_a_touch_on_a_spot_that_a_jackpot_hides_puts_it_away_and_bets_nothing(sit):
    player = win_a_jackpot(sit)
    player.bank.command(requests.ConfirmResult(1))
    player.until(lambda: player.terminal.screen.controls.can_bet and player.find("win 4"))
    player.touch("spot ante")
    assert not player.find("win 4")
    assert player.terminal.screen.controls.slip.chips == {}
    player.touch("spot ante")
    assert player.session.bets == {"ante": 25_00}


def test_a_jackpot_fills_the_screen_and_a_control_in_sight_takes_a_touch_through_it(sit):
    player = win_a_jackpot(sit)
    player.until(lambda: player.find("win 4"))
    assert player.text("won") == f"${player.session.seat.net_cents / 100:,.2f}"  # with no motion, it does not count up
    player.tap("menu")
    player.until(lambda: player.find("overlay") and not player.find("win 4"))


@pytest.mark.parametrize(
    ("game", "script"),
    [
        ("gameace-blackjack", "spot main, Ts 9c 4h 8c, action hit, 7d"),
        ("baccarat", "spot banker, Qh 3c Qs Ad 6d 4h"),
        ("mystery-card-roulette", "cell straight:17, cell red, 17"),
    ],
)
def test_with_reduced_motion_nothing_on_the_table_travels_or_turns(sit, game, script):
    player = sit(game=game)
    player.terminal.screen.seating.preferences.motion = False
    player.terminal.screen.refresh()
    moving = set()

    def look():
        for item in (*player.items(player.find("felt")), *player.items(player.find("celebration"))):
            if item.property("arrival") not in (None, 1) or item.property("progress") not in (None, 0, 1):
                moving.add(item.objectName())
        moving.update(item.objectName() for item in named(player, "swept"))

    player.window.frameSwapped.connect(look)
    for step in script.split(", "):
        (player.touch if step[0].islower() else player.deal)(step)
    player.until(lambda: named(player, "win "))
    player.bank.command(requests.ConfirmResult(1))
    player.catch_up()
    player.window.frameSwapped.disconnect(look)
    look()
    assert not moving


def test_coming_back_to_a_table_deals_nothing_again(sit):
    with Bank({"game": "gameace-blackjack"}, {"game": "casino-war"}) as bank:
        bank.enrol(1, 100_00)
        bank.new_shoe()
        player = sit(bank=bank)
        player.touch("table 1", "spot main")
        player.deal("Ts 9c 4h 8c")
        screen = player.terminal.screen
        for table, cards in (("2", 0), ("1", 4)):
            screen.choose_table(table)
            assert [card.property("arrival") for card in named(player, "card ")] == [1] * cards
            assert not named(player, "swept")
