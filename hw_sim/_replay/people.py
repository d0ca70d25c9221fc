"""The people's part in a replay: the players' bets and decisions, and the dealer's and supervisor's work.

Nobody here can see the felt. So a round whose cards are in doubt is voided, and no card is ever entered.
"""

from collections.abc import Callable, Sequence

from hw_sim._harness.bank import Bank
from protocol import requests
from protocol.replies import ConsoleView, Fault
from shoe_reader import ShoeEvent

_MOST_SEATS = 5
_BUY_IN_CENTS = 1_000_000_00

_ANSWERS: dict[str, requests.RemedyName] = {
    "check_felt": "confirm",
    "unread_card": "rescan",
    "waiting_card": "keep",
    "early_card": "burn",
    "shoe_empty": "refill",
    "result_missing": "confirm",
    "late_bets": "confirm",
}
_ANSWERED_BY_THE_READER = ("rescanning", "reader_down", "overdrawn_card", "seen_card")


class People:
    """Does all that is not the reader's work. `tell` is given a line for each fault that is answered."""

    def __init__(self, bank: Bank, tell: Callable[[str], None]) -> None:
        self._bank = bank
        self._tell = tell
        # A side wager could make the dealer draw cards that the capture's dealer did not.
        wagers = [wager for wager in bank.game.wagers() if not bank.game.needs(wager)]
        self._wagers = dict(enumerate(wagers[:_MOST_SEATS], 1))
        for seat in self._wagers:
            bank.start_terminal(seat, _BUY_IN_CENTS)

    def take_bets(self) -> None:
        """If betting is open, each seat bets the least on its wager, before the card that is about to be drawn."""
        bank = self._bank
        view = bank.settle()
        if view.status.phase != "betting" or view.fault:
            return
        for seat, wager in self._wagers.items():
            if not bank.terminals[seat].bets:
                bank.terminals[seat].place_bets({wager: bank.game.limit_of(wager).min_cents})
        if bank.shoe.plays_the_game:
            bank.settle()  # the shoe's first card closes the betting
        else:
            bank.close_betting()

    def work(self, latest: Sequence[ShoeEvent] = ()) -> ConsoleView:
        """Do all that is due after the `latest` report, and return the table once it waits for the reader."""
        bank = self._bank
        while True:
            view = bank.settle()
            if view.fault and view.fault.kind not in _ANSWERED_BY_THE_READER:
                self._answer(view, view.fault, latest)
            elif view.status.phase == "shuffle":
                bank.command(requests.NewShoe())
            elif view.status.phase == "deciding" and not view.fault:
                for terminal in bank.terminals.values():
                    if terminal.offers():
                        terminal.decide()
            elif view.waiting_cards and view.status.phase == "betting":
                self._let_station_catch_up(view)
            else:
                return view

    def end(self) -> None:
        """Leave no money on the table when the capture has run out."""
        bank = self._bank
        view = self.work()
        lacks_only_result = bank.shoe.plays_the_game and view.cards and all(face for _, face in view.cards)
        if view.status.phase == "dealing" and lacks_only_result and not view.fault:
            bank.command(requests.NotRead(view.status.draws))
            view = self.work()
        if view.status.phase in ("dealing", "deciding"):
            self._void(view, "the capture ends in mid-round")
        bank.settle()
        for terminal in bank.terminals.values():
            if terminal.bets and not terminal.why_no_bets():
                terminal.place_bets({})
        bank.settle()

    def _let_station_catch_up(self, before: ConsoleView) -> None:
        self._bank.wait(lambda: self._bank.look().waiting_cards != before.waiting_cards, "the waiting cards")

    def _answer(self, view: ConsoleView, fault: Fault, latest: Sequence[ShoeEvent]) -> None:
        said = f"{view.instruction.headline}. {view.instruction.detail}"
        offered = {option.action: option for option in fault.remedies}
        option = offered.get(_ANSWERS.get(fault.kind, "burn")) or offered.get("burn")
        if not option or self._card_may_be_lost(view, latest):
            self._void(view, said)
            return
        self._tell(f"{said} Answered: {option.title}.")
        self._bank.command(requests.Remedy(fault.id, option.action), supervised=option.supervisor)

    def _card_may_be_lost(self, view: ConsoleView, latest: Sequence[ShoeEvent]) -> bool:
        """Whether a lost report may have shifted the deal. It cannot with a shoe that says where each card goes."""
        is_broken = any(event.event in ("gap", "connected") for event in latest)
        return is_broken and view.status.phase in ("dealing", "deciding") and not self._bank.shoe.plays_the_game

    def _void(self, view: ConsoleView, why: str) -> None:
        self._tell(f"Voided: {why}")
        self._bank.command(requests.Void(view.status.round, "replay"), supervised=True)
