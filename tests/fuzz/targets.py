"""What must hold for any bytes at all. The fuzzer and the ordinary tests both call these."""

from contextlib import suppress
from functools import partial

from _livebank.cards import STANDARD_DECK
from protocol._server import BadRequest, decode_request, encode
from protocol.replies import Refusal
from shoe_reader import ReaderSettings
from shoe_reader._capture import Piece, header_line, parse_capture, piece_line
from shoe_reader._drivers import BUILT_IN
from shoe_reader._drivers.angel_eye import AngelEyeDecoder, checksum, play_report
from table_games import SettingsError

RECORDING_HEADER = header_line(ReaderSettings(port="/dev/ttyUSB0"))


def decoding(protocol, data):
    settings = ReaderSettings(port="", protocol=protocol, reread_seconds=0)
    at_once = settings.decoder()
    bytewise = settings.decoder()
    whole = at_once.feed(data)
    assert whole == [event for byte in data for event in bytewise.feed(bytes([byte]))]
    assert all(event.card in settings.driver.cards for event in whole if event.event == "card")
    assert at_once.stray_bytes() == bytewise.stray_bytes()
    assert at_once.stray_bytes().count <= len(data)
    encode(whole)
    if settings.driver.play_report:
        encode(list(map(settings.driver.play_report, whole)))


def playing(data):
    """Chance seldom gets a checksum right, so each line of `data` is also made into a frame of each type."""
    bodies = [b"1%c%b\x03" % (kind, line) for line in data.split(b"\n") for kind in b"DdIiRGEeSC"]
    frames = b"".join(b"\x05" + body + checksum(body) for body in bodies)
    for report in filter(None, map(play_report, AngelEyeDecoder().feed(data + frames))):
        assert report.card is None or report.card in STANDARD_DECK
        assert report.place in ("", "player", "banker")
        assert 0 <= report.index <= 2
        encode(report)


def reading_a_capture(data):
    """`data` as a whole file, as the lines of a recording, and as the bytes that were recorded."""
    for content in (data, RECORDING_HEADER + data):
        try:
            capture = parse_capture(content)
        except SettingsError as error:
            assert str(error).isprintable()
        else:
            raw = b"".join(piece.data for piece in capture.pieces if piece.seconds is None)
            assert raw in (b"", content)
    if data:
        piece = Piece(data, 1.5)
        assert parse_capture(RECORDING_HEADER + piece_line(piece)).pieces == [piece]


def parsing(data):
    try:
        request = decode_request(data)
    except BadRequest as bad:
        encode((bad.request_id, Refusal(bad.reason, bad.message)))
    else:
        # Bytes that only just fit may not fit when written out in full.
        with suppress(BadRequest):
            assert decode_request(encode(request)) == request


TARGETS = {driver.name: partial(decoding, driver.name) for driver in BUILT_IN}
TARGETS |= {"play-report": playing, "capture": reading_a_capture, "request": parsing}
