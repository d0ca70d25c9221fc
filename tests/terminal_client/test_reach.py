"""Languages, the keyboard, help, sound and the big screen."""

from contextlib import closing
from string import Formatter

import miniaudio
import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest

from _livebank.media.speaker import Speaker, samples
from protocol import Link, requests
from table_games import GameSettings, Refused, load_game
from terminal_client._qt.translation import CONTEXT, _in, _translator
from terminal_client._qt.window import Options, TerminalWindow
from terminal_client._views.help import help_rows
from terminal_client._views.seating import ATTRACT_SECONDS, Seating
from tests.terminal_client.conftest import SIZES, Player
from tests.terminal_client.phrases import phrases, translations
from tests.virtual import Table


def fields(text):
    return sorted(name for _, name, _, _ in Formatter().parse(text) if name)


def test_every_phrase_is_translated_with_its_placeholders_and_compiled():
    wanted = phrases()
    for language in ("es", "zh"):
        found = translations(language)
        assert set(found) == wanted
        for english, translated in found.items():
            assert fields(english) == fields(translated)
            assert _translator(language).translate(CONTEXT, english) == translated


def test_a_games_own_terms_replace_known_phrases_at_its_tables_only():
    for language in ("es", "zh"):
        own = translations(language, "baccarat")
        assert set(own) - set(translations(language)) == {"Baccarat"}  # the other games' titles stay in English
        assert {english: _translator(language).translate("baccarat", english) for english in own} == own
    assert [_in("zh", engine, "Tie") for engine in ("baccarat", "war", "")] == ["和", "平局", "平局"]


def test_a_player_chooses_spanish_and_sees_the_tables_currency_in_its_format(sit):
    player = sit(currency="eur")
    assert player.text("CREDIT") == "€1,000.00"
    player.touch("menu")
    player.check_layout()
    player.touch("sheet settings", "sheet settings es", "sheet settings four_colours", "sheet settings motion")
    player.touch("sheet menu", "sheet close", "spot main")
    player.deal("As 9d Ks 9c")
    assert (player.text("status"), player.text("CREDIT")) == ("Gana 7,50\xa0€", "995,00\xa0€")
    assert (player.find("card 9d").property("face"), player.find("card 9d").property("pace")) == ("9d+", 0)


def spoken(item):
    return QAccessible.queryAccessibleInterface(item).text(QAccessible.Text.Name).strip()


def tab_to(player, name):
    for _ in range(30):
        QTest.keyClick(player.window, Qt.Key.Key_Tab)
        if spoken(player.window.activeFocusItem()).startswith(name):
            return
    pytest.fail(f"Tab never reaches {name}")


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


def test_help_follows_the_tables_own_rules_and_paytables():
    settings = {
        "rules": {"blackjack_pays": "6:5", "side_wagers": ["buster"]},
        "paytables": {"buster": {"cards_8": 300}},
    }
    rows = help_rows(load_game(GameSettings(game="gameace-blackjack", **settings)))
    text = "\n".join(f"{row['title']} {row['value']} {row['detail']}" for row in rows)
    assert all(words in text for words in ("Blackjack pays 6 to 5", "8 or more cards 300 to 1", "passes you by"))
    assert "Lucky Lucky" not in text


@pytest.mark.parametrize(("game", "cards"), [("gameace-blackjack", 5), ("baccarat", 2)])
def test_only_an_empty_seat_that_is_left_alone_shows_the_attract_screen(game, cards):
    table = Table(game, notice="21 and over")
    seating = Seating(lambda request: None, table.seconds)
    seating.front.session = table.session
    table.skip(ATTRACT_SECONDS)
    assert not seating.sheet.title
    table.ask(1, requests.CashOut(1, 1000_00, "voucher"))
    assert "21 and over" in seating.sheet.text
    assert len(seating.sheet.cards) == cards
    assert (seating.touched(), seating.sheet.title) == (True, "")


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
