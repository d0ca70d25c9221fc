"""The words that people see for wagers, actions and paytable lines."""

import re
from fractions import Fraction

from babel.numbers import format_decimal

from _livebank.money import show_odds
from _livebank.wording import VOICE, say

from .stake import Result

_TITLES = {
    "buster": "Buster Blackjack",
    "roof": "Raise the Roof",
    "roof_raise": "Roof raise",
    "match_up": "Match Up Card",
    "match_down": "Match Down Card",
    "even-money": "Even money",
    "house-way": "House way",
    "raise_1": "First raise",
    "raise_2": "Second raise",
    "straight": "Straight up",
    "split": "Split bet",
    "low": "1 to 18",
    "high": "19 to 36",
    "three_way": "Three Way Action",
}

# Two of these have the names of roulette wagers.
_ACTIONS = {"low": "Set hand", "split": "Split", "war": "Go to war"}

_RANKS = ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen", "king", "ace")

_LINES = {
    "ace_jack_of_spades": "ace and jack of spades",
    "total_9_to_11": "9, 10 or 11, no aces",
    "total_18_to_20": "18, 19 or 20",
    "cards_8": "bust with 8 or more cards",
    **{f"cards_{count}": f"bust with {count} cards" for count in range(3, 8)},
    **{f"bust_on_{card}": f"bust on {'an' if card == 8 else 'a'} {card}" for card in (6, 7, 8)},
    "bust_on_9_or_10": "bust on a 9, 10 or face",
    "no_raise": "bust, with no raise",
    "21_in_5": "five-card 21",
    "21_in_6": "six-card 21",
    "21_in_7": "21 in seven or more cards",
    "charlie": "Charlie",
    "trips": "three of a kind",
    "quads": "four of a kind",
    "high_pair": "pair of tens or better",
    "natural_seven_card_straight_flush": "seven-card straight flush",
    "joker_seven_card_straight_flush": "seven-card straight flush, joker",
    "royal_flush_and_king_queen": "royal flush and suited K-Q",
    "dealer_nine_high": "dealer's nine high",
    "no_dealer_nine_high": "the dealer's two cards are not nine high",
    "next_to": "next to the number",
    "two_away": "two from the number",
    "player_wins": "Player wins",
    "banker_wins": "Banker wins",
    "banker_wins_with_6": "Banker wins with 6",
}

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


def title_of(name: str) -> str:
    """A wager, as on the felt: `Lucky Lucky`, `Corner 1-2-4-5`."""
    kind, _, detail = name.partition(":")
    title = say(_TITLES.get(kind) or kind.replace("_", " ").title())
    return f"{title} {detail}{'×' if kind == 'raise' else ''}" if detail else title


def action_title(action: str) -> str:
    """An offer's action, as on its button: `Go to war`, `Set hand`, `Raise 4×`."""
    return say(_ACTIONS[action]) if action in _ACTIONS else title_of(action)


def rank_name(rank: int) -> str:
    """`two` for 2, up to `ace` for 14."""
    return _RANKS[rank - 2]


def line_text(line: str) -> str:
    """A paytable line or another reason for a result, in lower case: `suited 7-7-7`."""
    if line not in _LINES:
        for pattern, wording in _COMPOUNDS:
            if match := re.fullmatch(pattern, line):
                return say(wording, **{name: line_text(part) for name, part in match.groupdict().items()})
    words = ("-".join(word) if word.isdigit() and len(word) > 2 else word for word in line.split("_"))
    return line if line.isdigit() or not line else say(_LINES.get(line) or " ".join(words))


def odds_text(odds: Fraction) -> str:
    """Odds as a felt prints them: `3 to 2` or `1 to 2`, but even money less a commission as `0.95 to 1`."""
    in_whole_percent = (odds * 100).denominator == 1
    if odds < 1 and odds.denominator > 10 and in_whole_percent:
        return say("{win} to {stake}", win=format_decimal(float(odds), locale=VOICE.locale), stake=1)
    return show_odds(odds)


def explain(result: Result) -> str:
    """Why a wager won or lost: `suited 21, pays 8 to 1`."""
    why = line_text(result.line)
    pays = (
        say("pays {odds}", odds=odds_text(Fraction(result.odds)))
        if result.odds
        else say("push") * (not result.net_cents)
    )
    return say("{a}, {b}", a=why, b=pays) if why and pays else why or pays or say("no win")
