"""What the big screen shows, from what the station's own code sends it."""

from itertools import combinations

import pytest

from _livebank.wording import Voice
from protocol import requests
from table_games import game_names
from table_games._games import sample_round
from terminal_client._qt.translation import voice_for
from terminal_client._views.room.lists import line_of, page_of
from terminal_client._views.room.room import room_view
from terminal_client._views.room.watch import Watch
from tests.virtual import Table

words = Voice().render


class WatchedTable(Table):
    """The big screen takes the place of seat 2's terminal."""

    def __init__(self, game, **table):
        super().__init__(game, timing={"confirm_results": True}, **table)
        terminal = self.terminals[2]
        self.watch = Watch(terminal.link.send, "1", self.seconds)
        terminal.run = self._hear
        self.run(2)

    def _hear(self, messages):
        for message in messages:
            self.watch.receive(message)
        self.watch.session.tick()

    def view(self):
        return room_view(self.watch)

    def play(self, cards):
        self.deal(cards)
        self.command(requests.ConfirmResult(self.session.status.round))
        self.run()


def sample_moves(table):
    """Play the game's sample round, and yield after each card and decision."""
    script = sample_round(table.game.spec.name)
    table.session.place_bets(script.bets)
    table.run()
    for move in script.moves.replace("*", "").split():
        if move.startswith(">"):
            table.session.decide(move[1:])
            table.run()
        else:
            table.deal(move)
        yield


@pytest.mark.parametrize("game", game_names())
def test_every_public_card_is_shown_large_and_on_the_cloth_with_its_corner_in_sight(game):
    table = WatchedTable(game)
    for _ in sample_moves(table):
        cloth = table.view().cloth
        cards = cloth.hands.cards
        places = table.session.seat.felt.places
        dealt = [card or "back" for place in places if place != "burn" for card in places[place]]
        assert sorted(card.face for card in cards) == sorted(dealt)
        for card in cards:
            assert card.height >= 130
            assert 12 <= card.rest_x <= cloth.width - 12 - card.width
            assert 12 <= card.rest_y <= cloth.height - 12 - card.height
        for one, other in combinations(cards, 2):
            assert one.rest_y != other.rest_y or abs(one.rest_x - other.rest_x) >= 0.3 * one.width
    assert table.view().banner.tone == "lit"


def test_the_best_wins_fill_the_cloth_between_rounds_and_move_aside_for_the_next_cards():
    table = WatchedTable("casino-war")
    table.bet(1, main=10)
    table.bet(3, main=25)
    table.play("Kh 2c")
    wins = table.view().cloth.wins
    assert [(words(win.title), words(win.value)) for win in wins] == [("Seat 3", "+$25"), ("Seat 1", "+$10")]
    table.deal("2h")
    assert (table.view().cloth.wins, table.view().sign.rows) == ((), wins)
    table.play("Kc")
    assert table.view().cloth.rules and not table.view().cloth.wins


def test_a_rule_on_the_poster_cannot_wrap_to_a_lone_last_word():
    watch = WatchedTable("gameace-blackjack").watch
    rules = room_view(watch, page=1).cloth.rules
    assert "Win with 7 cards and no\N{NO-BREAK SPACE}bust" in map(words, rules)
    assert voice_for("es", "USD").render(rules[0]) == "7 cartas sin pasarse\N{NO-BREAK SPACE}ganan"


@pytest.mark.parametrize(
    ("game", "cards", "headline"),
    [
        ("ultimate-texas-holdem", "Ks Jc 9s 9h 3c Ac As Ah 4h", "Dealer wins with full house"),
        ("ultimate-texas-holdem", "9s 9h Ks Jc 3c Ac As Ah 4h", "Player wins with full house"),
        ("ultimate-texas-holdem", "2s 3h 2d 3c Ac Kc Qc Jc Tc", "Both have royal flush"),
        ("three-card-poker", "5s 2d 7h Jc 9d 4c", "The dealer does not qualify"),
        ("three-card-poker", "5s 2d 7h Kc 9d 4c", "Dealer wins with king high"),
        ("pai-gow-poker", "8s 8d Ah Qc 7d 4s 2h Ks Jd 5c 5h 9d 3c Th", "Dealer has pair of fives and king high"),
    ],
)
def test_a_poker_headline_says_whose_hand_it_names(game, cards, headline):
    table = WatchedTable(game)
    for card in cards.split():
        table.deal(card)
        if table.session.offers():
            table.session.decide()
            table.run()
    assert words(table.view().banner.text) == headline
    assert words(table.view().outcomes.title) == "Recent player hands"


def test_a_void_round_has_no_best_wins():
    table = WatchedTable("casino-war")
    table.deal("Kh 2c")
    table.command(requests.Void(1, "misdeal"), supervised=True)
    table.run()
    assert (words(table.view().banner.detail), table.view().cloth.wins) == ("The last round was void", ())


def test_a_screen_that_has_lost_its_station_shows_no_cards_jackpot_or_countdown():
    table = WatchedTable("ultimate-texas-holdem")
    table.deal("Kh 9h Qd Qc")
    view = table.view()
    assert view.cloth.hands.cards and view.sign.jackpot and view.countdown.running
    table._now += 5
    table.watch.session.tick()
    view = table.view()
    assert words(view.banner.text) == "Connection lost. Reconnecting…"
    assert (view.cloth.hands.cards, view.sign.jackpot, view.countdown.running) == ((), "", False)


def test_hot_numbers_count_more_rounds_than_the_recent_ones():
    table = WatchedTable("mystery-card-roulette")
    for number in [7] * 3 + list(range(10, 24)):
        table.play(str(number))
    numbers = table.view().numbers
    assert words(numbers.trends_title) == "Rounds counted: 17"
    assert (numbers.recent[0].label, numbers.hot[0].label, numbers.hot[0].times) == ("23", "7", "×3")


def test_turning_the_pages_shows_every_row_and_every_word():
    assert {row for page in range(3) for row in page_of(range(10), 4, page)} == set(range(10))
    notice = " ".join(f"word{number}" for number in range(30))
    lines = [words(line_of(notice, page)) for page in range(4)]
    assert " ".join(line.removesuffix(" …") for line in lines) == notice
