"""A trainee's shoe at a rehearsal's table. It watches the station, so that the felt is cleared and burnt for them."""

from random import Random
from typing import cast

from dealer_station._harness_door import Setup
from hw_sim._devices.shoes import SimulatedShoe
from hw_sim._harness.bank import Bank, Rig
from protocol import requests
from protocol.replies import ConsoleView
from table_games import Reason, Refused

from .cards import ShoeContents
from .practice_shoe import PracticeShoe

_NO_FELT = ("closed", "shuffle", "burn")
_IN_ROUND = ("dealing", "deciding", "result")


class TraineeShoe(PracticeShoe):
    """Call `follow` often, and before each move. A shoe with a cut card begins empty, for the trainee to load."""

    def __init__(self, bank: Bank, rig: Rig, setup: Setup, random: Random) -> None:
        self._has_cut_card = setup.shuffle == "cut-card"
        penetration = setup.shoe.penetration if self._has_cut_card else None
        super().__init__(rig.game, cast(SimulatedShoe, rig.shoe), ShoeContents(rig.game, random, penetration))
        self._bank = bank
        self._rig = rig
        self._burns = self._has_cut_card and setup.shoe.burn_cards > 0
        self.view = self._look()
        if not self._has_cut_card:
            self.cards.shuffle()

    def _look(self) -> ConsoleView:
        self._bank.rig = self._rig
        return self._bank.look()

    def follow(self) -> None:
        """Look at the table, and do with the cards what its record says that the dealer has done."""
        before = self.view
        view = self._look()
        self.view = view
        self.is_burning = view.status.phase in _NO_FELT
        if view.status.round != before.status.round:
            self.end_round(reshuffle=not self._has_cut_card, early_cards=view.waiting_cards)
        elif not self.reader.plays_the_game:
            # The first card that waits is burnt, so with none left waiting it was the latest.
            burnt_from = len(view.cards) if view.fault else _counted(view)
            burnt = max(0, _counted(before) - _counted(view))
            del self.felt[burnt_from : burnt_from + burnt]
        if self.is_burning:
            self.felt.clear()

    @property
    def begins_with_burn(self) -> bool:
        return self._burns

    def shuffle(self) -> str:
        """In mid-round, only the discards are shuffled."""
        phase = self.view.status.phase
        if phase == "result":
            raise Refused(Reason.NOT_NOW, "Leave the cards until the round is final.")
        if phase in _IN_ROUND:
            self._load()
            return f"Shuffled and loaded {len(self.cards)} cards. Those on the felt stay there."
        shuffled = super().shuffle()
        return f"{shuffled} Touch New shoe on the console." if self._has_cut_card else shuffled

    def draw_early(self) -> str:
        if self.view.status.phase not in ("betting", "deciding", "result"):
            raise Refused(Reason.NOT_NOW, "A card is early only during betting, a decision or the result.")
        return super().draw_early()

    def draw_impossible(self) -> str:
        """Where it can, it first burns every copy of one card on the trainee's behalf, so that the fault comes now."""
        view = self.view
        in_play = view.status.phase in ("betting", *_IN_ROUND)
        is_heard = self._bank.station.running and view.reader.up and self.plugged_in
        if in_play and is_heard and not (view.fault or self.reader.plays_the_game):
            self._burn_every_copy()
        return super().draw_impossible()

    def _burn_every_copy(self) -> None:
        card = self.cards.scarcest()
        for _ in range(self.cards.count(card)):
            view = self._look()
            if view.status.phase == "dealing":
                # A card that is wanted would be dealt. This holds the table, so that the card waits instead.
                self._bank.command(requests.ShoeEmpty())
            self.cards.take(card)
            self._bank.heard(self.reader.draw, card)
            while (fault := self._look().fault) and fault.kind in ("shoe_empty", "early_card", "waiting_card"):
                self._bank.command(requests.Remedy(fault.id, "confirm" if fault.kind == "shoe_empty" else "burn"))


def _counted(view: ConsoleView) -> int:
    """How many cards the station believes to be out of the shoe and not yet discarded."""
    return len(view.cards) + view.waiting_cards
