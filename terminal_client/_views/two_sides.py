"""The hands of a `TwoSidesLayout`: each side's cards, and under them a plate with its name and total."""

from collections.abc import Collection
from typing import NamedTuple

from _livebank.media.card_art import ASPECT
from table_games import Card
from table_games._engine import Felt, Point, TwoSidesLayout

from .bet_boxes import MIDDLE_X, BetBoxView
from .cards import Spread, card_view
from .drawings import LogoView
from .round_summary import SummaryView
from .scoreboard import ScoreboardView

_TOP = 19
_GAP = 6
_FROM_MIDDLE = 20  # to the nearest card
_CARD_HEIGHT = 172
_CARD_WIDTH = _CARD_HEIGHT * ASPECT
_PLATE_WIDTH = 2 * _CARD_WIDTH + _GAP
_THIRD = 2  # the index of a hand's third card


class SideTotalView(NamedTuple):
    """One side's plate. Its `note` is shown large, where a third card would lie."""

    key: str
    title: str
    colour: str
    total: str
    note: str
    verdict: str
    beaten: bool
    on_the_right: bool
    x: float
    y: float
    width: float


class TwoSidesView(NamedTuple):
    """What is printed, the plates, the boxes and the scoreboard."""

    shown: bool = False
    logo: LogoView = LogoView()
    bare: bool = False  # there are no cards, so the logo shows, and the first rule is a headline
    headline: str = ""
    other_rules: str = ""
    every_rule: str = ""
    totals: tuple[SideTotalView, ...] = ()
    boxes: tuple[BetBoxView, ...] = ()
    last_round: SummaryView = SummaryView()
    scoreboard: ScoreboardView = ScoreboardView()


def spread_sides(layout: TwoSidesLayout, felt: Felt, four_colours: bool) -> Spread:
    """Both sides' cards. Each is keyed by its place in its hand, so one that lies face down turns where it is."""
    cards = []
    for side in (layout.left, layout.right):
        for index, card in enumerate(felt.places[side.place]):
            corner = _corner(index, on_the_right=side is layout.right)
            view = card_view(f"{side.place}#{index}", card, corner, _CARD_HEIGHT, four_colours)
            cards.append(view._replace(sideways=index == _THIRD))
    return Spread(cards=tuple(cards))


def spread_burn(shown: Card, four_colours: bool) -> Spread:
    """The card that is shown after a shuffle lies alone in the middle."""
    corner = (MIDDLE_X - _CARD_WIDTH / 2, _TOP)
    return Spread(cards=(card_view("shown", shown, corner, _CARD_HEIGHT, four_colours),))


def _corner(index: int, on_the_right: bool) -> Point:
    """A card's top left. The first two lie over their plate, and a third lies sideways at the outer end."""
    step = _CARD_WIDTH + _GAP
    if index == _THIRD:
        from_middle = _FROM_MIDDLE + 2 * step + _CARD_HEIGHT / 2
    else:
        cards_nearer = index if on_the_right else 1 - index
        from_middle = _FROM_MIDDLE + cards_nearer * step + _CARD_WIDTH / 2
    centre = MIDDLE_X + (from_middle if on_the_right else -from_middle)
    return centre - _CARD_WIDTH / 2, _TOP


def total_views(layout: TwoSidesLayout, felt: Felt, winning: Collection[str]) -> tuple[SideTotalView, ...]:
    """The plate under each side's cards. `winning` is empty until the round has its result."""
    views = []
    for side in (layout.left, layout.right):
        standing = layout.standing(felt, side.place, winning)
        on_the_right = side is layout.right
        views.append(
            SideTotalView(
                key=side.place,
                title=side.title,
                colour=side.colour,
                total=standing.total,
                note=standing.note,
                verdict=standing.verdict,
                beaten=bool(winning and not standing.verdict),
                on_the_right=on_the_right,
                x=_corner(0, on_the_right)[0],
                y=_TOP + _CARD_HEIGHT + 5,
                width=_PLATE_WIDTH,
            )
        )
    return tuple(views)
