"""Words for people, whose language and currency are chosen by whoever shows them.

The rules and the station make a `Phrase`, and know nothing of any language. A screen, a page or a command has a
`Voice`, and passes each phrase through it at the last moment:

    phrase = say("{wager}: the minimum is {amount}", wager=say("Tie"), amount=amount(500))
    phrase                       # "Tie: the minimum is $5.00"
    spanish_in_euros.render(phrase)  # "Empate: el mínimo es 5,00 €"

Join phrases with `say` or `joined`. An f-string or `+` gives a plain string, which no voice can change.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from decimal import Decimal
from functools import lru_cache
from typing import Self

from babel import numbers

# Babel's digits are those that a country likes to display, and change between its versions. These are ISO 4217's.
_NO_DECIMALS = "BIF CLP DJF GNF ISK JPY KMF KRW PYG RWF UGX UYI VND VUV XAF XOF XPF"
_MORE_DECIMALS = "BHD CLF IQD JOD KWD LYD OMR TND UYW"
_WITHDRAWN_WITH_NONE = "ADP BYR ESP ITL LUF MGF TRL"
_NOT_IN_HUNDREDTHS = frozenset(f"{_NO_DECIMALS} {_MORE_DECIMALS} {_WITHDRAWN_WITH_NONE}".split())


@dataclass(frozen=True)
class Voice:
    """A language and a currency. `translate` gives the language's words for an English phrase."""

    locale: str = "en"
    currency: str = "USD"
    translate: Callable[[str], str] = str

    def render(self, text: object) -> str:
        """A phrase in this voice. Anything else, such as a name that someone typed, stays as it is."""
        return text.wording(self) if isinstance(text, Phrase) else str(text)

    def money(self, cents: int, *, signed: bool = False, short: bool = False) -> str:
        """An amount in this voice: `$1,234.50` or `−$5.00`; with `signed`, `+$16.00`; and with `short`, `$20`."""
        return self.render(amount(cents, signed=signed, short=short))


ENGLISH = Voice()


class Phrase(str):
    """Words that a `Voice` can render. As a string it is in English, with amounts in dollars."""

    wording: Callable[[Voice], str]

    def __new__(cls, wording: Callable[[Voice], str]) -> Self:
        phrase = super().__new__(cls, wording(ENGLISH))
        phrase.wording = wording
        return phrase

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def __reduce__(self) -> tuple[type[str], tuple[str]]:
        return str, (str(self),)


def say(english: str, /, **values: object) -> str:
    """`english`, to be translated. With no values it is not formatted, so it may be any text."""

    def wording(voice: Voice) -> str:
        text = english.wording(voice) if isinstance(english, Phrase) else voice.translate(english)
        return text.format(**{name: voice.render(value) for name, value in values.items()}) if values else text

    return Phrase(wording)


def joined(separator: str, parts: Iterable[object]) -> str:
    """The parts that are not empty, with `separator` between them. Only those that are phrases are translated."""
    kept = [part for part in parts if part != ""]
    return Phrase(lambda voice: voice.render(separator).join(map(voice.render, kept)))


def any_of(parts: Iterable[object]) -> str:
    """A list of alternatives: `a, b or c`."""
    *others, last = parts
    return joined(say(" or "), [joined(", ", others), last])


def changed(change: Callable[[str], str], text: str) -> str:
    """`text` with a change, such as `str.lower`, that is made once it has been rendered."""
    return Phrase(lambda voice: change(voice.render(text)))


def sentence(text: str) -> str:
    """`text` with a capital at its start."""
    return changed(lambda words: words[:1].upper() + words[1:], text)


def amount(cents: int, *, signed: bool = False, short: bool = False) -> str:
    """Money. With `signed` a gain has a plus sign, and with `short` a whole amount has no decimals."""
    sign = "−" if cents < 0 else "+" if signed and cents else ""
    whole = short and cents % 100 == 0
    return Phrase(lambda voice: sign + _format_amount(abs(cents), whole, voice.locale, voice.currency))


def decimal(number: float) -> str:
    """A number with the language's own decimal sign: `0.95`, or `0,95`."""
    return Phrase(lambda voice: numbers.format_decimal(number, locale=voice.locale))


@lru_cache(4096)
def _format_amount(cents: int, whole: bool, locale: str, currency: str) -> str:
    text = numbers.format_currency(Decimal(cents).scaleb(-2), currency, locale=locale, currency_digits=False)
    # A table has one currency, so its shortest sign will do: $, and not US$.
    text = text.replace(numbers.get_currency_symbol(currency, locale), numbers.get_currency_symbol(currency, "en"))
    return text.replace(f"{numbers.get_decimal_symbol(locale)}00", "") if whole else text


def parse_currency(value: object) -> str:
    """A currency's code, such as `EUR`. Raises `ValueError` unless it is one with two decimals in ISO 4217."""
    code = str(value).strip().upper()
    if not numbers.is_currency(code) or code in _NOT_IN_HUNDREDTHS:
        raise ValueError('use the code of a currency with two decimals, such as "USD" or "EUR"')
    return code


def printable(text: object) -> str:
    """`text` with a space for each control character, which could move a terminal's cursor or start a new line."""
    return "".join(char if char.isprintable() else " " for char in str(text))
