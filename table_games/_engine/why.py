"""Why a wager or a round ended as it did. The rules build it where they decide, and `Words` words it for a screen."""

from string import ascii_lowercase

import msgspec


class Why(msgspec.Struct, frozen=True, array_like=True, omit_defaults=True, gc=False):
    """A name, such as the paytable line `suited_21`, or a name with slots and the parts that fill them.

    The slots are `{a}`, `{b}` and so on, in the order of `parts`. So 20 against 19 is
    `Why("{a}_against_{b}", (Why("20"), Why("19")))`, which `because` writes more briefly.
    """

    name: str
    parts: tuple["Why", ...] = ()

    @property
    def slots(self) -> dict[str, "Why"]:
        """The parts, by the letters of their slots."""
        return dict(zip(ascii_lowercase, self.parts, strict=False))

    @property
    def line(self) -> str:
        """The name with its slots filled, as `Result.line` has it: `20_against_19`."""
        if not self.parts:
            return self.name
        return self.name.format_map({letter: part.line for letter, part in self.slots.items()})


def because(name: str, *parts: Why | str | int) -> Why:
    """A `Why` whose parts may be plain names or numbers: `because("{a}_against_{b}", 20, 19)`."""
    return Why(name, tuple(part if isinstance(part, Why) else Why(str(part)) for part in parts))
