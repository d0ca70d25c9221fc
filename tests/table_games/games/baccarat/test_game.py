from itertools import product
from random import Random

import pytest

from table_games import Dealt, GameSettings, Reason, Refused, SettingsError, Turned, load_game
from table_games._engine.felt import Felt
from table_games._engine.stake import net_by_wager
from table_games._games import explain
from table_games._games.baccarat.bead import Bead
from tests.table_games.par.sheets import game_and_sheet
from tests.table_games.playing import game, play

BACCARAT = game("baccarat")
NO_COMMISSION = game("baccarat", commission=False)
WAGERS = ("player", "banker", "tie", "player_pair", "banker_pair")
CARD_WORTH = ["Kc", "Ac", *(f"{points}c" for points in range(2, 10))]

# Whether Banker draws (D) or stands (S). A row for each of Banker's totals from 0 to 7. The first column is for a
# Player who stood, and the others for a Player's third card worth 0 to 9.
BANKERS_CHART = [
    "D DDDDDDDDDD",
    "D DDDDDDDDDD",
    "D DDDDDDDDDD",
    "D DDDDDDDDSD",
    "D SSDDDDDDSS",
    "D SSSSDDDDSS",
    "S SSSSSSDDSS",
    "S SSSSSSSSSS",
]


def nets(table, cards, bets):
    return net_by_wager(play(table, cards, (bets, "")).seats[1].results)


def with_odds(**paytables):
    return load_game(GameSettings(game="baccarat", paytables=paytables))


def test_every_pair_of_totals_and_third_card_draws_as_the_chart_says():
    for player, banker, third in product(range(10), repeat=3):
        cards = f"Td {CARD_WORTH[banker]} {CARD_WORTH[player]} Qh {CARD_WORTH[third]} 5s"
        if player >= 8 or banker >= 8:
            third_cards = []
        elif player >= 6:
            third_cards = ["banker"] if BANKERS_CHART[banker][0] == "D" else []
        else:
            third_cards = ["player", "banker"] if BANKERS_CHART[banker][2 + third] == "D" else ["player"]
        dealt_to = [drawn.step.place for drawn in play(BACCARAT, cards).drawn]
        assert dealt_to == ["player", "banker", "player", "banker", *third_cards], cards


@pytest.mark.parametrize(
    ("cards", "paid", "banker_without_commission", "bead"),
    [
        ("9s 7d Kh Qc", (1000, -1000, -1000, -1000, -1000), -1000, "P9n"),
        ("7s 9d 9h 8c", (-1000, 950, -1000, -1000, -1000), 1000, "B7"),
        ("2s 6d 3h Kc Jd", (-1000, 950, -1000, -1000, -1000), 500, "B6"),
        ("2s 2d 3h Kc Jd 4h", (-1000, 950, -1000, -1000, -1000), 500, "B6"),
        ("6s 2d Jh Kc 3d", (1000, -1000, -1000, -1000, -1000), -1000, "P6"),
        ("6s 6d Jh Kc", (0, 0, 8000, -1000, -1000), 0, "T6"),
        ("4s 9d 4h 9c", (0, 0, 8000, 11000, 11000), 0, "T8npb"),
        ("Ks 9d Kh Tc", (-1000, 950, -1000, 11000, -1000), 1000, "B9np"),
        ("Ts 3d Kh 3c Td", (-1000, 950, -1000, -1000, 11000), 500, "B6b"),
    ],
)
def test_each_wager_is_paid_with_and_without_commission(cards, paid, banker_without_commission, bead):
    bets = dict.fromkeys(WAGERS, 1000)
    expected = dict(zip(WAGERS, paid, strict=True))
    assert nets(BACCARAT, cards, bets) == expected
    assert nets(NO_COMMISSION, cards, bets) == expected | {"banker": banker_without_commission}
    assert BACCARAT.scoreboard_entry(play(BACCARAT, cards).felt) == bead == Bead.from_code(bead).code()


@pytest.mark.parametrize(
    ("table", "net", "why"),
    [(BACCARAT, 479, "Banker wins, pays 0.95 to 1"), (NO_COMMISSION, 252, "Banker wins with 6, pays 1 to 2")],
)
def test_a_banker_win_is_rounded_down_and_says_why(table, net, why):
    [result] = play(table, "2s 6d 3h Kc Jd", ({"banker": 505}, "")).seats[1].results
    assert (result.net_cents, explain(result)) == (net, why)


@pytest.mark.parametrize(
    ("wager", "least", "most"),
    [("player", 5_00, 500_00), ("banker", 5_00, 500_00), *((wager, 1_00, 100_00) for wager in WAGERS[2:])],
)
def test_each_wager_stands_alone_within_its_limits(wager, least, most):
    for cents in (least, most):
        assert BACCARAT.check_bets({wager: cents}) == {wager: cents}
    for cents, reason in ((least - 1, Reason.UNDER_LIMIT), (most + 1, Reason.OVER_LIMIT)):
        with pytest.raises(Refused) as refusal:
            BACCARAT.check_bets({wager: cents})
        assert refusal.value.reason is reason


@pytest.mark.parametrize("table", [BACCARAT, NO_COMMISSION, with_odds(tie={"tie": 9}, banker_pair={"pair": 12.5})])
def test_most_won_is_never_too_low_and_is_reached_when_both_sides_pair(table):
    random = Random(1)
    both_pairs = {"player": "4s 3d 4h 3c", "banker": "3s 4d 3h 4c", "tie": "4s 9d 4h 9c"}
    for _ in range(300):
        bets = {wager: random.randint(5_00, 100_00) for wager in random.sample(WAGERS, random.randint(1, 5))}
        most = table.most_won(bets)
        round_ = play(table, " ".join(random.choices(table.deck(), k=6)), (bets, ""))
        assert round_.seats[1].net_cents <= most[table.outcome(round_.felt)]
        winner = random.choice(list(both_pairs))
        assert sum(nets(table, both_pairs[winner], bets).values()) == most[winner]


@pytest.mark.parametrize(("wager", "line"), [("tie", "tie"), ("player_pair", "pair"), ("banker_pair", "pair")])
def test_a_side_wager_that_is_switched_off_is_not_taken_and_the_others_play_on(wager, line):
    table = with_odds(**{wager: {line: "off"}})
    with pytest.raises(Refused) as refusal:
        table.check_bets({wager: 1_00})
    assert refusal.value.reason is Reason.UNKNOWN
    assert nets(table, "4s 9d 4h 9c", {"player": 5_00}) == {"player": 0}


@pytest.mark.parametrize("side", ["player", "banker"])
def test_neither_side_can_be_switched_off(side):
    with pytest.raises(SettingsError, match=f"{side}_wins"):
        with_odds(**{side: {f"{side}_wins": "off"}})


def test_nothing_is_settled_on_a_withheld_card():
    seat = BACCARAT.seat({"banker": 1000, "player_pair": 100}, Felt())
    for place in ("player", "banker", "player", "banker"):
        seat.felt.show(Dealt(place, withheld=True))
    still_live = []
    for place, index, card in [("player", 0, "4s"), ("banker", 0, "9d"), ("player", 1, "4h"), ("banker", 1, "Kc")]:
        seat.felt.show(Turned(place, index, card, b""))
        still_live.append(len(seat.live))
    assert (still_live, seat.net_cents) == ([2, 2, 1, 0], 2050)


def test_the_par_sheet_has_the_published_edges_for_eight_decks():
    _, sheet = game_and_sheet("baccarat")
    edges = {wager: round(odds.edge_percent, 4) for wager, odds in sheet.wagers.items()}
    assert edges == {"banker": 1.0579, "player": 1.2351, "tie": 14.3596, "player_pair": 10.3614, "banker_pair": 10.3614}
