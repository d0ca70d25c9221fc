"""From what is in a validator's escrow to the request that offers it to the station."""

import re
from collections.abc import Mapping

from _livebank.money import MAX_CENTS
from protocol.requests import OfferNote, OfferTicket

from . import notices
from .id003 import Denomination, Status
from .notices import Notice


class NoteValues:
    """Values a unit's notes by its own table. `currencies` gives the currency of each country code."""

    def __init__(self, currencies: Mapping[int, str]) -> None:
        self._currencies = currencies

    def offer(
        self, intent: str, escrow: Status, table: Mapping[int, Denomination], currency: str
    ) -> OfferNote | OfferTicket | Notice:
        """The offer to a station whose money is `currency`, or else why the note or ticket must go back."""
        if (number := escrow.ticket_number) is not None:
            return OfferTicket(intent, number) if re.fullmatch("[0-9]{18}", number) else notices.NOT_OUR_TICKET
        note = table.get(escrow.data[0]) if escrow.data else None
        if not note or note.cents > MAX_CENTS or note.country not in self._currencies:
            return notices.UNKNOWN_NOTE
        if self._currencies[note.country] != currency:
            return notices.other_currency(currency)
        return OfferNote(intent, note.cents, currency)

    def least_cents(self, table: Mapping[int, Denomination], currency: str) -> int:
        """The smallest note of that currency, or 1 if the unit has none."""
        return min((note.cents for note in table.values() if self._currencies.get(note.country) == currency), default=1)

    def mismatch(self, table: Mapping[int, Denomination], currency: str) -> str:
        """For staff: why the unit can take no note of that currency. Empty if it can."""
        countries = sorted({note.country for note in table.values()})
        if any(self._currencies.get(country) == currency for country in countries):
            return ""
        names = (self._currencies.get(country, f"the unknown country code {country:02X}") for country in countries[:3])
        return f"its notes are for {', '.join(names)}, and not {currency}"
