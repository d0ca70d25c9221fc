"""How a trial accounts for reports that could be taken in more than one way."""

import pytest

from shoe_reader import ShoeEvent
from shoe_reader._drivers import bee
from shoe_reader._tools.qualify.log import TrialLog
from shoe_reader._tools.qualify.scoring import MisreadCard, Score
from shoe_reader._tools.qualify.verdict import score_step


@pytest.mark.parametrize(
    ("reports", "expected"),
    [
        (["2c", "", "4c", "4c 5c"], Score(4, 3, lost=["3c"], doubles=["4c"])),
        (["2c", "", "3c 4c", "5c"], Score(4, 4)),
        (["2c", "4c", "4c", "5c"], Score(4, 3, misreads=[MisreadCard("3c", "4c")])),
        (["2c", "2c", "4c", "5c"], Score(4, 3, misreads=[MisreadCard("3c", "2c")])),
        (["2c", "", "9h", "5c"], Score(4, 2, lost=["3c"], misreads=[MisreadCard("4c", "9h")])),
        (["2c", "9h", "", "5c"], Score(4, 2, lost=["4c"], misreads=[MisreadCard("3c", "9h")])),
        (["2c", "4c", "3c", "5c"], Score(4, 2, misreads=[MisreadCard("3c", "4c"), MisreadCard("4c", "3c")])),
        (["2c", "3c 9h", "4c", "5c"], Score(4, 4, phantoms=["9h"])),
    ],
)
def test_the_likeliest_account_is_given(reports, expected):
    log = TrialLog(bee.DRIVER)
    for asked, reported in zip(["2c", "3c", "4c", "5c"], reports, strict=True):
        log.ask("deck", asked)
        for card in reported.split():
            log.take(ShoeEvent("card", card))
    assert score_step(log, "deck") == expected


def test_a_double_of_the_last_card_is_no_answer_to_the_next_step():
    log = TrialLog(bee.DRIVER)
    log.ask("deck", "As")
    log.take(ShoeEvent("card", "As"))
    log.ask("unread card", "2c")
    log.take(ShoeEvent("card", "As"))
    assert not log.is_answered
    assert score_step(log, "deck").doubles == ["As"]
