"""The grid of seats."""

import pytest
from PySide6.QtCore import QRectF, Qt

from _livebank.wording import Voice
from dealer_station._console.seat_grid import SeatGrid
from hw_sim._bench.table import command_all
from protocol import Credentials, KeyPair, Link, requests
from protocol.replies import SeatRow


def test_a_players_call_shows_on_the_seat_until_it_is_touched(qtbot, operator, bank):
    with Link(Credentials.load(bank.enrol(2)), subscribe=False) as seat:
        seat.call(requests.Call())
    grid = operator.console.seats
    operator.until(lambda: grid.rows and grid.rows[1].calling)
    qtbot.mouseClick(grid, Qt.MouseButton.LeftButton, pos=grid.tiles()[1][1].center().toPoint())
    operator.until(lambda: not grid.rows[1].calling)


@pytest.mark.parametrize("count", [4, 40, 150])
def test_the_seat_grid_gives_every_seat_a_tile_that_its_number_fits(qtbot, count):
    qtbot.addWidget(grid := SeatGrid())
    grid.resize(500, 340)
    grid.present([SeatRow(seat, True, False, 0, 0, False, "", None) for seat in range(1, count + 1)], Voice())
    tiles = [tile for _, tile in grid.tiles()]
    assert len(tiles) == count
    assert all(QRectF(-1, -1, 502, 342).contains(tile) and tile.width() > 23 and tile.height() > 15 for tile in tiles)


def test_a_large_bank_shows_who_needs_someone_and_takes_a_typed_seat(operator, bank):
    command_all(bank, [requests.Enrol(KeyPair.generate().public, seat) for seat in range(3, 201)])
    with Link(Credentials.load(bank.enrol(2)), subscribe=False) as link:
        link.call(requests.Call())
    grid = operator.console.seats
    operator.until(lambda: [row.seat for row in grid.rows] == [2])
    assert "of 200 online" in grid.summary[0] and "Needing someone: 1" in grid.summary[1]
    operator.touch("Buy-in")
    operator.fill(Seat="201", Amount="25")
    operator.touch("Add credit")
    assert operator.form.problem.text() == "No terminal is enrolled for seat 201"
    operator.fill(Seat="177")
    operator.touch("Add credit")
    assert bank.credit(177) == 25_00
