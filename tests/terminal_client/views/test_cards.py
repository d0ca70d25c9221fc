from table_games import ShownHand, load_game
from table_games._engine import FELT_HEIGHT, FELT_WIDTH
from table_games._games import design_of
from terminal_client._views.cards import spread_hands


def test_the_most_cards_that_four_split_hands_can_take_stay_on_the_felt_and_clear_of_the_labels():
    hands = [
        ShownHand("dealer", "Dealer", ("2c",) * 9),
        ShownHand("community", "Community", ("2c",) * 30, marks=("taken",) * 30),
    ]
    hands += [ShownHand("player", f"Hand {n}", ("2c",) * 9) for n in range(4)]
    laid = spread_hands(design_of(load_game("spanish-21")).layout, hands)
    assert len({card.key for card in laid.cards}) == 75
    for card in laid.cards:
        right, bottom = card.rest_x + card.width, card.rest_y + card.height + (20 if card.mark else 0)
        assert 0 <= card.rest_x < right <= FELT_WIDTH and 0 <= card.rest_y < bottom <= FELT_HEIGHT
        assert not [label for label in laid.labels if card.rest_y < label.y + 26 and label.y < bottom]
