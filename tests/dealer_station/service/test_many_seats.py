"""A large bank, or a long record, keeps every promise."""

import pytest

from dealer_station._books.recall import recall
from dealer_station._books.verify import verify
from dealer_station._record import rows
from dealer_station._record.seal import Seal
from hw_sim._faults.virtual import key_of
from protocol import requests
from tests.virtual import Table

NATURAL = "As 9h Ks 9c"


def tip(table, *ids):
    tips = [requests.Request(1, id_, requests.Tip(1_00)) for id_ in ids]
    return [reply.repeat for reply in table.replies_to(key_of(1), *tips)]


@pytest.mark.parametrize("ids", [("x", "y", "z"), ("z", "y", "x"), ("y", "0", "z"), ("é", "z", "\U0001f0a1")])
def test_a_repeat_is_known_in_whatever_order_the_ids_come(ids):
    table = Table()
    assert tip(table, *ids, *ids) == [False] * 3 + [True] * 3
    assert tip(table, *ids) == [True] * 3
    table.crash()
    assert tip(table, *ids, "w") == [True, True, True, False]
    assert table.credit() == 996_00


def test_a_seats_rounds_are_found_across_eras(monkeypatch):
    monkeypatch.setattr(rows, "RECORDS_AN_ERA", 4)
    table = Table(shoe={"shuffle": "continuous"})
    for number in range(1, 16):
        table.bet(1 + (number in (3, 14)), main=10)
        table.deal(NATURAL)
    histories = [[past.round for past in table.ask(seat, requests.History()).answer.rounds] for seat in (1, 2, 3)]
    assert histories == [[15, 13, 12, 11, 10, 9, 8, 7, 6, 5], [14, 3], []]
    assert recall(table.archive, "1", requests.Recall(seat=2), 0).round == 14
    assert verify(table.archive, Seal(bytes(32))).rounds == 15


def test_the_cut_card_is_reached_by_a_card_burnt_during_betting():
    table = Table("lucky-stiff-blackjack", rules={"decks": 1}, shoe={"burn_cards": 0, "penetration": 0.11})
    table.bet(main=10)
    for card in ("2c", "3c", "4c", "5c", "6c", "7c"):
        table.shoe.draw(card)
        table.command(requests.Remedy(table.look().fault.id, "burn"))
    assert table.look().status.last_hand


def test_bets_that_wait_behind_a_full_batch_when_time_is_up_are_taken():
    table = Table()
    for seat in range(4, 401):
        table.command(requests.Enrol(key_of(seat), seat))
        table.command(requests.BuyIn(seat, 10_00))
    table.bet(main=5)
    for seat in range(2, 401):
        table.send(
            key_of(seat), requests.Request(1, "z", requests.PlaceBets(1, {"main": 5_00}, table.session.status.rules))
        )
    live = table.station.tables["1"]
    live.deadline = table.seconds()
    table.loop.turn()
    assert (live.status.phase, len(live.state.bets)) == ("dealing", 400)
