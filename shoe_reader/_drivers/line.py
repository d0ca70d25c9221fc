"""Barcode scanners: one code a line, and a map of the operator's from codes to cards."""

import re
from collections.abc import Collection, Mapping

from _livebank.cards import JOKER, NUMBER_CARDS, STANDARD_DECK
from shoe_reader._code_map import MAX_CODE_BYTES, normalise
from shoe_reader._driver import Driver
from shoe_reader._events import REREAD, ShoeEvent
from shoe_reader._stray import PADDING, StrayBytes
from table_games import Card, parse_card

_FRAMING = b"\x02\x03"
_LINE_END = re.compile(rb"([\r\n\t\x03])")
_AIM_PREFIX = re.compile(r"^\][a-z][0-9a-z]")  # ISO/IEC 15424: "]", the kind of barcode, and a modifier
_NO_READ_CODES = ("noread", "no read")  # what a scanner can be set to send for a card that it could not read


def code_in(line: bytes) -> str:
    """The code that a line holds, which is empty for a blank line."""
    return normalise(line.decode(errors="replace"))


class Lines:
    """Splits bytes into lines, and cuts short any that is too long to be a code.

    CR, LF, Tab and ETX each end a line. The last two do not if they come in the middle of one of `codes`.
    """

    def __init__(self, codes: Collection[str] = ()) -> None:
        self.unfinished = b""
        self.bytes_cut_off = 0  # not counting padding
        self._codes = codes

    def feed(self, data: bytes) -> list[bytes]:
        """The lines that `data` completes, without their line ends."""
        lines = []
        for piece in _LINE_END.split(data):
            if not _LINE_END.match(piece):
                line = self.unfinished + piece
                self.unfinished = line[: MAX_CODE_BYTES + 1]
                self.bytes_cut_off += len(line[MAX_CODE_BYTES + 1 :].translate(None, PADDING))
            elif piece in b"\r\n" or not self._is_in_mid_code():
                lines.append(self.unfinished)
                self.unfinished = b""
        return lines

    def _is_in_mid_code(self) -> bool:
        start = code_in(self.unfinished)
        return start not in self._codes and any(code.startswith(start) for code in self._codes)


class LineDecoder:
    """Reads a card from each line, by `codes` or else by its name. A repeat within `reread_seconds` is one card."""

    def __init__(self, codes: Mapping[str, Card] | None = None, reread_seconds: float = 0.0) -> None:
        self._codes = codes
        self._reread_seconds = reread_seconds
        self._lines = Lines(codes or ())
        self._last_code = ""
        self._last_at = 0.0
        self._stray = StrayBytes()

    def feed(self, data: bytes, now: float = 0.0) -> list[ShoeEvent]:
        events = []
        for line in self._lines.feed(data):
            self._stray = self._stray.plus(self._not_understood(line))
            code = code_in(line)
            if not code:
                continue
            if code == self._last_code and now - self._last_at < self._reread_seconds:
                events.append(REREAD)
            elif card := self._card(code):
                events.append(ShoeEvent("card", card))
            else:
                events.append(ShoeEvent("unread", detail="a code that is not in the code map"))
            self._last_code = code
            self._last_at = now
        return events

    def stray_bytes(self) -> StrayBytes:
        """Codes that stand for no card, and control characters other than the STX and ETX that may frame a code."""
        stray = self._stray.plus(self._lines.unfinished.translate(None, _FRAMING))
        return StrayBytes(stray.count + self._lines.bytes_cut_off, stray.sample)

    def _not_understood(self, line: bytes) -> bytes:
        code = code_in(line)
        unframed = line.translate(None, _FRAMING)
        if self._card(code) or code in _NO_READ_CODES:
            return b"".join(re.findall(rb"[\x00-\x1f\x7f]", unframed))
        return unframed

    def _card(self, code: str) -> Card | None:
        """A map that was taught with the scanner's AIM prefix has it in each code, so the whole is tried first."""
        return self._look_up(code) or self._look_up(_AIM_PREFIX.sub("", code))

    def _look_up(self, code: str) -> Card | None:
        if self._codes is not None:
            return self._codes.get(code)
        try:
            return parse_card(code)
        except ValueError:
            return None


DRIVER = Driver(
    name="line",
    baud=9600,
    make_decoder=lambda codes, reread_seconds, **_: LineDecoder(codes, reread_seconds),
    cards=(*STANDARD_DECK, *NUMBER_CARDS, JOKER),
    takes_code_map=True,
    reports_unread_cards=False,
)
