"""The description of one kind of card reader."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Protocol

from _livebank.cards import STANDARD_DECK
from table_games import Card, Game, game_names, load_game

from ._events import Decoder, ShoeEvent
from ._play_reports import PlayReport

MIN_BAUD = 300
MAX_BAUD = 921600


class MakeDecoder(Protocol):
    def __call__(self, *, mark: bytes, codes: Mapping[str, Card] | None, reread_seconds: float) -> Decoder:
        """Return a new decoder, which carries on from `mark`: that of the latest event heard, or empty.

        `codes` is the table's code map, in lower case, if it has one. `reread_seconds` is the table's setting.
        """


@dataclass(frozen=True, kw_only=True)
class Driver:
    """One kind of card reader. A package adds one by naming it in the entry point group `livebank.readers`."""

    name: str  # what `reader.protocol` and `--protocol` call it
    baud: int  # its usual rate
    make_decoder: MakeDecoder
    cards: Collection[Card] = STANDARD_DECK  # all that it can report
    takes_code_map: bool = False
    reports_unread_cards: bool = True  # a scanner may not notice a card that it cannot read
    plays: str = ""  # the engine of the game that its firmware plays, if any
    play_report: Callable[[ShoeEvent], PlayReport | None] | None = None  # what an event with a mark says of that game

    def carries(self, deck: Iterable[Card]) -> bool:
        """Return whether it can report every card of `deck`."""
        return set(deck) <= set(self.cards)


def game_played_by(driver: Driver) -> Game[Any] | None:
    """The game that the reader's firmware plays, or `None` if it plays none that a table can follow."""
    games = map(load_game, game_names()) if driver.plays else ()
    return next((game for game in games if game.spec.engine == driver.plays and game.possible_deals), None)
