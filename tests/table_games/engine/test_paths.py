"""Seats that share a path must end as each would have on a path of its own."""

from random import Random

import pytest

from table_games import Asked, Refused, format_money, game_names, load_game
from table_games._engine.round import Round
from tests.table_games.playing import game, play


def random_bets(table, random):
    while True:
        wagers = random.sample(table.wagers(), random.randint(1, min(3, len(table.wagers()))))
        limits = {wager: table.limits[wager.partition(":")[0]] for wager in wagers}
        bets = {w: random.randrange(n.min_cents, min(n.max_cents, 30_00) + 1, n.step_cents) for w, n in limits.items()}
        try:
            return table.check_bets(bets)
        except Refused:
            continue


def random_action(seat, credit_cents, random):
    offer = random.choice([offer for offer in seat.offers(credit_cents) if not (offer.why_not or offer.picks)])
    if not (amounts := offer.amounts):
        return offer.action
    return f"{offer.action}:{format_money(random.choice((amounts.min_cents, amounts.max_cents)))}"


@pytest.mark.parametrize("name", game_names())
def test_sharing_a_path_changes_nothing_for_any_seat(name):
    table, random = load_game(name), Random(name)
    for _ in range(25):
        bets = {seat: random_bets(table, random) for seat in range(1, 21)}
        round_, drawn = Round(table, bets, 20_000_00), dict.fromkeys(bets, 0)
        cards = random.sample(list(table.deck()) * table.rules.decks, len(table.deck()) * table.rules.decks)
        while round_.step:
            if isinstance(round_.step, Asked):
                for number in random.sample(sorted(round_.deciding), len(round_.deciding) * 4 // 5):
                    credit = random.choice((0, 10_00, 1000_00))
                    drawn[number] += round_.decide(number, random_action(round_.seats[number], credit, random), credit)
                round_.close_prompt()
            else:
                round_.deal(cards.pop(), b"")
        for number, seat in round_.seats.items():
            alone = table.replay(bets[number], round_.felt.events, seat.actions)
            assert (seat.results, seat.hands()) == (alone.results, alone.hands())
            assert alone.held_cents == table.cost(bets[number]) + drawn[number]


def test_the_work_of_a_card_goes_with_the_paths_and_not_the_seats():
    seats = [({"main": 5_00 + n}, ("hit stand", "stand", "double")[n % 3]) for n in range(300)]
    round_ = play(game(), "6h Td 5c 8s 9d", *seats)
    assert len(round_.felt.watchers) == 3
    assert [round_.seats[n].net_cents for n in (1, 2, 3, 300)] == [5_00, -5_01, 10_04, 15_98]


def test_an_award_that_turns_on_the_stake_is_not_shared_across_its_threshold():
    round_ = play(game("spanish-21"), "7h 7d 7h 9s 7h", ({"main": 24_99}, "hit"), ({"main": 25_00}, "hit"))
    assert [seat.results[-1].net_cents for seat in round_.seats.values()] == [1000_00, 5000_00]
