"""A blackjack table's par sheet, worked out exactly.

Cards are known by their points, and nearly every array has an axis for the ten up cards. Read the modules in this
order:

| `dealer`      | Every hand on which the dealer can end, and its chance with any cards out of the shoe |
| `tree`        | Every hand that a player can hold, and the draws between them                         |
| `terms`       | What each of those may do and is paid, as the game's own code says                    |
| `play`        | The best action for each, and the chance of each result under that play               |
| `splits`      | The same for a pair that is split                                                     |
| `main_wager`  | Puts those together                                                                   |
| `side_wagers` | The other wagers, some of which use the dealer's chances or the main wager's play     |
| `charts`      | Writes the best play down                                                             |
"""

from _livebank.money import format_money
from table_games._games.blackjack import lines
from table_games._games.blackjack.game import Blackjack
from table_games._games.blackjack.path import INSURANCE, ROOF
from table_games._par.sheet import Odds, ParSheet, lines_from

from . import side_wagers
from .charts import charts_of, plays_of
from .main_wager import MainWager
from .terms import super_sevens

_ON_THREE_CARDS = lines.ON_THE_DEAL | {"match_down": lines.match_the_dealer}


def analyse(game: Blackjack) -> ParSheet:
    """Work out the par sheet for this table's rules and paytables."""
    main = MainWager(game)
    wagers = {"main": _main_odds(game, main)}
    plays = plays_of(main)
    charts = list(charts_of(main))
    for wager in game.limits:
        if wager in _ON_THREE_CARDS:
            wagers[wager] = side_wagers.on_the_deal(game, wager, _ON_THREE_CARDS[wager])
        elif wager == "buster":
            wagers[wager] = side_wagers.buster(game, main.dealer)
        elif wager == "lucky_stiff":
            wagers[wager] = side_wagers.lucky_stiff(game, main)
        elif wager == ROOF:
            wagers[wager], answers = side_wagers.roof(game, main)
            plays[ROOF] = " ".join(answers)
            charts.append(side_wagers.roof_chart(answers))
    return ParSheet(wagers | {INSURANCE: side_wagers.insurance(game)}, plays, charts)


def _main_odds(game: Blackjack, main: MainWager) -> Odds:
    outcomes = list(main.outcomes(main.dealt))
    odds = Odds(lines_from(outcomes), "The best play for the cards in the hand and the up card, from a fresh shoe.")
    if "super_sevens" not in game.spec.awards:
        return odds
    award, stake_cents = super_sevens(game)
    plain = lines_from((name, net - award if name == "super_sevens" else net, chance) for name, net, chance in outcomes)
    least_cents = game.limits["main"].min_cents
    envy_cents = game.spec.awards["super_sevens_envy"]
    envy = sum(line.probability for line in plain if line.name == "super_sevens") * envy_cents / least_cents
    others = {
        f"with Super Sevens, at a stake of {format_money(stake_cents)}": odds.edge_percent,
        f"with its envy instead, at a stake of {format_money(least_cents)}": Odds(plain).edge_percent - 100 * envy,
    }
    return Odds(plain, odds.strategy, "Without the fixed awards of Super Sevens and its envy.", other_edges=others)
