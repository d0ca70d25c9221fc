"""A card that the engineer was asked to draw, and a card that the reader reported."""

from dataclasses import dataclass
from typing import Literal

from table_games import Card

TrialStep = Literal["deck", "unread card", "cut card", "unplug"]


@dataclass(frozen=True, eq=False)
class Prompt:
    """`card` is `None` where no playing card is to be drawn."""

    step: TrialStep
    card: Card | None = None


@dataclass(eq=False)
class Reading:
    """One report of a card, made while `prompt` was showing. `card` is `None` while it has no face.

    It counts towards `step`, which is an earlier one than the prompt's if the report is late or doubled.
    """

    step: TrialStep
    prompt: Prompt
    card: Card | None
    withheld: bool = False  # the shoe put the card into play without giving its face
