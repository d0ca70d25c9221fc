from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.fuzz.targets import TARGETS

PIECES = (
    b"<",
    b">",
    b"[Game]",
    b"Card:",
    b"4S",
    b"\x05",
    b"\x03",
    b"1D\xc0\xa2",
    b"14",
    b"\r\n",
    b"\x82\xa1v\x01\xa2id",
    b'{"seconds":1,',
    b'"hex":"41"}',
    b"\xff\xfe",
    b"~" * 130,
    b"\xfc\x05\x11\x27\x56",
    b"\n\x13\x6f",
    b"\n\x8a\x61\x01",
    b"*S|0|V|",
    b"@|@|@|",
    b"P0|*",
    b"|^",
)


@pytest.mark.parametrize("name", TARGETS)
@given(st.lists(st.binary(max_size=9) | st.sampled_from(PIECES), max_size=40).map(b"".join))
def test_no_bytes_crash_a_parser_or_depend_on_their_chunking(name, data):
    TARGETS[name](data)


def test_inputs_that_the_fuzzer_found_stay_mended():
    paths = list((Path(__file__).parent / "found").glob("*-crash-*"))
    assert paths
    for path in paths:
        TARGETS[path.name.partition("-crash-")[0]](path.read_bytes())
