"""An Angel Eye shoe that plays baccarat, frame for frame as the one real session on record does.

It works the game out by itself, so that it is a check on the station's rules and not a copy of them.
"""

from table_games import Card

from .twins import WITHHELD, AngelEyeTwin, card_byte

_PLAYER, _BANKER = 0x80, 0x90
_BURN_SHOWN, _BURNT = 0xC0, 0xD0
_OUTSIDE_PLAY = 0xA0
_UNREADABLE, _TOO_MANY_CARDS = 0x81, 0x82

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
        self._overdrawn: Card | None = None
        self._kept: Card | None = None  # overdrawn in the last round, and the first card of the next
        self.misjudges_next_round = False  # a fault to order: it names the wrong winner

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
            self._overdrawn = card
            return self.frame("E", _TOO_MANY_CARDS) + self.frame("d", _OUTSIDE_PLAY, WITHHELD)
        return self.use_kept_card() + self.frame("D", self._place(card), WITHHELD)

    def unread(self) -> bytes:
        """The shoe raises an error and waits for the same card again. No real shoe has been seen to do this."""
        return self.frame("E", _UNREADABLE) + self.frame("e", _UNREADABLE)

    def use_kept_card(self) -> bytes:
        """Begin the round with the last round's overdrawn card, if it was kept."""
        kept, self._kept = self._kept, None
        return self.frame("R", self._place(kept), WITHHELD) if kept else b""

    def finish(self, *, keep_overdrawn: bool = False) -> bytes:
        """The faces and the result, once the round has all its cards. An overdrawn card is cancelled or kept."""
        if not self.round_is_dealt:
            return b""
        data = b""
        if self._overdrawn:
            if keep_overdrawn:
                self._kept = self._overdrawn
            else:
                data += self.frame("i", _PLAYER + 1, card_byte(self._overdrawn))
            data += self.frame("e", _TOO_MANY_CARDS)
        for position, card in self._positions:
            data += self.frame("I", position, card_byte(card))
        data += self.frame("G", self._result())
        if not self._overdrawn:
            data += self.frame("P")
        self._forget_round()
        return data

    def restart(self) -> bytes:
        """The shoe is switched off and on, and the faces of a round in play are lost."""
        self._forget_round()
        self._kept = None
        self._to_burn = 0
        return super().restart()

    def new_shoe(self, *, burn: bool) -> bytes:
        data = self.restart()
        self._to_burn = None if burn else 0
        return data

    def _forget_round(self) -> None:
        self._hands = {_PLAYER: [], _BANKER: []}
        self._positions = []
        self._overdrawn = None

    def _place(self, card: Card) -> int:
        side = self._next_side() or _PLAYER
        self._hands[side].append(card)
        position = side + len(self._hands[side])
        self._positions.append((position, card))
        return position

    def _next_side(self) -> int | None:
        player, banker = self._hands[_PLAYER], self._hands[_BANKER]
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
        player, banker = self._hands[_PLAYER], self._hands[_BANKER]
        lead = _total(player) - _total(banker)
        if self.misjudges_next_round:
            self.misjudges_next_round = False
            lead = -lead or 1
        byte = 0x90 if lead > 0 else 0xC0 if lead < 0 else 0xA0
        for bit, hand in ((0x01, player), (0x02, banker)):
            if hand[0][0] == hand[1][0]:
                byte |= bit
        return byte


def _points(card: Card) -> int:
    return "A23456789".find(card[0]) + 1


def _total(cards: list[Card]) -> int:
    return sum(map(_points, cards)) % 10
