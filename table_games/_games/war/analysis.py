"""Casino War. Only the order of the ranks matters, so a round of each kind is played through the game code."""

from collections.abc import Iterator

from _livebank.cards import RANKS
from _livebank.money import MAX_CENTS
from table_games._engine.events import Asked
from table_games._engine.round import Round
from table_games._engine.seat import Seat
from table_games._par.sheet import UNIT_CENTS, Chart, Odds, ParSheet, Plays, lines_from

from .game import WAR, CasinoWar

_TIE_AND_BURNS = "8c 8d 2c 3c 4c"


def analyse(game: CasinoWar) -> ParSheet:
    """Work out the par sheet for this table's rules and paytables."""
    ways = {action: Odds(lines_from(_outcomes(game, "main", action))) for action in (WAR, "surrender")}
    best = min(ways, key=lambda action: ways[action].edge_percent)
    words = "go to war" if best == WAR else "surrender"
    main = Odds(ways[best].lines, f"On a tie, {words}.")
    tie = Odds(lines_from(_outcomes(game, "tie", best)))
    return ParSheet({"main": main, "tie": tie}, {WAR: best}, [Chart("On a tie", ["Play"], {"Any rank": [words]})])


def advise(seat: Seat[CasinoWar], plays: Plays) -> list[str]:
    """The actions for the seat's open prompt, best first."""
    return [plays[WAR], "surrender"]


def _outcomes(game: CasinoWar, wager: str, action: str) -> Iterator[tuple[str, float, float]]:
    each = 4 * game.rules.decks
    shoe = each * len(RANKS)
    tie = (each - 1) / (shoe - 1)
    again = ((each - 2) * (each - 3) + (len(RANKS) - 1) * each * (each - 1)) / ((shoe - 2) * (shoe - 3))
    for name, cards, chance in (
        ("win", "Kh 5h", (1 - tie) / 2),
        ("loss", "5h Kh", (1 - tie) / 2),
        ("war_won", f"{_TIE_AND_BURNS} Kh 5h", tie * (1 - again) / 2),
        ("war_lost", f"{_TIE_AND_BURNS} 5h Kh", tie * (1 - again) / 2),
        ("second_tie", f"{_TIE_AND_BURNS} Kh Ks", tie * again),
    ):
        round_ = Round(game, {1: {"main": UNIT_CENTS, "tie": UNIT_CENTS}})
        draws = iter(cards.split())
        while round_.step:
            if isinstance(round_.step, Asked):
                round_.decide(1, action, MAX_CENTS)
                round_.close_prompt()
            else:
                round_.deal(next(draws), b"")
        results = [result for result in round_.seats[1].results if game.first_wager(result.wager) == wager]
        name = results[0].line if wager == "tie" or results[0].line == "surrendered" else name
        yield name, sum(result.net_cents for result in results) / UNIT_CENTS, chance
