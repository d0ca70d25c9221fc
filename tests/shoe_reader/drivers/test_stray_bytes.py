import pytest

from hw_sim._devices.catalogue import twin_of
from shoe_reader import ReaderSettings
from shoe_reader._drivers import BUILT_IN
from shoe_reader._stray import SAMPLE_BYTES

FRAME = bytes.fromhex("05 31 44 C0 A2 03 31 34")
DAMAGED_FRAME = FRAME.replace(b"\xa2", b"\xa3")


def stray(protocol, data):
    decoder = ReaderSettings(port="", protocol=protocol).decoder()
    decoder.feed(data)
    return decoder.stray_bytes()


@pytest.mark.parametrize("protocol", [driver.name for driver in BUILT_IN])
def test_reports_repeats_line_ends_and_padding_are_understood(protocol):
    twin = twin_of(protocol)
    data = twin.restart() + twin.card("2c") + b" \r\n\t" + twin.unread() + twin.cut_card() + twin.card("As")
    assert stray(protocol, data).count == 0


@pytest.mark.parametrize(
    ("protocol", "data", "expected"),
    [
        ("bee", b"\xff~[Game] < Card: 4S >", b"\xff~"),
        ("bee", b"[Game]<C#rd:4S>", b"[Game]<C#rd:4S>"),
        ("bee", b"[Game]<Card:4[Game]<Card:5H>", b"[Game]<Card:4"),
        ("bee", b"<W0x01>[Game]<Ca", b"[Game]<Ca"),
        ("angel-eye", b"\xff" + FRAME + b"\x00" + FRAME, b"\xff\x00"),
        ("angel-eye", DAMAGED_FRAME + FRAME, DAMAGED_FRAME),
        ("angel-eye", FRAME + FRAME[:5], b""),
        ("angel-eye", FRAME[:5], FRAME[:5]),
        ("line", b"\x02As\x03\r\n\x00Kd\r\n", b"\x00"),
        ("line", b"D12\r\nAs\r\nK", b"D12K"),
    ],
)
def test_noise_and_damaged_reports_are_not(protocol, data, expected):
    found = stray(protocol, data)
    assert (found.count, found.sample) == (len(expected), expected)


@pytest.mark.parametrize("protocol", [driver.name for driver in BUILT_IN])
def test_long_noise_is_all_counted_and_its_sample_is_short_and_never_printed(protocol):
    found = stray(protocol, b"~" * 5000)
    assert (found.sample, repr(found)) == (b"~" * SAMPLE_BYTES, "StrayBytes(5000)")
