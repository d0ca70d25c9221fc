"""Each key's share of the station's time, disk and connections, and the event that says when one is past it."""

import sys

from dealer_station._access.rate_limit import RateLimit
from dealer_station._record.rows import JournalRow, KeyRow
from protocol._server import CONNECTIONS_A_KEY
from table_games import Reason, Refused

from .station import Station

BYTES_A_REQUEST = 512  # a longer request counts as several, since it takes longer to decode
REPORT_SECONDS = 60

_BURST_SECONDS = 2
_FLOOD_SECONDS = 20  # refusals have the same rate as requests, and this burst; past it the key is cut off
_JOURNAL_BURST_SECONDS = 120
_JOURNAL_BYTES_A_REQUEST = 100  # for each that the rate allows
_LEAST_JOURNAL_RATE = 5000  # bytes a second
_RECORD_BYTES = 400  # about what a record and its index take, beside its request


class KeyLimits:
    """A seat's key has one share. A console's or a display's may serve every table, and has one for each.

    The owner's key is held only to its rate: whoever has the data folder could stop the station anyway.
    """

    def __init__(self, station: Station, requests_per_second: int) -> None:
        self.flooding: set[str] = set()  # keys to be cut off, which whoever cuts them off removes
        self._station = station
        self._per_second = requests_per_second
        self._journal_rate = max(_LEAST_JOURNAL_RATE, _JOURNAL_BYTES_A_REQUEST * requests_per_second)
        self._requests = RateLimit(_BURST_SECONDS)
        self._refusals = RateLimit(_FLOOD_SECONDS)
        self._journal = RateLimit(_JOURNAL_BURST_SECONDS)
        self._reported_at: dict[tuple[int, str], float] = {}

    def most_connections(self, key: str) -> int:
        """Any thread may ask."""
        row = self._station.state.keys.by_key[key]
        return sys.maxsize if row.role == "owner" else CONNECTIONS_A_KEY * self._shares(row)

    def count_request(self, sender: KeyRow, size: int, now: float) -> None:
        """Raises `Refused` if the key is past its rate."""
        per_second = self._per_second * self._shares(sender)
        seconds = (1 + size // BYTES_A_REQUEST) / per_second
        if self._requests.allows(sender.id, now, seconds):
            return
        self.count_unheeded(sender, size, now)
        self.report(sender.key, f"sent more than {per_second} requests a second")
        raise Refused(Reason.TOO_FAST, f"More than {per_second} requests a second")

    def count_unheeded(self, sender: KeyRow, size: int, now: float) -> None:
        """Count a request that is turned away unread. Even that takes time, so enough of them are a flood."""
        seconds = (1 + size // BYTES_A_REQUEST) / (self._per_second * self._shares(sender))
        if not self._refusals.allows(sender.id, now, seconds) and sender.role != "owner":
            self.flooding.add(sender.key)

    def require_journal_room(self, sender: KeyRow, now: float) -> None:
        """Raises `Refused` if the key has made the journal grow too fast."""
        if sender.role != "owner" and not self._journal.has_room(sender.id, now):
            self.report(sender.key, "sent more commands than the journal takes from one key")
            raise Refused(Reason.TOO_FAST, "More commands than the journal takes from one key")

    def count_record(self, sender: KeyRow, request_size: int, row: JournalRow, now: float, *, is_play: bool) -> None:
        """The outcome of play is not counted, since one seat's decision may settle the whole table."""
        added = len((row.note or "").encode()) + len(row.registered or b"") + (0 if is_play else len(row.outcome))
        seconds = (_RECORD_BYTES + request_size + added) / (self._journal_rate * self._shares(sender))
        self._journal.charge(sender.id, now, seconds)

    def report(self, key: str, what: str) -> None:
        """Enter a significant event, at most once a minute for each limit that a key is past."""
        station = self._station
        row = station.state.keys.by_key.get(key)
        key_id = row.id if row else 0
        now = station.clock.seconds()
        last_at = self._reported_at.get((key_id, what))
        if last_at is not None and now < last_at + REPORT_SECONDS:
            return
        self._reported_at[key_id, what] = now
        station.warn(f"Over a limit: {_name_of(row)} {what}", kind="OverLimit", client=key_id)

    def _shares(self, row: KeyRow) -> int:
        return 1 if row.role in ("seat", "pairing") else len(self._station.tables)


def _name_of(row: KeyRow | None) -> str:
    if not row:
        return "an unidentified client"
    if row.role == "seat":
        return f"the terminal of seat {row.seat}"
    # The key is named so that it can be revoked. A pairing key is not, since its code could be worked out from it.
    return f"the {row.role} key {row.key}" if row.role in ("console", "display") else f"the {row.role} key"
