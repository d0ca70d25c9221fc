"""The station's state, and how one input changes it and enters the journal."""

import logging
import secrets
import time
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from importlib.metadata import version

from _livebank.errors import InvariantError
from _livebank.wording import VOICE, say
from dealer_station._access.clients import Client, Clients
from dealer_station._access.staff import Staff
from dealer_station._money.cashier import Cashier
from dealer_station._money.ledger import escrow_account
from dealer_station._money.sittings import Sittings
from dealer_station._records import CARD_BEARING, Input, Outcome, Started, TableInput
from dealer_station._setup.one_kind_of_money import check_reload
from dealer_station._setup.par_sheets import ParSheets
from dealer_station._setup.table_file import TableConfig
from dealer_station._storage.store import Origin, Store
from dealer_station._table import machine
from protocol.replies import LOSS_LIMIT_REACHED, Account, Refusal, Reply, Update
from table_games import Reason, SettingsError
from table_games._games import NEWEST_RULES_VERSION

from .notes import note_on
from .running_table import RunningTable

SOFTWARE = f"livebank {version('livebank')}, rules {NEWEST_RULES_VERSION}"

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Clock:
    seconds: Callable[[], float] = time.monotonic  # closes windows
    epoch: Callable[[], float] = time.time  # dates the journal


@dataclass
class Outbox:
    replies: list[tuple[bytes, Reply]] = field(default_factory=list)
    updates: list[Update] = field(default_factory=list)
    outcomes: list[tuple[str, Outcome]] = field(default_factory=list)  # of the rounds that ended, by table
    revoked: bool = False


def salt_for(body: object) -> bytes:
    return secrets.token_bytes(16) if isinstance(body, CARD_BEARING) else b""


class Floor:
    def __init__(self, configs: Sequence[TableConfig], store: Store, sheets: ParSheets, clock: Clock) -> None:
        self.store, self.ledger, self.sheets, self.clock = store, store.ledger, sheets, clock
        VOICE.currency = currency = configs[0].setup.currency
        if store.ledger.balances and (before := store.archive.latest_setup().currency) != currency:
            raise SettingsError(f"currency is {currency}, and the ledger is in {before}; use a new data folder")
        self.run = secrets.token_hex(8)
        self.outbox = Outbox()
        self.adjusted: Counter[int] = Counter()  # only so that the player is told
        self.staff, self.clients, self.sittings = Staff(store), Clients(store), Sittings(store)
        self.cashier = Cashier(store, self.sittings)
        self.tables = {config.id: RunningTable(config, store, self.run) for config in configs}
        for account in self.ledger.balances:
            if account.startswith("escrow:") and (table_id := account.split(":")[1]) not in self.tables:
                raise SettingsError(f"table {table_id} has a round open with bets on it; give its table file too")
        for table in self.tables.values():
            self._take_up(table, reloaded=False)

    def take_up_setups(self) -> None:
        """Apply each table file that has been read again, once its house edges are known."""
        for table in self.tables.values():
            try:
                if table.reloading:
                    self._take_up(table, reloaded=True)
            except SettingsError as error:
                table.reloading, table.reload_failure = False, f"The table file was not applied: {error}"
                log.error("Table %s: %s", table.config.id, table.reload_failure)

    def _take_up(self, table: RunningTable, *, reloaded: bool) -> None:
        if setup := self.sheets.assessed(table.config.setup, wait=not reloaded):
            if reloaded:  # money may have moved while the edges were worked out
                check_reload(self.store, table.config, self.tables)
            table.reloading, table.reload_failure = False, ""
            self.happen(table, Started(setup, SOFTWARE, reloaded))
            if warning := table.play.why_barred(setup):
                log.warning("Table %s will not open: %s", table.config.id, warning)

    def now_ms(self) -> int:
        return int(self.clock.epoch() * 1000)

    def journal_ms(self) -> int:
        """Never earlier than the journal's latest entry, whatever is done to the system's clock."""
        return max(self.store.latest_ms, self.now_ms())

    def spendable(self, seat: int) -> int:
        return self.sittings[seat].spendable(self.ledger.credit(seat))

    def staked(self, seat: int) -> int:
        cents = 0
        for table in self.tables.values():
            cents += table.play.purse.held.get(seat, 0)
        return cents

    def why_barred(self, client: Client) -> str:
        if client.locked:
            return say("This terminal is locked; please call an attendant")
        if self.ledger.hand_pay(client.seat):
            return say("Hand pay: an attendant is on the way")
        if (until_ms := self.sittings[client.seat].until_ms) and until_ms <= self.now_ms():
            return say("You have reached the time limit that you set")
        return ""

    def account(self, client: Client) -> Account:
        seat, sitting, ledger = client.seat, self.sittings[client.seat], self.ledger
        credit, due = ledger.credit(seat), ledger.hand_pay(seat)
        net, spendable = credit + self.staked(seat) + due - sitting.brought_cents, sitting.spendable(credit)
        barred, adjusted = str(self.why_barred(client)), self.adjusted.get(seat, 0)
        return Account(seat, credit, self.store.length, spendable, barred, due, net, sitting.calling, adjusted)

    def happen(self, table: RunningTable, body: TableInput) -> None:
        """Apply an input that is nobody's request."""
        self.apply(table, Input(body, salt=salt_for(body)))

    def apply(self, table: RunningTable, entry: Input, client: int = 0, request_id: str | None = None) -> Outcome:
        play = table.play
        round_, had_bets = play.carry.round, bool(play.bets)
        outcome = machine.apply(play, entry)
        if (
            (refusal := outcome.refusal)
            and refusal.reason == Reason.NO_CREDIT
            and entry.credit_cents < self.ledger.credit(entry.seat)
        ):
            outcome.refusal = Refusal(Reason.NO_CREDIT, LOSS_LIMIT_REACHED)
        origin = Origin(self.journal_ms(), play.table_id, round_, client, request_id)
        # Most inputs are one seat's bet or answer among many, and change nothing that the others can see.
        if entry.seat and had_bets and play.bets and not outcome.events:
            self.store.append(origin, entry, outcome)
            return outcome
        self.record(origin, entry, outcome, play.fault if play.fault != table.fault else None)
        if play.carry.round != round_:
            if self.ledger.balances.get(escrow_account(play.table_id, round_)):
                raise InvariantError(f"round {round_} has ended with money in its escrow")
            self.store.open_round(play.table_id, play.setup, play.carry, SOFTWARE)
            self.outbox.outcomes.append((play.table_id, outcome))
        if update := table.after(outcome, self.clock.seconds()):
            self.outbox.updates.append(update)
        return outcome

    def record(self, origin: Origin, entry: Input, outcome: Outcome, new_fault: str | None = None) -> None:
        if note := note_on(entry, outcome, new_fault):
            log.info("Table %s: %r%s", origin.table_id or "-", note, f" ({entry.staff})" if entry.staff else "")
        self.store.append(origin, entry, outcome, note)

    def announce(self, table: RunningTable, **news: int) -> None:
        self.outbox.updates.append(table.announce(self.clock.seconds(), **news))
