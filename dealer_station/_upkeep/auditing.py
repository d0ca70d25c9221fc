"""Auditing a data folder: whole, or from its last checkpoint, and against a report that was kept elsewhere."""

import codecs
import re
from collections.abc import Callable
from pathlib import Path

from _livebank.private_files import write_secret
from _livebank.progress import Progress
from dealer_station._books.checkpoint import Checkpoint
from dealer_station._books.verify import BadRecord, Verified, finish
from dealer_station._books.verify_in_parts import cores, follow_in_parts
from dealer_station._setup.data_folder import DataFolder
from dealer_station._storage import Archive, open_archive
from table_games import SettingsError

_MOST_REPORT_BYTES = 64 * 2**20
# In every form of a report, a hash of the chain stands beside its record's number. CSV has a word between them, and
# JSON whose keys have been sorted has the number second.
_MARK = re.compile(
    r"(?:records\W{1,300}(?P<before>[0-9]{1,18})\W{1,300}(?:[a-z]{1,20}\W{1,300})?)?"
    r"head\W{1,300}(?P<hash>[0-9a-f]{64})"
    r"(?:\W{1,300}records\W{1,300}(?P<after>[0-9]{1,18}))?",
    re.IGNORECASE,
)


def audit(folder: DataFolder, progress: Progress, processes: int = 0) -> Verified:
    """Verify the whole record, by default on every core. Raises `BadRecord`, or `SettingsError` if it is unreadable."""
    with open_archive(folder.database) as archive:
        checked = follow_in_parts(folder, archive, Checkpoint(), progress, processes or cores())
        return finish(archive, folder.seal(), checked)


def audit_what_is_new(folder: DataFolder, progress: Progress, warn: Callable[[str], object]) -> tuple[int, Verified]:
    """Verify what has been written since the folder's checkpoint, and leave a new one. It raises as `audit` does.

    Returns the record that it began after. With no checkpoint that can be used, that is 0.
    """
    path = folder.path / "verified.checkpoint"
    with open_archive(folder.database) as archive:
        seal = folder.seal()
        found = Checkpoint.unsealed(path.read_bytes(), seal) if path.exists() else Checkpoint()
        if not found:
            warn(f"{path}: is damaged or is another folder's, so the whole record is verified")
        start = Checkpoint(found.position, 0, found.latest) if found else Checkpoint()
        _require_record(archive, start.position.seq, start.position.last_hash, path)
        checked = follow_in_parts(folder, archive, start, progress, cores())
        verified = finish(archive, seal, checked)
    try:
        write_secret(path, checked.sealed(seal))
    except OSError as error:
        raise SettingsError(f"the record is sound, but {path} cannot be written: {error.strerror}") from None
    return start.position.seq, verified


def check_against_report(folder: DataFolder, report: Path) -> int:
    """Return the last record that the report knows of. Raises `BadRecord` if the folder does not have that record."""
    marks = _marks_in(report)
    with open_archive(folder.database) as archive:
        for seq, last_hash in marks:
            _require_record(archive, seq, last_hash, report)
    return max(marks)[0]


def _marks_in(report: Path) -> list[tuple[int, bytes]]:
    """Each hash of the chain that it gives, with its record's number."""
    with report.open("rb") as file:
        data = file.read(_MOST_REPORT_BYTES + 1)
    if len(data) > _MOST_REPORT_BYTES:
        raise SettingsError(f"{report}: is over {_MOST_REPORT_BYTES >> 20} MiB, which no report is")
    is_utf_16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    text = data.decode("utf-16" if is_utf_16 else "utf-8", errors="replace")
    found = [(mark["after"] or mark["before"], mark["hash"]) for mark in _MARK.finditer(text)]
    if not (marks := [(int(number), bytes.fromhex(in_hex)) for number, in_hex in found if number]):
        raise SettingsError(f"{report}: has no chain in it; give what dealer-station report wrote, in any of its forms")
    return marks


def _require_record(archive: Archive, seq: int, last_hash: bytes, witness: Path) -> None:
    if not seq:
        return
    if not (entry := archive.entry(seq)):
        length = last.seq if (last := archive.last_entry()) else 0
        raise BadRecord(f"the database has been rolled back: it has {length} records, and {witness} knows of {seq}")
    if entry.hash != last_hash:
        raise BadRecord(
            f"journal record {seq} is not the one that {witness} knows: "
            "the database has been rolled back and played on, or is another station's"
        )
