"""Three Card Poker, exactly: every hand against every up card and every pair of cards under it."""

from collections.abc import Iterator
from functools import cache
from typing import Any

import numpy as np

from _livebank.cards import RANKS, Card, rank_of
from table_games._engine.events import DEALER, PLAYER
from table_games._engine.game import Game
from table_games._engine.seat import Seat
from table_games._games.poker.array_ranker import BIT, RANK, Floats, Ints, cards_of, numbers_of, ranker
from table_games._games.poker.hand_classes import every_hand, paytable_odds, up_to_suits
from table_games._games.poker.path import NOT_QUALIFIED
from table_games._games.poker.ranking import THREE_CARD, best_hand, kinds_in
from table_games._par.sheet import Chart, Odds, ParSheet, Plays, lines_from

from .game import PLAY, queen_high_or_better

_ENDINGS = {NOT_QUALIFIED: 1, "beats_the_dealer": 2, "equal_hands": 0, "loses_to_the_dealer": -2}
_STRATEGY = "Play whenever that loses less than folding, given the three cards and the dealer's up card."


def analyse(game: Game[Any]) -> ParSheet:
    """Work out the par sheet for this table's rules and paytables."""
    hands, counts = up_to_suits(3)
    bonuses = [_bonus(game, cards_of(hand)) for hand in hands]
    endings = np.stack([_endings(hands, up) for up in range(52)], axis=1)
    plays = _worth_playing(endings, np.array([[pays] for _, pays in bonuses]))

    def outcomes() -> Iterator[tuple[str, float, float]]:
        yield "folded", -1, counts @ (endings.sum(2) * ~plays).sum(1)
        for (line, pays), ways in zip(bonuses, counts[:, None] * (endings * plays[..., None]).sum(1), strict=True):
            for (ending, net), weight in zip(_ENDINGS.items(), ways, strict=True):
                yield f"{ending}_with_{line}_bonus" if pays else ending, net + pays, weight

    wagers = {
        "ante": Odds(lines_from(outcomes()), _STRATEGY),
        "pair_plus": paytable_odds(game, "pair_plus", 3, THREE_CARD),
        "six_card_bonus": paytable_odds(game, "six_card_bonus", 6),
    }
    return ParSheet(wagers, charts=[_chart(hands, plays)])


def advise(seat: Seat[Any], plays: Plays) -> list[str]:
    """The actions for the seat's open prompt, best first."""
    hand = tuple(seat.felt.face_up(PLAYER))
    (up,) = numbers_of(seat.felt.face_up(DEALER)).tolist()
    worth = _worth_playing(_endings(numbers_of(hand)[None], up), _bonus(seat.game, hand)[1])
    return [PLAY, "fold"] if worth[0] else ["fold"]


def _bonus(game: Game[Any], hand: tuple[Card, ...]) -> tuple[str, float]:
    line, odds = game.best_line("ante_bonus", kinds_in(hand, THREE_CARD))
    return line, float(odds or 0)


@cache
def _dealers_hands(up: int) -> list[tuple[Ints, Ints]]:
    """The cards and the values of those that do not qualify, and of those that do."""
    hands = every_hand(3)[(every_hand(3) == up).any(1)]
    values = ranker(THREE_CARD).values(hands)
    qualifies = _qualifying()[values]
    return [(BIT[hands[part]].sum(1), values[part]) for part in (~qualifies, qualifies)]


@cache
def _qualifying() -> np.typing.NDArray[np.bool_]:
    return np.array([queen_high_or_better(best_hand(c, THREE_CARD)) for c in ranker(THREE_CARD).examples.values()])


def _endings(hands: Ints, up: int) -> Ints:
    """For each hand, how many of the dealer's give each of `_ENDINGS`."""
    held = BIT[hands].sum(1)[:, None]
    mine = ranker(THREE_CARD).values(hands)[:, None]
    (unqualified, _), (qualified, theirs) = _dealers_hands(up)
    free = held & qualified == 0
    endings = (held & unqualified == 0, free & (mine > theirs), free & (mine == theirs), free & (mine < theirs))
    return np.stack([ending.sum(1, np.int16) for ending in endings], axis=1)


def _worth_playing(endings: Ints, bonus: Floats | float) -> np.typing.NDArray[np.bool_]:
    return np.asarray(endings @ list(_ENDINGS.values()) + (bonus + 1) * endings.sum(-1) > 0)


def _chart(hands: Ints, plays: np.typing.NDArray[np.bool_]) -> Chart:
    values = ranker(THREE_CARD).values(hands)
    examples = list(ranker(THREE_CARD).examples.values())
    rows = {}
    for rank, up in enumerate(RANKS):
        least = values[plays[:, RANK[:52] == rank].any(1)].min()
        cards = sorted(examples[least], key=rank_of, reverse=True)
        rows[up] = ["-".join(card[0] for card in cards) + " or better" if least else "any hand"]
    return Chart("Against each up card", ["Play"], rows)
