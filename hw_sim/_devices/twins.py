"""The bytes that each built-in reader sends. They share no code with the decoders, so each checks the other."""

from functools import reduce
from operator import xor

from table_games import Card

from .twin import Twin

WITHHELD = 0x80  # Angel Eye's card byte for a face that it keeps to itself

_ANGEL_EYE_RANKS = "A23456789TJQK"
_ANGEL_EYE_SUITS = "dcsh"


class BeeTwin(Twin):
    """A Bee shoe in its manual-burn mode."""

    noise = b"\x00\xff~ \x7f\xfe"

    def card(self, card: Card) -> bytes:
        return f"[Manual Burn Cards]<Card:{card.upper()}>\r\n".encode()

    def unread(self) -> bytes:
        return b"[Game]<Game>\r\n[GameAlarm]<Alarm:E3 Card Not Read>\r\n"


class AngelEyeTwin(Twin):
    """Angel Eye's framing with every face given at once, as a game other than baccarat would need it."""

    noise = b"\x05\xff\x03\x00\x051D\xc0"
    numbers_reports = True

    def __init__(self) -> None:
        self._sequence = 0

    def frame(self, kind: str, *payload: int) -> bytes:
        """Return the three copies of the next frame, which is of type `kind`."""
        self._sequence = 0 if kind == "S" else self._sequence % 9 + 1
        body = f"{self._sequence}{kind}".encode() + bytes((*payload, 3))
        return (b"\x05" + body + b"%02X" % reduce(xor, body)) * 3

    def card(self, card: Card) -> bytes:
        return self.frame("D", 0xC0, card_byte(card))

    def unread(self) -> bytes:
        return self.frame("D", 0x81, WITHHELD)

    def cut_card(self) -> bytes:
        return self.frame("C")

    def restart(self) -> bytes:
        return self.frame("S")


def card_byte(card: Card) -> int:
    """A card as Angel Eye sends it."""
    return 0x80 | (_ANGEL_EYE_SUITS.index(card[1]) + 1) << 4 | _ANGEL_EYE_RANKS.index(card[0]) + 1


class LineTwin(Twin):
    """A barcode scanner. It sends a card's first code, or with no code map the card's name."""

    noise = b"\x00\r\n\r \n"

    def card(self, card: Card) -> bytes:
        code = self.codes[card][0] if self.codes else card
        return f"{code}\r\n".encode()

    def unread(self) -> bytes:
        in_use = {code.casefold() for codes in self.codes.values() for code in codes}
        code = "NOREAD"
        while code.casefold() in in_use:
            code += "?"
        return f"{code}\r\n".encode()
