from table_games import Result
from table_games._engine.stake import settled
from table_games._engine.why import Why, because
from table_games._games import explain, why_text

PAIR_WINS = because("{a}_beats_the_dealer", because("pair_of_{a}", "nines"))


def test_a_why_gives_its_line_and_its_words():
    assert PAIR_WINS.line == "pair_of_nines_beats_the_dealer"
    assert why_text(PAIR_WINS) == "pair of nines beats the dealer"
    assert why_text(because("{a}_does_not_pay", "trips")) == "three of a kind does not pay"


def test_results_are_equal_whether_or_not_they_carry_a_why():
    typed = settled("ante", 500, 500, PAIR_WINS, odds="1")
    plain = Result("ante", 500, 500, "pair_of_nines_beats_the_dealer", "1")
    assert typed == plain and hash(typed) == hash(plain)
    assert typed != settled("ante", 500, 500, Why("equal_hands"), odds="1")
    assert typed != settled("ante", 500, 500, PAIR_WINS, odds="1", from_meter_cents=1)


def test_a_result_from_an_earlier_station_is_explained_from_its_line():
    assert explain(Result("main", 500, 500, "20_against_19", "1")) == "20 against 19, pays 1 to 1"
