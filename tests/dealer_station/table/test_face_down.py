"""Nothing that anyone is told depends on a face-down card."""

import re
from random import Random

import msgspec
import pytest

from dealer_station._books.events import significant_events
from dealer_station._record import inputs
from dealer_station._record.inputs import Heard, Input, ShoeEvent
from dealer_station._service.handlers import HANDLERS
from dealer_station._service.handlers.kinds import Query, Research
from dealer_station._service.live_table import status_of
from dealer_station._setup.table_file import table_from
from dealer_station._table import machine
from dealer_station._table.carry import Carry
from dealer_station._table.conversion import as_stored
from dealer_station._table.faults import open_fault
from dealer_station._table.instructions import instruction_for
from dealer_station._table.state import TableState
from hw_sim._harness.bank import harness_table
from protocol import requests
from table_games import Refused, game_names
from table_games._engine import BURN
from tests.rules.samples import sample
from tests.virtual import Table


def take(table, body):
    return machine.take_input(table, Input(body, 1, 10**7, "Sam", True, b"salt"))


def dealing(game):
    """A table with a bet on each wager that it will take, and the fewest cards that its shoe could hold."""
    document = {"game": game, "shoe": {"burn_cards": 0}, "timing": {"confirm_results": True}}
    setup = table_from(harness_table(document)).setup
    table = TableState("1", setup, Carry())
    for body in (inputs.Started(as_stored(setup), ""), Heard(ShoeEvent("connected")), inputs.Open(), inputs.NewShoe()):
        take(table, body)
    table.carry.shoe.left = dict.fromkeys(table.carry.shoe.left, 1)
    table.carry.shoe.end_burn()
    for wager in table.game.wagers()[:8]:
        take(table, inputs.PlaceBets(1, table.bets.get(1, {}) | {wager: 5_00}, table.rules))
    assert not take(table, inputs.CloseBetting(1)).refusal
    return table


def told(table, outcome):
    """All that a console or a terminal learns of the table after an input. A commitment tells nothing."""
    events = [(event.place, event.card) if hasattr(event, "commitment") else event for event in outcome.events]
    seen = status_of(table), table.cards, instruction_for(table), open_fault(table), machine.allowed_commands(table)
    return outcome.refusal, outcome.answer, events, seen


def next_inputs(table, deck, random):
    """The input for each of two tables. They differ only in a card that goes face down."""
    card = random.choice(deck)
    if fault := open_fault(table):
        return [inputs.Remedy(fault.id, fault.remedies[0].action, card)] * 2
    if random.random() < 0.5:
        return [inputs.Correct(1, random.randrange(len(table.cards) + 1), card, random.random() < 0.7)] * 2
    if table.phase != "dealing":
        return [inputs.TimeUp()] * 2
    step = table.round.step
    other = random.choice(deck) if step.face_down and step.place != BURN else card
    return [Heard(ShoeEvent("card", card)), Heard(ShoeEvent("card", other))]


def shows_a_hidden_card(outcome):
    return any(type(event).__name__ == "Turned" or getattr(event, "natural", False) for event in outcome.events)


@pytest.mark.parametrize("game", game_names())
def test_two_rounds_that_differ_only_in_their_hidden_cards_get_the_same_answers(game):
    random = Random(game)
    compared = 0
    for _ in range(40):
        tables = [dealing(game), dealing(game)]
        deck = random.sample(sorted(set(tables[0].game.deck())), 30)
        for _ in range(60):
            if tables[0].phase == "result":
                break
            bodies = next_inputs(tables[0], deck, random)
            outcomes = [take(table, body) for table, body in zip(tables, bodies, strict=True)]
            if any(map(shows_a_hidden_card, outcomes)):
                assert outcomes[0].answer == outcomes[1].answer
                break
            assert told(tables[0], outcomes[0]) == told(tables[1], outcomes[1])
            compared += 1
    assert compared > 40


def dealt_with(game, first_hidden):
    """A station whose round has been dealt as far as its first prompt."""
    table = Table(game, timing={"confirm_results": True})
    table.bet(**{table.game.wagers()[0]: 10})
    table.command(requests.CloseBetting(1))
    deck = list(dict.fromkeys(table.game.deck()))
    face_up = iter(deck[:20])
    face_down = iter([deck[first_hidden], *deck[25:]])
    while (round_ := table.station.state.tables["1"].round) and table.look().status.phase == "dealing":
        table.deal(next(face_down if round_.step.face_down else face_up))
    return table


def answers_to_every_question(table):
    answers = []
    for kind, handler in HANDLERS.items():
        if isinstance(handler, Query | Research):
            body = requests.Recall(1) if kind is requests.Recall else sample(kind)
            try:
                reply = table.ask(1, body) if "seat" in handler.senders else table.command(body)
            except Refused as refused:
                answers.append(str(refused))
                continue
            answer = msgspec.json.encode(reply.answer).decode().replace(reply.run, "")
            answers.append(re.sub(r'"commitment":"[^"]*"', "", answer))
    return answers, list(significant_events(table.archive, None)), table.day_report()["wagers"]


def test_no_question_gets_an_answer_that_depends_on_a_hidden_card():
    with_hidden_cards = []
    for game in game_names():
        tables = [dealt_with(game, first_hidden) for first_hidden in (21, 24)]
        if tables[0].look().status.phase == "deciding" and None in [card for _, card in tables[1].look().cards]:
            with_hidden_cards.append(game)
            assert answers_to_every_question(tables[0]) == answers_to_every_question(tables[1]), game
    assert len(with_hidden_cards) >= 6


@pytest.mark.parametrize("hole", ["5d", "Kd"])
def test_a_preview_stops_short_of_turning_the_hole_card(hole):
    table = Table()
    table.bet(main=10, buster=1)
    table.deal(f"Ks 8h 6s {hole}")
    assert table.command(requests.Correct(1, 2, "Ac", preview=True), supervised=True).answer.seats == {1: (0, 15_00)}


def test_an_impossible_hole_card_holds_the_table_when_it_is_turned_until_it_is_corrected():
    table = Table("lucky-stiff-blackjack", rules={"decks": 1})
    table.deal("Ts 7d 9h Ts")
    assert table.look().fault is None
    table.session.decide("stand")
    table.run(30)
    assert (table.look().fault.kind, table.credit()) == ("impossible_card", 990_00)
    assert table.refusal(requests.Remedy(table.look().fault.id, "enter", "Tc")).endswith("correct a card, or void")
    table.command(requests.Correct(1, 3, "Tc"), supervised=True)
    assert (table.look().fault, table.credit()) == (None, 1010_00)


@pytest.mark.parametrize("game", game_names())
def test_face_down_cards_that_no_shoe_could_hold_never_stop_the_station_and_are_never_paid(game):
    random = Random(game)
    for _ in range(60):
        table = dealing(game)
        deck = sorted(set(table.game.deck()))
        random.shuffle(deck)
        rank = random.choice(deck)[0]
        misreads = random.choice([[card for card in deck if card[0] == rank], deck[-1:], deck[-2:], deck[-8:]])
        if "Jk" in deck and random.random() < 0.3:
            misreads = [*misreads, "Jk"]
        while table.phase != "result" and not table.fault:
            if table.phase == "deciding":
                take(table, inputs.TimeUp())
                continue
            is_hidden = table.round.step.face_down and table.round.step.place != BURN
            take(table, Heard(ShoeEvent("card", random.choice(misreads) if is_hidden else deck.pop(0))))
        showing = [card for _, card in table.cards if card]
        if len(set(showing)) < len(showing):
            assert table.fault == "impossible_card"
            assert take(table, inputs.ConfirmResult(1)).refusal
        assert take(table, inputs.Void(1, "why")).finished.void


def test_a_correction_tells_nothing_of_a_card_that_is_kept_unseen():
    table = Table("ultimate-texas-holdem")
    table.bet(**dict.fromkeys(table.game.wagers()[:1], 5))
    table.deal("Ah 3c 2s 4d Kh")
    table.command(requests.Remedy(table.look().fault.id, "keep"))
    assert table.command(requests.Correct(1, 0, "Kh"), supervised=True).answer


@pytest.mark.parametrize("burnt", ["5c", "6c"])
def test_a_correction_tells_nothing_of_a_burnt_card_and_is_refused_for_one_that_was_seen(burnt):
    table = Table("lucky-stiff-blackjack", rules={"decks": 1}, shoe={"burn_cards": 1, "shuffle": "cut-card"})
    table.deal(burnt)
    table.deal("As 9h Ks 9c")
    table.run(2)
    table.deal("Ts 7d 4h 8s")
    assert table.refusal(requests.Correct(2, 2, "Ks")) == "This shoe cannot hold another of that card"
    assert table.command(requests.Correct(2, 2, "5c"), supervised=True).answer
    assert (table.look().fault, table.verify()) == (None, "")
