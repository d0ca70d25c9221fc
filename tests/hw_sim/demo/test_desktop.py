from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from _livebank.geometry import Geometry, parse_geometry
from hw_sim._demo.desktop import demo_tiles, rehearsal_tiles
from table_games import SettingsError

FRAME = (8, 40)  # what a desktop adds to a window's width and height


@pytest.mark.parametrize("tiles", [demo_tiles, rehearsal_tiles])
@given(st.integers(768, 5120), st.integers(600, 2880), st.integers(-2000, 2000), st.integers(1, 4))
def test_the_windows_are_on_the_desktop_and_none_overlaps_another(tiles, width, height, left, tables):
    placed = tiles(Geometry(width, height, (left, 30)), tables)
    places = (placed.terminal, placed.cash_devices, *placed.consoles, *placed.shoes, placed.big_screen)
    windows = [parse_geometry(str(window)) for window in places if window]
    boxes = [(x, y, x + wide + FRAME[0], y + high + FRAME[1]) for wide, high, (x, y) in windows]
    assert (len(placed.consoles), len(placed.shoes)) == (tables, tables if tiles is rehearsal_tiles else 0)
    assert all(left <= x and y >= 30 and right <= left + width and foot <= 30 + height for x, y, right, foot in boxes)
    for one, other in combinations(boxes, 2):
        assert one[2] <= other[0] or one[3] <= other[1] or other[2] <= one[0] or other[3] <= one[1]
    assert placed.terminal.width >= max(640, placed.consoles[0].width if tiles is demo_tiles else 0)


@pytest.mark.parametrize("tables", [1, 2, 3, 4])
def test_a_full_hd_desktop_has_room_for_the_big_screen(tables):
    assert demo_tiles(Geometry(1920, 1080, (0, 0)), tables).big_screen.width >= 480


def test_a_trainee_has_the_console_and_the_shoe_side_by_side_and_large():
    placed = rehearsal_tiles(Geometry(1920, 1080, (0, 0)), 1)
    assert (str(placed.consoles[0]), str(placed.shoes[0])) == ("944x531+0+0", "948x632+960+0")


def test_a_geometry_is_read_as_people_type_it():
    assert parse_geometry(" 1280 X 720 +0 +40\n") == Geometry(1280, 720, (0, 40))
    assert parse_geometry("800×450") == Geometry(800, 450)
    for mistake in ("big", "0x0", "1280x720+5", "99999x5"):
        with pytest.raises(SettingsError, match="write it as WxH"):
            parse_geometry(mistake)
