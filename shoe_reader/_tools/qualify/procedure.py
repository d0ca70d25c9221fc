"""Takes the engineer through the four steps. Prompts go to standard error, which leaves the output to the report."""

import sys
from collections.abc import Callable, Sequence
from enum import Enum, auto

from shoe_reader._capture import Piece
from shoe_reader._driver import Driver
from shoe_reader._events import ShoeEvent
from shoe_reader._tools.inbox import Inbox, Key
from shoe_reader._tools.protocol_check import ProtocolCheck
from table_games import Card

from .log import TrialLog
from .readings import TrialStep

MOST_SILENT_CARDS = 5  # in a row
_MOST_READINGS = 500


class Abandoned(Exception):
    """The trial cannot go on. The message says why."""


class Interrupted(Exception):
    """The engineer has stopped the trial."""


class _Outcome(Enum):
    HAPPENED = auto()
    ENTER = auto()
    TIMED_OUT = auto()


class Procedure:
    """Fills in `log`. The port must be open already."""

    def __init__(
        self, inbox: Inbox, driver: Driver, check: ProtocolCheck, deck: Sequence[Card], wait_seconds: float
    ) -> None:
        self.log = TrialLog(driver)
        self.log.is_connected = True
        self._inbox = inbox
        self._check = check
        self._deck = deck
        self._wait_seconds = wait_seconds
        self._cards_taken = 0
        self._silent_cards = 0

    def run(self) -> None:
        """Go through every step. Raises `Abandoned` or `Interrupted` if the trial ends early."""
        _say(f"Stack one deck to come out in this order: {' '.join(self._deck)}")
        _say("Have a cut card to hand, and something to cover a card's marking.")
        _say(f"If you do as asked and nothing happens, press Enter or wait {self._wait_seconds:g} seconds.")
        steps: dict[TrialStep, Callable[[], None]] = {
            "deck": self._whole_deck,
            "unread card": self._unread_card,
            "cut card": self._cut_card,
            "unplug": self._unplug,
        }
        for step, take_step in steps.items():
            take_step()
            self.log.steps_done.append(step)
        if self._inbox.interrupted:
            raise Interrupted

    def _whole_deck(self) -> None:
        while self._cards_taken < len(self._deck):
            if self._engineer_is_ahead():
                self.log.ask("deck", self._take_card())
            else:
                self._draw("deck")
        self._deal_out_round("deck")

    def _unread_card(self) -> None:
        card = self._take_card()
        self.log.ask("unread card", card)
        self._prompt(f"Draw {card} with its marking covered", lambda: self.log.is_answered)

    def _cut_card(self) -> None:
        self.log.ask("cut card")
        self._prompt("Draw the cut card, and press Enter if nothing happens", lambda: self.log.is_answered)

    def _unplug(self) -> None:
        self.log.expect_unplug()
        outcome = self._prompt("Unplug the reader", lambda: not self.log.is_connected)
        if outcome is _Outcome.TIMED_OUT:
            self.log.unplug_fault = "no unplug was seen, and Enter was not pressed"
            return
        if outcome is _Outcome.ENTER:  # a port stays open when only its RS-232 lead is pulled
            self._prompt("Plug the reader in, and press Enter", lambda: self.log.unplug_noticed)
        if not self.log.is_connected:
            self._prompt("Plug the reader in", lambda: self.log.is_connected)
        if not self.log.is_connected:
            self.log.unplug_fault = "the port did not come back"
            return
        self._draw("unplug")
        self._deal_out_round("unplug")

    def _engineer_is_ahead(self) -> bool:
        """Whether the next card is out already, as it is when the engineer has drawn on past a lost one."""
        if not self._cards_taken:
            return False
        last_and_next = list(self._deck[self._cards_taken - 1 : self._cards_taken + 1])
        return [reading.card for reading in self.log.readings[-2:]] == last_and_next

    def _take_card(self) -> Card:
        """The next card in the stated order, which begins again after the last."""
        if self._cards_taken == len(self._deck):
            _say("Put the deck back, in the same order.")
        card = self._deck[self._cards_taken % len(self._deck)]
        self._cards_taken += 1
        return card

    def _draw(self, step: TrialStep) -> None:
        """Ask for the next card, and then for the result if the shoe has been playing a round and has dealt it."""
        card = self._take_card()
        self.log.ask(step, card)
        if self._prompt(f"Draw {card}", lambda: self.log.is_answered) is _Outcome.HAPPENED:
            self._silent_cards = 0
            self._remark_on(card)
            if self.log.round.should_be_dealt:
                self._ask_for_result(step)
            return
        _say("  no report")
        self._silent_cards += 1
        if self._silent_cards == MOST_SILENT_CARDS:
            self.log.ask(step)  # so that the last card counts as lost, and not as still awaited
            raise Abandoned(f"the reader reported nothing for {MOST_SILENT_CARDS} cards in a row")

    def _remark_on(self, card: Card) -> None:
        reading = self.log.readings[-1]
        if reading.card != card and not reading.withheld:
            _say(f"  read as {reading.card}" if reading.card else "  not read; go on to the next card")

    def _ask_for_result(self, step: TrialStep) -> None:
        shoe_round = self.log.round
        if shoe_round.is_overdrawn:
            _say("The shoe calls that card one too many. Cancel it on the shoe.")
        self.log.ask(step)
        outcome = self._prompt("Press the shoe's button for the result", lambda: shoe_round.is_empty)
        if outcome is _Outcome.HAPPENED:
            return
        if shoe_round.has_a_face:
            shoe_round.close()
        elif shoe_round.is_full:
            shoe_round.abandon()
            raise Abandoned("the shoe did not give the faces of its round")
        else:
            _say("  no result; the shoe may want another card")

    def _deal_out_round(self, step: TrialStep) -> None:
        """Draw on until the shoe has given every face. An overdrawn card that it keeps can take a second round."""
        for _ in range(2 * self.log.round.most_cards):
            if self.log.round.is_open:
                self._draw(step)

    def _prompt(self, text: str, has_happened: Callable[[], bool]) -> _Outcome:
        """Say `text`, and take in what the reader sends until it has happened, Enter is pressed or time is up."""
        _say(text)
        deadline = self._inbox.seconds + self._wait_seconds
        while not has_happened():
            if self._inbox.interrupted:
                raise Interrupted
            if self._inbox.seconds >= deadline:
                return _Outcome.TIMED_OUT
            item = self._inbox.take()
            if item is Key.ENTER:
                return _Outcome.ENTER
            if item:
                self._take_in(item)
        return _Outcome.HAPPENED

    def _take_in(self, piece: Piece) -> None:
        if piece.link:
            _say(f"  {piece.link}")
            self.log.take(ShoeEvent(piece.link))
        events = self._check.decode(piece)
        if self._check.better_protocol:
            raise Abandoned(self._check.advice())
        for event in events:
            if event.event == "alarm":
                _say(f"  alarm: {event.detail}")
            self.log.take(event)
            if len(self.log.readings) >= _MOST_READINGS:
                raise Abandoned("the reader keeps reporting cards that were not drawn")


def _say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)
