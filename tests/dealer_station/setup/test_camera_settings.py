from pathlib import Path

import pytest

from dealer_station._setup.table_file import load_tables, table_from
from table_games import SettingsError

TABLE = {"game": "casino-war", "reader": {"port": "/dev/ttyUSB0"}}
URL = "rtsp://admin:s3cret@127.0.0.1:554/main"


def camera(**keys):
    return table_from(TABLE | {"number": 3, "camera": {"source": URL} | keys}, Path("/floor/table.toml")).camera


def test_a_source_is_all_that_is_needed():
    found = camera()
    assert (found.full, found.lower, found.port) == (((1280, 720), 2_000_000), ((640, 360), 666_666), 7503)
    assert not found.betting_needs_video and found.record
    assert table_from(TABLE).camera is None


@pytest.mark.parametrize("typed", ["1920x1080", "1920 X 1080", "1920×1080", "1080p", 1080, "Full HD", " 1920*1080 "])
def test_a_size_is_read_however_it_is_typed(typed):
    assert camera(size=typed).full.size == (1920, 1080)


@pytest.mark.parametrize("typed", [1_500_000, "1.5 Mb/s", "1,5 Mbit/s", "1500k", "1,500 kbps", "1.5M", "1500000 b/s"])
def test_a_bit_rate_is_read_however_it_is_typed(typed):
    assert camera(**{"Bit-Rate": typed}).full.bit_rate == 1_500_000


def test_times_and_disk_space_take_their_units():
    found = camera(keep="36 Hours", keep_incidents="2w", max_disk="1.5 TB", leave_free="4GiB", lower_size="none")
    assert (found.keep_seconds, found.keep_incidents_seconds) == (36 * 3600, 14 * 86_400)
    assert (found.max_disk_bytes, found.leave_free_bytes, found.lower) == (15 * 10**11, 2**32, None)
    assert camera(keep="1 year").keep_incidents_seconds == 366 * 86_400


@pytest.mark.parametrize(
    ("typed", "kind", "name", "address"),
    [
        ("/dev/video0", "device", "/dev/video0", "/dev/video0"),
        ("/dev/v4l/by-path/pci-0:14-video", "device", "/dev/v4l/by-path/pci-0:14-video", None),
        ("film.mp4", "file", "/floor/film.mp4", None),
        ("file:///film.mp4", "file", "/film.mp4", None),
        (" RTSP://cam/a?b=1 ", "rtsp", "rtsp://cam", "rtsp://cam/a?b=1"),
        ("rtsp://me:p@ss/w#d@[::1]:554/a", "rtsp", "rtsp://[::1]:554", "rtsp://me:p%40ss%2Fw%23d@[::1]:554/a"),
        ("rtsp://me:p%40ss@cam", "rtsp", "rtsp://cam", "rtsp://me:p%40ss@cam"),
        ("rtsp://cam/?password=p@ss", "rtsp", "rtsp://cam", "rtsp://cam/?password=p@ss"),
    ],
)
def test_a_source_is_named_without_its_login_or_path(typed, kind, name, address):
    source = camera(source=typed).source
    assert (source.kind, source.name, source.address) == (kind, name, address or name)


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"size": "1281x720"}, "even numbers"),
        ({"size": "none"}, "camera.size"),
        ({"lower_size": "1080p"}, "within camera.size, 1280x720"),
        ({"bit_rate": 2}, '"2 Mb/s"'),
        ({"keep": 7}, '"7 days"'),
        ({"keep_incidents": "1 day"}, "shorter than camera.keep"),
        ({"leave_free": "10 MB"}, "1 GB or more"),
        ({"port": 7450}, "needs its own"),
        ({"source": ""}, "must be a device"),
    ],
)
def test_a_mistake_says_what_would_do(keys, message):
    with pytest.raises(SettingsError, match=message):
        camera(**keys)


@pytest.mark.parametrize(
    "lines",
    [
        f'camera = "{URL}"',
        f"[camera]\nsource = {URL}",
        f'[camera]\nurl = "{URL}"',
        f'[camera]\n"{URL}" = 1',
        f'[camera]\nsource = ["{URL}"]',
        f'[camera]\nsource = "a.mp4"\nsize = "{URL}"',
        '[camera]\nsource = "a.mp4"\nkeep = "rtsp://cam/?password=s3cret"',
        '[camera]\nsource = "http://admin:s3cret@127.0.0.1/"',
        '[camera]\nsource = "admin:s3cret@127.0.0.1/main"',
        '[camera]\nsource = "rtsp:/admin:s3cret@127.0.0.1"',
        '[camera]\nsource = "rtsp://admin:s3cret"',
    ],
)
def test_no_mistake_shows_the_password(tmp_path, lines):
    (path := tmp_path / "table.toml").write_text(f'game = "casino-war"\nreader.port = "/dev/ttyUSB0"\n{lines}\n')
    with pytest.raises(SettingsError) as raised:
        load_tables([path])
    assert "s3cret" not in str(raised.value)


def test_a_tables_repr_has_no_password():
    assert "s3cret" not in repr(table_from(TABLE | {"camera": {"source": URL}}))
