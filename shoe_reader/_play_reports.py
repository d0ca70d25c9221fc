"""What a shoe says when its own firmware plays the game, and so knows where each card goes and who has won."""

from typing import Literal

import msgspec

from table_games import Card

PlayKind = Literal[
    "burn_shown",  # a new shoe's first card, which says how many are burnt
    "burnt",  # one of those; `to_burn` more follow
    "drawn",  # a card went to `place`; its face is usually withheld
    "face",  # the face of the card at `place`
    "result",  # the round is over, and `wins` names the wagers that it pays
    "overdraw",  # the shoe has stopped, for a card too many
    "overdrawn",  # that card has left the shoe
    "cancelled",  # it has been shown, and is out of play
    "used_again",  # it is the next round's first card instead
    "error",  # any other fault of the shoe's; `detail` says which
    "cleared",  # the shoe's errors are over
    "restarted",  # the shoe has forgotten its round
]


class PlayReport(msgspec.Struct, frozen=True, omit_defaults=True):
    """What one event says of the round that a shoe is dealing by its own rules.

    `index` counts the cards at a `place` from 0. `PlayKind` says which other fields each `kind` has.
    """

    kind: PlayKind
    place: str = ""
    index: int = 0
    card: Card | None = None
    to_burn: int = 0
    wins: tuple[str, ...] = ()
    detail: str = ""

    def __repr__(self) -> str:
        """Without the card, which may not be public."""
        return f"PlayReport({self.kind!r}, {self.place!r}, {self.index})"
