"""A barcode scanner's lines, and its code map."""

import pytest

from shoe_reader._code_map import load_codes
from shoe_reader._drivers.line import LineDecoder
from table_games import SettingsError


def read(decoder, data, now=0.0):
    return [(event.event, event.card) for event in decoder.feed(data, now)]


def test_a_line_read_twice_is_one_card_only_within_the_interval():
    decoder = LineDecoder(reread_seconds=0.3)
    events = [read(decoder, b"Jk\n", now)[0][0] for now in (5.0, 5.1, 6.0)]
    assert events == ["card", "notice", "card"]


def test_a_code_map_is_read_as_people_save_it(tmp_path):
    path = tmp_path / "codes.toml"
    path.write_bytes('\ufeff[Codes]\r\nd12 = "Q♦"\r\n" 1010 " = "AS"\r\n037 = 17\r\n'.encode())
    events = read(LineDecoder(load_codes(path)), b"D12\r1010\n037\r\nAs\n")
    assert events == [("card", "Qd"), ("card", "As"), ("card", "17"), ("unread", None)]


def test_a_code_for_two_cards_is_refused(tmp_path):
    (path := tmp_path / "codes.toml").write_text('[codes]\nA1 = "As"\na1 = "Ks"\n')
    with pytest.raises(SettingsError, match="stands for both As and Ks"):
        load_codes(path)


@pytest.mark.parametrize("end", [b"\r", b"\n", b"\r\n", b"\t", b"\x03", b"\x03\r\n", b"\t\r"])
@pytest.mark.parametrize("prefix", [b"", b"\x02", b"]C0", b"\x02]A0"])
@pytest.mark.parametrize("codes", [None, {"as": "As", "kd": "Kd"}])
def test_a_code_is_read_with_any_usual_prefix_and_line_end(prefix, end, codes):
    data = b"".join(prefix + code + end for code in (b"As", b"??", b"Kd"))
    assert read(LineDecoder(codes), data) == [("card", "As"), ("unread", None), ("card", "Kd")]


def test_a_map_that_was_taught_with_a_prefix_or_a_tab_inside_its_codes_still_fits():
    decoder = LineDecoder({"]c012": "As", "12": "2c", "734": "Kd"})
    assert read(decoder, b"]C012\r7\t34\r") == [("card", "As"), ("card", "Kd")]
