"""A simulated dealer, who does what the console says and remembers which cards really went onto the felt."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from random import Random
from typing import Any

from hw_sim._devices.shoe_cards import full_shoe
from hw_sim._devices.shoes import CardSource
from protocol import requests
from protocol.replies import ConsoleView, Fault
from table_games import Card, Game


def needs_supervisor(view: ConsoleView, action: requests.RemedyName) -> bool:
    """Whether the console asks for a supervisor with that answer to the open fault."""
    options = view.fault.remedies if view.fault else []
    return any(option.supervisor for option in options if option.action == action)


@dataclass
class _InHand:
    """A card that has been drawn, and that the console has yet to show as dealt or burnt."""

    card: Card
    draws_before: int
    for_felt: bool
    lost: bool = False


class Dealer:
    """Call `act` with each view of the console, and `accepted` with each of its commands that the station takes.

    Raise `scans_to_spoil` by one to have a coming card go unread.
    """

    def __init__(self, game: Game[Any], shoe: CardSource, random: Random) -> None:
        self._game = game
        self._shoe = shoe
        self._random = random
        self._deck: list[Card] = []
        self._round = 0
        self._hand: _InHand | None = None
        self._rescanned = ""
        self.scans_to_spoil = 0
        self.scans_spoilt = 0
        self.dealt: defaultdict[int, list[Card]] = defaultdict(list)  # by round
        self.kept: Counter[int] = Counter()  # by round: how many early cards were kept, which it may not have used

    @property
    def idle(self) -> bool:
        """Whether the console has accounted for every card that has been drawn."""
        return self._hand is None

    def act(self, view: ConsoleView) -> requests.Body | None:
        """Draw a card if one is wanted, or return the command that is due."""
        status = view.status
        if status.round != self._round:
            self._next_round(view)
        if view.fault:
            return self._answer(view, view.fault)
        if hand := self._hand:
            if hand.lost:
                self._discard()
            elif status.draws > hand.draws_before:
                self._hand = None
        if status.phase == "shuffle":
            return requests.NewShoe()
        if self.idle and not status.paused and status.phase in ("burn", "dealing"):
            if not self._deck:
                return requests.ShoeEmpty()
            self.draw(view)
        return None

    def accepted(self, command: requests.Body) -> None:
        """Do with the cards what a command from `act` said, now that the station has taken it."""
        action = command.action if isinstance(command, requests.Remedy) else ""
        if isinstance(command, requests.NewShoe) or action == "refill":
            self._shuffle()
        elif action == "burn":
            self._discard()
        elif action == "missing" and self._hand:
            self._hand.lost = False
        elif action == "keep":
            self.kept[self._round] += 1

    def change_game(self, game: Game[Any]) -> None:
        """Call it between rounds. The console asks for a new shoe if the game needs one."""
        self._game = game

    def draw(self, view: ConsoleView) -> None:
        """Draw the next card, whether or not one is wanted."""
        hand = _InHand(self._deck.pop(), view.status.draws, for_felt=view.status.phase != "burn")
        self._hand = hand
        if hand.for_felt:
            self.dealt[self._round].append(hand.card)
        if self.scans_spoilt < self.scans_to_spoil:
            self.scans_spoilt += 1
            self._shoe.draw_unread(hand.card)
        else:
            self._shoe.draw(hand.card)

    def look_after_outage(self, view: ConsoleView) -> None:
        """The station or the reader is back: a card in hand that it has not counted by now never reached it."""
        if self._hand and view.status.draws == self._hand.draws_before:
            self._hand.lost = True

    def _shuffle(self) -> None:
        self._deck = full_shoe(self._game, leaving_out=self.dealt[self._round])
        self._random.shuffle(self._deck)

    def _next_round(self, view: ConsoleView) -> None:
        before = self.dealt[self._round]
        self._round = view.status.round
        self._hand = None
        self.dealt[self._round] = before[len(before) - view.waiting_cards :]
        self.kept[self._round] = view.waiting_cards
        if not view.cut_card_shoe or not self._deck:
            self._shuffle()

    def _discard(self) -> None:
        if self._hand and self._hand.for_felt:
            self.dealt[self._round].pop()
        self._hand = None

    def _answer(self, view: ConsoleView, fault: Fault) -> requests.Body | None:
        hand = self._hand
        options = [option.action for option in fault.remedies]
        action: requests.RemedyName
        if fault.kind == "check_felt":
            action = "missing" if hand and hand.lost else "confirm"
        elif fault.kind == "shoe_empty":
            action = "refill"
        elif not hand or fault.kind in ("reader_down", "impossible_card"):
            return None
        elif fault.kind == "rescanning":
            if self._rescanned != fault.id:
                self._rescanned = fault.id
                self._shoe.draw(hand.card)
            return None
        else:
            action = self._random.choice(options if hand.for_felt or "burn" not in options else ["burn"])
        return requests.Remedy(fault.id, action, hand.card if hand and action == "enter" else "")
