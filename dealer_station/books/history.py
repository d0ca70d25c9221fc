"""Short answers from the record: a player's last rounds, a table's takings, and the significant events."""

from collections.abc import Iterator
from datetime import date, timedelta

import sqlalchemy as sa
from msgspec.msgpack import decode

from protocol.replies import PastRound, Rounds, Takings

from ..records import SeatRound
from ..storage.archive import JOURNAL, PLAYED, Archive
from ..table_file import Day

_ROUNDS_SHOWN = 10
_PERIOD_MS, _PERIODS = 30 * 60_000, 20


def last_rounds(archive: Archive, seat: int, since_seq: int) -> Rounds:
    query = sa.select(PLAYED.table_id, PLAYED.round, PLAYED.detail).where(
        PLAYED.seat == seat, PLAYED.journal_seq > since_seq
    )
    rows = archive.all(query.order_by(PLAYED.journal_seq.desc()).limit(_ROUNDS_SHOWN))
    return Rounds([PastRound(table, round_, decode(detail, type=SeatRound).results) for table, round_, detail in rows])


def takings(archive: Archive, table_id: str, day: Day, now_ms: int) -> Takings:
    """Each half hour of the last ten hours."""
    starts = [(now_ms // _PERIOD_MS - back) * _PERIOD_MS for back in reversed(range(_PERIODS))]
    sums = sa.select(sa.func.sum(PLAYED.staked_cents), sa.func.sum(PLAYED.net_cents)).where(PLAYED.table_id == table_id)
    periods = []
    for start in starts:
        within = PLAYED.journal_seq.between(archive.seq_before(start) + 1, archive.seq_before(start + _PERIOD_MS))
        staked, net = archive.all(sums.where(within))[0]
        periods.append((f"{day.local(start):%H:%M}", staked or 0, -(net or 0)))
    return Takings(periods)


def day_and_span(archive: Archive, day: Day, chosen: date | None) -> tuple[date, int, int]:
    """A gaming day, by default that of the latest entry, and the entries before and at its end."""
    last = archive.last_entry()
    chosen = chosen or day.containing(last.at_ms if last else 0)
    return chosen, archive.seq_before(day.start_ms(chosen)), archive.seq_before(day.start_ms(chosen + timedelta(1)))


def significant_events(archive: Archive, chosen: date | None) -> Iterator[dict[str, object]]:
    day = archive.latest_setup().day
    _, before, last = day_and_span(archive, day, chosen)
    query = sa.select(JOURNAL.seq, JOURNAL.at_ms, JOURNAL.table_id, JOURNAL.round, JOURNAL.staff, JOURNAL.note)
    for row in archive.all(
        query.where(JOURNAL.seq.between(before + 1, last), JOURNAL.note.is_not(None)).order_by(JOURNAL.seq)
    ):
        time = day.local(row.at_ms).isoformat(" ", "seconds")
        yield {
            "record": row.seq,
            "time": time,
            "table": row.table_id,
            "round": row.round,
            "staff": row.staff,
            "event": row.note,
        }
