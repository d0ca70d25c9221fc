"""The face of every card as SVG, drawn in paths alone so that it looks the same with any fonts."""

from _livebank.cards import JOKER, NUMBER_CARDS, Card, colour_of

BACK = "back"
ASPECT = 250 / 350

_RED = "#c8202f"
_BLACK = "#17191f"
_GOLD = "#dca934"
_BLUE = "#234a8c"
_GREEN = "#12804a"
_PAPER = "#fdfbf5"
_ZERO = "M20 2C-2 2 -2 58 20 58C42 58 42 2 20 2"
# Strokes in a box 40 wide and 60 high.
_GLYPHS = {
    "0": _ZERO,
    "1": "M9 12L23 2V58",
    "2": "M4 16C4 -3 36 -3 36 17C36 32 12 40 4 58H37",
    "3": "M5 2H35L18 24C42 22 42 59 19 58C11 58 6 55 3 49",
    "4": "M29 58V2L2 42H39",
    "5": "M34 2H9L6 27C20 17 37 24 37 40C37 61 10 63 3 50",
    "6": "M31 4C14 -3 3 14 3 38C3 65 37 65 37 40C37 19 8 18 3 38",
    "7": "M3 2H37C26 18 18 36 16 58",
    "8": "M20 27C0 27 0 2 20 2C40 2 40 27 20 27C-3 27 -3 58 20 58C43 58 43 27 20 27",
    "9": "M9 56C26 63 37 46 37 22C37 -5 3 -5 3 20C3 41 32 42 37 22",
    "T": "M0 2V58M29 2C11 2 11 58 29 58C47 58 47 2 29 2",
    "J": "M32 2V42C32 64 4 63 4 43",
    "Q": _ZERO + "M22 42L39 62",
    "K": "M5 2V58M35 2L5 36M16 25L37 58",
    "A": "M3 58L20 2L37 58M9 41H31",
}
# Shapes about 100 across, centred on the origin.
_SHAPES = {
    "h": "M0 46C-14 24 -46 4 -46 -20C-46 -50 -8 -54 0 -24C8 -54 46 -50 46 -20C46 4 14 24 0 46Z",
    "d": "M0 -50Q16 -22 39 0Q16 22 0 50Q-16 22 -39 0Q-16 -22 0 -50Z",
    "s": "M0 -50C14 -26 45 -10 45 13C45 38 14 41 4 21Q6 40 17 48H-17Q-6 40 -4 21"
    "C-14 41 -45 38 -45 13C-45 -10 -14 -26 0 -50Z",
    "c": "M-12 -8A22 22 0 1 1 12 -8A22 22 0 1 1 4 18Q6 40 17 48H-17Q-6 40 -4 18A22 22 0 1 1 -12 -8Z",
    "k": "M0 -48L12 -15L47 -15L19 7L29 41L0 21L-29 41L-19 7L-47 -15L-12 -15Z",
}
# For each rank: the rows of the two outer columns, and of the middle one, from -1 at the top to 1.
_PIPS: dict[str, tuple[tuple[float, ...], tuple[float, ...]]] = {
    "2": ((), (-1, 1)),
    "3": ((), (-1, 0, 1)),
    "4": ((-1, 1), ()),
    "5": ((-1, 1), (0,)),
    "6": ((-1, 0, 1), ()),
    "7": ((-1, 0, 1), (-0.5,)),
    "8": ((-1, 0, 1), (-0.5, 0.5)),
    "9": ((-1, -1 / 3, 1 / 3, 1), (0,)),
    "T": ((-1, -1 / 3, 1 / 3, 1), (-2 / 3, 2 / 3)),
}
# A court card's hair, what is in front of the face, and headgear.
_COURTS = {
    "K": (
        "M99 76Q88 112 98 124H152Q162 112 151 76Z",
        "M105 104Q108 134 125 140Q142 134 145 104Q136 116 125 109Q114 116 105 104Z",
        "M101 78L94 42L111 58L125 36L139 58L156 42L149 78Z",
    ),
    "Q": (
        "M102 72Q84 108 90 138H160Q166 108 148 72Z",
        "M103 96Q104 72 125 74Q146 72 147 96Q136 90 125 79Q114 90 103 96Z",
        "M104 74L100 52Q110 62 114 48Q120 58 125 40Q130 58 136 48Q140 62 150 52L146 74Q125 66 104 74Z",
    ),
    "J": (
        "M100 76Q92 104 100 116H150Q158 104 150 76Z",
        "M103 88V76H147V88Q125 80 103 88Z",
        "M96 78Q92 52 128 52Q142 32 166 38Q152 44 148 57Q158 64 152 78Z",
    ),
}
_COURTS["k"] = (*_COURTS["J"][:2], "M101 78Q100 56 78 62Q96 36 116 58L125 34L134 58Q154 36 172 62Q150 56 149 78Z")


def card_svg(card: Card, *, four_colours: bool = False) -> str:
    """The SVG for a card's name, or for `BACK`. With `four_colours`, clubs are green and diamonds blue."""
    face = _back() if card == BACK else _number(card) if card in NUMBER_CARDS else _playing_card(card, four_colours)
    paper = (
        f'<rect x="1.5" y="1.5" width="247" height="347" rx="18" fill="{_PAPER}" stroke="#8f8a7c" stroke-width="3"/>'
    )
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 250 350">{paper}{face}</svg>'


def _glyph(char: str, x: float, y: float, scale: float, ink: str) -> str:
    stroke = f'fill="none" stroke="{ink}" stroke-width="10" stroke-linecap="round" stroke-linejoin="round"'
    return f'<path transform="translate({x} {y}) scale({scale})" d="{_GLYPHS[char]}" {stroke}/>'


def _shape(suit: str, x: float, y: float, scale: float, ink: str) -> str:
    turn = 180 if y > 176 else 0
    return f'<path transform="translate({x} {y}) rotate({turn}) scale({scale})" d="{_SHAPES[suit]}" fill="{ink}"/>'


def _both_ways(half: str) -> str:
    return f'{half}<g transform="rotate(180 125 175)">{half}</g>'


def _playing_card(card: Card, four_colours: bool) -> str:
    rank = card[0]
    suit = card[1]
    ink = _BLUE if card == JOKER else _RED if suit in "dh" else _BLACK
    ink = {"c": _GREEN, "d": "#1560d4"}.get(suit, ink) if four_colours else ink
    if card == JOKER:
        return _both_ways(_shape(suit, 34, 42, 0.52, ink) + _shape(suit, 34, 92, 0.34, _RED)) + _court("k", suit, ink)
    corners = _both_ways(_glyph(rank, 16, 20, 0.92, ink) + _shape(suit, 34, 110, 0.44, ink))
    if rank == "A":
        return corners + _shape(suit, 125, 175, 1.3, ink)
    if rank in _COURTS:
        return corners + _court(rank, suit, ink)
    outer, middle = _PIPS[rank]
    spots = [(x, row) for x in (90, 160) for row in outer] + [(125, row) for row in middle]
    return corners + "".join(_shape(suit, x, round(175 + row * 102), 0.5, ink) for x, row in spots)


def _court(figure: str, suit: str, ink: str) -> str:
    hair, fringe, hat = _COURTS[figure]
    robe, trim = (_RED, _BLUE) if ink == _RED else (_BLUE, _RED)
    locks = {"K": "#e8e4da", "Q": "#7a3f1d"}.get(figure, "#b9772a")
    half = (
        f'<g stroke="{_BLACK}" stroke-width="2" stroke-linejoin="round"><path d="{hair}" fill="{locks}"/>'
        f'<path d="M66 175V152Q84 128 112 122H138Q166 128 184 152V175Z" fill="{robe}"/>'
        f'<path d="M96 127L116 175H134L154 127L140 121L125 150L110 121Z" fill="{_GOLD}"/>'
        f'<path d="M110 121L125 150L140 121Z" fill="{trim}"/>'
        '<ellipse cx="125" cy="96" rx="21" ry="26" fill="#f7d9b8"/>'
        f'<path d="{fringe}" fill="{locks}"/><path d="{hat}" fill="{trim if figure in "Jk" else _GOLD}"/>'
        '<path d="M112 94H119M131 94H138M125 96L123 105H127" fill="none"/>'
        f'<path d="M120 113Q125 116 130 113" fill="none" stroke="{_RED}" stroke-width="3"/></g>'
        + _shape(suit, 86, 158, 0.2, _PAPER)
        + _shape(suit, 164, 158, 0.2, _PAPER)
    )
    frame = f'<rect x="66" y="28" width="118" height="294" rx="6" fill="#f6ecd0" stroke="{ink}" stroke-width="2.5"/>'
    return frame + _both_ways(half)


def _number(card: Card) -> str:
    fill = {"red": _RED, "black": _BLACK, "green": _GREEN}[colour_of(card)]
    left = 125 - (len(card) * 84 - 20) / 2
    digits = "".join(_glyph(digit, left + 84 * place, 127, 1.6, _PAPER) for place, digit in enumerate(card))
    ring = f'<circle cx="125" cy="175" r="101" fill="none" stroke="{_GOLD}" stroke-width="4"/>'
    return f'<rect x="14" y="14" width="222" height="322" rx="10" fill="{fill}"/>{ring}{digits}'


def _back() -> str:
    lattice = "".join(_shape("d", x, y, 0.3, "#33589c") for x in range(45, 206, 32) for y in range(49, 302, 36))
    return (
        f'<rect x="14" y="14" width="222" height="322" rx="10" fill="#1b3468"/>{lattice}'
        f'<rect x="23" y="23" width="204" height="304" rx="6" fill="none" stroke="{_GOLD}" stroke-width="2.5"/>'
        f'<circle cx="125" cy="175" r="48" fill="#1b3468" stroke="{_GOLD}" stroke-width="4"/>'
        + _shape("d", 125, 175, 0.62, _GOLD)
    )
