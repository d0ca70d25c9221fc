"""The seats as consoles list them. A row is made again only when it may have changed, and sent only when it has."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple, cast

from dealer_station._access.keys import is_locked
from dealer_station._record.record import Record
from dealer_station._state.state import State
from dealer_station._table.state import TableState
from protocol.replies import DevicesRow, SeatRow
from protocol.requests import Condition
from table_games._engine import SeatPath

from .seat_account import SeatAccounts, intent_of

CAGE = ""  # in place of a table's id


class Listed(NamedTuple):
    """If `is_partial`, the rows are only those that differ from the version which the console said that it has."""

    rows: list[SeatRow]
    version: str
    is_partial: bool


class SeatLists:
    """One list for each table whose console has asked, and one for the cage."""

    def __init__(self, state: State, accounts: SeatAccounts, run: str) -> None:
        self._state = state
        self._accounts = accounts
        self._run = run
        self._lists: dict[str, _SeatList] = {}

    def follow(self, record: Record) -> None:
        """Take note of a record that has been applied. The course of a round is read from the round itself."""
        outcome = record.outcome
        for each in self._lists.values():
            if record.input.seat and not outcome.finished:  # a seat's own request, which ends no round
                each.stale.add(record.input.seat)
            elif outcome.transfers or record.registered or outcome.finished:
                each.is_all_stale = True

    def listed(self, table_id: str, online: set[int], since: str) -> Listed:
        """`online` are the ids of the keys that have been heard from lately, and `since` is the console's version."""
        if table_id not in self._lists:
            table = None if table_id == CAGE else self._state.tables[table_id]
            self._lists[table_id] = _SeatList(self._state, self._accounts, table, f"{self._run}.{table_id}")
        return self._lists[table_id].listed(online, since)


class _SeatList:
    def __init__(self, state: State, accounts: SeatAccounts, table: TableState | None, name: str) -> None:
        self.stale: set[int] = set()
        self.is_all_stale = True
        self._state = state
        self._accounts = accounts
        self._table = table
        self._name = name
        self._rows: dict[int, SeatRow] = {}
        self._version = 0
        self._changed_in: dict[int, int] = {}  # by seat, the version
        self._removed_in = 0  # the last version that lacks a seat which the one before had
        self._online: set[int] = set()
        self._seq = 0
        self._places: dict[SeatPath[Any], object] = {}  # where each of the round's paths stood

    def listed(self, online: set[int], since: str) -> Listed:
        self._refresh(online)
        name, _, number = since.rpartition(".")
        has_version = name == self._name and number.isdecimal() and self._removed_in <= int(number) <= self._version
        known = int(number) if has_version else -1
        seats = [seat for seat, version in self._changed_in.items() if version > known] if known < self._version else []
        return Listed([self._rows[seat] for seat in sorted(seats)], f"{self._name}.{self._version}", has_version)

    def _refresh(self, online: set[int]) -> None:
        terminals = self._state.keys.latest
        if came_or_went := online ^ self._online:
            self._online = online
            self.stale.update(seat for seat, terminal in terminals.items() if terminal.id in came_or_went)
        if self._table and self._seq != self._state.seq:
            self._seq = self._state.seq
            self._follow_paths(self._table.round.seats_on if self._table.round else {})
        self._remake({*terminals, *self._rows} if self.is_all_stale else self.stale)
        self.stale = set()
        self.is_all_stale = False

    def _follow_paths(self, seats_on: Mapping[SeatPath[Any], set[int]]) -> None:
        """Seats that have decided alike share a path, and so the work. Only its own request moves a seat off one."""
        places: dict[SeatPath[Any], object] = {
            path: (bool(path.prompt), len(path.actions), bool(path.live)) for path in seats_on
        }
        for path, place in places.items():
            if place != self._places.get(path):
                self.stale |= seats_on[path]
        self._places = places

    def _remake(self, seats: Iterable[int]) -> None:
        version = self._version + 1
        for seat in seats:
            row = self._row(seat)
            if row == self._rows.get(seat):
                continue
            self._version = version
            if row:
                self._rows[seat] = row
                self._changed_in[seat] = version
            else:
                del self._rows[seat], self._changed_in[seat]
                self._removed_in = version

    def _row(self, seat: int) -> SeatRow | None:
        """A seat is listed while it has a terminal or money. The cage is told of its stakes at all tables."""
        state = self._state
        table = self._table
        terminal = state.keys.latest.get(seat)
        if not terminal or (terminal.revoked and not state.has_money(seat)):
            return None
        playing = table.round.seats.get(seat) if table and table.round else None
        return SeatRow(
            seat=seat,
            online=terminal.id in self._online and not terminal.revoked,
            locked=is_locked(terminal),
            credit_cents=state.ledger.credit(seat),
            staked_cents=table.purse.held.get(seat, 0) if table else state.staked(seat),
            deciding=bool(playing and playing.prompt),
            last_action=playing.actions[-1] if playing and playing.actions else "",
            net_cents=playing.net_cents if playing and not playing.live else None,
            hand_pay_cents=state.ledger.hand_pay(seat),
            calling=bool(state.sittings[seat].calling),
            last_cash=self._accounts.last_cash.get(seat),
            devices=_devices_row(state, seat),
        )


def _devices_row(state: State, seat: int) -> DevicesRow | None:
    if seat not in state.cage.validators and seat not in state.cage.printers:
        return None
    validator = state.cage.validator(seat)
    printer = state.cage.printer(seat)
    return DevicesRow(
        validator=cast(Condition, validator.condition),
        validator_detail=validator.detail,
        printer=cast(Condition, printer.condition),
        printer_detail=printer.detail,
        note_limit_cents=validator.note_limit_cents,
        day_limit_cents=validator.day_limit_cents,
        intent=intent_of(validator),
        unprinted_serial=printer.serial,
        has_box_to_count=bool(validator.pulled_box),
    )
