"""The Bee electronic shoe: ASCII tokens such as `[Game]<Card:4S>`, with no checksum or sequence number."""

import re

from shoe_reader._driver import Driver
from shoe_reader._events import ShoeEvent
from shoe_reader._stray import StrayBytes
from table_games import parse_card

_MAX_TOKEN_BYTES = 256
_CARD = re.compile(r"card\s*:\s*(10|[2-9tjqka])\s*([cdhs])", re.IGNORECASE | re.ASCII)
# A card's name could hide in a damaged token, so only text of these shapes is ever repeated in an event.
_ALARM = re.compile(r"alarm\s*:\s*([\w .,'-]{0,80})", re.IGNORECASE | re.ASCII)
_WARNING = re.compile(r"w0x[0-9a-f]+", re.IGNORECASE)
_CARD_REMAINS = re.compile(
    r"card\s*:|^[^<]*(?:10|[2-9TJQKA])[CDHS]\s*$|\[(?:game|manual burn cards)\]\s*<", re.IGNORECASE
)
_TAG_AT_END = re.compile(r"\[[\w ]+\]\s*$", re.ASCII)
_DAMAGED = ShoeEvent("unread", detail="a damaged report")


class BeeDecoder:
    def __init__(self) -> None:
        self._buffer = b""
        self._stray = StrayBytes()

    def feed(self, data: bytes, now: float = 0.0) -> list[ShoeEvent]:
        *tokens, rest = (self._buffer + data).split(b">")
        events = []
        for token in tokens:
            text = token[-_MAX_TOKEN_BYTES:].decode("latin-1")
            events += _read(text)
            self._stray = self._stray.plus(token[:-_MAX_TOKEN_BYTES] + _not_understood(text).encode("latin-1"))
        self._stray = self._stray.plus(rest[:-_MAX_TOKEN_BYTES])
        self._buffer = rest[-_MAX_TOKEN_BYTES:]
        return events

    def stray_bytes(self) -> StrayBytes:
        """All that was not a whole report of a known kind, or its tag."""
        return self._stray.plus(self._buffer)


def _read(token: str) -> list[ShoeEvent]:
    """`token` is all that came before a `>`: noise, perhaps a report that was cut short, and one report."""
    before, opened, inside = token.rpartition("<")
    if not opened:
        return [_DAMAGED] if _CARD_REMAINS.search(token) else []
    events = [_DAMAGED] if _CARD_REMAINS.search(before) else []
    if report := _known_report(inside):
        events.append(report)
    elif "card" in inside.lower():
        events.append(_DAMAGED)
    elif before.rstrip().endswith("]"):
        events.append(ShoeEvent("alarm", detail="a report that is not understood"))
    return events


def _known_report(inside: str) -> ShoeEvent | None:
    """The event for the text between `<` and `>`, or `None` if it is no report that we know."""
    inside = inside.strip()
    if match := _CARD.fullmatch(inside):
        return ShoeEvent("card", parse_card(match[1] + match[2]))
    if inside.lower() == "game":
        return ShoeEvent("unread")
    if match := _ALARM.fullmatch(inside):
        return ShoeEvent("alarm", detail=match[1].strip())
    if _WARNING.fullmatch(inside):
        return ShoeEvent("notice", detail=f"warning {inside}")
    return None


def _not_understood(token: str) -> str:
    """What comes before a known report and its tag. With no such report, it is the whole token and its `>`."""
    before, opened, inside = token.rpartition("<")
    if opened and _known_report(inside):
        return _TAG_AT_END.sub("", before)
    return token + ">"


DRIVER = Driver(name="bee", baud=9600, make_decoder=lambda **_: BeeDecoder())
