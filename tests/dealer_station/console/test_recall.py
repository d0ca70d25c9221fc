"""A recalled round is played again, a step at a time."""

import pytest

from dealer_station._console.viewers.replay import hands_after, plain_words
from protocol import requests
from protocol.replies import Step
from table_games import game_names
from table_games._games import sample_round
from tests.virtual import Table


def recalled(table, round_=1):
    return table.command(requests.Recall(round_, seat=1)).answer


def cards_of(hands):
    return [hand.cards for hand in hands if hand.cards]


@pytest.mark.parametrize("game", game_names())
def test_recall_shows_each_of_the_felts_that_the_seat_saw(game):
    sample = sample_round(game)
    table = Table(game, timing={"confirm_results": True})
    while table.look().status.phase == "burn":
        table.deal("2c")
    table.session.place_bets(sample.bets)
    table.run()
    seen = []
    for move in sample.moves.replace("*", "").split():
        if move.startswith(">"):
            table.session.decide(move[1:])
            table.run()
        else:
            table.deal(move)
        seen.append(cards_of(table.session.seat.hands()))
    record = recalled(table)
    shown = [cards_of(hands_after(record, step)) for step in range(len(record.steps))]
    assert not shown[0] and all(felt in shown for felt in seen) and shown[-1] == seen[-1]
    assert not [step for step in record.steps if "Prompt" in plain_words(step)]


def test_a_corrected_round_shows_the_misread_card_and_then_the_right_one():
    table = Table()
    table.deal("7s 7d 2h")
    table.command(requests.Correct(1, 2, "7h"), supervised=True)
    record = recalled(table)
    shown = [cards_of(hands_after(record, step)) for step in range(len(record.steps))]
    assert [("7d",), ("7s", "2h")] in shown and shown[-1] == [("7d",), ("7s", "7h")]


def test_a_drivers_error_is_put_in_plain_words():
    step = Step("21:40:00", "Reader: disconnected [Errno 5] Input/output error. Table held: reader down")
    assert plain_words(step) == "The card reader was lost. Table held: reader down"
