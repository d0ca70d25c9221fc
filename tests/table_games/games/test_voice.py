"""Everything that a game says to a player goes through the voice that is passed in.

The marking voice blots out every English word that it is asked to translate, and has another currency. So a letter or
a dollar sign that is left has gone round the voice.
"""

import re
from fractions import Fraction
from random import Random

import pytest

from _livebank.wording import Voice
from table_games import Asked, Refused, game_names, load_game
from table_games._engine import Round, odds_text
from table_games._games import action_title, explain, title_of, why_text
from tests.table_games.playing import random_round

MARKING = Voice("en", "EUR", lambda english: re.sub(r"(\{\w+\})|[A-Za-z]", lambda found: found[1] or "·", english))


def words_left(phrase):
    return set(re.findall(r"\d?[A-Za-z$][\w-]*", MARKING.render(phrase)))


def refusal_of(call, *arguments):
    with pytest.raises(Refused) as refusal:
        call(*arguments)
    return refusal.value.phrase


@pytest.mark.parametrize("name", game_names())
def test_titles_hands_offers_and_explanations_are_all_voiced(name):
    game = load_game(name)
    said = {title_of(wager) for wager in game.wagers()}
    left = set().union(*map(words_left, said))

    def listen(round_):
        seat = round_.seats[1]
        phrases = [text for hand in seat.hands() for text in (hand.title, hand.name)]
        phrases += [text for offer in seat.offers(0) for text in (action_title(offer.action), offer.why_not)]
        phrases += [text for result in seat.results for text in (title_of(result.wager), explain(result))]
        if not round_.step:
            phrases.append(why_text(game.outcome_why(round_.felt)))
        left.update(*map(words_left, phrases))
        said.update(phrases)

    random = Random(name)
    for _ in range(40):
        random_round(game, random, listen)
    assert left == set()
    assert len(said) > 20


@pytest.mark.parametrize("name", game_names())
def test_refused_bets_are_voiced_apart_from_the_names_to_type(name):
    game = load_game(name)
    for wager in {wager.partition(":")[0]: wager for wager in game.wagers()}.values():
        limit = game.limits[wager.partition(":")[0]]
        wrong = [{wager: 0}, {wager: limit.max_cents + limit.step_cents}]
        if game.needs(wager):
            wrong.append({wager: limit.min_cents})
        assert [words_left(refusal_of(game.check_bets, bets)) for bets in wrong] == [set()] * len(wrong)
        assert not words_left(refusal_of(game.check_bets, {wager: limit.min_cents}, 0))
        assert words_left(refusal_of(game.check_bets, {f"{wager}:99": 5_00})) <= set(game.limits)


@pytest.mark.parametrize("name", game_names())
def test_refused_decisions_are_voiced_apart_from_the_names_to_type(name):
    game = load_game(name)

    def misbehave(round_):
        if not isinstance(round_.step, Asked):
            assert not words_left(refusal_of(round_.decide, 1, "hit", 0))
            return
        offers = round_.seats[1].offers(0)
        to_type = {"CARD", *game.deck(), *(offer.action.partition(":")[0] for offer in offers)}
        wrong = ["?", *(offer.action for offer in offers if offer.why_not)]
        wrong += [f"{offer.action}:?" for offer in offers if offer.amounts or offer.picks]
        wrong += [f"{offer.action}:{cards}" for offer in offers if offer.picks for cards in ("2c", "2c,2c")]
        for action in wrong:
            assert words_left(refusal_of(round_.decide, 1, action, 0)) <= to_type

    random = Random(name)
    for _ in range(15):
        random_round(game, random, misbehave)


def test_a_foul_and_a_card_that_is_not_held_are_voiced():
    round_ = Round(load_game("pai-gow-poker"), {1: {"main": 5_00}})
    round_.dealt(["As", "Ad", "9h", "7c", "5d", "3s", "2h", "Kd", "Qh", "9s", "9d", "Jh", "6c", "5s"])
    assert not words_left(refusal_of(round_.decide, 1, "low:As,Ad", 0))
    assert words_left(refusal_of(round_.decide, 1, "low:Kd,Qh", 0)) == {"Kd", "Qh"}


def test_a_commission_has_the_voices_decimal_sign():
    assert Voice("es").render(odds_text(Fraction(19, 20))) == "0,95 to 1"
