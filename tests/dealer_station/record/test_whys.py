"""The reason for a result is stored in parts, and a record that has only its line gives the same reason."""

from random import Random

import pytest
from msgspec.structs import replace

from _livebank.wording import Voice
from dealer_station._record.outcomes import Finished, Outcome, Result, SeatRound, Why
from dealer_station._table.conversion import same_outcome, stored_result, why_of
from protocol import requests
from table_games import game_names, load_game
from table_games._engine.why import because
from table_games._games import explain, why_text
from tests.table_games.playing import random_round
from tests.virtual import Table

BRACKETS = Voice(translate=lambda english: f"<{english}>")


@pytest.mark.parametrize("name", game_names())
def test_every_reason_is_the_one_that_the_release_read_from_its_line(name):
    game = load_game(name)
    random = Random(name)
    for _ in range(150):
        round_ = random_round(game, random)
        assert why_of(Finished(1, outcome=game.outcome(round_.felt))) == game.outcome_why(round_.felt)
        for result in round_.seats[1].results:
            stored = stored_result(result)
            assert why_of(stored) == why_of(replace(stored, why=None)) == result.why


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("20_against_19", "<20 against 19>"),
        ("00_is_not_covered", "<00 is not covered>"),
        ("17_black", "<17 <black>>"),
        ("dealer_18", "<dealer 18>"),
        ("dealer_nine_high_does_not_pay", "<<dealer's nine high> does not pay>"),
        ("pair_of_nines_beats_the_dealer", "<<pair of <nines>> beats the dealer>"),
        ("loses_to_the_dealer's_king_high", "<loses to the dealer's <<king> high>>"),
        ("ace_beats_king", "<<ace> beats <king>>"),
        ("ten_loses_to_jack", "<<ten> loses to <jack>>"),
        ("suited_777_against_a_7", "<suited 7-7-7 against a 7>"),
    ],
)
def test_each_form_of_line_is_worded_as_the_release_worded_it(line, words):
    assert BRACKETS.render(why_text(why_of(Result("main", 1, 1, line)))) == words


def test_a_stored_reason_is_not_read_again_from_its_line():
    assert why_of(Result("main", 1, 1, "seven_high", why=Why("seven_high"))).parts == ()


def test_the_audit_passes_over_the_reason_and_nothing_else():
    def outcome(why, line="tie", net_cents=100):
        results = [Result("main", 100, net_cents, line, why=why)]
        return Outcome(finished=Finished(1, outcome="tie", why=why), seats=[SeatRound(1, {"main": 100}, [], results)])

    replayed = outcome(Why("tie"))
    assert same_outcome(replayed, outcome(None))
    assert not same_outcome(replayed, outcome(None, net_cents=200))
    assert not same_outcome(replayed, outcome(None, line="no_tie"))


def test_the_reason_reaches_a_terminal_as_it_happens_on_joining_and_in_its_history():
    table = Table("casino-war")
    table.bet(main=10)
    table.deal("As Kd")
    table.run(10)
    why = because("{a}_beats_{b}", "ace", "king")
    assert (table.session.recent, table.session.recent_whys) == (["ace_beats_king"], [why])
    assert table.ask(1, requests.Join()).answer.recent_whys == [why]
    [result] = table.ask(1, requests.History()).answer.rounds[0].explained_results()
    assert BRACKETS.render(explain(result)) == "<<<ace> beats <king>>, <pays <1 to 1>>>"
