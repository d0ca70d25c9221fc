"""The sheets against the code that settles real wagers."""

from fractions import Fraction

import pytest

from _livebank.money import MAX_CENTS
from table_games import Asked, game_names, load_game
from table_games._engine.round import Round
from table_games._par import best_action, sheet_for
from table_games._par.simulation import simulate
from tests.table_games.par.sheets import game_and_sheet


def faults(trials):
    return {wager: list(trial.faults()) for wager, trial in trials.items() if any(trial.faults())}


@pytest.mark.parametrize("name", game_names())
def test_the_real_game_pays_as_its_sheet_says(name):
    game = load_game(name)
    trials = simulate(game, sheet_for(game), 1500, seed=1)
    assert not faults(trials)
    assert all(abs(t.edge_percent - t.odds.edge_percent) < 2 * t.interval_percent for t in trials.values())


@pytest.mark.parametrize(
    ("name", "rules"),
    [
        ("block-blackjack", {"decks": 1, "charlie_cards": 4, "max_hands": 3, "play_split_aces": True}),
        ("raise-the-roof-blackjack", {"hole_card": False, "max_hands": 2, "double_on": "10-11", "split_aces": False}),
        ("spanish-21", {"decks": 1, "max_hands": 2, "player_21_wins": False, "dealer_hand": "per-seat"}),
    ],
)
def test_so_does_it_under_other_rules(name, rules):
    assert not faults(simulate(*game_and_sheet(name, **rules), 4000, seed=2))


def test_a_wrong_payout_is_noticed():
    game = load_game("gameace-blackjack")
    sheet = sheet_for(game)
    game.blackjack_odds = Fraction(7, 5)
    game.paytables["lucky_lucky"]["any_19"] = Fraction(3)  # a payout that another line has
    found = faults(simulate(game, sheet, 1500, seed=1))
    assert set(found) == {"main", "lucky_lucky"}
    assert "a net of 1.4 is not on the sheet" in found["main"][0]
    assert any(fault.startswith("a net of 3 came") for fault in found["lucky_lucky"])


def advice(name, cards, credit_cents=MAX_CENTS, **bets):
    """What the strategy does, until the cards run out."""
    game, draws = load_game(name), iter(cards.split())
    plays, round_ = sheet_for(game).plays, Round(game, {1: {"main": 1000} | bets})
    while round_.step:
        if isinstance(round_.step, Asked):
            round_.decide(1, best_action(round_.seats[1], plays, credit_cents), credit_cents)
            round_.close_prompt()
        elif card := next(draws, None):
            round_.deal(card, b"")
        else:
            break
    return " ".join(round_.seats[1].actions)


@pytest.mark.parametrize(
    ("name", "cards", "actions"),
    [
        ("gameace-blackjack", "Th Kd 6c 5s", "surrender"),
        ("gameace-blackjack", "8h Kd 4c 5s 4d", "hit stand"),
        ("gameace-blackjack", "Ah Ad Kc 5s", "decline"),
        ("gameace-blackjack", "2h Kd 3c 5s 2d Ac As Ah", "hit hit hit hit hit"),  # a soft 20 one card from a Charlie
        ("gameace-blackjack", "8h 6d 8c 5s 3d Kc 8s", "split double stand"),
        ("raise-the-roof-blackjack", "8h 6d 8c 5s 8s", "split split"),
        ("block-blackjack", "8h Kd 8c", "surrender"),
        ("block-blackjack", "6h Kd 5c", "hit"),
        ("lucky-stiff-blackjack", "Th 4d 2c 5s", "hit"),
        ("lucky-stiff-blackjack", "7h 4d 5c 5s", "stand"),
        ("spanish-21", "7h 7d 7c 5s", "split"),
        ("spanish-21", "7h 7d 7h 5s", "hit"),
        ("spanish-21", "6h 9d 5c 5s 2c", "double rescue"),
    ],
)
def test_the_strategy_goes_by_the_rules_and_the_very_cards(name, cards, actions):
    assert advice(name, cards) == actions


def test_a_seat_that_cannot_pay_gets_the_next_best_play():
    assert advice("gameace-blackjack", "Ah 4d 7c 5s") == "double"
    assert advice("gameace-blackjack", "Ah 4d 7c 5s", credit_cents=999) == "stand"
    assert advice("raise-the-roof-blackjack", "Th 6d Tc 5s", roof=100) == "raise:5 stand"
    assert advice("raise-the-roof-blackjack", "Th 6d Tc 5s", credit_cents=0, roof=100) == "check stand"


def test_the_chart_is_the_well_known_one_where_the_rules_are_usual():
    hard, soft, pairs = (chart.rows for chart in game_and_sheet(charlie_cards=0, side_wagers=[])[1].charts)
    assert "".join(hard["11"]) == "DDDDDDDDDH"
    assert [cell[0] for cell in hard["12"]] == list("HHSSSHHHHH")
    assert hard["16"][7:] == ["R", "R S3", "R"]
    assert soft["18"][:9] == ["S", "Ds", "Ds", "Ds", "Ds", "S", "S", "H", "H"]
    assert "".join(pairs["9-9"]) == "PPPPPSPPSS"
