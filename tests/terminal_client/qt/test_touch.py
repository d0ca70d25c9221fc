import pytest
from PySide6.QtTest import QTest

from protocol import requests
from tests.terminal_client.qt.conftest import SIZES


def test_a_round_is_played_by_touch_from_the_first_chip_to_the_rebet(sit):
    player = sit()
    player.touch("spot main", "spot main", "chip 100", "spot lucky_lucky", "spot lucky_lucky", "spot buster", "undo")
    assert player.session.bets == {"main": 10_00, "lucky_lucky": 2_00}
    assert (player.text("detail"), player.text("CREDIT")) == ("$12.00 accepted", "$988.00")

    player.deal("8h 5h 8h Kc")
    assert {"Lucky Lucky", "Suited 21, pays 8 to 1", "+$16.00"} <= set(player.texts())
    assert (player.text("status"), player.text("detail")) == ("Your turn", "If time runs out: stand")
    assert player.find("action split").property("detail") == "$10.00"
    assert player.find("card back")
    player.touch("action split")
    player.deal("3s")
    player.touch("action double")
    player.deal("Qd Jc")
    assert {"▶ Hand 2 · $10", "Hand 1 · $20"} <= set(player.texts())
    assert player.texts().count("Yours") == 3
    player.check_layout(SIZES)
    player.touch("action stand")
    player.deal("9d")
    assert (player.text("status"), player.text("WIN")) == ("You win $46.00", "$46.00")
    assert "▶ Suited 21" in player.texts()

    player.bank.command(requests.ConfirmResult(1))
    player.catch_up()
    assert (player.text("CREDIT"), player.text("SESSION")) == ("$1,046.00", "+$46.00")
    player.touch("rebet")
    assert player.bank.credit(1) == 1034_00
    player.touch("clear")
    assert player.bank.credit(1) == 1046_00


@pytest.mark.parametrize(
    ("game", "script", "said"),
    [
        ("block-blackjack", "spot main, spot block, Qh 7h 4h, action surrender", "You win $22.50"),
        (
            "raise-the-roof-blackjack",
            "spot main, spot roof, Ts 5h 9c 4h, action raise:2, action stand, 6h 7h",
            "You win $3,005.00",
        ),
        (
            "lucky-stiff-blackjack",
            "chip 2500, spot main, 5s 6d 6h Tc, action double-less, less, more, more, confirm, 9d Kd",
            "You win $40.00",
        ),
        ("spanish-21", "spot main, 2s Kd 3h Qc, action hit, 4c, action double, 5d, action rescue", "You lose $5.00"),
        ("casino-war", "spot main, spot tie, 9s 9d, action war, 2d 3c 4c Kh Qh", "You win $55.00"),
        ("three-card-poker", "spot ante, As 2d 3h Kc 9c 4c, action play", "You win $10.00"),
        (
            "ultimate-texas-holdem",
            "spot ante, spot progressive, Kh 9h Qd Qc, action check, Ks 9d 2c, action raise:2, 5s 7c",
            "You win $14.00",
        ),
        ("reef-routine-poker", "spot ante, Ts Td 4h 7c 2s, action raise, action check, confirm", "You win $10.00"),
        ("pai-gow-poker", "spot main, 8s 8d Ah Qc 7d 4s 2h As Qd 5c 5h 9d 3c Jh, action house-way", "You break even"),
        ("baccarat", "spot banker, spot tie, spot player_pair, Qh 3c Qs Ad, 6d 4h", "You win $54.75"),
    ],
)
def test_each_card_game_is_played_by_touch(sit, game, script, said):
    player = sit(game=game)
    player.check_layout()
    for step in script.split(", "):
        if step.startswith(("action", "confirm")):
            player.check_layout()
        (player.touch if step[0].islower() else player.deal)(step)
    assert player.text("status") == said
    player.check_layout()
    player.touch("help")
    player.check_layout()


def setting(player, name):
    return [item.property("text") for item in player.items(player.find(name)) if item.objectName().startswith("hand ")]


def test_a_pai_gow_hand_is_set_from_sorted_cards_with_both_hands_named_and_a_foul_told_first(sit):
    player = sit(game="pai-gow-poker")
    player.touch("spot main")
    player.deal("8s 8d Ah Qc 7d 4s 2h Ks Jd 5c 5h 9d 3c Th")
    places = {item.objectName()[5:]: item.x() for item in player.items() if item.objectName().startswith("pick ")}
    assert sorted(places, key=places.get) == ["Ah", "Qc", "8s", "8d", "7d", "4s", "2h"]
    assert setting(player, "house setting") == ["Pair of eights", "Ace high"]
    assert len([item for item in player.items() if item.objectName().startswith("small card")]) == 7 + 7
    player.touch("pick 8s", "pick 8d")
    assert setting(player, "own setting") == ["Ace high", "Pair of eights"]
    assert player.text("verdict").startswith("Foul")
    assert not player.find("action low").property("available")
    player.check_layout()
    player.touch("action low", "pick Ah", "pick Qc")
    assert player.text("verdict") == "Ready to set. The house would make the same hands."
    player.touch("action low")
    assert player.text("status") == "You win $5.00"
    assert {"Pair of eights", "Pair of fives"} <= set(player.texts())


def test_roulette_takes_a_touch_on_a_number_an_edge_a_corner_and_the_track(sit):
    player = sit(game="mystery-card-roulette", size=(1920, 1080))
    for cell, across, down in [("straight:17", 0.5, 0.5), ("straight:17", 0.95, 0.5), ("straight:17", 0.05, 0.95)]:
        player.tap(f"cell {cell}", across, down)
    player.touch("cell three_way:5", "cell black")
    player.until(lambda: len(player.session.bets) == 5)
    assert list(player.session.bets) == ["straight:17", "split:17-20", "corner:13-14-16-17", "three_way:5", "black"]
    player.deal("17")
    assert player.text("status") == "You win $67.00"
    player.check_layout(SIZES)
    player.bank.command(requests.ConfirmResult(1))
    assert sit(bank=player.bank).session.recent == ["17"]


def test_a_finger_that_rests_on_one_control_stops_no_other_and_does_nothing_when_it_is_lifted(sit):
    player = sit()
    player.window.grabWindow()

    def middle(name):
        item = player.find(name)
        return item.mapToScene(item.boundingRect().center()).toPoint()

    fingers = QTest.touchEvent(player.window, player.device, False)
    fingers.press(0, middle("clear")).commit()
    for name in ("chip 2500", "spot main", "spot main"):
        fingers.stationary(0).press(1, middle(name)).commit()
        fingers.stationary(0).release(1, middle(name)).commit()
    player.until(lambda: player.session.bets == {"main": 50_00})
    player.qtbot.wait(2200)  # the least that counts as resting is two seconds
    fingers.release(0, middle("clear")).commit()
    fingers.press(0, middle("spot buster")).press(1, middle("spot lucky_lucky")).commit()
    fingers.release(0, middle("spot buster")).release(1, middle("spot lucky_lucky")).commit()
    player.until(lambda: player.session.bets == {"main": 50_00, "buster": 25_00, "lucky_lucky": 25_00})


def test_a_bet_that_is_not_placed_says_why_and_what_stands(sit):
    player = sit(credit_cents=30_00)
    player.touch("spot buster")
    assert (player.text("status"), player.text("detail")) == (
        "Buster Blackjack needs a bet on Main",
        "No bet is placed.",
    )
    player.touch("spot main", "chip 10000", "spot main")
    assert player.text("status").startswith("Not enough credit")
    assert (player.text("detail"), player.bank.credit(1)) == ("Your bet of $10.00 stands.", 20_00)


def test_insurance_for_less_and_a_loss_that_is_not_dressed_as_a_win(sit):
    player = sit()
    player.touch("chip 2500", "spot main")
    player.deal("Ts Ad 9h Kc")
    player.touch("action insure-less")
    player.tap("slider", across=0.99)
    assert player.find("confirm").property("detail") == "$12.50"
    player.tap("slider", across=0.48)
    player.touch("less", "confirm")
    assert player.session.seat.actions == ["insure:5.50"]
    assert player.text("status") == "You lose $14.00"


def test_a_terminal_that_starts_in_mid_round_catches_up(sit):
    first = sit()
    first.touch("spot main")
    first.deal("8h 5h 8d Kc")
    first.touch("action split")
    first.deal("3s")
    first.terminal.screen.close()
    second = sit(bank=first.bank)
    assert "▶ Hand 1 · $5" in second.texts()
    second.touch("action double")
    assert second.text("BET") == "$15.00"


def test_a_terminal_that_is_cut_off_says_that_its_bet_stands_and_then_goes_on(sit):
    player = sit()
    player.touch("spot main")
    player.deal("Ts 7d 9h Tc")
    player.bank.station.kill()
    player.until(lambda: player.text("status").startswith("Connection lost"))
    assert player.text("detail") == "Your bet stands, and autoplay decides for you."
    assert not player.find("action stand")
    player.bank.station.start()
    player.until(lambda: player.text("status").startswith("The dealer is checking the cards"))
    player.bank.command(
        requests.Remedy(player.bank.wait(lambda: (v := player.bank.look()).reader.up and v).fault.id, "confirm")
    )
    player.touch("action stand")
    assert player.text("status") == "You win $5.00"


def test_a_tables_name_stays_text(sit):
    def widths(name):
        return [item.property("contentWidth") for item in sit(name=name).items() if name in str(item.property("text"))]

    wider = [long - short for long, short in zip(widths("<b>Table</b> &amp;"), widths("Table &"), strict=True)]
    assert min(wider) > 50


def test_the_best_play_is_marked_where_the_table_allows_it_and_the_player_wants_it(sit):
    player = sit(hints=True)
    player.touch("spot main")
    player.deal("6h 5d 5c 9s")
    assert (player.text("hint double"), player.find("hint hit")) == ("Best play", None)
    player.check_layout()
    player.touch("menu", "overlay settings", "overlay settings hints")
    player.check_layout()
    assert not player.find("hint double")


def test_there_is_no_hint_unless_the_table_allows_it(sit):
    player = sit()
    player.touch("spot main")
    player.deal("6h 5d 5c 9s")
    assert player.find("action double") and not player.find("hint double")
