"""How a game looks on a terminal, as data. Each family's `felt.py` makes a `FeltDesign`, and the terminal draws it.

Every text here is a phrase, made with `say`, and every colour is written `#rrggbb`.
"""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from _livebank.cards import Card
from _livebank.wording import say

from .felt import Felt
from .felt_layouts import CardLayout, TwoSidesLayout
from .scoreboard import Scoreboard
from .wheel_layout import WheelLayout

SHARED_CARDS = say("Everyone has the same cards, and their own bets and decisions.")
PAID_ON_OWN_HAND = say("Paid on your own hand, whatever the dealer has.")


class Logo(NamedTuple):
    """The game's title as it is printed on the cloth, with an emblem that is also woven into it."""

    emblem: str = ""  # SVG path data, from -50 to 50 each way and filled even-odd
    large_words: int = 1  # the rest of the title is a small line under these
    lettering: Literal["roman", "script", "capitals", "slanted"] = "roman"


class HelpTopic(NamedTuple):
    """A title, and the lines under it."""

    title: str
    lines: Sequence[str]


class AwardHelp(NamedTuple):
    """A fixed award that needs no bet of its own. `amounts` has the title and the amount of each of its lines."""

    title: str
    text: str
    amounts: Sequence[tuple[str, str]] = ()


@dataclass(frozen=True, kw_only=True)
class Help:
    """The "How to play" page, in the order shown. The terminal adds the printed rules, the limits and the paytables."""

    aim: str
    opening: Sequence[HelpTopic] = (HelpTopic(say("Community cards"), [SHARED_CARDS]),)
    rules: Sequence[str] = ()  # those that are not printed on the felt
    wagers: Mapping[str, str] = field(default_factory=dict)  # when each wins
    awards: Sequence[AwardHelp] = ()
    closing: Sequence[HelpTopic] = ()


@dataclass(frozen=True, kw_only=True)
class PaytableDisplay:
    """How paytables are shown, for a game that needs more than one list of odds for each wager."""

    # Paytables that pay amounts and not odds: for each, what each of its lines pays.
    amounts: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    # Paytables that also pay wagers of other names, as a bonus on a hand does.
    shared: Sequence[str] = ()
    # Paytables whose lines are the names of wagers.
    of_wagers: Collection[str] = ()


@dataclass(frozen=True, kw_only=True)
class FeltDesign:
    """All that a terminal needs to show one game, under one table's rules."""

    colour: str
    layout: CardLayout | TwoSidesLayout | WheelLayout
    help: Help
    rail: str = "#3a2418"  # the colour of its leather
    logo: Logo = field(default_factory=Logo)
    # The rules that are printed on the felt. A `CardLayout` has the first in large letters.
    printed: Sequence[str] = ()
    # What the status line asks at each prompt. For a prompt that is not here it says "Your turn".
    questions: Mapping[str, str] = field(default_factory=dict)
    # What the status line says when the dealer has peeked, and the round goes on.
    after_peek: str = ""
    paytables: PaytableDisplay = PaytableDisplay()
    # Says who won a finished round, in a game that has one winner for the whole table.
    verdict: Callable[[Felt], str] | None = None
    # What the big screen says of a finished round, in a game whose seats may each fare differently.
    headline: Callable[[Felt], str] | None = None
    # Over the list of what `Game.outcome_why` said of the latest rounds.
    recent_title: str = say("Recent results")
    # Makes the scoreboard from the shoe's `Game.scoreboard_entry` codes, and whether it is for the big screen.
    scoreboard: Callable[[Sequence[str], bool], Scoreboard] | None = None
    # The attract screen's cards, if the last five of the deck will not do.
    attract_cards: Sequence[Card] = ()
