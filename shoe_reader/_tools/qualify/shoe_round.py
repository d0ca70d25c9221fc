"""The round that a shoe is dealing, if its firmware plays a game."""

from typing import Any

from shoe_reader._play_reports import PlayReport
from table_games import Game
from table_games._engine import Round, slot_of

from .readings import Reading


class RoundInShoe:
    """Keeps each card's reading by its position, so that its face can be filled in when it comes.

    `game` is the one that the driver can play, if any. A shoe that is set to give each face at once never deals beyond
    the game's first place, and that is how the two modes are told apart.
    """

    def __init__(self, game: Game[Any] | None) -> None:
        self._game = game
        self._places = [deal.place for deal in game.possible_deals] if game else []
        self.most_cards = len(self._places)
        self.shoe_plays = False
        self.is_overdrawn = False
        self._positions: dict[tuple[str, int], Reading] = {}
        self._overdrawn_card: Reading | None = None  # until it is cancelled, or begins the next round

    @property
    def is_open(self) -> bool:
        """Whether the shoe has cards in play, or has kept an overdrawn one for the next round."""
        return self.shoe_plays and bool(self._positions or self._overdrawn_card)

    @property
    def should_be_dealt(self) -> bool:
        """Whether it is time for the result. A shoe that has misread a card may still want another."""
        if not (self._game and self.shoe_plays):
            return False
        return self.is_full or self._is_complete(self._game)

    @property
    def is_empty(self) -> bool:
        return not self._positions and not self.is_overdrawn

    @property
    def is_full(self) -> bool:
        """Whether the shoe is sure to take no more cards in this round."""
        return self.is_overdrawn or len(self._positions) == self.most_cards

    @property
    def has_a_face(self) -> bool:
        return any(reading.card for reading in self._positions.values())

    def awaiting_faces(self) -> list[Reading]:
        """The readings whose faces may yet come."""
        readings = [*self._positions.values(), self._overdrawn_card]
        return [reading for reading in readings if reading and not reading.card]

    def place(self, report: PlayReport, reading: Reading) -> None:
        """A card has gone to the report's position. One that is taken already means that a new round has begun."""
        if (report.place, report.index) in self._positions:
            self.close()
        self._positions[report.place, report.index] = reading
        self._overdrawn_card = None
        if report.place != self._places[0]:
            self.shoe_plays = True

    def overdraw(self, reading: Reading) -> None:
        self.is_overdrawn = True
        self._overdrawn_card = reading

    def follow(self, report: PlayReport) -> None:
        """Take in a report that is about cards already drawn."""
        if report.kind == "face" and (report.place, report.index) in self._positions:
            self._positions[report.place, report.index].card = report.card
        elif report.kind == "cancelled" and self._overdrawn_card:
            self._overdrawn_card.card = report.card
            self._overdrawn_card = None
        elif report.kind == "used_again" and self._overdrawn_card:
            self.place(report, self._overdrawn_card)
        elif report.kind == "result":
            self.close()
        elif report.kind == "restarted":
            self.abandon()

    def abandon(self) -> None:
        """Give up on every face that has not come."""
        self.close()
        self._overdrawn_card = None

    def close(self) -> None:
        """End the round. An overdrawn card that was not cancelled is kept for the next."""
        self._positions = {}
        self.is_overdrawn = False

    def _is_complete(self, game: Game[Any]) -> bool:
        """Whether these are exactly the cards that the rules deal. One with no face is taken to be as was asked."""
        positions = sorted(self._positions, key=lambda position: slot_of(game, *position))
        readings = [self._positions[position] for position in positions]
        cards = [reading.card or reading.prompt.card or "" for reading in readings]
        if not set(cards) <= set(game.deck()):
            return False
        by_the_rules = Round(game, {}).dealt(cards)
        places_dealt = [drawn.step.place for drawn in by_the_rules.drawn]
        return by_the_rules.step is None and places_dealt == [place for place, _ in positions]
