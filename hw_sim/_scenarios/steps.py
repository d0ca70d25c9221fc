"""The faults and operator actions that a scenario can put at a point in a round."""

from collections import deque
from dataclasses import dataclass
from typing import Any, cast, get_args

from _livebank.settings import either
from dealer_station._harness_door import FaultKind
from hw_sim._harness.bank import Bank
from hw_sim._people.dealer import needs_supervisor
from protocol import requests
from table_games import Card, Refused, SettingsError, parse_card, parse_money

_COMMANDS: dict[str, requests.Body] = {
    "pause": requests.Pause(),
    "resume": requests.Resume(),
    "cut-card": requests.CutCard(),
    "shoe-empty": requests.ShoeEmpty(),
}
_FORMS = (
    *("kill-station", "restart-terminal:SEAT", "unplug", "plug", "noise"),
    *("draw", "unread", "unreported", "not-read", "misread:CARD", "extra:CARD"),
    *("overdraw:CARD", "cancel-overdrawn", "keep-overdrawn", "restart-shoe"),
    *get_args(requests.RemedyName),
    *_COMMANDS,
    *("correct:N=CARD", "void", "adjust:SEAT=AMOUNT", "buy-in:SEAT=AMOUNT", "expect:FAULT"),
)
_FAULTS = ("none", *get_args(FaultKind))


@dataclass(frozen=True)
class ScenarioStep:
    text: str
    verb: str
    values: tuple[Any, ...]


def _fault(text: str) -> str:
    if (kind := text.replace("-", "_")) not in _FAULTS:
        raise ValueError(f"a fault is {either(_FAULTS)}")
    return kind


def _number(text: str) -> int:
    if not (text.isascii() and text.isdigit() and 0 < int(text) <= requests.MAX_SEAT):
        raise ValueError("a seat or a card's position is a number from 1")
    return int(text)


_PARSERS = {"SEAT": _number, "N": _number, "CARD": parse_card, "AMOUNT": parse_money, "FAULT": _fault}


def parse_step(value: object) -> ScenarioStep:
    """Read a step such as `correct:2=As`. Raises `ValueError`, with advice."""
    verb, _, arguments = "".join(str(value).lower().split()).partition(":")
    verb = verb.replace("_", "-")
    typed = arguments.split("=") if arguments else []
    for form in _FORMS:
        name, _, shape = form.partition(":")
        kinds = shape.split("=") if shape else []
        if name == verb and len(kinds) == len(typed):
            values = tuple(_PARSERS[kind](text) for kind, text in zip(kinds, typed, strict=True))
            return ScenarioStep(str(value), verb, values)
    raise ValueError(f"use {either(_FORMS)}")


class StepPerformer:
    """Carries out one scripted round's steps, and keeps track of which of its cards have been drawn."""

    def __init__(self, bank: Bank, cards: list[Card], round_: int) -> None:
        self._bank = bank
        self._round = round_
        self._cards = deque(cards)
        self._drawn: list[Card] = []
        self.outside_cents: dict[int, int] = {}  # what reached each seat other than by a wager

    @property
    def used(self) -> int:
        """How many of the round's cards have been drawn."""
        return len(self._drawn)

    @property
    def _last(self) -> Card:
        return self._drawn[-1] if self._drawn else ""

    def next_card(self) -> Card:
        """Take the script's next card. Raises `SettingsError` if there is none, or it is not of this game."""
        if not self._cards:
            raise SettingsError(f"its {self.used} cards run out before the round is over")
        if self._cards[0] not in self._bank.game.deck():
            raise SettingsError(f"{self._cards[0]} is not a card of {self._bank.game.spec.title}")
        self._drawn.append(self._cards.popleft())
        return self._last

    def perform(self, step: ScenarioStep) -> str:
        """Carry out a step, and return what was not as it expected."""
        if step.verb == "expect":
            fault = self._bank.look().fault
            found = fault.kind if fault else "none"
            return "" if found == step.values[0] else f"expected the fault {step.values[0]}, got {found}"
        try:
            self._act(step.verb, *step.values)
        except Refused as refused:
            raise SettingsError(f"{step.text} was refused: {refused}") from None
        return ""

    def _act(self, verb: str, first: Any = None, second: Any = None) -> None:
        bank = self._bank
        shoe = self._bank.shoe
        match verb:
            case "kill-station":
                was_up = bank.look().reader.up
                bank.restart_station()
                bank.wait(lambda: bank.look().reader.up == was_up, "the reader")
            case "restart-terminal":
                bank.start_terminal(first)
            case "unplug" | "plug":
                (shoe.plug if verb == "plug" else shoe.unplug)()
                bank.wait(lambda: bank.look().reader.up == (verb == "plug"), f"the {verb}", shoe.patience_seconds)
            case "noise":
                shoe.make_noise()
            case "draw":
                bank.draw(self.next_card())
            case "unread":
                bank.heard(shoe.draw_unread, self.next_card())
            case "unreported":
                shoe.draw_unreported(self.next_card())
            case "not-read":
                bank.command(requests.NotRead(bank.look().status.draws))
            case "misread":
                self.next_card()
                bank.draw(first)
            case "extra":
                bank.draw(first)
            case "overdraw":
                bank.heard(shoe.draw, self.next_card())
                if not shoe.round_is_dealt:
                    raise SettingsError("overdraw belongs at the last card of a round that the shoe plays itself")
                shoe.draw(first)
                bank.wait(lambda: bank.look().fault, "the shoe to stop", shoe.patience_seconds)
            case "cancel-overdrawn" | "keep-overdrawn":
                if not shoe.round_is_dealt:
                    raise SettingsError(f"{verb} needs an overdraw before it")
                bank.finish_round(keep_overdrawn=verb == "keep-overdrawn")
            case "restart-shoe":
                self._restart_shoe()
            case "correct":
                bank.command(requests.Correct(self._round, first - 1, second), supervised=True)
            case "void":
                bank.command(requests.Void(self._round, "scenario"), supervised=True)
            case "adjust" | "buy-in":
                adjust = requests.Adjust(self._round, first, second, "scenario")
                bank.command(adjust if verb == "adjust" else requests.BuyIn(first, second), supervised=verb == "adjust")
                self.outside_cents[first] = self.outside_cents.get(first, 0) + second
            case _ if verb in _COMMANDS:
                bank.command(_COMMANDS[verb])
            case _:
                self._remedy(cast(requests.RemedyName, verb))

    def _restart_shoe(self) -> None:
        bank = self._bank
        before = bank.look()
        is_reported = bank.shoe.restart()
        if is_reported and before.status.phase == "dealing" and before.cards:
            bank.wait(lambda: bank.look().fault, "the shoe to restart", bank.shoe.patience_seconds)

    def _remedy(self, action: requests.RemedyName) -> None:
        view = self._bank.look()
        if not (fault := view.fault):
            raise SettingsError(f"there is no fault for {action} to answer")
        card = self._last
        if fault.kind == "faces_missing" and action == "enter":
            face_up = sum(face is not None for _, face in view.cards)
            card = self._drawn[face_up] if face_up < len(self._drawn) else self.next_card()
        self._bank.command(requests.Remedy(fault.id, action, card), supervised=needs_supervisor(view, action))
        if action == "rescan":
            self._bank.draw(self._last)
