"""The rounds of a replay, as the station's journal has them."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from dealer_station._harness_door import Changes, Dealt, Event, Turned, why_of
from hw_sim._harness.journal import JournalReader
from table_games import Card, Game
from table_games._engine import Why, slot_of
from table_games._games import why_text

VOID = "void"


@dataclass(frozen=True)
class RecordedRound:
    """`cards` are those whose faces were shown, in dealing order."""

    number: int
    cards: list[Card]
    why: Why

    def as_json(self) -> str:
        return json.dumps({"round": self.number, "cards": self.cards, "outcome": self.why.line})

    def as_text(self) -> str:
        return f"Round {self.number}: {' '.join(self.cards) or 'no card shown'}: {why_text(self.why)}"


class RecordedRounds:
    def __init__(self, journal: JournalReader, game: Game[Any]) -> None:
        self._journal = journal
        self._game = game
        self._events: list[Event] = []
        self._count = 0

    def newly_ended(self) -> Iterator[RecordedRound]:
        """Each round that has ended since this was last asked. They are numbered from 1."""
        for record in self._journal.new_records():
            outcome = record.outcome
            if isinstance(outcome.answer, Changes):
                self._events = []  # the round is told again from its start
            self._events += outcome.events
            if finished := outcome.finished:
                self._count += 1
                yield RecordedRound(self._count, self._faces(), Why(VOID) if finished.void else why_of(finished))
                self._events = []

    def _faces(self) -> list[Card]:
        faces: dict[tuple[str, int], Card | None] = {}  # by place and index, as they were dealt
        for event in self._events:
            if isinstance(event, Dealt):
                faces[event.place, sum(place == event.place for place, _ in faces)] = event.card
            elif isinstance(event, Turned):
                faces[event.place, event.index] = event.card
        positions = list(faces)
        if self._game.possible_deals:
            # A card whose report was lost is laid late, when its face comes.
            positions.sort(key=lambda position: slot_of(self._game, *position))
        return [card for position in positions if (card := faces[position])]
