"""`shoe-reader record`: saves a port's bytes with their times, and says what it hears."""

from pathlib import Path
from typing import BinaryIO

from shoe_reader._capture import MAX_CAPTURE_BYTES, Piece, header_line, piece_line
from shoe_reader._events import ShoeEvent
from shoe_reader._settings import ReaderSettings
from table_games import SettingsError

from .inbox import Inbox
from .printing import EventPrinter
from .protocol_check import ProtocolCheck

# Room is left for an editor to add a byte to each line end, of which there is at most one in 25 bytes.
_FULL_BYTES = MAX_CAPTURE_BYTES * 15 // 16
_STRAY_BYTES_WORTH_A_LINE = 256


def record_port(settings: ReaderSettings, out: Path, seconds: float, full_bytes: int = _FULL_BYTES) -> None:
    """Record until SIGINT or SIGTERM, for `seconds`, or until the file has reached `full_bytes`.

    Raises `SettingsError` if `out` exists or the port's name cannot be used, and `OSError` if a write fails.
    """
    settings.unopened_port()  # so that a bad name leaves no file behind
    with _create(out) as file, Inbox(settings) as inbox:
        recorder = _Recorder(settings, file, inbox)
        print(f"Recording {settings.port} at {settings.baud_rate} baud to {out}. Ctrl-C ends it.", flush=True)
        while not inbox.interrupted and inbox.seconds < seconds and file.tell() < full_bytes:
            piece = inbox.take()
            if isinstance(piece, Piece):
                recorder.save(piece)
            else:
                recorder.tell_of_stray_bytes()
        for piece in inbox.finish():
            if file.tell() < full_bytes:
                recorder.save(piece)
        recorder.tell_of_stray_bytes()
        if file.tell() >= full_bytes:
            print("The recording is full. Start another to go on.")
        print(f"Recorded {recorder.check.bytes_heard} bytes in {inbox.seconds:.1f} seconds to {out}")


def _create(out: Path) -> BinaryIO:
    try:
        return out.open("xb")
    except FileExistsError:
        raise SettingsError(f"{out} already exists; give --out a new name") from None


class _Recorder:
    """Writes each piece out before it says anything of it, so that what has been printed has been saved."""

    def __init__(self, settings: ReaderSettings, file: BinaryIO, inbox: Inbox) -> None:
        self.check = ProtocolCheck(settings)
        self._file = file
        self._inbox = inbox
        self._printer = EventPrinter(settings)
        self._stray_bytes_told = 0
        self._advice_told = ""
        self._write(header_line(settings))

    def save(self, piece: Piece) -> None:
        self._write(piece_line(piece))
        if piece.link:
            why = self._inbox.why_disconnected if piece.link == "disconnected" else ""
            self._printer.print(ShoeEvent(piece.link, detail=why))
        for event in self.check.decode(piece):
            self._printer.print(event)
        self.tell_of_stray_bytes(at_least=_STRAY_BYTES_WORTH_A_LINE)

    def tell_of_stray_bytes(self, at_least: int = 1) -> None:
        """Say how many bytes were not understood, if `at_least` more have come since it was last said."""
        count = self.check.stray_bytes().count
        if count >= self._stray_bytes_told + at_least:
            self._stray_bytes_told = count
            print(f"bytes not understood so far: {count}", flush=True)
            advice = self.check.advice()
            if advice and advice != self._advice_told:
                self._advice_told = advice
                print(advice, flush=True)

    def _write(self, line: bytes) -> None:
        self._file.write(line)
        self._file.flush()
