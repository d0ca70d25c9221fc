"""What a terminal sees of a round, and how a round is rebuilt after a misread card."""

from dataclasses import replace

import pytest

from _livebank.money import MAX_CENTS
from table_games import Asked, Reason, Refused, ShownHand
from table_games._engine.felt import Felt
from table_games._engine.round import Round
from tests.table_games.games.blackjack.random_rounds import Played, cases
from tests.table_games.playing import game, play

MAIN = {"main": 1000}


def view(seat):
    return seat.prompt, seat.offers(700), seat.actions, seat.stakes, seat.held_cents, seat.results, seat.hands()


def part_played(table, moves):
    """One seat's round after these cards and actions."""
    round_ = Round(table, {1: MAIN})
    for move in moves.split():
        if isinstance(round_.step, Asked):
            round_.decide(1, move, MAX_CENTS)
            round_.close_prompt()
        else:
            round_.deal(move, b"salt")
    return round_


def community(seat):
    return next(hand for hand in seat.hands() if hand.place == "community")


def test_a_replayed_seat_agrees_with_the_stations_at_every_point():
    for case in cases(seed=10, count=300, rounds_a_rule_set=3):
        for round_ in Played(case):
            for seat in round_.seats.values():
                assert view(case.game.replay(seat.bets, round_.felt.events, seat.actions)) == view(seat), case


def test_the_cards_marked_taken_are_the_ones_in_the_seats_hands():
    for case in cases(seed=11, count=300, rounds_a_rule_set=3):
        for round_ in Played(case):
            places = round_.felt.places
            for seat in round_.seats.values():
                marked = list(zip(community(seat).cards, community(seat).marks, strict=True))
                for place, mark in (("player", "taken"), ("dealer", "dealer")):
                    held = [card for hand in seat.hands() if hand.place == place for card in hand.cards if card]
                    dealt = [*filter(None, places[place]), *(card for card, word in marked if word == mark)]
                    assert sorted(held) == sorted(dealt), case


def test_a_seat_with_no_bet_watches_to_the_end_and_is_never_asked_or_paid():
    for case in cases(seed=12, count=200, rounds_a_rule_set=3):
        watcher = case.game.seat({}, Felt())
        for round_ in Played(case):
            for event in round_.felt.events[len(watcher.felt.events) :]:
                watcher.felt.show(event)
                assert (watcher.prompt, watcher.results, community(watcher).marks) == (None, [], ())


def test_the_hole_card_is_shown_face_down_and_left_out_of_the_total():
    assert part_played(game(), "Ts 6d 3h Kc").seats[1].hands()[0] == ShownHand("dealer", "Dealer", ("6d", None), "6")


def test_split_hands_are_numbered_and_the_one_in_play_is_active():
    hands = part_played(game(), "8s 6d 8h Tc split 3c double Kd As").seats[1].hands()[1:3]
    assert [(hand.title, hand.cards, hand.name, hand.stake_cents, hand.active) for hand in hands] == [
        ("Hand 1", ("8s", "3c", "Kd"), "21", 2000, False),
        ("Hand 2", ("8h", "As"), "Soft 19", 1000, True),
    ]


@pytest.mark.parametrize(
    ("dealer_hand", "marks"),
    [
        ("shared", [("passed", "passed"), ("taken", "passed"), ("taken", "taken")]),
        ("per-seat", [("dealer", "passed", "passed"), ("taken", "dealer", "passed"), ("taken", "taken", "dealer")]),
    ],
)
def test_each_community_card_is_marked_with_where_it_went_for_this_seat(dealer_hand, marks):
    seats = (MAIN, "stand"), (MAIN, "hit stand"), (MAIN, "hit hit stand")
    round_ = play(game(dealer_hand=dealer_hand), "Ts 6d 3h Tc 2c 3s 5h", *seats)
    assert [community(seat).marks for seat in round_.seats.values()] == marks


def test_a_seat_that_can_afford_nothing_sees_why():
    offers = {offer.action: offer for offer in part_played(game(), "8s 6d 8h Tc").seats[1].offers(999)}
    assert [action for action, offer in offers.items() if offer.unaffordable] == ["double", "split"]


def test_a_card_can_be_corrected_until_a_decision_rests_on_it():
    round_ = part_played(game(), "Ts 6d 3h Tc hit 4c")
    assert round_.corrected(4, "5c", b"salt").seats[1].hands()[1].cards == ("Ts", "3h", "5c")
    with pytest.raises(Refused) as refusal:
        round_.corrected(2, "2h", b"salt")
    assert refusal.value.reason == Reason.LATE


def test_a_hole_card_can_be_corrected_unless_the_peek_would_have_differed():
    round_ = part_played(game(), "Ts Kd 3h 9c hit 4c")
    assert round_.corrected(3, "8c", b"salt").drawn[3].card == "8c"
    with pytest.raises(Refused):
        round_.corrected(3, "Ac", b"salt")


def test_a_correction_drops_the_cards_that_the_dealer_would_not_have_drawn():
    again = part_played(game(), "Ts 2d 9h Tc stand 2c 2s").corrected(4, "6c", b"salt")
    assert (again.step, len(again.drawn), again.seats[1].net_cents) == (None, 5, 1000)


def test_a_corrected_last_card_leaves_the_round_as_if_it_had_been_read_so():
    for case in cases(seed=13, count=150, rounds_a_rule_set=3):
        dealt = 0
        for round_ in Played(case):
            if len(round_.drawn) == dealt:
                continue
            dealt = len(round_.drawn)
            again = round_.corrected(dealt - 1, "7s", b"salt")
            rightly = Played(replace(case, cards=[*case.cards[: dealt - 1], "7s"]))
            expected = next(other for other in rightly if len(other.drawn) == dealt)
            assert (again.step, again.felt.events) == (expected.step, expected.felt.events), case
            assert list(map(view, again.seats.values())) == list(map(view, expected.seats.values())), case
