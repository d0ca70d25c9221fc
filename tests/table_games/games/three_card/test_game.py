import pytest

from table_games import GameSettings, Reason, Refused, load_game
from table_games._engine.round import Round
from table_games._engine.stake import net_by_wager
from tests.table_games.playing import game, play

THREE_CARD = game("three-card-poker")
ANTE = {"ante": 1000}


def nets(cards, bets, actions="", table=THREE_CARD):
    return net_by_wager(play(table, cards, (bets, actions)).seats[1].results)


@pytest.mark.parametrize(
    ("cards", "ante", "played"),
    [
        ("As 2d 3h Kc 9c 4c", 1000, 1000),
        ("Js 9d 3h Qc 3d 2c", -1000, -1000),
        ("Ks 9d 3h Kc 9c 3d", 0, 0),
        ("2s 3d 5h Jc Td 8h", 1000, 0),
    ],
)
def test_the_better_hand_wins_if_the_dealer_has_queen_high(cards, ante, played):
    assert nets(cards, ANTE, "play") == {"ante": ante, "play": played}


@pytest.mark.parametrize(("player", "plays"), [("Qs 3d 2h", True), ("Js Td 8h", False), ("2s 2d 3h", True)])
def test_autoplay_plays_queen_high_or_better(player, plays):
    assert ("play" in nets(player + " Kc 9c 4d", ANTE)) == plays


def test_the_side_wagers_survive_a_fold():
    bets = ANTE | {"pair_plus": 100, "six_card_bonus": 100}
    assert nets("7s 7d 2h 7c 2c 9d", bets, "fold") == {"ante": -1000, "pair_plus": 100, "six_card_bonus": 2500}


@pytest.mark.parametrize(
    ("player", "pays"),
    [("As Ks Qs", 40), ("2s 2d 2h", 30), ("As 2d 3h", 5), ("Ks As 2s", 4), ("2s 2d 3h", 1), ("Ks Ad 2h", -1)],
)
def test_pair_plus_stands_alone(player, pays):
    assert nets(player + " Kc 9c 4d", {"pair_plus": 100}) == {"pair_plus": 100 * pays}


def test_an_ante_sets_aside_the_play_wager():
    with pytest.raises(Refused) as refusal:
        THREE_CARD.check_bets(ANTE, credit_cents=1999)
    assert refusal.value.reason is Reason.NO_CREDIT


def test_only_the_dealers_third_card_shows_at_the_prompt():
    round_ = Round(THREE_CARD, {1: ANTE})
    for card in ("As", "2d", "3h", "Kc", "9c", "4c"):
        round_.deal(card, b"")
    dealer, player = round_.seats[1].hands()
    assert (dealer.cards, dealer.name, player.name) == ((None, None, "4c"), "Four showing", "Straight, ace to three")
    assert round_.decide(1, "play", credit_cents=0) == 0


def test_an_ante_bonus_that_is_turned_on_pays_a_played_hand_even_when_it_loses():
    table = load_game(GameSettings(game="three-card-poker", paytables={"ante_bonus": {"straight": 1}}))
    assert nets("As 2d 3h 9c 9d 9h", ANTE, "play", table) == {"ante": -1000, "play": -1000, "ante_bonus": 1000}
    assert nets("As 2d 3h 9c 9d 9h", ANTE, "fold", table) == {"ante": -1000}
