"""The public cards of one round, and the seats that watch them."""

from collections import defaultdict
from typing import Protocol

from _livebank.cards import Card
from _livebank.errors import InvariantError

from .events import Dealt, Event, Turned, commit_to


class _Watcher(Protocol):
    def see(self, event: Event) -> None: ...


class Felt:
    """The cards that everyone can see, by place, with `None` for each that is face down."""

    def __init__(self) -> None:
        self.places: defaultdict[str, list[Card | None]] = defaultdict(list)
        self.events: list[Event] = []
        self.watchers: list[_Watcher] = []
        self._dealt: dict[tuple[str, int], Dealt] = {}  # by place and index

    def show(self, event: Event) -> None:
        """Apply an event and pass it to the watchers. Raises `InvariantError` if a turned card is not the one dealt."""
        if isinstance(event, Dealt):
            self._dealt[event.place, len(self.places[event.place])] = event
            self.places[event.place].append(event.card)
        elif isinstance(event, Turned):
            if not self._may_turn(event):
                raise InvariantError("a turned card is not the one that was dealt face down")
            self.places[event.place][event.index] = event.card
        self.events.append(event)
        for watcher in self.watchers:
            watcher.see(event)

    def _may_turn(self, turned: Turned) -> bool:
        dealt = self._dealt.get((turned.place, turned.index))
        if dealt and dealt.withheld:
            return self.places[turned.place][turned.index] is None
        return dealt is not None and dealt.commitment == commit_to(turned.card, turned.salt)

    def face_up(self, place: str) -> list[Card]:
        """The cards at `place` that are face up, in the order dealt."""
        return [card for card in self.places[place] if card]
