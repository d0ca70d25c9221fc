"""The lead, which is the right to write. One session has it at a time, and does every write.

The lead is an advisory lock, which the server frees when its session ends. A frozen leader's session does not end by
itself, so a standby ends it. Each new leader also raises the epoch, and each commit checks that it is still its own.
"""

import time
from contextlib import ExitStack, closing

from _livebank.errors import SettingsError
from dealer_station._storage.errors import Busy
from dealer_station._storage.postgres_url import PostgresUrl
from dealer_station._storage.station_row import StationRow

from .session import COMMAND, Session, connect, has_tables, or_lost, or_refused
from .tables import create_tables, require_usable

SILENT_SECONDS = 2.0  # after which a standby ends the leader's session

_STATION = "livebank station "
_LIVEBANK = 0x4C42  # the first half of the lock's key; the second is the schema, which holds one floor
_SCHEMA = "(SELECT oid FROM pg_namespace WHERE nspname = current_schema())"
_TRY_LOCK = f"SELECT pg_try_advisory_lock({_LIVEBANK}, {_SCHEMA}::int)"
_HOLDER = f"""
SELECT pid, application_name, state_change, wait_event_type = 'Client'
FROM pg_locks JOIN pg_stat_activity USING (pid)
WHERE locktype = 'advisory' AND granted AND classid = {_LIVEBANK} AND objid = {_SCHEMA}
    AND database = (SELECT oid FROM pg_database WHERE datname = current_database())
"""
_END_IF_STILL_SILENT = "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE pid = %s AND state_change = %s"
_ANNOUNCE = """
INSERT INTO stations VALUES (%s, %s, %s, %s, now()) ON CONFLICT (name) DO UPDATE
SET (requests_address, broadcast_address, tables_digest, seen_at)
    = (excluded.requests_address, excluded.broadcast_address, excluded.tables_digest, excluded.seen_at)
"""
_PRESENT = """
SELECT name, requests_address, broadcast_address, tables_digest FROM stations
WHERE seen_at > now() - interval '3 seconds' ORDER BY name
"""


class Lead:
    """One session's claim to the lead. `station` is the station's name, or empty for a command.

    Making one, and each method, raises `DatabaseLost`. After that, close it and make another.
    """

    def __init__(self, url: PostgresUrl, station: str = "") -> None:
        self.url = url
        self.session_name = _STATION + station if station else COMMAND
        with or_lost():
            self.session = connect(url, self.session_name)
        self.epoch = 0  # once it leads
        self._leader_seen: tuple[object, ...] = ()
        self._leader_seen_at = 0.0

    def has_record(self) -> bool:
        with or_lost():
            return has_tables(self.session)

    def try_lock(self) -> bool:
        """Take the lock if it is free. It is kept until `close`."""
        with or_lost():
            [[is_taken]] = self.session.execute(_TRY_LOCK)
        if is_taken is None:
            raise SettingsError(f"{self.url}: this user may use no schema there; make the user the database's owner")
        return bool(is_taken)

    def require_usable(self) -> None:
        """Raise `SettingsError` unless this version may add to the record."""
        try:
            with or_lost():
                require_usable(self.session)
        except SettingsError as error:
            raise SettingsError(f"{self.url}: {error}") from None

    def begin(self) -> None:
        """Call it with the lock. From then on no earlier leader can commit, even if it somehow has a session.

        It makes the tables if there are none. Raises `SettingsError` as `require_usable` does.
        """
        if not self.has_record():
            with or_lost(), self.session.transaction():
                create_tables(self.session)
        self.require_usable()
        with or_lost():
            [[self.epoch]] = self.session.execute("UPDATE leader SET epoch = epoch + 1 RETURNING epoch")

    def confirm(self) -> None:
        """Check that this session still leads. That also shows a standby that its station is alive."""
        with or_lost():
            self.session.execute("SELECT require_epoch(%s)", [self.epoch])

    def end_silent_leader(self) -> str:
        """End the session of a station that holds the lock and has long said nothing, and return its name if so.

        Call it often. A leader that waits for the server, as for a slow disk, is not silent.
        """
        now = time.monotonic()
        with or_lost():
            for pid, name, spoke_at, is_waited_for in self.session.execute(_HOLDER).fetchall():
                if (pid, spoke_at) != self._leader_seen or not is_waited_for:
                    self._leader_seen = (pid, spoke_at)
                    self._leader_seen_at = now
                elif name.startswith(_STATION) and now - self._leader_seen_at >= SILENT_SECONDS:
                    self._leader_seen = ()
                    self.session.execute(_END_IF_STILL_SILENT, [pid, spoke_at])
                    return str(name).removeprefix(_STATION)
        return ""

    def announce(self, station: StationRow) -> list[StationRow]:
        """Say that this station is there, and return all that have said so in the last three seconds."""
        with or_lost():
            self.session.execute(_ANNOUNCE, station)
            return _present(self.session)

    def mark_as_moved(self) -> None:
        """Keep any station from leading on this database again."""
        with or_lost():
            self.session.execute("UPDATE leader SET has_moved = true")

    def close(self) -> None:
        self.session.close()


def locked(url: PostgresUrl) -> Lead:
    """The lock, for a command that no station may run beside. Raises `SettingsError`."""
    with or_refused(url), ExitStack() as stack:
        lead = stack.enter_context(closing(Lead(url)))
        if not lead.try_lock():
            raise Busy(f"{url}: a station is running on this database; stop any standby, and then the leader")
        stack.pop_all()
        return lead


def stations_of(url: PostgresUrl) -> list[StationRow]:
    """Those that lead or stand by now. Raises `SettingsError`."""
    with or_refused(url), closing(connect(url)) as session:
        return _present(session)


def leader_name(url: PostgresUrl) -> str | None:
    """The station that leads, if any. It is empty for one that this user cannot see. Raises `SettingsError`."""
    with or_refused(url), closing(connect(url)) as session:
        for _, name, spoke_at, _ in session.execute(_HOLDER):
            return str(name).removeprefix(_STATION) if spoke_at else ""
    return None


def _present(session: Session) -> list[StationRow]:
    return list(map(StationRow._make, session.execute(_PRESENT)))
