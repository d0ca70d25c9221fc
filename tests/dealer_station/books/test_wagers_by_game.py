"""The report's wagers, in a day with many games."""

import json
from collections import Counter

from dealer_station._books.report import _percent
from table_games import parse_money
from tests.stored.frozen import copy_of, printed_now


def test_wagers_of_one_name_are_split_by_game_and_add_up_to_the_whole(tmp_path):
    report = json.loads(printed_now(copy_of("long", tmp_path), "report", "--json", "--day", "2025-03-08"))
    assert {"gameace-blackjack main", "casino-war main"} <= report["wagers_by_game"].keys()
    report["wagers"].pop("adjustments", None)
    for figure in ("handle", "win"):
        sums = Counter()
        for name, figures in report["wagers_by_game"].items():
            sums[name.split()[1]] += parse_money(figures[figure])
        assert dict(sums) == {wager: parse_money(figures[figure]) for wager, figures in report["wagers"].items()}


def test_a_loss_too_small_to_show_is_not_minus_zero():
    assert str(_percent(-1, 1_000_000)) == "0.0"
