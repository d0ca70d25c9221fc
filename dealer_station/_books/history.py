"""Short answers from the record: a player's last rounds, a table's takings, and the significant events."""

from collections.abc import Iterator
from datetime import UTC, date, datetime, time, timedelta, timezone

import sqlalchemy as sa
from msgspec.msgpack import decode

from dealer_station._records import SeatRound
from dealer_station._setup.table_file import Day
from dealer_station._storage.archive import FINAL, JOURNAL, TRANSFERS, Archive
from protocol.replies import PastRound, Rounds, Takings

_ROUNDS_SHOWN = 10
_PERIOD_MS, _PERIODS = 30 * 60_000, 20


def last_rounds(archive: Archive, seat: int, since_seq: int, now_seq: int) -> Rounds:
    rows = archive.latest_played(seat, since_seq, now_seq, _ROUNDS_SHOWN)
    return Rounds([PastRound(row.table_id, row.round, decode(row.detail, type=SeatRound).results) for row in rows])


def takings(archive: Archive, table_id: str, day: Day, now_ms: int) -> Takings:
    """Each half hour of the last ten hours."""
    starts = [(now_ms // _PERIOD_MS - back) * _PERIOD_MS for back in reversed(range(_PERIODS))]
    sums = sa.select(sa.func.sum(FINAL.staked_cents), sa.func.sum(FINAL.net_cents)).where(FINAL.table_id == table_id)
    periods = []
    for start in starts:
        within = FINAL.journal_seq.between(archive.seq_before(start) + 1, archive.seq_before(start + _PERIOD_MS))
        staked, net = archive.all(sums.where(within))[0]
        periods.append((f"{day.local(start):%H:%M}", staked or 0, -(net or 0)))
    return Takings(periods)


def day_begins(archive: Archive, day: date) -> datetime:
    """By the cut-off that was set before that date began anywhere on earth, so that no later change moves a past day.

    What was set before any money had moved does not count.
    """
    earliest = datetime.combine(day, time(), timezone(timedelta(hours=14)))
    first_money = archive.first(sa.select(TRANSFERS.journal_seq).order_by(TRANSFERS.journal_seq))
    by_seq = max(archive.seq_before(_ms(earliest)), first_money.journal_seq) if first_money else None
    setting = archive.latest_setup(by_seq).day
    return setting.local(setting.start_ms(day))


def _ms(moment: datetime) -> int:
    return int(moment.timestamp() * 1000)


def day_and_span(archive: Archive, chosen: date | None) -> tuple[date, int, int]:
    """A gaming day, by default that of the latest entry, and the entries before and at its end."""
    if not chosen:
        at_ms = last.at_ms if (last := archive.last_entry()) else 0
        chosen = datetime.fromtimestamp(at_ms / 1000, UTC).date() + timedelta(1)
        while _ms(day_begins(archive, chosen)) > at_ms:
            chosen -= timedelta(1)
    before, last_seq = (archive.seq_before(_ms(day_begins(archive, chosen + timedelta(n)))) for n in (0, 1))
    return chosen, before, last_seq


def significant_events(archive: Archive, chosen: date | None) -> Iterator[dict[str, object]]:
    day = archive.latest_setup().day
    _, before, last = day_and_span(archive, chosen)
    query = sa.select(JOURNAL.seq, JOURNAL.at_ms, JOURNAL.table_id, JOURNAL.round, JOURNAL.staff, JOURNAL.note)
    for row in archive.all(
        query.where(JOURNAL.seq.between(before + 1, last), JOURNAL.note.is_not(None)).order_by(JOURNAL.seq)
    ):
        when = day.local(row.at_ms).isoformat(" ", "seconds")
        yield {
            "record": row.seq,
            "time": when,
            "table": row.table_id,
            "round": row.round,
            "staff": row.staff,
            "event": row.note,
        }
