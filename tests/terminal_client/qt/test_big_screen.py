"""The real big screen, at a real station."""

from contextlib import closing, contextmanager

import pytest

from protocol import Link, requests
from table_games import Refused
from terminal_client._qt import display_screen
from terminal_client._qt.window import DisplayWindow, Options
from tests.terminal_client.qt.conftest import MASKING_VOICE, SIZES, Player, spoken

ROADS = ["Bead plate", "Big road", "Big eye boy", "Small road", "Cockroach pig", "Next round"]


class Onlooker(Player):
    def catch_up(self):
        status = self.bank.look().status
        self.until(lambda: self.session.in_step and self.session.status == status)

    def choose_language(self, language):
        self.terminal.screen.language = language
        self.terminal.screen.refresh()

    def check_voice(self):
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(display_screen, "voice_for", lambda *_: MASKING_VOICE)
            self.terminal.screen.refresh()
            self.qtbot.waitUntil(self._check_masked, timeout=30_000)
        self.terminal.screen.refresh()

    def names(self, kind):
        return [spoken(item) for item in self.items() if item.objectName().startswith(kind)]

    def least_text_size(self):
        """Of the text as it is drawn, after any shrinking to fit."""
        self.window.grabWindow()
        texts = [item for item in self.items() if item.inherits("QQuickText") and item.property("text")]
        return min(item.property("fontInfo").property("pixelSize").toInt() for item in texts)


@contextmanager
def looking_on(qtbot, bank, credentials=None):
    with closing(DisplayWindow(credentials or bank.enrol_display(), Options(display_table="1"))) as window:
        window.window.show()
        onlooker = Onlooker(qtbot, bank, window)
        onlooker.catch_up()
        yield onlooker


def test_it_shows_public_cards_results_and_wins_in_large_text_and_cannot_bet(qtbot, bank):
    credentials = bank.enrol_display()
    with looking_on(qtbot, bank, credentials) as display:
        bank.terminals[1].place_bets({"main": 10_00})
        display.deal("As 9h Ks 9c")
        assert display.names("win ") == ["Seat 1 +$15 Best: Main"]
        assert display.least_text_size() >= 28
        display.check_layout()
        bank.settle()
        bank.terminals[1].place_bets({"main": 10_00})
        display.deal("Ts 7d 9h Tc")
        assert display.text("status") == "The players are deciding"
        assert "Dealer\n18" in display.texts()
        assert sorted(display.names("card ")) == [
            "Face-down card",
            "nine of hearts",
            "seven of diamonds",
            "ten of spades",
        ]
        assert display.least_text_size() >= 28
        display.check_layout(SIZES)
    with Link(credentials, subscribe=False) as link, pytest.raises(Refused, match="cannot send"):
        link.call(requests.PlaceBets(2, {"main": 5_00}, ""))


def test_it_shows_baccarats_burn_result_and_roads(qtbot, make_bank):
    bank = make_bank(game="baccarat", timing={"confirm_results": True})
    bettor = bank.start_terminal(1, 100_00)
    bank.command(requests.NewShoe())
    bank.draw("2d")
    with looking_on(qtbot, bank) as display:
        assert display.names("card ") == ["two of diamonds"]
        assert display.text("detail") == "Cards to burn after the one shown: 2"

        bank.draw("5c", "5d")
        bank.settle()
        bettor.place_bets({"tie": 1_00})
        display.deal("4s 9d 4h 9c")
        assert display.text("status") == "A tie at 8"
        assert display.names("plate ") == ["PLAYER 8 TIE", "BANKER 8 TIE"]
        display.check_layout()

        bank.command(requests.ConfirmResult(1))
        display.catch_up()
        assert display.names("grid ") == ROADS
        assert display.names("mark beads") == ["Tie 8, Player Pair, Banker Pair, Natural"]
        assert [display.text(f"count {key}") for key in ("rounds", "banker", "tie")] == ["1", "0", "1"]
        display.check_layout()
