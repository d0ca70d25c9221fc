"""Each game's felt: its colour, what is printed on it, and where its cards and bet spots lie."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any

from _livebank.money import parse_odds, show_odds
from _livebank.wording import say
from table_games import Card, Game
from table_games._engine import COMMUNITY, DEALER, PLAYER, Felt

from . import baccarat_words


@dataclass(frozen=True)
class Zone:
    """Where a place's cards go. With `slots`, that many outlines are printed and the cards lie side by side."""

    x: float
    y: float
    width: float
    card_height: float = 132
    slots: int = 0
    label_beside: bool = False
    rows: int = 1


@dataclass(frozen=True)
class FeltLayout:
    colour: str
    zones: dict[str, Zone]
    printed: Callable[[Game[Any]], list[str]]
    main: str = "main"
    # Spots that the game fills, at a prompt or with the main bet.
    later_spots: tuple[str, ...] = ()
    # Zones that take over for a place once its hand has been set in two.
    once_set: dict[str, Zone] = field(default_factory=dict)
    printed_width: float = 270
    # Players back one of two hands and decide nothing. `baccarat.py` lays such a felt out, so it has no zones.
    two_sides: bool = False
    # The shoe's roads are shown under the felt.
    roads: bool = False
    # Who won a finished round, for the status line.
    verdict: Callable[[Felt], str] = lambda _: ""
    # The attract screen's cards, if the end of the deck will not do.
    attract_cards: tuple[Card, ...] = ()


def _blackjack_rules(game: Game[Any]) -> list[str]:
    rules = game.rules
    return [
        say("Blackjack pays {odds}", odds=show_odds(parse_odds(rules.blackjack_pays))),
        say("Dealer hits soft 17") if rules.dealer_hits_soft_17 else say("Dealer stands on soft 17"),
        say("Insurance pays 2 to 1"),
        *[say("Your 21 always wins")] * rules.player_21_wins,
        *[say("{n} cards without a bust win", n=rules.charlie_cards)] * bool(rules.charlie_cards),
        *[say("No hole card")] * (not rules.hole_card),
    ]


def _says(*lines: str) -> Callable[[Game[Any]], list[str]]:
    return lambda _: list(map(say, lines))


_BLACKJACK = FeltLayout(
    "#14704a",
    {DEALER: Zone(325, 40, 300), PLAYER: Zone(16, 218, 918), COMMUNITY: Zone(640, 40, 300, 62, rows=2)},
    _blackjack_rules,
)

_BY_ENGINE = {
    "blackjack": _BLACKJACK,
    "war": FeltLayout(
        "#8a2630",
        {DEALER: Zone(325, 40, 300, slots=2), PLAYER: Zone(325, 218, 300, slots=2)},
        _says("Higher card wins", "Aces are high", "On a tie, go to war or surrender half"),
        later_spots=("war",),
    ),
    "three-card": FeltLayout(
        "#1d5596",
        {DEALER: Zone(315, 40, 320, slots=3), PLAYER: Zone(315, 218, 320, slots=3)},
        _says("Dealer plays with queen high", "The dealer's third card is face up", "A straight beats a flush"),
        main="ante",
        later_spots=("play",),
    ),
    "holdem": FeltLayout(
        "#4a3590",
        {
            DEALER: Zone(385, 16, 180, 106, 2, label_beside=True),
            COMMUNITY: Zone(265, 134, 420, 106, 5, label_beside=True),
            PLAYER: Zone(385, 252, 180, 106, 2, label_beside=True),
        },
        _says("Dealer needs a pair to open", "Raise once: 4× or 3×, then 2×, then 1×"),
        main="ante",
        later_spots=("blind", "raise"),
        printed_width=340,
    ),
    "reef": FeltLayout(
        "#0f6d7c",
        {COMMUNITY: Zone(365, 40, 220, slots=2), PLAYER: Zone(315, 218, 320, slots=3)},
        _says("Make your best five cards", "Tens or better pay on the ante and each raise"),
        main="ante",
        later_spots=("raise_1", "raise_2"),
    ),
    "pai-gow": FeltLayout(
        "#7c2a55",
        {DEALER: Zone(225, 42, 700, 126, 7), PLAYER: Zone(225, 224, 700, 126, 7)},
        _says("Win both hands", "No commission", "Ties go to the dealer", "A dealer's nine high pushes"),
        once_set={
            DEALER: Zone(215, 42, 490, 126, 5),
            PLAYER: Zone(215, 224, 490, 126, 5),
            "dealer_low": Zone(730, 42, 205, 126, 2),
            "player_low": Zone(730, 224, 205, 126, 2),
        },
        printed_width=180,
    ),
    "roulette": FeltLayout("#12603f", {}, _says()),
    "baccarat": FeltLayout(
        "#125a4b",
        {},
        baccarat_words.printed_rules,
        two_sides=True,
        roads=True,
        verdict=baccarat_words.verdict,
        attract_cards=("Kh", "9s"),
    ),
}

_BLACKJACK_COLOURS = {
    "block-blackjack": "#1b5f86",
    "raise-the-roof-blackjack": "#5c3a86",
    "lucky-stiff-blackjack": "#456a22",
    "spanish-21": "#8c2f27",
}


def felt_of(game: Game[Any]) -> FeltLayout:
    felt = _BY_ENGINE[game.spec.engine]
    return replace(felt, colour=_BLACKJACK_COLOURS.get(game.spec.name, felt.colour))
