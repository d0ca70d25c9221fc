import pytest

from _livebank.errors import SettingsError
from terminal_client._devices.countries import currencies_by_country
from terminal_client._devices.id003 import Command, Denomination, Frame, FrameDecoder, State, Status, denominations

EURO_TABLE = "61000000 62E00500 63E00A00 64E01400 65E03200 66E00A01 67E01401 68E03201"
VECTORS = {
    "FC 05 11 27 56": Frame(Command.POLL),
    "FC 05 40 2B 15": Frame(Command.RESET),
    "FC 05 41 A2 04": Frame(Command.STACK_1),
    "FC 05 42 39 36": Frame(Command.STACK_2),
    "FC 05 43 B0 27": Frame(Command.RETURN),
    "FC 05 50 AA 05": Frame(Command.ACK),
    "FC 05 8A 7D 7C": Frame(Command.CURRENCY_TABLE),
    "FC 07 C0 00 00 2D B5": Frame(Command.DENOMINATIONS, b"\0\0"),
    "FC 06 C2 00 DC CF": Frame(Command.MODE, b"\0"),
    "FC 06 C3 00 04 D6": Frame(Command.INHIBIT, b"\0"),
    "FC 06 C3 01 8D C7": Frame(Command.INHIBIT, b"\1"),
    "FC 07 C5 02 00 20 BF": Frame(Command.OPTIONS, b"\2\0"),
    "FC 07 C5 03 00 F8 A6": Frame(Command.OPTIONS, b"\3\0"),
    "FC 07 C6 01 12 BF 49": Frame(Command.BARCODE_FORMAT, b"\x01\x12"),
    "FC 06 C7 FC 87 8C": Frame(Command.BARCODE_INHIBIT, b"\xfc"),
    "FC 05 1B 7D F9": Frame(State.INITIALISING),
    "FC 05 1A F4 E8": Frame(State.INHIBITED),
    "FC 05 12 BC 64": Frame(State.ACCEPTING),
    "FC 06 13 63 A2 D8": Frame(State.ESCROW, b"\x63"),
    "FC 06 13 64 1D AC": Frame(State.ESCROW, b"\x64"),
    "FC 05 15 03 10": Frame(State.VEND_VALID),
    "FC 05 4B F8 AB": Frame(0x4B),
    "FC 06 83 01 EB 81": Frame(0x83, b"\1"),
    "FC 06 17 79 19 00": Frame(State.REJECTING, b"\x79"),
    f"FC 25 8A {EURO_TABLE} 05 C1": Frame(Command.CURRENCY_TABLE, bytes.fromhex(EURO_TABLE)),
    "FC 18 13 6F 303131323334353637383930313233343536 5E 6E": Frame(State.ESCROW, b"\x6f011234567890123456"),
}


@pytest.mark.parametrize(("written", "frame"), VECTORS.items())
def test_a_known_frame_is_encoded_and_decoded(written, frame):
    assert frame.encode() == bytes.fromhex(written)
    assert FrameDecoder().feed(bytes.fromhex(written)) == [frame]


@pytest.mark.parametrize("noise", [b"", b"\0\xff", b"\xfc", b"\xfc\xff\x13", b"\xfc\x05\x11\x27", b"\xfc\0" * 200])
def test_frames_are_found_among_noise_whole_and_byte_by_byte(noise):
    stream = noise + noise.join(map(bytes.fromhex, VECTORS)) + noise
    decoder = FrameDecoder()
    assert FrameDecoder().feed(stream) == list(VECTORS.values())
    assert [frame for byte in stream for frame in decoder.feed(bytes([byte]))] == list(VECTORS.values())


def test_a_frame_with_any_bit_changed_is_no_frame():
    good = int.from_bytes(bytes.fromhex("FC 06 13 63 A2 D8"))
    assert not any(FrameDecoder().feed((good ^ 1 << bit).to_bytes(6)) for bit in range(48))


def test_values_come_from_the_table_without_its_empty_or_broken_slots():
    notes = denominations(bytes.fromhex(EURO_TABLE + "69E0"))
    assert notes[0x63] == Denomination(0xE0, 10_00)
    assert [note.cents // 100 for note in notes.values()] == [5, 10, 20, 50, 100, 200, 500]


def test_a_status_is_put_in_words_that_never_hold_a_tickets_number():
    ticket = Status(State.ESCROW, b"\x6f011234567890123456")
    assert (ticket.ticket_number, str(ticket)) == ("011234567890123456", "escrow (ticket)")
    assert str(Status(State.REJECTING, b"\x7d")) == "rejecting (length)"
    assert str(Status(State.FAILURE, b"\x01")) == "failure (code 01)"


def test_a_country_code_can_be_set():
    assert currencies_by_country(["2a=gbp", "0x01=CAD"], "--country") == {1: "CAD", 8: "CAD", 0x2A: "GBP", 0xE0: "EUR"}


@pytest.mark.parametrize("option", ["GBP", "100=GBP", "2A=", "2A=JPY", "-1=GBP"])
def test_a_country_that_is_written_wrongly_is_refused(option):
    with pytest.raises(SettingsError, match="--country"):
        currencies_by_country([option], "--country")
