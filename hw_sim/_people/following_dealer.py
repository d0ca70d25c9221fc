"""A simulated dealer at a shoe that plays the game, who draws as the shoe directs and then asks it for the result."""

from random import Random
from typing import Any

from hw_sim._devices.shoes import CardSource
from protocol import requests
from protocol.replies import ConsoleView, Fault
from table_games import Card, Game

from .dealer import Dealer


def dealer_for(game: Game[Any], shoe: CardSource, random: Random) -> Dealer:
    """The kind of dealer that this shoe needs."""
    return FollowingDealer(game, shoe, random) if shoe.plays_the_game else Dealer(game, shoe, random)


class FollowingDealer(Dealer):
    """Deals as the shoe directs. Add to `overdraws` to have a round end with an extra card, which is kept if true."""

    def __init__(self, game: Game[Any], shoe: CardSource, random: Random) -> None:
        super().__init__(game, shoe, random)
        self.overdraws: list[bool] = []
        self._shoe_round: int | None = None  # the table's round that the shoe is dealing
        self._finished_round = 0  # the latest in which the shoe has no more to do
        self._kept: list[Card] = []
        self._awaited: tuple[int, int] | None = None  # what the console showed before the last card, until it changes
        self._reports_may_be_lost = False
        self._is_loading = True

    @property
    def idle(self) -> bool:
        return self._awaited is None

    def act(self, view: ConsoleView) -> requests.Body | None:
        status = view.status
        if status.round != self._round:
            self._next_round(view)
        if self._is_loading:
            self._load(burn=status.phase == "burn")
        if self._awaited != _counts(view):
            self._awaited = None
        if view.fault and not self._can_deal_on(view, view.fault):
            return self._answer(view, view.fault)
        if status.phase == "shuffle":
            return requests.NewShoe()
        if status.paused or status.phase not in ("burn", "dealing") or not self.idle:
            return None
        if self._finished_round == status.round:
            return requests.NotRead(status.draws) if self._reports_may_be_lost else None
        if self._shoe.round_is_dealt:
            self._finish()
        else:
            self.draw(view)
        return None

    def accepted(self, command: requests.Body) -> None:
        if isinstance(command, requests.NewShoe):
            self._shuffle()
            self._is_loading = True

    def draw(self, view: ConsoleView) -> None:
        """A card that is drawn after the shoe's result begins the next round."""
        if self._shoe.round_is_dealt:
            return
        self._awaited = _counts(view)
        if self.scans_spoilt < self.scans_to_spoil:
            self.scans_spoilt += 1
            self._shoe.draw_unread(self._deck[-1])
            self._awaited = None
            return
        card = self._deck.pop()
        self._shoe.draw(card)
        if not self._shoe.in_round:
            return
        if self._shoe_round is None:
            is_over = self._finished_round == self._round
            self._shoe_round = self._round + 1 if is_over else self._round
            self.dealt[self._shoe_round] = self._kept
            self._kept = []
        self.dealt[self._shoe_round].append(card)

    def restart_shoe(self) -> None:
        """The faces of a round in play are lost, and so is an overdrawn card."""
        self._shoe.restart()
        if self._shoe_round is not None:
            self._finished_round = self._shoe_round
        self._shoe_round = None
        self._kept = []

    def look_after_outage(self, view: ConsoleView) -> None:
        self._awaited = None
        self._reports_may_be_lost = True

    def _load(self, *, burn: bool) -> None:
        self._shoe.load(burn=burn)
        self._is_loading = False
        self._kept = []
        self._shoe_round = None

    def _finish(self) -> None:
        keep = False
        if self.overdraws:
            keep = self.overdraws.pop()
            self._shoe.draw(card := self._deck.pop())
            self._kept = [card] if keep else []
        self._shoe.finish(keep_overdrawn=keep)
        self._finished_round = self._round
        self._shoe_round = None
        self._reports_may_be_lost = False

    def _next_round(self, view: ConsoleView) -> None:
        self._round = view.status.round
        if self._shoe_round is not None and self._shoe_round < self._round:
            self.restart_shoe()
        if not view.cut_card_shoe or not self._deck:
            self._shuffle()

    def _can_deal_on(self, view: ConsoleView, fault: Fault) -> bool:
        """Whether the fault is only that the shoe has been slow, so that its next report will clear it."""
        return fault.kind == "faces_missing" and view.reader.up and self._shoe_round == view.status.round

    def _answer(self, view: ConsoleView, fault: Fault) -> requests.Body | None:
        if not view.reader.up or fault.kind == "impossible_card":
            return None
        if fault.kind == "overdrawn_card" and not self._reports_may_be_lost:
            return None  # the shoe itself will say that it is clear
        if fault.kind not in ("faces_missing", "unread_card"):
            return requests.Remedy(fault.id, "confirm")
        cards = self.dealt[self._round]
        face_up = sum(card is not None for _, card in view.cards)
        if face_up == len(cards):
            cards.append(self._deck.pop())  # the shoe is out of this round, so it is finished by hand
        return requests.Remedy(fault.id, "enter", cards[face_up])


def _counts(view: ConsoleView) -> tuple[int, int]:
    return view.status.draws, view.waiting_cards
