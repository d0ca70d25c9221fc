"""The two layouts for hands of cards, of which most games need `CardLayout`. The third is in `wheel_layout`.

Positions are from the top left corner of a felt that is `FELT_WIDTH` by `FELT_HEIGHT`. The terminal scales it.
A rail 12 wide runs round it, and the table's sign takes the top right corner: 288 by 162, at 980 and 10.
"""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from .felt import Felt
from .path import ShownHand
from .seat import Seat
from .verdicts import Verdict

FELT_WIDTH = 1280
FELT_HEIGHT = 524
PLAY_WIDTH = 984  # what a `CardLayout` has, left of the sign and the panel

Point = tuple[float, float]
SpotShape = Literal["circle", "square", "diamond", "hexagon", "octagon", "shield", "rosette"]


@dataclass(frozen=True)
class Zone:
    """Where one place's cards lie. Hands that have been split share its width."""

    x: float
    y: float
    width: float
    card_height: float = 146
    slots: int = 0  # how many outlines are printed. With none, the cards are centred, however many there are.
    rows: int = 1  # with 2, a long run of cards is laid in two rows of half the height
    title: str = ""  # shown in place of the hand's own title
    part_of: str = ""  # the place whose cards move here when its hand is set
    lifts_players_cards: bool = False  # cards here that make the player's hand are lifted


@dataclass(frozen=True, kw_only=True)
class CardLayout:
    """Hands of cards, and under them a row of bet spots: one for each wager in the game's limits."""

    zones: Mapping[str, Zone]  # by place
    main_wager: str
    # Takes the seat, one of its hands, and the hand's number as a `Result` has it.
    verdict: Callable[[Seat[Any], ShownHand, int], Verdict | None]
    # Two places, from the left, whose zones lie in one row. Each widens for its cards into the room that is free.
    shared_row: tuple[str, str] | None = None
    # Spots that the game fills, at a prompt or with the main bet.
    later_spots: Sequence[str] = ()
    # The later spot that shows any money that `Game.cost` sets aside.
    set_aside_for: str = ""
    # A stake that is seldom made. Its spot takes the logo's place while it is.
    rare_spot: str = ""
    # By wager. One that is not here is a circle, or a square if the game fills it.
    spot_shapes: Mapping[str, SpotShape] = field(default_factory=dict)
    # The zones that are used for a hand, and its other part, once it has been set in two.
    once_set: Mapping[str, Zone] = field(default_factory=dict)
    # The top of the curved band of rules, at its middle. It is 42 deep, and its ends rise by 30.
    rules_y: float = 188
    # The logo's x, y, width and height while there are cards. Between rounds it is large, in the middle.
    logo_box: tuple[float, float, float, float] = (36, 24, 250, 122)


class HandSide(NamedTuple):
    """One of the two hands that players can back."""

    place: str
    title: str
    colour: str


class HandStanding(NamedTuple):
    """How one side stands: its total, a note such as "Natural", and a verdict such as "WINS". Each may be empty."""

    total: str
    note: str
    verdict: str


class WagerBox(NamedTuple):
    """A box to bet in. `share` is its width, compared with the other boxes in the row."""

    wager: str
    share: int
    colour: str
    odds: str


@dataclass(frozen=True, kw_only=True)
class TwoSidesLayout:
    """Two hands of up to three cards, side by side over a row of boxes. Players back a hand and decide nothing."""

    left: HandSide
    right: HandSide
    boxes: Sequence[WagerBox]  # from the left
    # Takes the cards, a side's place, and the winning wagers, of which there are none until the round has a result.
    standing: Callable[[Felt, str, Collection[str]], HandStanding]
