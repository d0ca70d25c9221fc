"""Reads the reason for a result from format v1, which stored only a line such as `pair_of_nines_beats_the_dealer`.

These are all the forms that v1 wrote, so the list never grows. Later records store their `Why`.
"""

import re

from .outcomes import Why

# A line has the first form that it fits.
_FORMS = (
    (r"(\d+)_against_(\d+)", "{a}_against_{b}"),
    (r"(\d+)_is_not_covered", "{a}_is_not_covered"),
    (r"(\d+)_(red|black|green)", "{a}_{b}"),
    (r"dealer_(\d+)", "dealer_{a}"),
    (r"(.+)_does_not_pay", "{a}_does_not_pay"),
    (r"(.+)_beats_the_dealer", "{a}_beats_the_dealer"),
    (r"loses_to_the_dealer's_(.+)", "loses_to_the_dealer's_{a}"),
    (r"(.+)_beats_(.+)", "{a}_beats_{b}"),
    (r"(.+)_loses_to_(.+)", "{a}_loses_to_{b}"),
    (r"pair_of_(.+)", "pair_of_{a}"),
    (r"([a-z]+)_high", "{a}_high"),
)


def why_from_line(line: str) -> Why:
    """The reason that a v1 record's line stands for. A line that fits no form is a plain name."""
    for pattern, name in _FORMS:
        if match := re.fullmatch(pattern, line):
            return Why(name, tuple(map(why_from_line, match.groups())))
    return Why(line)
