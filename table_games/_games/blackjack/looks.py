"""The cloth, the rail and the emblem of each blackjack game."""

from typing import NamedTuple

from table_games._engine import Logo


class Look(NamedTuple):
    colour: str
    rail: str
    logo: Logo


_ACE = (
    "M0 -50C14 -26 45 -10 45 13C45 38 14 41 4 24Q6 42 17 50H-17Q-6 42 -4 24C-14 41 -45 38 -45 13C-45 -10 -14 -26 0 -50Z"
    "M-4 -20L-17 16H-9L-6 8H6L9 16H17L4 -20ZM0 -10L4 2H-4Z"
)
_CUBE = "M0 -50L41 -27L0 -4L-41 -27ZM-44 -22L-3 1V48L-44 25ZM44 -22L3 1V48L44 25ZM0 -37L17 -27L0 -17L-17 -27Z"
_ROOFS = (
    "M0 -50L50 -12V2L0 -36L-50 2V-12ZM0 -26L40 5V19L0 -12L-40 19V5Z"
    "M0 0L6 18H25L10 30L16 48L0 37L-16 48L-10 30L-25 18H-6Z"
)
_CLOVER = (
    "M0 -3C-34 -26 -18 -58 0 -40C18 -58 34 -26 0 -3ZM3 0C26 -34 58 -18 40 0C58 18 26 34 3 0Z"
    "M0 3C34 26 18 58 0 40C-18 58 -34 26 0 3ZM-3 0C-26 34 -58 18 -40 0C-58 -18 -26 -34 -3 0Z"
)
_FAN = (
    "M-3 26L-52 0Q-52 -14 -40 -19ZM-2 24L-37 -22Q-30 -36 -16 -35ZM0 23L-12 -37Q0 -47 12 -37Z"
    "M2 24L16 -35Q30 -36 37 -22ZM3 26L40 -19Q52 -14 52 0ZM0 28L8 37L0 48L-8 37Z"
)

_USUAL = Look("#14704a", "#3a2418", Logo(_ACE))
_OWN = {
    "block-blackjack": Look("#1b5f86", "#1d2430", Logo(_CUBE, lettering="capitals")),
    "raise-the-roof-blackjack": Look("#414b66", "#4a1f1c", Logo(_ROOFS, large_words=3, lettering="slanted")),
    "lucky-stiff-blackjack": Look("#456a22", "#4a3216", Logo(_CLOVER, large_words=2, lettering="script")),
    "spanish-21": Look("#98461a", "#2a1512", Logo(_FAN, large_words=2, lettering="script")),
}


def look_of(preset: str) -> Look:
    """A preset that has no look of its own is green."""
    return _OWN.get(preset, _USUAL)
