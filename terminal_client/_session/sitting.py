"""Notices that a seat has changed hands, and knows whose the settings then are."""

from collections.abc import Sequence
from copy import copy

from .preferences import Preferences
from .seat_session import SeatSession


class Sitting:
    """Notices each new sitting, which starts at a cash-out, or when money comes to a seat that has lost it all."""

    def __init__(self, preferences: Preferences) -> None:
        self._preferences = preferences
        self._language = preferences.language  # the terminal's own
        self._number: int | None = None
        self._was_used = False
        self._settings_when_spent: Preferences | None = None  # as they were when the last of the credit was lost
        self._keep_settings = False

    def has_changed(self, sessions: Sequence[SeatSession]) -> bool:
        """Call after each reply, with every table's session. It is true once for each new sitting."""
        accounts = [session.account for session in sessions if session.account]
        if not accounts:
            return False
        account = accounts[0]
        has_money = bool(account.credit_cents or account.hand_pay_cents or any(session.bets for session in sessions))
        if account.sitting:
            has_changed = self._number not in (None, account.sitting)
        elif any(session.unanswered for session in sessions):
            return False  # a bet of the whole credit looks like an empty seat, until its result has been fetched
        else:
            # An earlier station does not number its sittings. Each starts with nothing won or lost.
            was_spent = self._settings_when_spent is not None
            is_fresh = not (account.net_cents or account.adjusted_cents)
            has_changed = self._was_used and is_fresh and (was_spent or not has_money)
        if has_changed:
            # Settings that were chosen at a seat with no credit are those of the player who has now put money in.
            self._keep_settings = has_money and self._settings_when_spent not in (None, self._preferences)
        self._number = account.sitting
        self._was_used = has_money or bool(account.net_cents)
        if has_money or not account.net_cents:
            self._settings_when_spent = None
        elif self._settings_when_spent is None:
            self._settings_when_spent = copy(self._preferences)
        return has_changed

    def reset_settings(self) -> None:
        """After a change, go back to the defaults, unless the new player has already chosen."""
        if not self._keep_settings:
            self._preferences.reset(self._language)
