"""Lines up the cards that were asked for with those that the reader reported.

Comparing them one for one would turn a single lost or doubled card into a misread of every card after it. So this finds
the likeliest alignment, much as an edit distance does. Asked for 2c 3c 4c 5c, and given 2c 4c 4c 5c while the
prompts showed 2c 4c 5c 5c, it finds that 3c was lost and 4c doubled.
"""

from collections.abc import Sequence
from typing import NamedTuple

import msgspec

from table_games import Card

from .readings import Prompt, Reading

# What each explanation costs. A report is out of turn if it came while another card was being asked for.
_RIGHT_OUT_OF_TURN = 1
_WRONG_IN_TURN = 2
_DOUBLE = 2
_LOST = 3
_PHANTOM = 3
_WRONG_OUT_OF_TURN = 5


class MisreadCard(msgspec.Struct, frozen=True):
    drawn: Card
    read: Card


class Score(msgspec.Struct):
    drawn: int = 0
    read: int = 0
    misreads: list[MisreadCard] = []
    unread: list[Card] = []  # reported, but with no face
    doubles: list[Card] = []
    lost: list[Card] = []  # never reported, or its withheld face never came
    phantoms: list[str] = []  # reported when nothing was drawn: a card, or "unread"


class _Pair(NamedTuple):
    """The index of a prompt and that of its reading. Either is `None` if the other has no partner."""

    prompt: int | None
    reading: int | None


class _Alignment(NamedTuple):
    cost: int
    pairs: tuple[_Pair, ...]

    def plus(self, cost: int, pair: _Pair) -> "_Alignment":
        return _Alignment(self.cost + cost, (*self.pairs, pair))


def score(prompts: Sequence[Prompt], readings: Sequence[Reading]) -> Score:
    """How the reader did on the prompts that ask for a card."""
    prompts = [prompt for prompt in prompts if prompt.card]
    result = Score(drawn=len(prompts))
    for pair in _line_up(prompts, readings):
        drawn = None if pair.prompt is None else prompts[pair.prompt].card
        read = None if pair.reading is None else readings[pair.reading].card
        if drawn is None:
            if read and pair.reading is not None and _is_double(readings, pair.reading):
                result.doubles.append(read)
            else:
                result.phantoms.append(read or "unread")
        elif pair.reading is None:
            result.lost.append(drawn)
        elif read is None:
            result.unread.append(drawn)
        elif read != drawn:
            result.misreads.append(MisreadCard(drawn, read))
        else:
            result.read += 1
    return result


def _line_up(prompts: Sequence[Prompt], readings: Sequence[Reading]) -> tuple[_Pair, ...]:
    """`best[n]` is the cheapest alignment of the first `n` prompts and the readings so far."""
    best = [_Alignment(0, ())]
    for row in range(len(prompts)):
        best.append(best[-1].plus(_LOST, _Pair(row, None)))
    for column, reading in enumerate(readings):
        cost_alone = _DOUBLE if _is_double(readings, column) else _PHANTOM
        before = best
        best = [before[0].plus(cost_alone, _Pair(None, column))]
        for row, prompt in enumerate(prompts):
            paired = before[row].plus(_cost_of_pairing(prompt, reading), _Pair(row, column))
            reading_alone = before[row + 1].plus(cost_alone, _Pair(None, column))
            prompt_alone = best[row].plus(_LOST, _Pair(row, None))
            best.append(min(paired, reading_alone, prompt_alone, key=lambda alignment: alignment.cost))
    return best[-1].pairs


def _cost_of_pairing(prompt: Prompt, reading: Reading) -> int:
    in_turn = reading.prompt is prompt
    if reading.card == prompt.card:
        return 0 if in_turn else _RIGHT_OUT_OF_TURN
    return _WRONG_IN_TURN if in_turn else _WRONG_OUT_OF_TURN


def _is_double(readings: Sequence[Reading], index: int) -> bool:
    card = readings[index].card
    return card is not None and index > 0 and card == readings[index - 1].card
