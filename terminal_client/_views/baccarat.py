"""Baccarat's felt: Player's hand on the left, Banker's on the right, and under them a box for each wager."""

from collections.abc import Mapping
from typing import Any

from _livebank.media.card_art import ASPECT, BACK
from _livebank.wording import say
from table_games import Card, Game, Seat
from table_games._engine import PLAYER, Felt, net_by_wager, odds_text
from table_games._games import title_of
from table_games._games.baccarat.drawing import BANKER, TIE, is_natural, total
from table_games._games.baccarat.game import PAIR_WAGERS

from . import BIG_SCREEN_WIDTH, WIDTH, Item, chips
from .hands import Spread
from .road_marks import COLOURS
from .spots import net_text, stacks, tone_of

_CHIP_SIZE = 48
_MOST_IN_STACK = 3  # a taller stack would cover the odds
_MARGIN = 14
_GAP = 7
_CARD_HEIGHT = 142
_CARD_WIDTH = _CARD_HEIGHT * ASPECT
_TOTAL_WIDTH = 88
_THIRD = 2  # the index of a hand's third card
_PRINTED_Y = 160
_BOXES_Y = 184
_BOX_HEIGHT = 110
_CHIPS_Y = _BOXES_Y + 79

# From the left: each wager, its share of the row, and whose colour it has.
_BOXES = (
    (PAIR_WAGERS[PLAYER], 3, PLAYER),
    (PLAYER, 5, PLAYER),
    (TIE, 3, TIE),
    (BANKER, 5, BANKER),
    (PAIR_WAGERS[BANKER], 3, BANKER),
)


def _scale(big_screen: bool) -> float:
    """The big screen's felt is the top of a terminal's, enlarged to the whole width."""
    return BIG_SCREEN_WIDTH / WIDTH if big_screen else 1


def _placed(x: float, y: float, width: float, height: float, big_screen: bool) -> Item:
    scale = _scale(big_screen)
    return {"x": x * scale, "y": y * scale, "width": width * scale, "height": height * scale}


def felt_values(big_screen: bool) -> Item:
    """The size of the felt, which leaves room for the roads, and the height at which its rules are printed."""
    size = {"feltWidth": BIG_SCREEN_WIDTH, "feltHeight": 240} if big_screen else {"feltHeight": 304}
    return size | {"twoSides": True, "printedY": _PRINTED_Y * _scale(big_screen)}


def spread(felt: Felt, big_screen: bool) -> Spread:
    """A card is known by its place in its hand, so one that was dealt face down turns where it lies."""
    out = Spread()
    for side in (PLAYER, BANKER):
        for index in range(_THIRD):
            out.outlines.append({"key": f"{side}{index}", **_card_place(side, index, big_screen)})
        for index, card in enumerate(felt.places[side]):
            out.cards.append(_card(f"{side}#{index}", card, _card_place(side, index, big_screen), index == _THIRD))
    return out


def burn_spread(shown: Card, big_screen: bool) -> Spread:
    """The card that is shown after a shuffle lies alone in the middle."""
    place = _placed((WIDTH - _CARD_WIDTH) / 2, _MARGIN, _CARD_WIDTH, _CARD_HEIGHT, big_screen)
    return Spread(cards=[_card("shown", shown, place, sideways=False)])


def _card(key: str, card: Card | None, place: Item, sideways: bool) -> Item:
    return {"key": key, "face": card or BACK, "sideways": sideways, **place}


def _card_place(side: str, index: int, big_screen: bool) -> Item:
    """The first two cards lie beside their total, in the order dealt. A third lies sideways, at the outer end."""
    inner_edge = _GAP + _TOTAL_WIDTH + _GAP
    step = _CARD_WIDTH + _GAP
    if index == _THIRD:
        from_middle = inner_edge + 2 * step + _CARD_HEIGHT / 2
    else:
        cards_nearer = index if side == BANKER else 1 - index
        from_middle = inner_edge + cards_nearer * step + _CARD_WIDTH / 2
    centre = WIDTH / 2 + (from_middle if side == BANKER else -from_middle)
    return _placed(centre - _CARD_WIDTH / 2, _MARGIN, _CARD_WIDTH, _CARD_HEIGHT, big_screen)


def totals(felt: Felt, winning: list[str], big_screen: bool) -> list[Item]:
    """Each side's name and the total of its face-up cards. `winning` is empty until the round has its result."""
    items = []
    for side, x in ((PLAYER, WIDTH / 2 - _GAP / 2 - _TOTAL_WIDTH), (BANKER, WIDTH / 2 + _GAP / 2)):
        faces = felt.face_up(side)
        verdict = ""
        if side in winning:
            verdict = say("WINS")
        elif TIE in winning:
            verdict = title_of(TIE).upper()
        items.append(
            {
                "key": side,
                "title": title_of(side).upper(),
                "colour": COLOURS[side],
                "total": str(total(faces)) if faces else "",
                "note": say("Natural") if None not in felt.places[side] and is_natural(faces) else "",
                "verdict": verdict,
                "beaten": bool(winning and not verdict),
                **_placed(x, _MARGIN, _TOTAL_WIDTH, _CARD_HEIGHT, big_screen),
            }
        )
    return items


def boxes(game: Game[Any], seat: Seat[Any] | None, staked: Mapping[str, int], winning: list[str]) -> list[Item]:
    """The wagers that the table takes share the whole row."""
    taken = [(wager, share, side) for wager, share, side in _BOXES if wager in game.limits]
    width_per_share = (WIDTH - 2 * _MARGIN - _GAP * (len(taken) - 1)) / sum(share for _, share, _ in taken)
    nets = net_by_wager(seat.results) if seat else {}
    items = []
    x: float = _MARGIN
    for wager, share, side in taken:
        width = share * width_per_share
        items.append(
            {
                "key": wager,
                "title": title_of(wager),
                "main": not game.is_side_wager(wager),
                "colour": COLOURS[side],
                "odds": _odds(game, wager),
                "limits": "" if seat or wager in staked else chips.span(game.limits[wager]),
                "winning": wager in winning,
                "result": net_text(nets.get(wager)),
                "tone": tone_of(nets.get(wager)),
                **_placed(x, _BOXES_Y, width, _BOX_HEIGHT, big_screen=False),
            }
        )
        x += width + _GAP
    return items


def chips_in(
    laid: list[Item], amounts: Mapping[str, int], accepted: Mapping[str, int], seat: Seat[Any] | None
) -> list[Item]:
    """The stack of chips in each of the boxes that has a stake."""
    points = {box["key"]: (box["x"] + box["width"] / 2, _CHIPS_Y) for box in laid}
    return [
        stack | {"colours": stack["colours"][:_MOST_IN_STACK]}
        for stack in stacks(points, amounts, accepted, seat, _CHIP_SIZE)
    ]


def _odds(game: Game[Any], wager: str) -> str:
    usual, *exceptions = game.paytables[wager].values()
    if exceptions:  # only Banker has one: a win with 6, where there is no commission
        return say("{odds}; with 6, {less}", odds=odds_text(usual), less=odds_text(exceptions[0]))
    return odds_text(usual)
