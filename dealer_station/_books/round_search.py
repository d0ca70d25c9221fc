"""Finds the round, and the table, that a recall by seat or by time means."""

from dealer_station._record.inputs import decode_input
from dealer_station._record.rows import RoundRow, SeatRoundRow
from dealer_station._storage import END, Archive
from dealer_station._table.conversion import as_working
from dealer_station._table.setup import Day
from protocol.requests import Recall
from table_games import Reason, Refused

from .typed_time import end_of_second_ms, moments_meant

_TABLE_IDS = tuple(map(str, range(1, 100)))


def find_round(archive: Archive, table_id: str, request: Recall, day: Day, now_ms: int) -> int:
    """The round that was in play at that time, or the seat's last up to then; with no time, the last that ended."""
    at_seq = _seq_at(archive, request, day, now_ms)
    found: RoundRow | SeatRoundRow | None = archive.round_open_at(at_seq, table_id)
    if found and request.seat:
        following = archive.round(table_id, found.round + 1)
        played = archive.latest_played(request.seat, 0, following.opened_seq if following else at_seq, 1, table_id)
        found = played[0] if played else None
    if found:
        return found.round if request.time or request.seat else max(1, found.round - 1)
    if not request.seat:
        raise Refused(Reason.UNKNOWN, "The table had played no round by then")
    elsewhere = table_of_seat(archive, request, now_ms)
    raise Refused(
        Reason.UNKNOWN, f"Seat {request.seat} had played no round at table {table_id} by then; try table {elsewhere}"
    )


def table_of_seat(archive: Archive, request: Recall, now_ms: int) -> str:
    """The table at which the seat was playing at that time, or else had last played. Raises `Refused` if none."""
    at_seq = _seq_at(archive, request, as_working(archive.latest_setup()).day, now_ms)
    if request.time:
        tables = (table_id for table_id in _TABLE_IDS if archive.round(table_id))
        open_rounds = filter(None, (archive.round_open_at(at_seq, table_id) for table_id in tables))
        for opened in sorted(open_rounds, key=lambda opened: -opened.opened_seq):
            if _was_playing(archive, request.seat, opened, at_seq):
                return opened.table_id
    if played := archive.latest_played(request.seat, 0, at_seq, 1):
        return played[0].table_id
    raise Refused(Reason.UNKNOWN, f"Seat {request.seat} had played no round by then")


def _was_playing(archive: Archive, seat: int, opened: RoundRow, at_seq: int) -> bool:
    """Whether the seat played the round to its end, and had bet by then. A round may stand open for hours."""
    if not archive.seat_round(opened.table_id, opened.round, seat):
        return False
    bets = archive.entries(opened.opened_seq, at_seq, table_id=opened.table_id, kinds=("PlaceBets",))
    return any(decode_input(row.input).seat == seat for row in bets if not row.sealed)


def _seq_at(archive: Archive, request: Recall, day: Day, now_ms: int) -> int:
    if not request.time:
        return archive.seq_before(END)
    return archive.seq_before(end_of_second_ms(moments_meant(request.time, day, now_ms)[0]) + 1)
