"""What a cash-out ticket says, in the plain ASCII that every printer has."""

import re
import unicodedata
from dataclasses import dataclass

from babel.numbers import get_currency_name

DUPLICATE = "DUPLICATE"

_SMALL = (
    *("ZERO", "ONE", "TWO", "THREE", "FOUR", "FIVE", "SIX", "SEVEN", "EIGHT", "NINE", "TEN", "ELEVEN", "TWELVE"),
    *("THIRTEEN", "FOURTEEN", "FIFTEEN", "SIXTEEN", "SEVENTEEN", "EIGHTEEN", "NINETEEN"),
)
_TENS = ("", "", "TWENTY", "THIRTY", "FORTY", "FIFTY", "SIXTY", "SEVENTY", "EIGHTY", "NINETY")
_SCALES = ((10**12, "TRILLION"), (10**9, "BILLION"), (10**6, "MILLION"), (1000, "THOUSAND"), (100, "HUNDRED"))
_TEXT_LENGTH = 40


@dataclass(frozen=True, kw_only=True)
class Ticket:
    """A voucher, to be printed. Raises `ValueError` unless `number` is 18 digits and `cents` is not negative."""

    number: str
    serial: int
    cents: int
    currency: str
    date: str
    time: str
    expiry: str  # a date or a period; empty if it never expires
    venue: str
    address: tuple[str, str] = ("", "")
    machine: str
    duplicate: bool = False

    def __post_init__(self) -> None:
        if not re.fullmatch("[0-9]{18}", self.number) or self.cents < 0:
            raise ValueError("a ticket needs a number of 18 digits, and an amount that is not negative")

    def __repr__(self) -> str:
        return f"<Ticket {self.serial}>"  # its number is worth money

    @property
    def validation(self) -> str:
        """The number as people read it: `00-0000-0000-0000-0000`."""
        return "-".join([self.number[:2], *re.findall("....", self.number[2:])])

    @property
    def figures(self) -> str:
        """The amount: `$1,234.50`, or `EUR 1,234.50`."""
        sign = "$" if self.currency == "USD" else f"{plain(self.currency)} "
        return f"{sign}{self.cents // 100:,}.{self.cents % 100:02}"

    @property
    def words(self) -> str:
        """The amount as on a cheque, which suits any currency: `TWELVE EUROS AND 50/100`."""
        whole, cents = divmod(self.cents, 100)
        currency = plain(get_currency_name(self.currency, count=whole, locale="en")).upper()
        return f"{_in_words(whole)} {currency} AND {cents:02}/100"


def plain(text: str) -> str:
    """Someone's text as one short line of printable ASCII, with nothing that either kind of printer would obey."""
    unaccented = "".join(char for char in unicodedata.normalize("NFKD", text) if not unicodedata.combining(char))
    spaced = re.sub(r"[\s\x00-\x1f\x7f^|*~]+", " ", unaccented)
    return spaced.encode("ascii", "replace").decode().strip()[:_TEXT_LENGTH]


def _in_words(number: int) -> str:
    for size, name in _SCALES:
        if number >= size:
            count, rest = divmod(number, size)
            return f"{_in_words(count)} {name} {_in_words(rest)}" if rest else f"{_in_words(count)} {name}"
    if number < len(_SMALL):
        return _SMALL[number]
    tens, units = divmod(number, 10)
    return f"{_TENS[tens]}-{_SMALL[units]}" if units else _TENS[tens]
