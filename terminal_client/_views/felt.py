"""What lies on a felt, in whichever of the three layouts its game has."""

from typing import NamedTuple

from table_games._engine import FELT_HEIGHT, FELT_WIDTH

from .cards import CardView, HandLabelView, OutlineView
from .chips import StackView
from .drawings import LogoView
from .spots import SpotView
from .two_sides import TwoSidesView
from .wager_grid import WagerGridView


class PrintView(NamedTuple):
    """What is printed on the cloth of a `CardLayout`: its `Logo`, and its rules along a curve."""

    shown: bool = False
    bare: bool = True  # there are no cards, so the logo is large
    logo: LogoView = LogoView()
    headline: str = ""
    rules: str = ""
    rules_y: float = 0
    logo_x: float = 0
    logo_y: float = 0
    logo_width: float = 0
    logo_height: float = 0
    logo_covered: bool = False  # cards or a spot have its place


class FeltView(NamedTuple):
    """Everything on the felt. The parts that belong to another layout are empty."""

    colour: str = "#14704a"
    rail: str = "#3a2418"
    width: float = FELT_WIDTH
    height: float = FELT_HEIGHT
    can_bet: bool = False
    emblem: str = ""
    printed: PrintView = PrintView()
    cards: tuple[CardView, ...] = ()
    labels: tuple[HandLabelView, ...] = ()
    outlines: tuple[OutlineView, ...] = ()
    spots: tuple[SpotView, ...] = ()
    stacks: tuple[StackView, ...] = ()
    grid: WagerGridView = WagerGridView()
    two_sides: TwoSidesView = TwoSidesView()
