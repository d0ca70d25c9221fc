"""What must hold for any bytes at all. The fuzzer and the ordinary tests both call these."""

from contextlib import suppress
from functools import partial

from _livebank.cards import STANDARD_DECK
from hw_sim._devices.printer_twins import PRINTER_TWINS, PrinterBehaviour
from protocol._server import BadRequest, decode_request, encode
from protocol.replies import Refusal
from shoe_reader import ReaderSettings
from shoe_reader._capture import Piece, header_line, parse_capture, piece_line
from shoe_reader._drivers import BUILT_IN
from shoe_reader._drivers.angel_eye import AngelEyeDecoder, checksum, play_report
from table_games import SettingsError
from terminal_client._devices.id003 import Command, Frame, FrameDecoder
from terminal_client._devices.printer_host import PRINTER_LANGUAGES
from terminal_client._devices.ticket import Ticket
from terminal_client._devices.validator_host import Orders, ValidatorHost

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


def validating(data):
    """Chance seldom gets a CRC right, so each line of `data` is also made into a frame, and a host is given it."""
    bytewise = FrameDecoder()
    frames = FrameDecoder().feed(data)
    assert frames == [frame for byte in data for frame in bytewise.feed(bytes([byte]))]
    assert all(frame.encode() in data for frame in frames)
    host = ValidatorHost(0)
    for step, line in enumerate(filter(None, data.split(b"\n"))):
        statuses = host.receive(Frame(line[0], line[1:251]).encode(), step / 2)
        assert all(str(status).isprintable() for status in statuses)
        sent = FrameDecoder().feed(host.next_bytes(Orders(accept=True), step / 2))
        assert {frame.code for frame in sent}.isdisjoint({Command.STACK_1, Command.STACK_2, Command.ACK, Command.RESET})


def printing(language, data):
    """`data` as what a printer answers, and as what someone typed for the venue."""
    bytewise = PRINTER_LANGUAGES[language]()
    assert PRINTER_LANGUAGES[language]().feed(data) == [
        status for byte in data for status in bytewise.feed(bytes([byte]))
    ]
    text = data.decode(errors="replace")
    fields = dict.fromkeys(("currency", "date", "time", "expiry", "venue", "machine"), text)
    job = bytewise.job(Ticket(number="1" * 18, serial=1, cents=len(data), address=(text, text), **fields))
    twin = PRINTER_TWINS[language](behaviour=PrinterBehaviour(printing_seconds=0))
    assert twin.exchange(job) == b""
    assert [ticket.number for ticket in twin.printed] == ["1" * 18]


TARGETS = {driver.name: partial(decoding, driver.name) for driver in BUILT_IN}
TARGETS |= {"play-report": playing, "capture": reading_a_capture, "request": parsing}
TARGETS |= {"id003": validating} | {language: partial(printing, language) for language in PRINTER_LANGUAGES}
