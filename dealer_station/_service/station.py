"""The station without its sockets: inputs go in, and nothing comes out until `commit` has made them durable."""

import logging
import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field

from msgspec.structs import replace

from _livebank.wording import Voice
from dealer_station._books.verify import check_before_start
from dealer_station._record.accounts import AccountKind
from dealer_station._record.inputs import DealerGone, Heard, PlaceBets, Role, Started, TableInput, TimeUp, is_for_table
from dealer_station._record.outcomes import Outcome, Refusal
from dealer_station._record.record import Record
from dealer_station._record.rows import KeyRow, RegisterRow, StaffRow
from dealer_station._record.seal import Seal
from dealer_station._setup.one_kind_of_money import check_reload
from dealer_station._setup.par_sheets import ParSheets
from dealer_station._setup.software import SOFTWARE
from dealer_station._setup.table_change import changed_setup
from dealer_station._setup.table_file import TableConfig
from dealer_station._state.journal import Journal
from dealer_station._state.recovery import recover
from dealer_station._state.state import apply, opened_round
from dealer_station._storage import Store
from dealer_station._table.conversion import as_stored
from dealer_station._table.setup import Setup
from protocol.replies import LOSS_LIMIT_REACHED, Reply, Update
from shoe_reader import ShoeEvent
from table_games import Reason, SettingsError

from .clock import LEAST_STEP_SECONDS, Clock, span
from .decide import decide_happening, decide_own_key, decide_warning
from .leadership import Leadership
from .live_table import LiveTable, recent_results
from .notes import full_note
from .packer import Packer
from .seat_account import SeatAccounts
from .seat_lists import SeatLists

# The loop turns at least once a second. A longer gap than this means that the process, or its disk, stood still.
_STALL_SECONDS = 2.5
_STALL_WARNING_SECONDS = 600  # between one and the next

log = logging.getLogger(__name__)


@dataclass
class Outbox:
    """What is to be sent once the records behind it are on the disk."""

    replies: list[tuple[bytes, Reply]] = field(default_factory=list)  # each with the route to its sender
    updates: list[Update] = field(default_factory=list)
    ended_rounds: list[tuple[str, Outcome]] = field(default_factory=list)  # each with its table
    has_revoked: bool = False


class Station:
    """It recovers its state from the store, and starts each table. Raises `SettingsError` if the two do not fit."""

    def __init__(
        self, configs: Sequence[TableConfig], store: Store, seal: Seal, sheets: ParSheets, clock: Clock
    ) -> None:
        self.clock = clock
        self.sheets = sheets
        self.run = secrets.token_hex(8)  # tells this run's updates from an earlier one's
        self.voice = Voice(currency=configs[0].setup.currency)
        self.outbox = Outbox()
        self.leadership = Leadership()
        digest = check_before_start(store, seal)
        self.state = recover(store, seal, [config.id for config in configs])
        self.journal = Journal(store, seal, self.state, digest)
        self.packer = Packer(self.state, store)
        self.accounts = SeatAccounts(self.state, self.journal)
        self.seat_lists = SeatLists(self.state, self.accounts, self.run)
        self.tables: dict[str, LiveTable] = {}
        self._check_record_fits(configs)
        for config in configs:
            self._start_table(config)
        self._sign_out_former_dealers()
        self._turned_at = clock.seconds()
        self._stall_warning_at = self._turned_at
        if (ahead_seconds := (self.state.latest_ms - clock.now_ms()) / 1000) >= LEAST_STEP_SECONDS:
            self.warn(
                f"The record is {span(ahead_seconds)} ahead of the clock; play is dated by the record until then. "
                "If the clock is right, a supervisor can run dealer-station redate"
            )

    def _check_record_fits(self, configs: Sequence[TableConfig]) -> None:
        balances = self.state.ledger.balances
        if balances and (before := self.journal.store.latest_setup().currency) != self.voice.currency:
            raise SettingsError(
                f"currency is {self.voice.currency}, and the ledger is in {before}; use a new data folder"
            )
        table_ids = {config.id for config in configs}
        for account in balances:
            if account.kind is AccountKind.ESCROW and account.table_id not in table_ids:
                raise SettingsError(
                    f"table {account.table_id} has a round open with bets on it; give its table file too"
                )

    def _start_table(self, config: TableConfig) -> None:
        recent = recent_results(self.journal.store, config.id, self.state.tables.get(config.id))
        setup = self._setup_to_start_with(config)
        self._give_setup(config.id, self.sheets.assessed(setup, wait=True) or setup, reloaded=False)
        table = LiveTable(config, self.state.tables[config.id], self.run, self.sheets, recent, self._broadcast)
        table.set_deadline(self.clock.seconds())
        self.tables[config.id] = table

    def _setup_to_start_with(self, config: TableConfig) -> Setup:
        """The table file's, with any change that a supervisor has made since it was last reloaded."""
        table = self.state.tables.get(config.id)
        if not table or not table.next_setup.change:
            return config.setup
        try:
            return changed_setup(config, table.next_setup.change)
        except SettingsError as error:
            self.warn(f"Table {config.id} runs as its file says, which the supervisor's change no longer fits: {error}")
            return config.setup

    def _broadcast(self, update: Update) -> None:
        self.outbox.updates.append(update)

    def enter(self, record: Record) -> Record:
        """Apply a new record, put it in the journal's batch and queue its news. Return it as it is stored."""
        table = self.state.tables.get(record.table_id) if is_for_table(record.input.body) else None
        live = self.tables.get(record.table_id) if table else None
        fault_before = live.fault if live else table and table.fault
        record = self._blame_loss_limit(apply(self.state, record))
        fault = table.fault if table else None
        if (note := full_note(record, fault if fault != fault_before else None, self.voice)) != record.note:
            record = replace(record, note=note)
        if note:
            by = f" ({record.input.staff})" if record.input.staff else ""
            log.info("Table %s: %r%s", record.table_id or "-", note, by)
        self.journal.add(record)
        self.accounts.follow(record)
        self.seat_lists.follow(record)
        if live and not record.outcome.refusal:
            self._follow_play(live, record)
        if record.registered:
            self._follow_registers(record.registered)
        return record

    def _follow_play(self, live: LiveTable, record: Record) -> None:
        now = self.clock.seconds()
        if opened_round(self.state, record):
            self.outbox.ended_rounds.append((live.id, record.outcome))
        if not (record.input.seat and live.is_unmoved_by(record.outcome)):
            live.follow(record.outcome, now)
        if isinstance(record.input.body, PlaceBets):
            live.note_bets(record.input.seat, now)

    def _follow_registers(self, rows: Sequence[RegisterRow]) -> None:
        if any(isinstance(row, KeyRow) and row.revoked for row in rows):
            self.outbox.has_revoked = True
        if any(isinstance(row, StaffRow) for row in rows):
            self._sign_out_former_dealers()

    def _sign_out_former_dealers(self) -> None:
        """A table closes after its round if its dealer has been removed from the staff, or may no longer deal."""
        for table in self.tables.values():
            if (dealer := table.state.carry.dealer) and not self.state.staff.may_deal(dealer):
                self._happen(table.id, DealerGone())

    def warn(self, note: str, *, kind: str = "Warning", client: int = 0) -> None:
        """Put a line in the log of significant events. `client` is the id of any key that it concerns."""
        self.enter(decide_warning(self.state, kind, note, client, self.clock.now_ms()))

    def _blame_loss_limit(self, record: Record) -> Record:
        """A table knows only what a seat may spend. If that fell short through the player's own limit, say so."""
        refusal = record.outcome.refusal
        if not refusal or refusal.reason != Reason.NO_CREDIT or not is_for_table(record.input.body):
            return record
        if record.input.credit_cents >= self.state.ledger.credit(record.input.seat):
            return record
        return replace(record, outcome=Outcome(refusal=Refusal(Reason.NO_CREDIT, LOSS_LIMIT_REACHED)))

    def commit(self) -> Outbox:
        """Make all that has been entered durable, and hand over what may now be sent. Raises `CommitFailed`."""
        while self.clock.warnings:
            self.warn(self.clock.warnings.pop(0))
        self.journal.commit()
        outbox = self.outbox
        self.outbox = Outbox()
        return outbox

    def add_own_key(self, key: str, role: Role) -> None:
        """Enrol one of the keys that the data folder holds, unless it has been."""
        if key not in self.state.keys.by_key:
            self.enter(decide_own_key(self.state, key, role, self.clock.now_ms()))

    def admits(self, key: str, to_broadcast: bool) -> bool:
        """Whether a key may connect, to the requests' socket or to the broadcast."""
        row = self.state.keys.enrolled(key, self.clock.now_ms())
        return row is not None and not (to_broadcast and row.role == "pairing")

    def hear(self, table: LiveTable, event: ShoeEvent) -> None:
        """Take one of the events of a table's reader."""
        table.reader_detail = event.detail
        table.events_heard += 1
        report = table.config.reader.play_report(event, table.state.setup.spec)
        self._happen(table.id, Heard(as_stored(event), as_stored(report)))

    def due_tables(self) -> list[LiveTable]:
        """Those whose time has run out."""
        now = self.clock.seconds()
        return [table for table in self.tables.values() if table.deadline is not None and table.deadline <= now]

    def notice_stall(self) -> None:
        """Call it on every turn. Nobody was heard during a stall, so each open window gets its full time again."""
        now = self.clock.seconds()
        gap_seconds = now - self._turned_at
        self._turned_at = now
        running = [table for table in self.tables.values() if table.deadline is not None]
        if gap_seconds > _STALL_SECONDS and running:
            for table in running:
                table.restart_window(now)
            # The warning is a commit too, so on a slow disk one for each stall would cause the next.
            if now >= self._stall_warning_at:
                self._stall_warning_at = now + _STALL_WARNING_SECONDS
                self.warn(f"The station stood still for {gap_seconds:.0f} s; open windows began again")

    def finish_turning(self) -> None:
        """Show the seats any cards that a dealer has now had the time to turn."""
        now = self.clock.seconds()
        for table in self.tables.values():
            if table.turning and table.turning.until <= now:
                table.finish_turning(now)

    def watch_cameras(self) -> None:
        """Tell the screens of each picture that has come or gone, and log any trouble that has lasted."""
        now = self.clock.seconds()
        for table in self.tables.values():
            table.follow_camera(now)
            if table.config.camera:
                for news in table.camera.news(now):
                    self.warn(f"The camera of table {table.id} {news}")

    def close_due_windows(self) -> None:
        for table in self.due_tables():
            silent = sorted(table.state.round.deciding) if table.state.round else []
            self._happen(table.id, TimeUp({seat: self.state.spendable(seat) for seat in silent}))

    def give_new_setups(self) -> None:
        """Give each table a supervisor's change, or the file that has been read again once its edges are known."""
        for table in self.tables.values():
            if changed := table.changed_setup:
                table.changed_setup = None
                self._give_setup(table.id, changed, reloaded=True)
            try:
                if table.is_reloading and (setup := self.sheets.assessed(table.config.setup, wait=False)):
                    self.journal.commit()
                    check_reload(self.journal.store, table.config, self.state.tables)  # money may have moved meanwhile
                    table.is_reloading = False
                    table.reload_failure = ""
                    self._give_setup(table.id, setup, reloaded=True)
            except SettingsError as error:
                table.is_reloading = False
                table.reload_failure = f"The table file was not applied: {error}"
                log.error("Table %s: %s", table.id, table.reload_failure)

    def _give_setup(self, table_id: str, setup: Setup, *, reloaded: bool) -> None:
        self._happen(table_id, Started(as_stored(setup), SOFTWARE, reloaded))
        if warning := self.state.tables[table_id].why_barred(setup):
            log.warning("Table %s will not open: %s", table_id, warning)

    def _happen(self, table_id: str, body: TableInput) -> None:
        self.enter(decide_happening(self.state, table_id, body, self.clock.now_ms()))
