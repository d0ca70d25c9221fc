"""Looks a seat's best decision up in a sheet's plays. A terminal runs this, so it needs no NumPy.

A play has one word for each up card, from the ace, and a word has the initials of actions in order of preference.
Most hands play as others of their total and size do, so only the exceptions have plays of their own.
"""

from collections.abc import Sequence
from typing import Any, TypeVar, cast

from _livebank.cards import Card, suit_of, suited
from table_games._engine.events import DEALER
from table_games._engine.seat import Seat
from table_games._par.sheet import Plays

from .path import PLAY, ROOF, BlackjackPath
from .totals import count, points

T = TypeVar("T")

INITIALS = {"stand": "S", "hit": "H", "double": "D", "surrender": "R", "split": "P", "rescue": "X"}
UP_CARDS = [*map(str, range(2, 11)), "A"]

_ACTIONS = {initial: action for action, initial in INITIALS.items()}


def by_up_card(from_the_ace: Sequence[T]) -> list[T]:
    """Reorder values that start with the ace into the order of `UP_CARDS`."""
    return [*from_the_ace[1:], from_the_ace[0]]


def group_key(state: str, cards: Sequence[Card]) -> str:
    """The key of the usual play for hands of this total and number of cards."""
    best, soft = count(cards)
    return f"{state}{'soft' if soft else 'hard'} {best} in {len(cards)}"


def hand_key(state: str, values: Sequence[int], suit: str = "") -> str:
    """The key of the play for exactly these cards."""
    return state + "".join(str(value % 10) for value in sorted(values)) + suit


def advise(seat: Seat[Any], plays: Plays) -> list[str]:
    """The actions for the seat's open prompt, best first."""
    up = points(seat.felt.face_up(DEALER)[0]) - 1
    if seat.prompt == ROOF:
        return [plays[ROOF].split()[up], "check"]
    if seat.prompt != PLAY or not (hand := cast(BlackjackPath, seat.path).current):
        return ["decline"]
    state = "doubled " if hand.double else "split " if hand.split else ""
    plain = hand_key(state, [points(card) for card in hand.cards])
    own = plain
    if suited(hand.cards):
        own += "s" if suit_of(hand.cards[0]) == "s" else "h"
    play = plays.get(own) or plays.get(plain) or plays[group_key(state, hand.cards)]
    return [_ACTIONS[initial] for initial in play.split()[up]]
