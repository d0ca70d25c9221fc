"""What a reader can report, whatever its protocol."""

from typing import Literal, Protocol

import msgspec

from table_games import Card

Kind = Literal["card", "unread", "cut", "alarm", "gap", "notice", "restarted", "connected", "disconnected"]


class ShoeEvent(msgspec.Struct, frozen=True, omit_defaults=True):
    """One thing that a reader, or its port, has reported.

    `card` is a card with its face, and `unread` one that left the shoe with none. `cut` is the cut card, `gap` a lost
    report, and `restarted` a reader that was switched off and on. An `alarm` holds the table, and a `notice` needs no
    action. Only the port reports `connected` and `disconnected`. `detail` is shown to staff.

    `mark` is where a reader that numbers its reports has got to. A new decoder that is given it carries on from there.
    """

    event: Kind
    card: Card | None = None
    detail: str = ""
    mark: bytes = b""

    def __repr__(self) -> str:
        """Without the card or the mark, either of which may give away a hole card."""
        return f"ShoeEvent({self.event!r}, detail={self.detail!r})"


REREAD = ShoeEvent("notice", detail="the same card was read again")


class Decoder(Protocol):
    """Turns one reader's bytes into events. It does no input or output, and never waits."""

    def feed(self, data: bytes, now: float = 0.0) -> list[ShoeEvent]:
        """Return the events that `data` completes. Bytes may come in any chunking; `now` is in seconds."""
