"""What holds in every round of the poker games, and of War and roulette, which are driven the same way."""

from random import Random

import pytest

from table_games import Asked, Refused
from table_games._engine.felt import Felt
from table_games._engine.round import Round
from table_games._games import explain
from table_games._games.roulette.layout import wagers
from tests.table_games.playing import game

GAMES = ["casino-war", "mystery-card-roulette", "three-card-poker", "ultimate-texas-holdem"]
GAMES += ["reef-routine-poker", "pai-gow-poker"]


def random_bets(table, random):
    names = random.sample(list(wagers()), 6) if "straight" in table.limits else table.limits
    while True:
        limits = {name: table.limits[name.partition(":")[0]] for name in names if random.random() < 0.7}
        try:
            if bets := table.check_bets({name: random.randint(x.min_cents, x.max_cents) for name, x in limits.items()}):
                return bets
        except Refused:
            continue


def answer_at_random(round_, seat, random):
    credit = random.choice([0, 10**6])
    offer = random.choice([offer for offer in round_.seats[seat].offers(credit) if not offer.why_not])
    picked = ",".join(random.sample(round_.felt.face_up("player"), offer.picks))
    try:
        assert round_.decide(seat, f"{offer.action}:{picked}" if picked else offer.action, credit) <= credit
    except Refused as refusal:
        assert refusal.message.startswith("Foul")


def random_round(table, random):
    deck = list(table.deck())
    if len(deck) >= 52 and random.random() < 0.5:
        deck = [card for card in deck if card[0] in "TJQKA"]  # for ties and big hands
    shoe = iter(random.sample(deck, len(deck)))
    round_ = Round(table, {seat: random_bets(table, random) for seat in (1, 2, 3)}, meter_cents=10_000_00)
    while round_.step:
        if isinstance(round_.step, Asked):
            for seat in sorted(round_.deciding - {3}):
                answer_at_random(round_, seat, random)
            round_.close_prompt()
        else:
            round_.deal(next(shoe), random.randbytes(4))
    return round_


@pytest.mark.parametrize("name", GAMES)
def test_every_stake_settles_with_a_reason_and_a_replay_agrees(name):
    table, random = game(name), Random(name)
    for _ in range(150):
        round_ = random_round(table, random)
        assert not any(None in cards for place, cards in round_.felt.places.items() if place != "burn")
        assert round_.seats[3].held_cents == table.cost(round_.seats[3].bets)
        for seat in round_.seats.values():
            assert {r.wager: r.stake_cents for r in seat.results if r.stake_cents} == seat.stakes
            for result in seat.results:
                assert result.line
                assert result.net_cents >= -result.stake_cents
                assert result.net_cents > 0 or not any(word in explain(result) for word in ("pays", "beats", "win"))
            again = table.replay(seat.bets, round_.felt.events, seat.actions)
            assert (again.results, again.hands()) == (seat.results, seat.hands())


@pytest.mark.parametrize("name", GAMES)
def test_hands_can_be_shown_at_every_moment_with_or_without_bets(name):
    table, random = game(name), Random(name)
    for _ in range(20):
        round_ = random_round(table, random)
        felt = Felt()
        seats = [table.seat(bets, felt) for bets in ({}, round_.seats[3].bets)]
        assert all(seat.hands() for seat in seats)
        for event in round_.felt.events:
            felt.show(event)
            public = {card for place in list(felt.places) for card in felt.face_up(place)}
            for hand in (hand for seat in seats for hand in seat.hands()):
                assert {*hand.cards, *hand.lifted} - {None} <= public
        assert not seats[0].results
