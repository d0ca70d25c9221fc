"""The state as a station that has stopped left it. Only each table's open round is replayed."""

from collections.abc import Iterable

from _livebank.errors import InvariantError
from dealer_station._access.keys import Keys
from dealer_station._access.staff import Staff
from dealer_station._money.ledger import Ledger
from dealer_station._money.sittings import Sittings
from dealer_station._record.carry import Carry
from dealer_station._record.record import read_record
from dealer_station._record.rows import KeyRow, RoundRow, SittingRow, StaffRow
from dealer_station._record.seal import Seal
from dealer_station._record.stored import decode
from dealer_station._storage import Archive
from dealer_station._table.conversion import as_working
from dealer_station._table.state import TableState

from .state import ReplayDiffers, State, apply


def recover(archive: Archive, seal: Seal, table_ids: Iterable[str]) -> State:
    """The state, with those of the tables that have run before. Raises `InvariantError` if one does not replay."""
    last = archive.last_entry()
    state = State(
        seq=last.seq if last else 0,
        latest_ms=last.at_ms if last else 0,
        ledger=Ledger(archive.balances()),
        keys=Keys(archive.every(KeyRow)),
        staff=Staff(archive.every(StaffRow)),
        sittings=Sittings((row.seat, row) for row in archive.every(SittingRow)),
    )
    for table_id in table_ids:
        if opened := archive.round(table_id):
            _replay_open_round(state, opened, archive, seal)
    return state


def _replay_open_round(state: State, opened: RoundRow, archive: Archive, seal: Seal) -> None:
    setup = as_working(archive.setup(opened.setup))
    carry = as_working(decode(seal.decrypt(opened.carry), Carry))
    state.tables[opened.table_id] = TableState(opened.table_id, setup, carry)
    try:
        for row in archive.entries(opened.opened_seq, table_id=opened.table_id):
            apply(state, read_record(row, seal))
    except ReplayDiffers:
        raise InvariantError(
            f"round {opened.round} does not replay as it was recorded; finish it with the version that began it"
        ) from None
