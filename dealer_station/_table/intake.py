"""Cards between the shoe and the felt. Whatever is in doubt waits here, and holds the table, until someone answers."""

from collections.abc import Callable
from typing import Literal

import msgspec

from dealer_station._record.inputs import PlayReport
from table_games import Card

from .shoe import Shoe

FaultKind = Literal[
    "check_felt",
    "rescanning",
    "impossible_card",
    "surplus_card",
    "unread_card",
    "early_card",
    "waiting_card",
    "shoe_empty",
    "reader_down",
    # These arise only with a shoe that plays the game itself.
    "overdrawn_card",
    "seen_card",
    "faces_missing",
    "result_missing",
    "shoe_differs",
    "shoe_behind",
    "late_bets",
]


class Draw(msgspec.Struct):
    """A card that has left the shoe. With no `card`, it was not read."""

    card: Card | None
    salt: bytes = b""
    surplus: bool = False  # it was shown, and a correction has left it over
    then_check: bool = False  # the record had missed it, so it may have missed another

    def __repr__(self) -> str:
        return "Draw(...)"


class Intake(msgspec.Struct):
    """The reader, and the cards that it has reported which are not yet on the felt."""

    queue: list[Draw] = []  # drawn when the table could not take them
    kept: list[Draw] = []  # drawn early and unseen, to be dealt next
    doubt: str = ""  # why the felt and the record may differ
    rescanning: bool = False  # the next scan is of the first card in the queue
    reported_empty: bool = False
    reader_up: bool = False
    mark: bytes = b""  # where a reader that numbers its reports has got to
    draws: int = 0  # how many cards have left the shoe, ever
    remedies: int = 0  # how many faults have been answered, ever, which gives each its own id
    # The rest is for a shoe that plays the game itself.
    reports: list[PlayReport] = []  # those that the table has not yet taken
    shoe_in_round: bool = False  # by the reports that have been taken
    overdraw_error: bool = False
    overdrawn: Literal["", "unseen", "seen", "used_again"] = ""  # a card that is out, and may begin the next round

    def __repr__(self) -> str:
        return f"Intake(draws={self.draws})"

    @property
    def waiting_cards(self) -> int:
        """How many have been drawn, and not yet dealt or burnt."""
        reported = sum(report.kind in ("drawn", "burn_shown", "burnt") for report in self.reports)
        return len(self.queue) + len(self.kept) + reported

    def fault(self, shoe: Shoe, card_wanted: bool, could_be_next: Callable[[Card], bool]) -> FaultKind | None:
        """What holds the table on account of these cards or the reader."""
        if self.rescanning:
            return "rescanning"
        if card_wanted and (shoe.empty or self.reported_empty) and not self.kept:
            return "shoe_empty"
        if not self.queue:
            return "reader_down" if card_wanted and not self.reader_up and not self.kept else None
        first = self.queue[0]
        if first.surplus:
            return "surplus_card"
        if first.card is None:
            return "unread_card" if card_wanted else "early_card"
        if not could_be_next(first.card):
            return "impossible_card"
        return "waiting_card" if card_wanted else "early_card"

    def put_first(self, draws: list[Draw]) -> None:
        """A rescan that was awaited was for the card that had been first, so it is asked for again in its turn."""
        self.queue[:0] = draws
        self.rescanning = False

    def forget_unread_cards(self) -> None:
        self.queue = []
        self.rescanning = False

    def forget_shoe_state(self) -> None:
        """A shoe that plays the game has been restarted or loaded."""
        self.shoe_in_round = False
        self.overdraw_error = False
        self.overdrawn = ""

    def clear(self) -> None:
        """The cards have been gathered up."""
        self.forget_unread_cards()
        self.kept = []
        self.doubt = ""
        self.reported_empty = False
