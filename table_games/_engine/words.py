"""The words that people see for wagers, actions and paytable lines."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction

from _livebank.money import show_odds
from _livebank.wording import decimal, joined, say

from .stake import Result

_RANKS = ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen", "king", "ace")

# Lines that are made of others. A result stores its line, which is worded only when it is shown.
_COMPOUNDS = (
    (r"(?P<a>\d+)_against_(?P<b>\d+)", "{a} against {b}"),
    (r"(?P<a>\d+)_is_not_covered", "{a} is not covered"),
    (r"(?P<a>\d+)_(?P<b>red|black|green)", "{a} {b}"),
    (r"dealer_(?P<a>\d+)", "dealer {a}"),
    (r"(?P<a>.+)_does_not_pay", "{a} does not pay"),
    (r"(?P<a>.+)_beats_the_dealer", "{a} beats the dealer"),
    (r"loses_to_the_dealer's_(?P<a>.+)", "loses to the dealer's {a}"),
    (r"(?P<a>.+)_beats_(?P<b>.+)", "{a} beats {b}"),
    (r"(?P<a>.+)_loses_to_(?P<b>.+)", "{a} loses to {b}"),
    (r"pair_of_(?P<a>.+)", "pair of {a}"),
    (r"(?P<a>[a-z]+)_high", "{a} high"),
)


@dataclass(frozen=True)
class Words:
    """A family's English for the names in its rules. A name that is not listed is shown with spaces for `_`.

    `wagers` are titles as the felt prints them, `actions` are the buttons' labels, and `lines` are paytable lines and
    other reasons for a result, in lower case. `calls` are what the dealer says when a prompt opens, and `peeks_for` is
    what the dealer's peek looks for; staff read those two, in English only.
    """

    wagers: Mapping[str, str] = field(default_factory=dict)
    actions: Mapping[str, str] = field(default_factory=dict)
    lines: Mapping[str, str] = field(default_factory=dict)
    calls: Mapping[str, str] = field(default_factory=dict)
    peeks_for: str = ""

    def __or__(self, other: "Words") -> "Words":
        """These words, with the other's wagers, actions and lines. Raises `ValueError` if a name has two wordings."""
        return replace(
            self,
            wagers=_merged(self.wagers, other.wagers),
            actions=_merged(self.actions, other.actions),
            lines=_merged(self.lines, other.lines),
        )

    def title_of(self, wager: str) -> str:
        """A wager's title, followed by whatever its name has after a colon."""
        kind, _, detail = wager.partition(":")
        title = say(self.wagers.get(kind) or _title_case(kind))
        return joined(" ", [title, detail])

    def action_title(self, action: str) -> str:
        """The label of an action. A whole number after a colon is a multiple of the bet: `Raise 4×`."""
        verb, _, argument = action.partition(":")
        label = say(self.actions.get(verb) or _title_case(verb))
        return joined(" ", [label, f"{argument}×" if argument.isdigit() else argument])

    def line_text(self, line: str) -> str:
        """A paytable line or another reason for a result, in lower case: `suited 7-7-7`."""
        if line not in self.lines:
            for pattern, wording in _COMPOUNDS:
                if match := re.fullmatch(pattern, line):
                    return say(wording, **{name: self.line_text(part) for name, part in match.groupdict().items()})
        words = ("-".join(word) if word.isdigit() and len(word) > 2 else word for word in line.split("_"))
        return line if line.isdigit() or not line else say(self.lines.get(line) or " ".join(words))

    def explain(self, result: Result) -> str:
        """Why a wager won or lost, and at what odds: `suited 21, pays 8 to 1`."""
        why = self.line_text(result.line)
        if result.odds:
            pays = say("pays {odds}", odds=odds_text(Fraction(result.odds)))
        elif result.net_cents == 0:
            pays = say("push")
        else:
            return why or say("no win")
        return say("{a}, {b}", a=why, b=pays) if why else pays


def _title_case(name: str) -> str:
    return name.replace("_", " ").title()


def _merged(ours: Mapping[str, str], theirs: Mapping[str, str]) -> dict[str, str]:
    for name, words in theirs.items():
        if ours.get(name, words) != words:
            raise ValueError(f'{name} is both "{ours[name]}" and "{words}"; give one of them another name')
    return {**ours, **theirs}


def rank_name(rank: int) -> str:
    """`two` for 2, up to `ace` for 14."""
    return _RANKS[rank - 2]


def odds_text(odds: Fraction) -> str:
    """Odds as a felt prints them: `3 to 2` or `1 to 2`, but even money less a commission as `0.95 to 1`."""
    in_whole_percent = (odds * 100).denominator == 1
    if odds < 1 and odds.denominator > 10 and in_whole_percent:
        return say("{win} to {stake}", win=decimal(float(odds)), stake=1)
    return show_odds(odds)
