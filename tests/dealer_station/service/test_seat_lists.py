"""A console that is sent only the seats that changed has what a new one would be sent."""

import pytest

from dealer_station._service.seat_lists import CAGE, SeatLists
from hw_sim._faults.simulate import play_shift
from hw_sim._faults.totals import RunTotals
from hw_sim._faults.virtual import VirtualTestbed
from protocol import requests
from tests.virtual import Table


@pytest.mark.parametrize("game", ["gameace-blackjack", "baccarat", "ultimate-texas-holdem"])
def test_the_changes_add_up_to_the_whole_list_through_play_and_faults(game, monkeypatch):
    kept = {}
    partial_lists = []
    turn = VirtualTestbed.turn

    def turn_and_look(testbed):
        turn(testbed)
        station = testbed.station
        online = {key for key in range(9) if (key + station.state.seq // 7) % 3}
        for name in (CAGE, *station.tables):
            version, rows = kept.get(name, ("", {}))
            listed = station.seat_lists.listed(name, online, version)
            rows = (rows if listed.is_partial else {}) | {row.seat: row for row in listed.rows}
            kept[name] = (listed.version, rows)
            partial_lists.append(len(listed.rows) < len(rows))
            afresh = SeatLists(station.state, station.accounts, "other").listed(name, online, "")
            assert [rows[seat] for seat in sorted(rows)] == afresh.rows

    monkeypatch.setattr(VirtualTestbed, "turn", turn_and_look)
    play_shift(game, "1", 12, totals := RunTotals())
    assert totals.clean and sum(partial_lists) > len(partial_lists) / 2


def test_a_bet_sends_one_seat_and_a_seat_that_goes_sends_the_whole_list():
    table = Table()

    def look(before):
        return table.command(requests.Look(before.seats_version)).answer

    first = table.look()
    assert (look(first).seats, look(first).only_changed_seats) == ([], True)
    table.bet(seat=2, main=10)
    assert [row.seat for row in look(first).seats] == [2]
    table.command(requests.CashOut(3, 1000_00), supervised=True)
    table.command(requests.Revoke(seat=3))
    assert ([row.seat for row in look(first).seats], look(first).only_changed_seats) == ([1, 2], False)
    for nonsense in ("x", first.seats_version + "9" * 100, "..²"):
        assert not table.command(requests.Look(nonsense)).answer.only_changed_seats
