"""The Angel Eye shoe: numbered, checksummed frames, each sent three times.

The decoder gives each frame as a plain event, which is all that a table of any game can use. The shoe's firmware plays
baccarat, and `play_report` reads the same frame for what it says of that game.
"""

import re
from functools import reduce
from operator import xor

from shoe_reader._driver import Driver
from shoe_reader._events import ShoeEvent
from shoe_reader._play_reports import PlayKind, PlayReport
from shoe_reader._stray import StrayBytes
from table_games import Card

_RANKS = "A23456789TJQK"
_SUITS = "dcsh"

# A position byte has the side in its high half, and the card's number on that side, from 1, in its low half.
SIDES = {0x80: "player", 0x90: "banker"}
BURN_SHOWN = 0xC0
BURNT = 0xD0  # plus the number still to burn

# A result byte has the winner in bits 6 to 4, and a bit for each side's pair.
WINNERS = {0x10: "player", 0x20: "tie", 0x40: "banker"}
PAIRS = {0x01: "player_pair", 0x02: "banker_pair"}

TOO_MANY_CARDS = 2

_MAX_FRAME_BYTES = 22
_FRAME = re.compile(rb"\x05([0-9][A-Za-z][^\x03\x05]{0,16}\x03)([0-9A-F]{2})")
_ERRORS = {1: "unreadable card", 2: "too many cards", 3: "button misuse", 6: "wrong deck", 7: "timed out"}
_ERRORS |= dict.fromkeys((4, 5), "card pushed back")
_OF_A_POSITION: dict[str, PlayKind] = {"D": "drawn", "I": "face", "R": "used_again"}
_OF_NO_POSITION: dict[str, PlayKind] = {"d": "overdrawn", "i": "cancelled", "e": "cleared", "S": "restarted"}
_NOTICES = {
    "P": "standby",
    "I": "the face of an earlier card",
    "i": "overdrawn card cancelled",
    "R": "earlier card used again",
    "G": "baccarat result",
    "e": "error cleared",
    "L": "lock",
    "M": "setting",
}


def checksum(body: bytes) -> bytes:
    return b"%02X" % reduce(xor, body)


class AngelEyeDecoder:
    def __init__(self, mark: bytes = b"") -> None:
        self._last = mark  # the latest frame, from its sequence character through its end byte
        self._buffer = b""
        self._stray = StrayBytes()

    def feed(self, data: bytes, now: float = 0.0) -> list[ShoeEvent]:
        self._buffer += data
        events = []
        used = 0  # the bytes before this are accounted for
        for match in _FRAME.finditer(self._buffer):
            body = match[1]
            is_intact = match[2] == checksum(body)
            self._stray = self._stray.plus(self._buffer[used : match.start() if is_intact else match.end()])
            used = match.end()
            if not is_intact or body == self._last:
                continue
            if self._last and body[:2] != b"0S" and int(body[:1]) != int(self._last[:1]) % 9 + 1:
                events.append(ShoeEvent("gap", detail="a report from the shoe was lost"))
            self._last = body
            events.append(_read(body))
        rest = self._buffer[used:]
        self._stray = self._stray.plus(rest[:-_MAX_FRAME_BYTES])
        self._buffer = rest[-_MAX_FRAME_BYTES:]
        return events

    def stray_bytes(self) -> StrayBytes:
        """All that was not an intact frame, or the start of a repeat of the latest one."""
        if self._last and (b"\x05" + self._last + checksum(self._last)).startswith(self._buffer):
            return self._stray
        return self._stray.plus(self._buffer)


def _read(body: bytes) -> ShoeEvent:
    kind = chr(body[1])
    payload = body[2:-1]
    card = _card(payload[1]) if len(payload) == 2 else None
    if kind in "Dd":
        return ShoeEvent("card", card, mark=body) if card else ShoeEvent("unread", detail="face withheld", mark=body)
    if kind == "S":
        return ShoeEvent("restarted", mark=body)
    if kind == "C":
        return ShoeEvent("cut", mark=body)
    if kind == "E":
        code = payload[0] & 0x3F if payload else 0
        return ShoeEvent("alarm", detail=_ERRORS.get(code, f"error {code}"), mark=body)
    return ShoeEvent("notice", card if kind == "I" else None, _NOTICES.get(kind, f"report of type {kind}"), body)


def play_report(event: ShoeEvent) -> PlayReport | None:
    """What the frame behind `event` says of the shoe's own game, or `None` if the plain event says it all."""
    if not event.mark:
        return None
    kind = chr(event.mark[1])
    payload = event.mark[2:-1]
    card = _card(payload[1]) if len(payload) == 2 else None
    if kind in _OF_NO_POSITION:
        return PlayReport(_OF_NO_POSITION[kind], card=card)
    if kind == "E":
        overdraw = bool(payload) and payload[0] & 0x3F == TOO_MANY_CARDS
        return PlayReport("overdraw" if overdraw else "error", detail=event.detail)
    if kind == "G" and len(payload) == 1:
        pairs = (wager for bit, wager in PAIRS.items() if payload[0] & bit)
        return PlayReport("result", wins=(WINNERS.get(payload[0] & 0x70, "no_winner"), *pairs))
    if kind in _OF_A_POSITION:
        return _placed(_OF_A_POSITION[kind], payload[0] if len(payload) == 2 else 0, card)
    return None


def _placed(kind: PlayKind, position: int, card: Card | None) -> PlayReport:
    group = position & 0xF0
    number = position & 0x0F
    if kind == "drawn" and position == BURN_SHOWN:
        return PlayReport("burn_shown", card=card)
    if kind == "drawn" and group == BURNT:
        return PlayReport("burnt", card=card, to_burn=number)
    if group in SIDES and 1 <= number <= 3:
        return PlayReport(kind, SIDES[group], number - 1, card)
    return PlayReport("error", detail="a card at a position that is not understood")


def _card(byte: int) -> Card | None:
    suit = byte >> 4 & 7
    rank = byte & 15
    return _RANKS[rank - 1] + _SUITS[suit - 1] if byte & 0x80 and 1 <= suit <= 4 and 1 <= rank <= 13 else None


DRIVER = Driver(
    name="angel-eye",
    baud=4800,
    make_decoder=lambda mark, **_: AngelEyeDecoder(mark),
    plays="baccarat",
    play_report=play_report,
)
