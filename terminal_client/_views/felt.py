"""What lies on a felt, in whichever of the three layouts its game has."""

from typing import NamedTuple

from table_games._engine import FELT_HEIGHT, FELT_WIDTH

from .cards import CardView, HandLabelView, OutlineView
from .chips import StackView
from .spots import SpotView
from .two_sides import TwoSidesView
from .wager_grid import WagerGridView


class FeltView(NamedTuple):
    """Everything on the felt. The parts that belong to another layout are empty."""

    colour: str = "#14704a"
    rail: str = "#3a2418"
    width: float = FELT_WIDTH
    height: float = FELT_HEIGHT
    can_bet: bool = False
    printed: str = ""
    printed_width: float = 0
    watermark: str = ""  # the game's title, while there are no cards
    has_arc: bool = True  # the line between the hands and the bet spots
    cards: tuple[CardView, ...] = ()
    labels: tuple[HandLabelView, ...] = ()
    outlines: tuple[OutlineView, ...] = ()
    spots: tuple[SpotView, ...] = ()
    stacks: tuple[StackView, ...] = ()
    grid: WagerGridView = WagerGridView()
    two_sides: TwoSidesView = TwoSidesView()
