"""When each table's broadcasts go out. Each is encrypted anew for every terminal, so none is wasted."""

from collections.abc import Callable

from msgspec.structs import replace

from dealer_station._service.station import Station
from protocol.replies import Update

HEARTBEAT_SECONDS = 1.0
_WELCOME_SECONDS = 0.02
_SECONDS_A_SEAT = 0.00025


class Announcer:
    def __init__(self, station: Station, broadcast: Callable[[Update], None]) -> None:
        self._station, self._broadcast = station, broadcast
        self._due_at = dict.fromkeys(station.tables, 0.0)
        self._held: dict[str, list[Update]] = {table: [] for table in station.tables}

    @property
    def wake_at(self) -> float:
        return min(self._due_at.values())

    def announce(self, update: Update, now: float) -> None:
        """The start of the betting clock gives way to the replies of the rush of bets that started it."""
        self._held[update.table].append(update)
        if update.status.phase == "betting" and update.status.window_ms:
            self._hasten(update.table, now)
        else:
            self._release(update.table, now)

    def welcome(self, now: float) -> None:
        """A new subscriber waits for a first message, and all the others get that too."""
        for table in self._due_at:
            self._hasten(table, now + _WELCOME_SECONDS)

    def _hasten(self, table: str, soonest: float) -> None:
        self._due_at[table] = min(
            self._due_at[table], soonest + _SECONDS_A_SEAT * len(self._station.floor.clients.seats)
        )

    def beat(self, now: float) -> None:
        """A table that has said nothing for a second says so."""
        for table, due_at in self._due_at.items():
            if now >= due_at:
                heartbeat = self._station.tables[table].update(now, heartbeat=True)
                held = [replace(update, remaining_ms=heartbeat.remaining_ms) for update in self._held[table]]
                self._held[table] = held or [heartbeat]
                self._release(table, now)

    def _release(self, table: str, now: float) -> None:
        for update in self._held[table]:
            self._broadcast(update)
        self._held[table], self._due_at[table] = [], now + HEARTBEAT_SECONDS
