"""Mystery Card Roulette on a terminal: the American layout, its racetrack and its wheel."""

from collections.abc import Iterator
from functools import partial

from _livebank.cards import Card, colour_of
from _livebank.wording import joined, say, sentence
from table_games._engine import (
    COMMUNITY,
    Badge,
    FeltDesign,
    Help,
    HelpTopic,
    Logo,
    PaytableDisplay,
    Pocket,
    WheelLayout,
    odds_text,
)

from .calls import NEIGHBOURS, SECTIONS, call_at
from .cells import COLOURS, cells, chip_points, outlines, wager_at
from .game import Roulette
from .layout import THREE_WAY, TRACK, wagers
from .words import WORDS

_WHEEL = (
    "M-48 0A48 48 0 0 1 48 0A48 48 0 0 1-48 0ZM-38 0A38 38 0 0 1 38 0A38 38 0 0 1-38 0Z"
    "M0-36L5-12L21-21L12-5L36 0L12 5L21 21L5 12L0 36L-5 12L-21 21L-12 5L-36 0L-12-5L-21-21L-5-12Z"
    "M-5 0A5 5 0 0 1 5 0A5 5 0 0 1-5 0Z"
)
_CALLS_HELP = HelpTopic(
    say("The racetrack"),
    [
        say("The oval has the numbers in the order of the wheel."),
        say("Choose 1 to 4 neighbours, then touch a number on it: that number and each neighbour get a chip."),
        say("Touch a section inside the oval to put a chip on each of its numbers."),
    ],
)
_BADGES: dict[str, Badge] = {"red": "round", "black": "square", "green": "diamond"}


def design(game: Roulette) -> FeltDesign:
    """The numbers and the track are always drawn, and any other cell only if the table takes its wager."""
    takes_calls = "straight" in game.limits
    sections = list(SECTIONS) if takes_calls else []
    drawn = {*game.wagers(), *sections, *(f"{kind}:{number}" for kind in ("straight", THREE_WAY) for number in TRACK)}
    track_caption = say("THREE WAY ACTION: a number and the two on each side of it")
    badges = {f"straight:{number}": _BADGES[colour_of(number)] for number in TRACK}
    return FeltDesign(
        colour="#0e5a3a",
        rail="#43200f",
        logo=Logo(_WHEEL, large_words=3),
        layout=WheelLayout(
            cells=[cell for key, cell in cells().items() if key in drawn],
            caption=track_caption if THREE_WAY in game.limits and not takes_calls else "",
            drawn_place=COMMUNITY,
            chip_points=chip_points(),
            wager_at=wager_at,
            covered_by=_covered_by,
            marked_by=lambda number: [f"straight:{number}", f"{THREE_WAY}:{number}"],
            wheel=[_pocket(number) for number in TRACK],
            outlines=outlines(),
            badges=badges | {colour: _BADGES[colour] for colour in ("red", "black")},
            won_by=_won_by,
            pays=partial(_pays, game),
            sections=sections,
            neighbours=[*([0] if THREE_WAY in game.limits else []), *NEIGHBOURS] if takes_calls else [],
            track_wager_title=WORDS.title_of(THREE_WAY),
            call_at=call_at,
        ),
        printed=list(_printed_rules(game)),
        paytables=PaytableDisplay(of_wagers=["layout"]),
        help=Help(
            aim=say(
                "One card is drawn from 0, 00 and 1 to 36. Touch a number, an edge or a corner to bet on the numbers "
                "there."
            ),
            closing=[_CALLS_HELP] if takes_calls else [],
        ),
    )


def _printed_rules(game: Roulette) -> Iterator[str]:
    if "straight" in game.limits:
        yield say("A number pays {odds}", odds=_pays(game, "straight"))
    yield say("Outside bets lose on 0 and 00")


def _pays(game: Roulette, wager: str) -> str:
    kind = wager.partition(":")[0]
    if kind == THREE_WAY:
        return say("up to {odds}", odds=odds_text(max(game.paytables[THREE_WAY].values())))
    return odds_text(game.paytables["layout"][kind])


def _pocket(number: Card) -> Pocket:
    colour = colour_of(number)
    chances = [WORDS.title_of(wager) for wager in ("odd", "even", "low", "high") if number in wagers()[wager]]
    call = joined(" · ", [joined(" ", [number, sentence(say(colour))]), *chances])
    return Pocket(number, COLOURS[colour], _BADGES[colour], f"straight:{number}", call)


def _won_by(number: Card) -> list[str]:
    return [wager for wager, numbers in wagers().items() if number in numbers and wager in cells()]


def _covered_by(wager: str) -> set[str]:
    """A wager's own cell and those of its numbers, on the layout and on the track."""
    return {wager, *(f"{kind}:{number}" for number in wagers()[wager] for kind in ("straight", THREE_WAY))}
