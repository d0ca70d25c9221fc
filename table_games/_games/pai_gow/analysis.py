"""Pai Gow Poker. Fortune and Tiger 9 rest on one hand and are exact; the main wager rests on two and is simulated."""

from typing import Any

import msgspec
import numpy as np

from _livebank.cards import Card
from _livebank.money import format_money, rounded_up
from table_games._engine.game import Game
from table_games._engine.seat import Seat
from table_games._games.poker.array_ranker import KIND_BITS, RANK, Ints, rank_sets, ranker
from table_games._games.poker.hand_classes import merged, odds_of, up_to_flushes
from table_games._games.poker.ranking import PAI_GOW, Kind
from table_games._par.sheet import Chart, Odds, ParSheet, Plays, lines_from

from .array_house_way import flush_masks, house_way
from .fortune import fortune_lines

_SEED = 0
_BATCHES = 50
_SHUFFLES = 4000
_HANDS_PER_SHUFFLE = 7
_CHUNK = 16384
_ENDINGS = {"both_hands_lose": -1, "one_hand_each": 0, "both_hands_win": 1, "dealer_nine_high": 0}
_NOTE = (
    "Setting hands better than the house way lowers the edge a little. "
    "Each shuffle gives seven hands, and each of them is played against the other six."
)
_HOUSE_WAY = Chart(
    "The house way: the first row that fits",
    ["In front"],
    {
        "Five aces": ["K-K if held, else A-A"],
        "Quads and a pair or trips": ["a pair from those"],
        "Quads: 2-6, 7-T with K or A, J-K with A": ["the two best singles"],
        "Other quads": ["a pair from them"],
        "Two sets of trips": ["a pair from the higher"],
        "Trips, 2-2 and A-K": ["A-K"],
        "Trips and a pair, or three pairs": ["the highest pair"],
        "Low pair and low or middle, with K or A": ["the two best singles"],
        "Low and high, or two middle pairs, with A": ["the two best singles"],
        "Other two pairs": ["the lower pair"],
        "A straight or flush": ["the best two that leave one"],
        "Three aces": ["an ace and the best single"],
        "Other trips, or one pair": ["the two best singles"],
        "No pair": ["the second and third cards"],
    },
    "Low pairs are 2 to 6, middle 7 to T, high J to K. Outside a straight or flush, the joker is an ace.",
)


def analyse(game: Game[Any]) -> ParSheet:
    """Work out the par sheet for this table's rules and paytables."""
    (naturals, ways) = up_to_flushes(7)
    (sixes, joker_ways) = up_to_flushes(6, flush=4)
    hands = np.vstack([naturals, np.insert(sixes, 6, 52, axis=1)])
    counts = np.hstack([ways, joker_ways])
    keys, examples, places = np.unique(_setting_keys(hands), return_index=True, return_inverse=True)
    high, low = np.hstack([house_way(hands[part]) for part in np.array_split(examples, len(examples) // _CHUNK)])
    nine_high = counts[_nine_high(low)[places]].sum()
    wagers = {
        "main": _main(keys, high, low),
        "fortune": _fortune(game, _fortune_classes(hands, counts)),
        "tiger_9": odds_of(game, "tiger_9", [(["dealer_nine_high"], nine_high), ([], counts.sum() - nine_high)]),
    }
    return ParSheet(wagers, charts=[_HOUSE_WAY])


def advise(seat: Seat[Any], plays: Plays) -> list[str]:
    """The actions for the seat's open prompt, best first."""
    return ["house-way"]


def _setting_keys(hands: Ints) -> Ints:
    """A number for each hand, which is equal for hands that are set alike."""
    return flush_masks(hands)[0] << 20 | rank_sets(RANK[hands])


def _nine_high(low: Ints) -> np.typing.NDArray[np.bool_]:
    return np.asarray(low // 16 == 9)


def _main(keys: Ints, highs: Ints, lows: Ints) -> Odds:
    """The main wager's odds, by simulation.

    Each two hands meet in both seats, so that most luck cancels. Only whole shuffles are independent of each other, so
    the interval is worked out from those.
    """
    random = np.random.default_rng(_SEED)
    size = _HANDS_PER_SHUFFLE
    player, dealer = np.nonzero(~np.eye(size, dtype=bool))
    ways = np.zeros(len(_ENDINGS), int)
    means = []
    for _ in range(_BATCHES):
        decks = random.permuted(np.tile(np.arange(53), (_SHUFFLES, 1)), axis=1)
        places = keys.searchsorted(_setting_keys(decks[:, : 7 * size].reshape(-1, size, 7))).T
        high = highs[places]
        low = lows[places]
        won = np.add(high[player] > high[dealer], low[player] > low[dealer], dtype=int)
        endings = np.where(_nine_high(low)[dealer], 3, won)
        ways += np.bincount(endings.ravel(), minlength=len(ways))
        means.append(np.take(list(_ENDINGS.values()), endings).mean(0))
    lines = lines_from(zip(_ENDINGS, _ENDINGS.values(), ways, strict=True))
    interval = 196 * np.std(means, ddof=1) / np.sqrt(np.size(means))
    return Odds(lines, "Set every hand the house way.", _NOTE, int(ways.sum()), float(interval))


def _fortune_classes(hands: Ints, counts: Ints) -> list[tuple[tuple[Card, ...], int]]:
    """Merge the hands that Fortune pays alike. One that might fit a line of all seven cards stays apart."""
    kinds = ranker(PAI_GOW).kinds(hands)
    all_suited = np.bitwise_count(flush_masks(hands)[0]) == 7
    rare = kinds & np.where(all_suited, KIND_BITS[Kind.STRAIGHT_FLUSH], KIND_BITS[Kind.ROYAL_FLUSH]) > 0
    return merged(hands, counts, np.where(rare, -1 - np.arange(len(hands)), kinds))


def _fortune(game: Game[Any], classes: list[tuple[tuple[Card, ...], int]]) -> Odds:
    odds = odds_of(game, "fortune", ((fortune_lines(cards), count) for cards, count in classes))
    limit = game.limits["fortune"]
    awards = game.spec.awards
    stake = max(limit.min_cents, rounded_up(awards["envy_from"], limit.step_cents))
    if stake > limit.max_cents:
        return odds
    envy = sum(line.probability * awards.get(f"envy_{line.name}", 0) for line in odds.lines)
    with_envy = {f"with envy, at a stake of {format_money(stake)}": odds.edge_percent - 100 * envy / stake}
    note = "Without envy, which needs a second seat and counts for less at higher stakes."
    return msgspec.structs.replace(odds, note=note, other_edges=with_envy)
