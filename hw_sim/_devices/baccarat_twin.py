"""An Angel Eye shoe that plays baccarat, frame for frame as the one real session on record does.

It works the game out by itself, so that it is a check on the station's rules and not a copy of them.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal

from table_games import Card

from .twins import WITHHELD, AngelEyeTwin, card_byte

# The first three spoil a result. `exposed` gives away the face of an overdrawn card.
Mistake = Literal["no_faces", "no_result", "wrong_winner", "exposed"]

_PLAYER = 0x80
_BANKER = 0x90
_BURN_SHOWN = 0xC0
_BURNT = 0xD0
_OUTSIDE_PLAY = 0xA0
_UNREADABLE = 0x81
_TOO_MANY_CARDS = 0x82
_PLAYER_WINS = 0x90
_TIE = 0xA0
_BANKER_WINS = 0xC0

# Row: Banker's total. Column: the points of Player's third card. D draws.
_BANKER_CHART = (
    "DDDDDDDDDD",
    "DDDDDDDDDD",
    "DDDDDDDDDD",
    "DDDDDDDD-D",
    "--DDDDDD--",
    "----DDDD--",
    "------DD--",
    "----------",
)


class BaccaratTwin(AngelEyeTwin):
    """It begins in mid-shoe. A round's faces and result are sent by `finish`, which stands for the shoe's button."""

    def __init__(self) -> None:
        super().__init__()
        self._hands: dict[int, list[Card]] = {_PLAYER: [], _BANKER: []}
        self._positions: list[tuple[int, Card]] = []  # in dealing order
        self._to_burn: int | None = 0  # `None` until a new shoe's first card is shown
        self.misjudges_next_round = False  # set it to have the next result name the wrong winner
        self._mistake: Mistake | None = None

    @contextmanager
    def making(self, mistake: Mistake) -> Iterator[None]:
        """Make that mistake in whatever is sent within the `with` block."""
        self._mistake = mistake
        try:
            yield
        finally:
            self._mistake = None

    @property
    def round_is_dealt(self) -> bool:
        return self._next_side() is None

    @property
    def in_round(self) -> bool:
        return bool(self._positions)

    def card(self, card: Card) -> bytes:
        if self._to_burn is None:
            self._to_burn = _points(card) or 10
            return self.frame("D", _BURN_SHOWN, card_byte(card))
        if self._to_burn:
            self._to_burn -= 1
            return self.frame("D", _BURNT + self._to_burn, card_byte(card))
        if self.round_is_dealt:
            self.overdrawn = card
            face = card_byte(card) if self._mistake == "exposed" else WITHHELD
            return self.frame("E", _TOO_MANY_CARDS) + self.frame("d", _OUTSIDE_PLAY, face)
        return self.use_kept_card() + self.frame("D", self._place(card), WITHHELD)

    def unread(self) -> bytes:
        """The shoe raises an error and waits for the same card again. No real shoe has been seen to do this."""
        return self.frame("E", _UNREADABLE) + self.frame("e", _UNREADABLE)

    def use_kept_card(self) -> bytes:
        """Begin the round with the last round's overdrawn card, if it was kept."""
        kept = self.kept
        self.kept = None
        return self.frame("R", self._place(kept), WITHHELD) if kept else b""

    def finish(self, *, keep_overdrawn: bool = False) -> bytes:
        """The faces and the result, once the round has all its cards. An overdrawn card is cancelled or kept."""
        if not self.round_is_dealt:
            return b""
        data = b""
        if self.overdrawn:
            if keep_overdrawn:
                self.kept = self.overdrawn
            else:
                data += self.frame("i", _PLAYER + 1, card_byte(self.overdrawn))
            data += self.frame("e", _TOO_MANY_CARDS)
        if self._mistake != "no_faces":
            for position, card in self._positions:
                data += self.frame("I", position, card_byte(card))
        if self._mistake != "no_result":
            data += self.frame("G", self._result())
        if not self.overdrawn:
            data += self.frame("P")
        self._forget_round()
        return data

    def restart(self) -> bytes:
        """The shoe is switched off and on, and the faces of a round in play are lost."""
        self._forget_round()
        self.kept = None
        self._to_burn = 0
        return super().restart()

    def new_shoe(self, *, burn: bool) -> bytes:
        data = self.restart()
        self._to_burn = None if burn else 0
        return data

    def _forget_round(self) -> None:
        self._hands = {_PLAYER: [], _BANKER: []}
        self._positions = []
        self.overdrawn = None

    def _place(self, card: Card) -> int:
        side = self._next_side() or _PLAYER
        self._hands[side].append(card)
        position = side + len(self._hands[side])
        self._positions.append((position, card))
        return position

    def _next_side(self) -> int | None:
        player = self._hands[_PLAYER]
        banker = self._hands[_BANKER]
        if len(banker) < 2:
            return _PLAYER if len(player) == len(banker) else _BANKER
        if len(banker) == 3 or _total(player[:2]) > 7 or _total(banker) > 7:
            return None
        if len(player) == 3:
            return _BANKER if _BANKER_CHART[_total(banker)][_points(player[2])] == "D" else None
        if _total(player) < 6:
            return _PLAYER
        return _BANKER if _total(banker) < 6 else None

    def _result(self) -> int:
        player = self._hands[_PLAYER]
        banker = self._hands[_BANKER]
        lead = _total(player) - _total(banker)
        if self.misjudges_next_round or self._mistake == "wrong_winner":
            self.misjudges_next_round = False
            lead = -lead or 1
        byte = _PLAYER_WINS if lead > 0 else _BANKER_WINS if lead < 0 else _TIE
        for bit, hand in ((0x01, player), (0x02, banker)):
            if hand[0][0] == hand[1][0]:
                byte |= bit
        return byte


def _points(card: Card) -> int:
    return "A23456789".find(card[0]) + 1


def _total(cards: list[Card]) -> int:
    return sum(map(_points, cards)) % 10
