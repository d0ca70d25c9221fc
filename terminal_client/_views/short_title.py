"""A game's title for a narrow place, where the whole of it would be too small to read."""

from _livebank.wording import changed, say

_MOST_LETTERS = 18


def short_title(title: str) -> str:
    """`Three Card Poker Face-Up` gives `Three Card Poker`."""
    return changed(_first_words, say(title))


def _first_words(title: str) -> str:
    """As many words as fit. The last has a capital, so that a translation is never left ending in "de la"."""
    words = title.split()
    for count in range(len(words), 1, -1):
        start = " ".join(words[:count])
        if len(start) <= _MOST_LETTERS and words[count - 1][0].isupper():
            return start
    return title
