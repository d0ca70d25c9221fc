import pytest

from shoe_reader import ReaderSettings
from shoe_reader._capture import MAX_CAPTURE_BYTES, Piece, header_line, load_capture, piece_line
from table_games import SettingsError

HEADER = header_line(ReaderSettings(port="/dev/ttyUSB0", protocol="angel-eye"))
PIECES = [
    Piece(seconds=0.0, link="connected"),
    Piece(bytes(range(256)), 1.25),
    Piece(seconds=2.0, link="disconnected"),
    Piece(b"As\r\n", 3.5),
]
LINES = [HEADER, *map(piece_line, PIECES)]
RECORDING = b"".join(LINES)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "capture"


def read(path, content):
    path.write_bytes(content)
    return list(load_capture(path).pieces)


@pytest.mark.parametrize(
    "content", [b"", b'{"a": 1}\n', b"\xef\xbb\xbfAs\r\n", b"\xff\xfe" + bytes(range(256)) * 40], ids=len
)
def test_any_other_file_is_a_raw_capture_with_no_times(path, content):
    pieces = read(path, content)
    assert b"".join(piece.data for piece in pieces) == content
    assert all(piece.seconds is None and not piece.link for piece in pieces)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\r\r\n"])
def test_a_recording_reads_the_same_however_an_editor_saved_it(path, encoding, line_end):
    assert read(path, RECORDING.decode().replace("\n", line_end).encode(encoding)) == PIECES
    header = load_capture(path).header
    assert (header.port, header.baud, header.protocol) == ("/dev/ttyUSB0", 4800, "angel-eye")


@pytest.mark.parametrize("added_by_an_editor", [b"", b"\r\n"])
def test_a_recording_cut_at_any_byte_keeps_its_whole_lines(path, added_by_an_editor):
    for length in range(len(HEADER), len(RECORDING)):
        left = RECORDING[:length]
        assert read(path, left + added_by_an_editor) == PIECES[: left.count(b"}") - 1]


@pytest.mark.parametrize(
    ("number", "line"),
    [
        (1, b'{"format":"livebank-shoe-rec'),
        (1, LINES[1]),
        (1, HEADER.replace(b"angel-eye", b"wasp")),
        (1, HEADER.replace(b"livebank", b"other")),
        (3, b'{"seconds":1.0,"hex":"4'),
        (3, b'{"seconds":1.0,"hex":"4g"}'),
        (3, b'{"seconds":1.0,"hax":"41"}'),
        (3, b'{"seconds":1.0}'),
        (3, b'{"seconds":1e99,"hex":"41"}'),
        (4, b'{"seconds":0.5,"hex":"41"}'),
        (5, b"\xff\xfe"),
    ],
)
def test_a_damaged_line_is_named_before_any_piece_is_given(path, number, line):
    lines = LINES.copy()
    lines[number - 1] = line.strip() + b"\n"
    path.write_bytes(b"".join(lines))
    with pytest.raises(SettingsError, match=f"capture: line {number} of the recording is damaged"):
        load_capture(path)


def test_a_later_version_is_refused_as_such(path):
    with pytest.raises(SettingsError, match="has version 2, and this release reads version 1"):
        read(path, b'{"format":"livebank-shoe-recording","version":2}\n')


def test_a_capture_past_the_limit_is_refused(path):
    with path.open("wb") as file:
        file.truncate(MAX_CAPTURE_BYTES + 1)
    with pytest.raises(SettingsError, match="larger than the limit of 64 MiB"):
        load_capture(path)
