"""One round for a whole bank. It knows the face-down cards, so only the station runs it."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, Self

from _livebank.cards import Card
from _livebank.errors import InvariantError, Reason, Refused
from _livebank.money import MAX_CENTS
from _livebank.wording import say

from .events import BURN, Asked, Closed, Deal, Dealt, Ended, Event, Peeked, Turn, Turned, commit_to
from .felt import Felt
from .game import Game
from .path import Choice, SeatPath
from .seat import Seat
from .stake import Bets


@dataclass(frozen=True)
class Drawn:
    """A card of this round. Its `repr` keeps a face-down card out of logs and tracebacks."""

    step: Deal
    card: Card = field(repr=False)
    salt: bytes = field(repr=False)


class Round:
    """Runs a game's procedure for all the seats that have bet, by seat number.

    `step` is what the round waits for: a card, the answers to a prompt, or `None` once it has ended. `asked` are the
    seats that have a choice at the open prompt, and `deciding` those that have yet to answer.
    """

    def __init__(self, game: Game[Any], bets: Mapping[int, Bets], meter_cents: int = 0) -> None:
        self.game = game
        self.felt = Felt()
        self.seats: dict[int, Seat[Any]] = {}
        self.seats_on: dict[SeatPath[Any], set[int]] = {}
        self._forks: dict[tuple[SeatPath[Any], str], SeatPath[Any]] = {}  # at the open prompt, by answer
        self._seat_all(bets)
        self.meter_cents = meter_cents
        self.drawn: list[Drawn] = []
        self.step: Deal | Asked | None = None
        self.asked: set[int] = set()
        self.deciding: set[int] = set()
        self.claims: Counter[str] = Counter()
        self.to_turn = ""  # what the dealer must turn over before `step`
        self._decided_at = 0  # how many events had been shown at the latest decision
        self._procedure = game.procedure(lambda demand: any(demand in path.demands() for path in self.seats_on))
        self._advance(None)

    def _seat_all(self, bets: Mapping[int, Bets]) -> None:
        game = self.game
        paths = {}
        for number, amounts in bets.items():
            kind = (frozenset(amounts), game.qualifies(amounts))
            if kind not in paths:
                paths[kind] = game.path_type(game, *kind, self.felt)
                self.seats_on[paths[kind]] = set()
            self.seats[number] = Seat(paths[kind], amounts)
            self.seats_on[paths[kind]].add(number)

    def deal(self, card: Card, salt: bytes) -> None:
        """Deal the card that `step` asks for. Raises `InvariantError` if it asks for none."""
        step = self._note_drawn(card, salt)
        if step.place == BURN:
            self.felt.show(Dealt(BURN))
        elif step.face_down:
            self.felt.show(Dealt(step.place, commitment=commit_to(card, salt)))
        else:
            self.felt.show(Dealt(step.place, card))
        self._advance(card)

    def dealt(self, cards: Iterable[Card]) -> Self:
        """Deal `cards` until the round wants no more in a row, and return the round."""
        for card in cards:
            if isinstance(self.step, Deal):
                self.deal(card, b"")
        return self

    def take_from_felt(self, cards: Iterable[Card]) -> None:
        """Take cards that already lie face up where the procedure wants them."""
        for card in cards:
            self._note_drawn(card, b"")
            self._advance(card)

    def _note_drawn(self, card: Card, salt: bytes) -> Deal:
        step = self.step
        if not isinstance(step, Deal):
            raise InvariantError("a card was dealt that the round did not ask for")
        self.drawn.append(Drawn(step, card, salt))
        return step

    def decide(self, seat: int, action: str, credit_cents: int) -> int:
        """Take a seat's answer, and return the cents that it draws from its credit. Raises `Refused`."""
        if seat not in self.deciding:
            if seat in self.asked:
                raise Refused(Reason.REPEATED, say("This seat has already answered"))
            raise Refused(Reason.NOT_NOW, say("There is nothing to decide"))
        held_cents = self.seats[seat].held_cents
        self._move(seat, self.seats[seat].check(action, credit_cents))
        self.deciding.remove(seat)
        self._decided_at = len(self.felt.events)
        return self.seats[seat].held_cents - held_cents

    def _move(self, seat: int, choice: Choice) -> None:
        """Move the seat to the path of the seats that made the same choice, forking one if it is the first."""
        old = self.seats[seat].path
        self.seats_on[old].remove(seat)
        if not (new := self._forks.get((old, choice.text))):
            new = old.fork() if self.seats_on[old] else old
            self._forks[old, choice.text] = new
            new.take(choice)
        self.seats_on.setdefault(new, set()).add(seat)
        self.seats[seat].path = new
        if not self.seats_on[old]:
            del self.seats_on[old]
            self.felt.watchers.remove(old)

    def close_prompt(self) -> dict[int, str]:
        """Close the open prompt, and return what autoplay chose for each seat that did not answer."""
        if not isinstance(self.step, Asked):
            raise InvariantError("no prompt is open")
        self._decided_at = len(self.felt.events)
        self.felt.show(Closed())
        autoplayed = {number: self.seats[number].actions[-1] for number in sorted(self.deciding)}
        self.asked = set()
        self.deciding = set()
        self._forks = {}
        self._advance(None)
        return autoplayed

    def is_public(self, index: int) -> bool:
        """Whether this round's card number `index` lies face up."""
        place = self.drawn[index].step.place
        return self.felt.places[place][sum(drawn.step.place == place for drawn in self.drawn[:index])] is not None

    def afresh(self) -> "Round":
        """A round with the same bets, before its first card."""
        return Round(self.game, {number: seat.bets for number, seat in self.seats.items()}, self.meter_cents)

    def corrected(self, index: int, card: Card, salt: bytes) -> "Round":
        """This round as it would stand had its card number `index` been read as `card`.

        Cards that it would not have asked for are left out of its `drawn`. Raises `Refused` if a seat has made a
        decision since that card was shown.
        """
        cards = [(drawn.card, drawn.salt) for drawn in self.drawn]
        cards[index] = (card, salt)
        again = self.afresh()
        seen = _public(self.felt.events[: self._decided_at])
        while again.step:
            if isinstance(again.step, Deal):
                if len(again.drawn) == len(cards):
                    break
                again.deal(*cards[len(again.drawn)])
                continue
            shown = _public(again.felt.events)
            if shown != seen[: len(shown)]:
                break
            for number in sorted(again.deciding):
                still_to_replay = self.seats[number].actions[len(again.seats[number].actions) :]
                if still_to_replay:
                    again.decide(number, still_to_replay[0], MAX_CENTS)
            if again.deciding:
                break
            again.close_prompt()
        if _public(again.felt.events)[: len(seen)] != seen:
            raise Refused(Reason.LATE, say("A decision rests on that card; the round can only be voided"))
        return again

    def _advance(self, card: Card | None) -> None:
        """Send the procedure the card that it asked for, and run it until it waits again or the round ends."""
        self.to_turn = ""
        try:
            step = self._procedure.send(card) if card else next(self._procedure)
            while not self._waits_on(step):
                step = next(self._procedure)
        except StopIteration:
            self.step = None
            for path, seats in self.seats_on.items():
                self.claims.update(dict.fromkeys(path.claims(), len(seats)))
            self.felt.show(Ended(dict(sorted(self.claims.items())), self.meter_cents))

    def _waits_on(self, step: Deal | Turn | Peeked | Asked) -> bool:
        """Carry out a step of the procedure, and return whether the round must now wait: for a card, or for answers."""
        if isinstance(step, Turn):
            self._turn(step)
            return False
        if not isinstance(step, Deal):
            self.felt.show(step)
        if isinstance(step, Peeked):
            return False
        if isinstance(step, Asked):
            self.asked = set().union(*(seats for path, seats in self.seats_on.items() if path.prompt))
            self.deciding = set(self.asked)
            if not self.asked:
                self.felt.show(Closed())
                return False
        self.step = step
        return True

    def _turn(self, step: Turn) -> None:
        here = [drawn for drawn in self.drawn if drawn.step.place == step.place]
        face_down = [index for index, card in enumerate(self.felt.places[step.place]) if card is None]
        for index in face_down[: step.count]:
            self.felt.show(Turned(step.place, index, here[index].card, here[index].salt))
        self.to_turn = f"{self.to_turn} and {step.title}" if self.to_turn else step.title


def _public(events: list[Event]) -> list[Event]:
    """The events without their commitments, which tell a player nothing."""
    return [Dealt(event.place, event.card) if isinstance(event, Dealt) else event for event in events]
