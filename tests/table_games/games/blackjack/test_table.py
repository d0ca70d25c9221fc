"""What a blackjack table can be set up as, and which bets it takes."""

import pytest

from table_games import GameSettings, Reason, Refused, SettingsError, load_game
from tests.table_games.games.blackjack import reference
from tests.table_games.playing import game


@pytest.mark.parametrize("name", reference.RULES)
def test_each_preset_has_its_sheets_rules_and_wagers(name):
    table, expected = game(name), dict(reference.RULES[name])
    del expected["paytable"]
    assert {key: getattr(table.rules, key) for key in expected} == expected
    assert list(table.limits) == ["main", *reference.SIDE_WAGERS[name]]


@pytest.mark.parametrize("hits", [False, True])
def test_the_buster_paytable_follows_the_soft_17_rule(hits):
    pays = [game(paytable=name, dealer_hits_soft_17=hits).paytables["buster"] for name in reference.PAYTABLES]
    assert [tuple(lines.values()) for lines in pays] == (reference.BUSTER_HITS if hits else reference.BUSTER_STANDS)


def test_a_spanish_deck_has_no_tens_and_keeps_its_faces():
    assert sorted(card[0] for card in game("spanish-21").deck()) == sorted("23456789JQKA" * 4)


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        ({"hole_card": False}, 'rules.surrender is "late".*"early" or "none"'),
        ({"surrender": "early"}, 'rules.surrender is "early".*"late" or "none"'),
        ({"max_hands": 1}, "rules.max_hands is 1.*split_aces and split_others"),
        ({"max_hands": 5}, "rules.max_hands is 5.*1 to 4"),
        ({"charlie_cards": 2}, "rules.charlie_cards is 2.*3 to 11"),
    ],
)
def test_rules_that_make_no_sense_together_are_refused(rules, message):
    with pytest.raises(SettingsError, match=message):
        game(**rules)


def test_buster_limits_must_leave_room_for_an_even_stake():
    limits = {"buster": {"min": "1.01", "max": "1.01"}}
    with pytest.raises(SettingsError, match=r"limits\.buster must include a multiple of 0\.02"):
        load_game(GameSettings(game="gameace-blackjack", rules={"paytable": "MP00000098"}, limits=limits))


@pytest.mark.parametrize(
    ("table", "bets", "reason"),
    [
        (game(), {"main": 499}, Reason.UNDER_LIMIT),
        (game(), {"main": 500, "buster": 0}, Reason.UNDER_LIMIT),
        (game(), {"main": 50001}, Reason.OVER_LIMIT),
        (game(), {"main": 500, "buster": 10001}, Reason.OVER_LIMIT),
        (game(), {"main": 500, "upcard_luck": 501}, Reason.OVER_LIMIT),
        (game(), {"main": 50000, "buster": 10000, "lucky_lucky": 100}, Reason.NO_CREDIT),
        (game(), {"buster": 100}, Reason.NEEDS_WAGER),
        (game(), {"main": 500, "block": 100}, Reason.UNKNOWN),
        (game(), {"main": 500, "insurance": 100}, Reason.UNKNOWN),
        (game(side_wagers=["buster"]), {"main": 500, "lucky_lucky": 100}, Reason.UNKNOWN),
        (game(paytable="MP00000098"), {"main": 500, "buster": 101}, Reason.OFF_STEP),
        (game("lucky-stiff-blackjack"), {"main": 750}, Reason.OFF_STEP),
        (game("lucky-stiff-blackjack"), {"main": 500, "lucky_stiff": 100}, Reason.UNDER_LIMIT),
    ],
)
def test_a_bet_outside_the_tables_rules_is_refused_with_its_reason(table, bets, reason):
    with pytest.raises(Refused) as refusal:
        table.check_bets(bets, 60000)
    assert refusal.value.reason == reason


def test_bets_on_the_very_limits_are_taken():
    bets = {"main": 500, "upcard_luck": 500, "buster": 101, "lucky_lucky": 10000}
    assert game().check_bets(bets, sum(bets.values())) == bets
