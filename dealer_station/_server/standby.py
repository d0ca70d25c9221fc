"""A station on PostgreSQL, which stands by until it can lead, and leads until it cannot.

After any error of the database it closes its sockets, drops its memory and stands by again. So no commit is tried
twice: whoever leads next reads what was committed, and a request that is sent again finds its first answer there.
"""

import logging
import time
from collections.abc import Callable, Sequence
from contextlib import ExitStack, closing, suppress

from msgspec.structs import replace

from dealer_station._service.opening import start_station
from dealer_station._service.station import Station
from dealer_station._setup.data_folder import DataFolder
from dealer_station._setup.par_sheets import ParSheets
from dealer_station._setup.stations import require_same_keys
from dealer_station._setup.table_file import TableConfig
from dealer_station._storage import Busy, DatabaseLost, PostgresUrl, open_archive
from dealer_station._storage.postgres import Lead, PostgresStore
from protocol._server import Listener, encode
from protocol.replies import Update
from table_games import SettingsError

from .presence import Presence
from .process import Process
from .running import Running, listen
from .term import SharedTerm

_TRY_SECONDS = 0.1
_RECONNECT_SECONDS = 0.25
_ANNOUNCE_SECONDS = 1.0
_YIELD_SECONDS = 3.0  # after a hand-over; if the standby has not taken the lead by then, this station takes it back
_MOST_REQUESTS_DROPPED = 10_000
_HELD = "Play is held: the database cannot be used. Nothing is lost, and play goes on when it is back."

log = logging.getLogger(__name__)


class Standby:
    """`load` reads the table files, which is done again for each takeover as it is for a restart."""

    def __init__(
        self, url: PostgresUrl, folder: DataFolder, load: Callable[[], Sequence[TableConfig]], process: Process
    ) -> None:
        self._url = url
        self._folder = folder
        self._load = load
        self._configs = load()
        self._presence = Presence(folder, self._configs)
        self._process = process
        self._sheets = ParSheets(folder.par_sheets)
        self._yield_until = 0.0
        self._trouble = ""  # the database's latest error, until it is next seen to work
        self._last_term: tuple[Station, list[Update]] | None = None  # for a notice: who may hear it, and the tables
        self._notice: Listener | None = None

    def run(self) -> None:
        """Run until the process is stopped. Raises `SettingsError` if it could not lead, and `InvariantError`."""
        with closing(self._sheets), ExitStack() as stack:
            stack.callback(self._end_notice)
            self._read_table_files()
            while not self._process.is_stopping:
                try:
                    with closing(Lead(self._url, self._presence.own.name)) as lead:
                        if self._stand_by(lead):
                            self._lead(lead)
                except DatabaseLost as error:
                    self._wait_for_database(str(error))

    def _read_table_files(self) -> None:
        """Any house edge is worked out now, so that a takeover need not wait for it."""
        with suppress(SettingsError):  # the files as they last were will do
            self._configs = self._load()
        for config in self._configs:
            self._sheets.assessed(config.setup, wait=True)

    def _stand_by(self, lead: Lead) -> bool:
        """Return True with the lock, or False once the process is to stop."""
        announce_at = 0.0
        while not self._process.is_stopping:
            now = time.monotonic()
            if now >= self._yield_until and lead.try_lock():
                return True
            if now >= announce_at and lead.has_record():
                if not announce_at:
                    self._begin_standing_by(lead)
                announce_at = now + _ANNOUNCE_SECONDS
                self._announce(lead)
            if announce_at and (silent := lead.end_silent_leader()):
                log.warning("The leader, %s, has gone silent; its session is ended", silent)
            else:
                self._process.sleep(_TRY_SECONDS)
        return False

    def _begin_standing_by(self, lead: Lead) -> None:
        lead.require_usable()
        try:
            with open_archive(self._url) as archive:
                require_same_keys(self._folder, archive)
        except Busy as error:
            raise DatabaseLost(str(error)) from None
        self._end_notice()
        self._trouble = ""
        self._last_term = None
        self._process.metrics.note_standing_by(is_database_up=True)
        log.info("Standing by on %s", self._url)

    def _announce(self, lead: Lead) -> None:
        self._read_table_files()
        self._presence.announce(lead, self._configs)
        self._process.serve_metrics()

    def _lead(self, lead: Lead) -> None:
        """Return once the process is to stop, or the lead has been handed over."""
        with ExitStack() as stack:
            lead.begin()
            term = SharedTerm(lead, self._presence)
            with term.kept_alive():
                self._read_table_files()
                store = stack.enter_context(closing(PostgresStore(lead)))
                station = start_station(self._configs, self._folder, store, self._sheets)
                self._end_notice()
                term.confirm()
                running = Running(station, self._folder, self._process, term, stack)
                running.wait_for_readers()
            station.warn(f"Station {self._presence.own.name} leads", kind="Lead")
            self._trouble = ""
            self._process.metrics.note_leading()
            try:
                running.run()
            finally:
                self._last_term = (station, running.last_heartbeats)
        self._yield_until = time.monotonic() + _YIELD_SECONDS

    def _wait_for_database(self, trouble: str) -> None:
        """The first error may mean only that another station leads. After a second, the floor is told."""
        self._process.metrics.note_standing_by(is_database_up=False)
        self._process.serve_metrics()
        if trouble != self._trouble:
            log.warning("%s: %s", self._url, trouble)
        is_lasting = bool(self._trouble)
        self._trouble = trouble
        if is_lasting:
            self._give_notice()
        self._process.sleep(_RECONNECT_SECONDS)
        if is_lasting:  # for those that have connected meanwhile, since the next try can take seconds
            self._give_notice()

    def _give_notice(self) -> None:
        """Only the last leader can, for only it knows the enrolled keys. It answers no request."""
        if not self._last_term:
            return
        station, heartbeats = self._last_term
        with suppress(Busy):
            self._notice = self._notice or listen(self._folder, self._configs[0].network, station)
            list(self._notice.requests(_MOST_REQUESTS_DROPPED))
            self._notice.has_new_subscriber(_MOST_REQUESTS_DROPPED)
            for heartbeat in heartbeats:
                self._notice.broadcast(encode(replace(heartbeat, halted=_HELD)))

    def _end_notice(self) -> None:
        if self._notice:
            self._notice.close()
            self._notice = None
