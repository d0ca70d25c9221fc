"""Baccarat on a terminal: Player's hand on the left, Banker's on the right, and under them a box for each wager."""

from collections.abc import Collection, Iterator

from _livebank.wording import changed, say
from table_games._engine import (
    PLAYER,
    Felt,
    FeltDesign,
    HandSide,
    HandStanding,
    Logo,
    TwoSidesLayout,
    WagerBox,
    odds_text,
)

from .drawing import BANKER, TIE, is_natural, total, winner
from .game import PAIR_WAGERS, Baccarat
from .help import HELP
from .road_marks import COLOURS
from .scoreboard import scoreboard
from .words import WORDS

_FLEUR_DE_LIS = (
    "M0-50C16-32 18-14 6 10H-6C-18-14-16-32 0-50Z"
    "M10 10C14-22 48-26 48-2C48 12 36 16 30 12C38 0 24-6 18 10Z"
    "M-10 10C-14-22-48-26-48-2C-48 12-36 16-30 12C-38 0-24-6-18 10Z"
    "M-22 13H22V21H-22Z"
    "M-5 24H5C10 34 6 42 0 50C-6 42-10 34-5 24Z"
    "M9 24H16C18 32 24 34 29 30C28 44 12 42 9 24Z"
    "M-9 24H-16C-18 32-24 34-29 30C-28 44-12 42-9 24Z"
)

# From the left: each wager, its share of the row, and whose colour it has.
_BOXES = (
    (PAIR_WAGERS[PLAYER], 4, PLAYER),
    (PLAYER, 5, PLAYER),
    (TIE, 4, TIE),
    (BANKER, 5, BANKER),
    (PAIR_WAGERS[BANKER], 4, BANKER),
)


def design(game: Baccarat) -> FeltDesign:
    """Each wager that the table takes has a box. One that `_BOXES` does not place goes at the right."""
    placed = {wager for wager, _, _ in _BOXES}
    boxes = [*_BOXES, *((wager, 4, TIE) for wager in game.limits if wager not in placed)]
    return FeltDesign(
        colour="#173f52",
        rail="#2b1a14",
        logo=Logo(_FLEUR_DE_LIS),
        layout=TwoSidesLayout(
            left=HandSide(PLAYER, _capitals(PLAYER), COLOURS[PLAYER]),
            right=HandSide(BANKER, _capitals(BANKER), COLOURS[BANKER]),
            boxes=[
                WagerBox(wager, share, COLOURS[side], _odds(game, wager))
                for wager, share, side in boxes
                if wager in game.limits
            ],
            standing=_standing,
        ),
        printed=list(_printed_rules(game)),
        help=HELP,
        verdict=_verdict,
        scoreboard=scoreboard,
        attract_cards=["Kh", "9s"],
    )


def _capitals(wager: str) -> str:
    return changed(str.upper, WORDS.title_of(wager))


def _odds(game: Baccarat, wager: str) -> str:
    usual, *exceptions = game.paytables[wager].values()
    if exceptions:  # only Banker has one: a win with 6, where there is no commission
        return say("{odds}; with 6, {less}", odds=odds_text(usual), less=odds_text(exceptions[0]))
    return odds_text(usual)


def _printed_rules(game: Baccarat) -> Iterator[str]:
    """The rules on the cloth. The commission is read from Banker's odds, which a table file may have changed."""
    pays = game.paytables[BANKER]
    commission_percent = float(100 * (1 - pays["banker_wins"]))
    if commission_percent > 0:
        yield say("{n}% commission on Banker wins", n=f"{commission_percent:.3g}")
    else:
        yield say("No commission")
    if "banker_wins_with_6" in pays:
        yield say("A Banker win with 6 pays {odds}", odds=odds_text(pays["banker_wins_with_6"]))
    yield say("Player and Banker bets push on a tie")


def _standing(felt: Felt, side: str, winning: Collection[str]) -> HandStanding:
    faces = felt.face_up(side)
    verdict = ""
    if side in winning:
        verdict = say("WIN")
    elif TIE in winning:
        verdict = _capitals(TIE)
    return HandStanding(
        total=str(total(faces)) if faces else "",
        note=say("Natural") if None not in felt.places[side] and is_natural(faces) else "",
        verdict=verdict,
    )


def _verdict(felt: Felt) -> str:
    player = felt.face_up(PLAYER)
    banker = felt.face_up(BANKER)
    won = winner(player, banker)
    if won == PLAYER:
        return say("Player wins, {high} over {low}", high=total(player), low=total(banker))
    if won == BANKER:
        return say("Banker wins, {high} over {low}", high=total(banker), low=total(player))
    return say("A tie at {n}", n=total(player))
