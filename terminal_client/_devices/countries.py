"""Which currency a validator means by each of its country codes."""

import re
from collections.abc import Iterable

from _livebank.settings import wrong
from _livebank.wording import parse_currency

from .id003 import CURRENCY_OF_COUNTRY


def currencies_by_country(options: Iterable[str], name: str) -> dict[int, str]:
    """The known country codes, with those of the option `name`, each written `2A=GBP`. Raises `SettingsError`."""
    currencies = dict(CURRENCY_OF_COUNTRY)
    for option in options:
        country, _, currency = option.partition("=")
        if not re.fullmatch("(0[xX])?[0-9A-Fa-f]{1,2}", country.strip()):
            raise wrong(name, option, "write the unit's country code in hex, and its currency, such as 2A=GBP")
        try:
            currencies[int(country, 16)] = parse_currency(currency)
        except ValueError as error:
            raise wrong(name, option, str(error)) from None
    return currencies
