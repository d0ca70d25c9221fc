"""The rows that follow from a record. The journal writes them, and the audit works them out again."""

from collections.abc import Iterator

from dealer_station._record import rows
from dealer_station._record.record import Record
from dealer_station._record.seal import Seal
from dealer_station._record.stored import encode
from dealer_station._table.conversion import as_stored

from .state import State, opened_round


def derived_rows(state: State, record: Record, seal: Seal) -> Iterator[rows.Row]:
    """Those of the record that `state` has just taken in, apart from the balances."""
    seq = record.seq
    table_id = record.table_id
    outcome = record.outcome
    for position, moved in enumerate(outcome.transfers):
        yield rows.TransferRow(
            seq, position, table_id, moved.round, moved.kind, moved.source, moved.target, moved.cents
        )
    if outcome.seats:
        yield rows.FinalRoundRow(seq, table_id, *outcome.takings)
    era = seq // rows.RECORDS_AN_ERA
    for played in outcome.seats:
        credit_cents = state.ledger.credit(played.seat)
        yield rows.SeatRoundRow(seq, played.seat, table_id, record.round, credit_cents, encode(played), era)
    if table := opened_round(state, record):
        setup = as_stored(table.setup)
        fingerprint = setup.fingerprint()
        carry = seal.encrypt(as_stored(table.carry))
        yield rows.SetupRow(fingerprint, encode(setup))
        yield rows.RoundRow(table_id, table.carry.round, seq, fingerprint, state.software, carry)
    yield from record.registered
