from string import Formatter

from terminal_client._qt.translation import CONTEXT, _translator, voice_for
from tests.terminal_client.phrases import phrases, translations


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


def test_a_player_has_one_word_for_a_ticket():
    for language, word in (("es", "ticket"), ("zh", "票券")):
        found = translations(language)
        assert not [english for english in found if "voucher" in english.lower()]
        assert all(word in found[english].lower() for english in found if "ticket" in english.lower())


def test_a_games_own_terms_replace_known_phrases_at_its_tables_only():
    for language in ("es", "zh"):
        own = translations(language, "baccarat")
        assert set(own) - set(translations(language)) == {"Baccarat"}  # the other games' titles stay in English
        assert {english: _translator(language).translate("baccarat", english) for english in own} == own
    assert [voice_for("zh", "USD", engine).translate("Tie") for engine in ("baccarat", "war", "")] == [
        "和",
        "平局",
        "平局",
    ]


def test_a_player_chooses_spanish_and_sees_the_tables_currency_in_its_format(sit):
    player = sit(currency="eur")
    assert player.text("CREDIT") == "€1,000.00"
    player.touch("menu")
    player.check_layout()
    player.touch("overlay settings", "overlay settings es", "overlay settings four_colours", "overlay settings motion")
    player.touch("overlay menu", "overlay close", "spot main")
    player.deal("As 9d Ks 9c")
    assert (player.text("status"), player.text("CREDIT")) == ("Gana 7,50\xa0€", "995,00\xa0€")
    assert (player.find("card 9d").property("art"), player.find("card 9d").property("pace")) == ("9d+", 0)


def test_two_windows_in_one_process_each_keep_their_own_language_and_currency(sit):
    spanish = sit(currency="eur")
    chinese = sit(currency="gbp")
    spanish.choose_language("es")
    chinese.choose_language("zh")
    for player in (spanish, chinese):
        player.touch("spot main")
    for player in (spanish, chinese):
        player.deal("As 9d Ks 9c")
    assert (spanish.text("status"), spanish.text("CREDIT")) == ("Gana 7,50\xa0€", "995,00\xa0€")
    assert (chinese.text("status"), chinese.text("CREDIT")) == ("您赢了 £7.50", "£995.00")


def test_every_page_of_the_menu_goes_through_the_voice(sit):
    player = sit(timing={}, hints=True)
    player.touch("spot main")
    player.deal("As 9h Ks 9c")
    menu = player.terminal.screen.seating.menu
    for path in (
        "help",
        "recent",
        "attendant",
        "settings",
        "redeem",
        "tip,tip 100",
        "limits,loss,enter",
        "limits,time",
        "history",
        "cash-out,take",
    ):
        menu.close()
        menu.open(player.terminal.screen.controls)
        for key in path.split(","):
            player.until(lambda key=key: menu.armed or not key.startswith(("tip ", "take")))
            before = menu.overlay
            player.terminal.screen.press_button(key)
            player.until(lambda: menu.overlay.close_title and not menu.overlay.text.startswith("Waiting"))
            assert menu.overlay != before
            player.check_voice()
