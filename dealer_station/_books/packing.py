"""The readings that make packs for the station to store. Each makes sure that no row will be lost by it."""

from collections.abc import Iterator
from itertools import islice

from _livebank.errors import InvariantError
from dealer_station._record.packs import PackRow, pack, unpack
from dealer_station._storage import Archive, data_in_file

_PACKS_AT_A_TIME = 50


def next_pack(archive: Archive, last_seq: int, before_ms: int) -> list[PackRow]:
    """The pack from the last one up to `last_seq`, or none if that entry is not yet older than `before_ms`."""
    entry = archive.entry(last_seq)
    if not entry or entry.at_ms >= before_ms:
        return []
    first_seq = archive.packs.last_seq() + 1
    rows = archive.packable(first_seq, last_seq)
    made = pack(first_seq, last_seq, rows)
    if unpack(made, made.data) != rows:
        raise InvariantError(f"journal records {first_seq} to {last_seq} do not come out of a pack as they went in")
    return [made]


def archivable(archive: Archive, after: int, last: int) -> Iterator[PackRow]:
    """The packs that end in a span, apart from any that a restart needs for a table's open round."""
    opened = list(archive.open_rounds())
    for each in archive.packs.between(after, last):
        is_needed = any(f",{row.table_id}," in each.tables and each.last_seq >= row.opened_seq for row in opened)
        if each.last_seq <= last and not is_needed:
            yield each


def packs_in_archive(archive: Archive, after: int, last: int, place: str) -> list[PackRow]:
    """The span's next few packs, marked as being in the file and with no data. Each is read from there first."""
    moved = []
    for each in islice((each for each in archivable(archive, after, last) if each.place != place), _PACKS_AT_A_TIME):
        data = data_in_file(place, each.first_seq)
        if each.place:  # the file has been moved, and the chain will vouch for what is in it
            unpack(each, data)
        elif data != archive.packs.with_data(each).data:
            raise ValueError(f"{place} has other records than this floor's")
        moved.append(each._replace(place=place, data=b""))
    return moved
