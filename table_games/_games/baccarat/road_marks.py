"""How each mark on baccarat's roads is drawn, and what a screen reader calls it.

No mark is told by its colour alone. A bead or a ring has its winner's letter, each pair has a corner of its own, and
on a derived road red and blue have different shapes.
"""

from urllib.parse import quote

from _livebank.wording import joined, say
from table_games._engine import PLAYER, ScoreMark

from .bead import Bead
from .drawing import BANKER, TIE
from .roads import BIG_EYE_BOY, BLUE, COCKROACH_PIG, RED, SMALL_ROAD, Ring
from .words import WORDS

COLOURS = {PLAYER: "#1b57c4", BANKER: "#c8202f", TIE: "#12803f"}
_DERIVED_COLOURS = {RED: COLOURS[BANKER], BLUE: COLOURS[PLAYER]}
_LETTERS = {PLAYER: say("P"), BANKER: say("B"), TIE: say("T")}

# Every picture is drawn in a square of 100 by 100.
_DERIVED_SHAPES = {
    (BIG_EYE_BOY, RED): '<circle cx="50" cy="50" r="33" fill="none" stroke-width="17"/>',
    (BIG_EYE_BOY, BLUE): '<path d="M50 13 87 50 50 87 13 50Z" fill="none" stroke-width="15"/>',
    (SMALL_ROAD, RED): '<circle cx="50" cy="50" r="40"/>',
    (SMALL_ROAD, BLUE): '<path d="M50 2 98 50 50 98 2 50Z"/>',
    (COCKROACH_PIG, RED): '<path d="M20 80 80 20" stroke-width="21" stroke-linecap="round"/>',
    (COCKROACH_PIG, BLUE): '<path d="M20 20 80 80" stroke-width="21" stroke-linecap="round"/>',
}
_BANKER_PAIR = f'<circle cx="17" cy="17" r="14" fill="{COLOURS[BANKER]}" stroke="white" stroke-width="5"/>'
_PLAYER_PAIR = f'<circle cx="83" cy="83" r="14" fill="{COLOURS[PLAYER]}" stroke="white" stroke-width="5"/>'
_NATURAL = '<path d="M82 1 99 18 82 35 65 18Z" fill="#f5c033" stroke="#5c4300" stroke-width="3"/>'
_TIE_STROKE = f'<path d="M9 91 30 70M70 30 91 9" stroke="{COLOURS[TIE]}" stroke-width="14" stroke-linecap="round"/>'


def bead_mark(bead: Bead) -> ScoreMark:
    """One round on the bead plate."""
    shapes = [_disc(COLOURS[bead.winner]), *_pair_dots(bead)]
    words = [joined(" ", [WORDS.title_of(bead.winner), bead.total]), *_pair_names(bead)]
    if bead.natural:
        shapes.append(_NATURAL)
        words.append(say("Natural"))
    return ScoreMark(_picture(*shapes), joined(", ", words), _LETTERS[bead.winner])


def ring_mark(ring: Ring) -> ScoreMark:
    """One win on the big road, with the ties that followed it."""
    colour = COLOURS[ring.winner]
    shapes = [f'<circle cx="50" cy="50" r="40" fill="none" stroke="{colour}" stroke-width="11"/>', *_pair_dots(ring)]
    words = [WORDS.title_of(ring.winner), *_pair_names(ring)]
    if ring.ties:
        shapes.append(_TIE_STROKE)
        words.append(say("Ties: {n}", n=ring.ties))
    if ring.ties > 1:
        shapes.append(_tie_count(ring.ties))
    return ScoreMark(_picture(*shapes), joined(", ", words), _LETTERS[ring.winner], ink=colour)


def derived_mark(look_back: int, colour: str) -> ScoreMark:
    """A red or blue mark on the derived road that looks back `look_back` columns."""
    paint = _DERIVED_COLOURS[colour]
    shape = f'<g fill="{paint}" stroke="{paint}">{_DERIVED_SHAPES[look_back, colour]}</g>'
    return ScoreMark(_picture(shape), say("Red") if colour == RED else say("Blue"))


def winner_mark(winner: str) -> ScoreMark:
    """A plain bead, for the counts and the preview."""
    return ScoreMark(_picture(_disc(COLOURS[winner])), WORDS.title_of(winner), _LETTERS[winner])


def key_mark(*, player_pair: bool = False, banker_pair: bool = False, natural: bool = False) -> ScoreMark:
    """A blank bead that shows which corner means what."""
    bead = Bead(TIE, 0, natural, player_pair, banker_pair)
    shapes = [_disc("#aeb4bf"), *_pair_dots(bead)]
    if natural:
        shapes.append(_NATURAL)
    return ScoreMark(_picture(*shapes), "")


def _disc(colour: str) -> str:
    return f'<circle cx="50" cy="50" r="45" fill="{colour}"/>'


def _pair_dots(mark: Bead | Ring) -> list[str]:
    return [dot for dot, dealt in ((_PLAYER_PAIR, mark.player_pair), (_BANKER_PAIR, mark.banker_pair)) if dealt]


def _pair_names(mark: Bead | Ring) -> list[str]:
    pairs = {"player_pair": mark.player_pair, "banker_pair": mark.banker_pair}
    return [WORDS.title_of(wager) for wager, dealt in pairs.items() if dealt]


def _tie_count(ties: int) -> str:
    return (
        f'<circle cx="77" cy="23" r="23" fill="{COLOURS[TIE]}"/>'
        '<text x="77" y="38" text-anchor="middle" font-family="Inter" font-size="42" font-weight="bold" fill="white">'
        f"{ties}</text>"
    )


def _picture(*shapes: str) -> str:
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{"".join(shapes)}</svg>'
    return "data:image/svg+xml," + quote(svg)
