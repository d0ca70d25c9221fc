from table_games._engine import hot_and_cold

DECK = ["1", "2", "3", "4", "5"]


def test_the_hottest_came_most_often_and_then_most_lately():
    assert hot_and_cold(DECK, ["3", "1", "2", "2", "1", "2", "4"], 3).hot == [("2", 3), ("1", 2), ("3", 1)]


def test_the_coldest_never_came_or_came_least_and_longest_ago():
    assert hot_and_cold(DECK, ["3", "1", "2", "2", "1", "4"], 2).cold == [("5", 0), ("4", 1)]


def test_no_card_is_both_hot_and_cold():
    found = hot_and_cold(DECK, ["1", "2", "3", "4"], 3)
    assert ([card for card, _ in found.hot], [card for card, _ in found.cold]) == (["1", "2", "3"], ["5", "4"])


def test_another_games_outcomes_are_not_counted():
    assert hot_and_cold(DECK, ["dealer_bust"], 2) == (0, (), ())
    assert hot_and_cold(DECK, ["1", "dealer_bust"], 2).rounds == 1
