"""The words that people see for wagers, actions and paytable lines."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction

from _livebank.money import show_odds
from _livebank.wording import decimal, joined, say

from .stake import Result
from .why import Why

_RANKS = ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen", "king", "ace")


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
        """A paytable line, in lower case: `suited 7-7-7`."""
        return self.why_text(Why(line))

    def why_text(self, why: Why) -> str:
        """The reason for a result, in lower case: `pair of nines beats the dealer`."""
        if why.name.isdigit() or not why.name:
            return why.name
        english = self.lines.get(why.name) or _spelt_out(why.name)
        return say(english, **{letter: self.why_text(part) for letter, part in why.slots.items()})

    def explain(self, result: Result) -> str:
        """Why a wager won or lost, and at what odds: `suited 21, pays 8 to 1`."""
        why = self.why_text(result.why)
        if result.odds:
            pays = say("pays {odds}", odds=odds_text(Fraction(result.odds)))
        elif result.net_cents == 0:
            pays = say("push")
        else:
            return why or say("no win")
        return say("{a}, {b}", a=why, b=pays) if why else pays


def _spelt_out(name: str) -> str:
    """A name with spaces for `_`. Three or more digits in a row are ranks: `suited_777` is `suited 7-7-7`."""
    return " ".join("-".join(word) if word.isdigit() and len(word) > 2 else word for word in name.split("_"))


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


def as_spoken(name: str) -> str:
    """A hand's name in an English sentence: `a pair of queens` and `an ace`, but `two pair` and `ace high`."""
    if name in _RANKS or name.startswith(("pair of", "straight", "flush", "full house", "royal flush")):
        return f"{'an' if name in ('ace', 'eight') else 'a'} {name}"
    return name


def odds_text(odds: Fraction) -> str:
    """Odds as a felt prints them: `3 to 2` or `1 to 2`, but even money less a commission as `0.95 to 1`."""
    in_whole_percent = (odds * 100).denominator == 1
    if odds < 1 and odds.denominator > 10 and in_whole_percent:
        return say("{win} to {stake}", win=decimal(float(odds)), stake=1)
    return show_odds(odds)
