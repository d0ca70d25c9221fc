"""The bytes that each kind of reader sends: the twins of the decoders in `shoe_reader`."""

from abc import ABC, abstractmethod

from shoe_reader import ProtocolName
from shoe_reader._angel_eye import RANKS, SUITS, checksum
from table_games import Card

WITHHELD = 0x80  # Angel Eye's card byte for a face that it keeps to itself


class Twin(ABC):
    """Each method returns the bytes that the reader sends, which are none for what it does not notice."""

    noise: bytes  # stray bytes that are no report

    @property
    def round_is_dealt(self) -> bool:
        """Whether a shoe that plays the game has all its round's cards, so that the next would be one too many."""
        return False

    @property
    def in_round(self) -> bool:
        """Whether a shoe that plays the game has cards out whose faces it has yet to give."""
        return False

    @abstractmethod
    def card(self, card: Card) -> bytes: ...

    @abstractmethod
    def unread(self) -> bytes: ...

    def cut_card(self) -> bytes:
        return b""

    def restart(self) -> bytes:
        """The reader is switched off and on."""
        return b""

    def new_shoe(self, *, burn: bool) -> bytes:
        """Shuffled cards are loaded. `burn` says whether the table begins them with one."""
        return b""

    def finish(self, *, keep_overdrawn: bool = False) -> bytes:
        """The dealer asks a shoe that plays the game for its result, which it gives once the round has its cards."""
        return b""


class BeeTwin(Twin):
    noise = b"\x00\xff~ \x7f\xfe"

    def card(self, card: Card) -> bytes:
        return f"[Manual Burn Cards]<Card:{card.upper()}>\r\n".encode()

    def unread(self) -> bytes:
        return b"[Game]<Game>\r\n[GameAlarm]<Alarm:E3 Card Not Read>\r\n"


class AngelEyeTwin(Twin):
    """Angel Eye's framing with every face given at once, as a game other than baccarat would need it."""

    noise = b"\x05\xff\x03\x00\x051D\xc0"

    def __init__(self) -> None:
        self._sequence = 0

    def frame(self, kind: str, *payload: int) -> bytes:
        self._sequence = 0 if kind == "S" else self._sequence % 9 + 1
        body = f"{self._sequence}{kind}".encode() + bytes((*payload, 3))
        return (b"\x05" + body + checksum(body)) * 3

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
    return 0x80 | (SUITS.index(card[1]) + 1) << 4 | RANKS.index(card[0]) + 1


class LineTwin(Twin):
    noise = b"\x00\r\n\r \n"

    def card(self, card: Card) -> bytes:
        return f"{card}\r\n".encode()

    def unread(self) -> bytes:
        return b"NOREAD\r\n"


def twin_of(protocol: ProtocolName) -> Twin:
    """The twin of a reader that gives each face as it is drawn."""
    return BeeTwin() if protocol == "bee" else AngelEyeTwin() if protocol == "angel-eye" else LineTwin()
