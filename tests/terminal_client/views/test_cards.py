from functools import partial
from itertools import pairwise, product
from random import Random
from types import SimpleNamespace

import pytest

from table_games import ShownHand, game_names, load_game
from table_games._engine import FELT_HEIGHT, PLAY_WIDTH, CardLayout
from table_games._games import design_of
from terminal_client._views.cards import spread_hands
from terminal_client._views.shared_row import with_row_shared
from tests.table_games.playing import game, play, random_round

CARD_GAMES = [name for name in game_names() if isinstance(design_of(load_game(name)).layout, CardLayout)]


def spread_of(seat):
    layout = design_of(seat.game).layout
    return spread_hands(with_row_shared(layout, seat), seat.hands(), verdict=partial(layout.verdict, seat))


def test_the_most_cards_that_four_split_hands_can_take_stay_on_the_felt():
    hands = [
        ShownHand("dealer", "Dealer", ("2c",) * 9),
        ShownHand("community", "Community", ("2c",) * 30, marks=("taken",) * 30),
    ]
    hands += [ShownHand("player", f"Hand {n}", ("2c",) * 9) for n in range(4)]
    laid = spread_hands(design_of(load_game("spanish-21")).layout, hands)
    assert len({card.key for card in laid.cards}) == 75
    for card in laid.cards:
        assert 12 <= card.rest_x <= PLAY_WIDTH - card.width and 12 <= card.rest_y <= FELT_HEIGHT - card.height


@pytest.mark.parametrize("name", CARD_GAMES)
def test_cards_are_large_and_a_hand_of_three_or_a_full_set_of_slots_hides_no_pips(name):
    table = load_game(name)
    random = Random(name)
    for _ in range(30):
        seat = random_round(table, random).seats[1]
        hands = seat.hands()
        if len({hand.place for hand in hands}) == len(hands) and (
            "blackjack" not in table.spec.engine or all(len(hand.cards) <= 3 for hand in hands)
        ):
            cards = spread_of(seat).cards
            assert min(card.height for card in cards) >= 140
            for card in cards:
                row = [other for other in cards if abs(other.rest_y - card.rest_y) < 100]
                assert not [other for other in row if card.rest_x < other.rest_x < card.rest_x + card.width]


@pytest.mark.parametrize("stakes", [{}, {"insurance": 5_00}])
def test_the_dealers_and_the_community_cards_share_their_row_and_overlap_only_once_it_is_full(stakes):
    layout = design_of(game()).layout
    start = layout.logo_box[0] + layout.logo_box[2] if stakes else 12
    for dealers, shared in product(range(1, 13), range(31)):
        hands = [ShownHand("dealer", "", ("2c",) * dealers), ShownHand("community", "", ("3c",) * shared)]
        seat = SimpleNamespace(hands=hands.copy, stakes=stakes)
        cards = sorted(spread_hands(with_row_shared(layout, seat), hands).cards, key=lambda card: card.rest_x)
        assert start <= cards[0].rest_x and cards[-1].rest_x + cards[-1].width <= PLAY_WIDTH
        fits = max(2, dealers) + max(3, shared) <= (5 if stakes else 8)
        for left, right in pairwise(cards):
            if fits or left.face != right.face:
                assert left.rest_x + left.width < right.rest_x, (dealers, shared)
        if shared <= 10:
            assert {card.height for card in cards} == {layout.zones["player"].card_height}


def test_a_taken_community_card_travels_to_its_hand_and_a_passed_one_stays():
    bets = {"main": 10_00}
    round_ = play(game(), "2h 9c 3d Kc 2h 5s 9d", (bets, "hit stand"), (bets, "hit hit hit"))
    cards = {card.key: card for card in spread_of(round_.seats[1]).cards}
    assert [cards[f"community#{n}"].mark for n in (1, 2, 3)] == ["Yours", "Passed", "Passed"]
    [traveller] = [card for card in cards.values() if card.travels]
    source = cards["community#1"]
    assert (traveller.key, traveller.order) == ("player2h#2", 2)
    assert (traveller.from_x, traveller.from_y) == (source.rest_x, source.rest_y)


@pytest.mark.parametrize(
    ("name", "cards", "actions", "verdicts"),
    [
        ("gameace-blackjack", "As 9c Kh 8d", "", {"player0": "BLACKJACK"}),
        ("gameace-blackjack", "As Kc Kh Ad", "", {"player0": "PUSH", "dealer0": "BLACKJACK"}),
        ("gameace-blackjack", "Ts 9c 6h 8d Kd", "hit", {"player0": "BUST"}),
        ("gameace-blackjack", "Ts 6c 8h Td Kd", "stand", {"player0": "WIN", "dealer0": "BUST"}),
        ("gameace-blackjack", "9s 9c 9h Td Kd 8c", "split stand stand", {"player0": "PUSH", "player1": "LOSE"}),
        ("block-blackjack", "Qh 7h 4h", "surrender", {"player0": "SURRENDER"}),
        ("casino-war", "9s 9d 2d 3c 4c Kh Qh", "war", {"player0": "WIN"}),
        ("three-card-poker", "As 2d 7h Kc 9c 4c", "fold", {"player0": "FOLDED"}),
        ("three-card-poker", "5s 2d 7h Jc 9d 4c", "play", {"player0": "WIN", "dealer0": "DOES NOT QUALIFY"}),
        ("ultimate-texas-holdem", "2h 7d Qd Qc Ks 9d 3c 5s Jc", "raise:4", {"player0": "LOSE"}),
        ("reef-routine-poker", "Ts Td 4h 7c 2s", "check check", {"player0": "WIN"}),
        (
            "pai-gow-poker",
            "8s 8d Ah Qc 7d 4s 2h As Qd 5c 5h 9d 3c Jh",
            "house-way",
            {"player0": "WIN", "player_low0": "LOSE"},
        ),
    ],
)
def test_a_decided_hand_is_marked(name, cards, actions, verdicts):
    table = load_game(name)
    seat = play(table, cards, ({design_of(table).layout.main_wager: 10_00}, actions)).seats[1]
    assert {label.key: label.verdict for label in spread_of(seat).labels if label.verdict} == verdicts
