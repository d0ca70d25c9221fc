"""The grid of seats, and one seat's panel."""

import pytest
from PySide6.QtCore import QRectF

from _livebank.wording import Voice
from dealer_station._console.seat_grid import MOST_SEATS_SHOWN, SeatGrid, SeatTile
from dealer_station._console.stage import Part, put
from hw_sim._bench.table import command_all
from protocol import Credentials, KeyPair, Link, requests
from protocol.replies import SeatRow
from tests.dealer_station.console.operating import FINGER_PIXELS


@pytest.mark.parametrize("count", [1, 24, 31, MOST_SEATS_SHOWN])
def test_every_seat_has_a_tile_that_a_finger_fits(qtbot, count):
    qtbot.addWidget(window := Part())
    grid = put(SeatGrid(), window, QRectF(0, 0, 506, 406))
    grid.present([SeatRow(seat, True, False, 0, 0, False, "", None) for seat in range(1, count + 1)], Voice())
    tiles = [tile.geometry() for tile in grid.findChildren(SeatTile)]
    assert len(tiles) == count
    assert all(
        grid.rect().adjusted(0, 0, 1, 1).contains(tile) and min(tile.size().toTuple()) >= FINGER_PIXELS
        for tile in tiles
    )


def test_a_large_bank_shows_who_needs_someone_and_reads_a_payment_back(operator, bank):
    command_all(bank, [requests.Enrol(KeyPair.generate().public, seat) for seat in range(3, 201)])
    with Link(Credentials.load(bank.enrol(2)), subscribe=False) as link:
        link.call(requests.Call())
    grid = operator.console.seats
    operator.until(lambda: [row.seat for row in grid.rows] == [2])
    assert (grid.summary["Seats"], grid.summary["Need someone"]) == (200, 1)
    operator.touch("Seat 2: Calling", "Clear the call", "Close")
    operator.until(lambda: not grid.rows)

    operator.touch("Buy-in")
    operator.enter("201")
    assert operator.form.problem.text() == "No terminal is enrolled for seat 201"
    operator.touch("Clear", "1", "7", "Seat 177", "$50", "Add credit")
    assert bank.credit(177) == 50_00

    operator.touch("Table", "Find a seat", "1", "7", "7", "Open the seat", "Cash-out", "Cash")
    assert (operator.review.lead, operator.review.figure) == ("Seat 177 cashes out", "$50.00")
    operator.touch("Pay out")
    assert bank.credit(177) == 0
