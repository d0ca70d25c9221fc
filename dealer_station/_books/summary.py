"""What a table has done since it was opened."""

from collections import Counter

from dealer_station._record.accounts import CASH, HOUSE, TransferKind
from dealer_station._record.record import read_outcome
from dealer_station._storage import END, Archive
from dealer_station._table.setup import Day
from protocol.replies import Summary
from table_games import Reason, Refused

TABLE_OPENED = "Table opened"  # the note of the record that a summary begins with

_COUNTED_TRANSFERS = (
    TransferKind.BUY_IN,
    TransferKind.NOTE,
    TransferKind.REVERSAL,
    TransferKind.CASH_OUT,
    TransferKind.VOUCHER_PAID,
    TransferKind.HAND_PAY,
    TransferKind.TIP,
    TransferKind.ADJUSTMENT,
)


def summary(archive: Archive, table_id: str, day: Day, now_ms: int) -> Summary:
    """The table's figures since it was last opened. Raises `Refused` if it never has been."""
    openings = archive.entries(table_id=table_id, kinds=("Open",), with_note=True, latest_first=True)
    if not (opening := next((row for row in openings if row.note == TABLE_OPENED), None)):
        raise Refused(Reason.UNKNOWN, "This table has not been opened yet")
    commands = archive.entries(opening.seq, table_id=table_id, kinds=("SignIn", "Void", "Correct"), with_note=True)
    carried_out = [row for row in commands if not read_outcome(row).refusal]
    counts = Counter(row.kind for row in carried_out)
    dealers = [opening.staff, *(row.staff for row in carried_out if row.kind == "SignIn")]
    staked_cents, net_cents = archive.takings(table_id, opening.seq, END)
    moved: Counter[str] = Counter()
    paid_out_cents = 0
    for row in archive.transfers(opening.seq, table_id=table_id, kinds=_COUNTED_TRANSFERS):
        moved[row.kind] += -row.cents if row.source == HOUSE else row.cents
        if row.target == CASH and row.kind != TransferKind.REVERSAL:
            paid_out_cents += row.cents
    return Summary(
        opened=f"{day.local(opening.at_ms):%Y-%m-%d %H:%M}",
        until=f"{day.local(now_ms):%Y-%m-%d %H:%M}",
        dealers=list(dict.fromkeys(filter(None, dealers))),
        rounds=archive.final_round_count(table_id, opening.seq),
        void_rounds=counts["Void"],
        corrections=counts["Correct"],
        handle_cents=staked_cents,
        win_cents=moved[TransferKind.ADJUSTMENT] - net_cents,
        drop_cents=moved[TransferKind.BUY_IN] + moved[TransferKind.NOTE] - moved[TransferKind.REVERSAL],
        paid_out_cents=paid_out_cents,
        tips_cents=moved[TransferKind.TIP],
    )
