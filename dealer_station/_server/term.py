"""A station's term as the leader. On SQLite it lasts as long as the process; on PostgreSQL another may take over."""

import logging
import math
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING

from dealer_station._service.leadership import is_between_rounds
from dealer_station._service.station import Station
from dealer_station._storage import DatabaseLost

from .presence import Presence

if TYPE_CHECKING:
    from dealer_station._storage.postgres import Lead

_CONFIRM_SECONDS = 0.5  # a quarter of the silence after which a standby takes over
_FRESH_SECONDS = 1.0

log = logging.getLogger(__name__)


class Term:
    """That of a station which has its database to itself, and so nothing to check."""

    confirm_at = math.inf  # when `confirm` must next be called

    def confirm(self) -> None:
        """Raise `DatabaseLost` unless this station has led until a moment ago."""

    def is_fresh(self) -> bool:
        """Whether `confirm` has passed in the last second. Any thread may ask."""
        return True

    def look_for_standbys(self, station: Station) -> None:
        """Bring the station's `leadership` up to date. Raises `DatabaseLost`."""

    def is_over(self, station: Station) -> bool:
        """Whether the moment has come for a hand-over that was asked for."""
        return False


class SharedTerm(Term):
    """That of a station which has just taken the lead on PostgreSQL."""

    def __init__(self, lead: "Lead", presence: Presence) -> None:
        self._lead = lead
        self._presence = presence
        self.confirm_at = -math.inf

    def confirm(self) -> None:
        for _ in range(2):  # the process may have stood still between the server's answer and now
            now = time.monotonic()
            if now < self.confirm_at:
                return
            self._lead.confirm()
            self.confirm_at = now + _CONFIRM_SECONDS

    def is_fresh(self) -> bool:
        return time.monotonic() < self.confirm_at - _CONFIRM_SECONDS + _FRESH_SECONDS

    @contextmanager
    def kept_alive(self) -> Iterator[None]:
        """For a start, which can outlast the silence that is allowed. Later, a loop that hangs must lose the lead."""
        has_started = threading.Event()

        def confirm_meanwhile() -> None:
            with suppress(DatabaseLost):  # the start will find that out for itself
                while not has_started.wait(_CONFIRM_SECONDS):
                    self.confirm()

        thread = threading.Thread(target=confirm_meanwhile, name="lead", daemon=True)
        thread.start()
        try:
            yield
        finally:
            has_started.set()
            thread.join()

    def look_for_standbys(self, station: Station) -> None:
        standbys = self._presence.announce(self._lead, [table.config for table in station.tables.values()])
        own = self._presence.own
        leadership = station.leadership
        had_standby = bool(leadership.standbys)
        leadership.name = own.name
        leadership.standbys = [each.name for each in standbys]
        leadership.with_other_tables = [each.name for each in standbys if each.tables_digest != own.tables_digest]
        if had_standby and not standbys:
            log.warning("There is no standby")
        if standbys:
            leadership.addresses = [each.endpoints for each in sorted([own, *standbys]) if each.requests_address]

    def is_over(self, station: Station) -> bool:
        leadership = station.leadership
        if leadership.hand_over_by is None:
            return False
        if leadership.warning or time.monotonic() > leadership.hand_over_by:
            leadership.hand_over_by = None
            station.warn(f"The lead was not handed over: {leadership.warning or 'A round did not end in time'}")
            return False
        return all(is_between_rounds(table.state) for table in station.tables.values())
