"""A game as one table plays it: a preset with the operator's overrides worked in. It travels and is stored."""

import hashlib
from typing import Any, Literal

import msgspec

from _livebank.errors import Reason, Refused
from _livebank.money import show_money
from _livebank.wording import say

# The first thing hashed into a fingerprint. Fingerprints are stored, so it never changes.
_FINGERPRINT_FORMAT = 1

Shuffle = Literal["cut-card", "continuous", "every-round"]


class Limit(msgspec.Struct, frozen=True):
    """The amounts that a wager takes: from the minimum to the maximum, in whole steps."""

    min_cents: int
    max_cents: int
    step_cents: int = 1

    def check(self, title: str, cents: int) -> None:
        """Raise `Refused`, naming the wager by its `title`, unless `cents` is within the limit."""
        if cents < self.min_cents:
            raise Refused(
                Reason.UNDER_LIMIT,
                say("{wager}: the minimum is {amount}", wager=title, amount=show_money(self.min_cents)),
            )
        if cents > self.max_cents:
            raise Refused(
                Reason.OVER_LIMIT,
                say("{wager}: the maximum is {amount}", wager=title, amount=show_money(self.max_cents)),
            )
        if cents % self.step_cents:
            raise Refused(
                Reason.OFF_STEP,
                say("{wager} goes in steps of {amount}", wager=title, amount=show_money(self.step_cents)),
            )


class GameSpec(msgspec.Struct, frozen=True, omit_defaults=True):
    """All that decides how a table's game is played and paid. `load_game(...).spec` makes one.

    `rules_version` is the version of this game's rules in code. It rises whenever the same spec, cards and decisions
    could give another offer or result, and a spec with an earlier version still plays as it did.
    """

    name: str
    title: str
    engine: str
    shuffle: Shuffle
    rules: dict[str, Any]
    limits: dict[str, Limit]
    paytables: dict[str, dict[str, str]]  # table, then line, to odds as a fraction
    awards: dict[str, int]  # fixed amounts, in cents
    rules_version: int = 1

    def fingerprint(self) -> str:
        """Sixteen hex digits, equal on two machines only if they would play this game alike."""
        encoded = msgspec.msgpack.encode((_FINGERPRINT_FORMAT, self), order="sorted")
        return hashlib.sha256(encoded).hexdigest()[:16]
