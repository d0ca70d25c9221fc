"""From a round's number to its clip, and what can be said of it. This imports without PyAV."""

import base64
import hashlib
import os
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO, NamedTuple
from urllib.parse import quote

from _livebank.private_files import open_private
from dealer_station._books.checked import open_books
from dealer_station._books.footage import Hashed, Span, hashed_segments, round_span, was_clock_set_back
from dealer_station._books.pages import Film
from dealer_station._setup.data_folder import DataFolder
from dealer_station._setup.last_good import camera_of_table
from dealer_station._storage import END
from dealer_station._table.conversion import as_working
from dealer_station._table.setup import Day
from protocol._video import require_video
from table_games import SettingsError

from .shelf import LONGEST_SEGMENT_MS, Shelf

if TYPE_CHECKING:
    from .clip import Clip

_MOST_BYTES_IN_A_PAGE = 100 * 10**6
_LATE_MS = 60_000  # after which a segment could have been changed before it was hashed
_RETRY_SECONDS = 0.25
_MISDATED = "DOUBTFUL: the station's clock had been set back, so this may be the footage of another round"
_TROUBLE = {
    "unrecorded": "MISSING {when}: nothing was recorded",
    "deleted": "MISSING {when}: it was recorded, and has been deleted",
    "unreadable": "MISSING {when}: its file cannot be read",
    "changed": "CHANGED {when}: it does not match its hash in the journal, and is left out",
    "unhashed": "UNCHECKED {when}: it is in the clip, but the journal has no hash of it yet",
}


class _Journaled(NamedTuple):
    """What the journal says of a round's footage."""

    day: Day
    span: Span
    hashes: dict[int, Hashed]
    doubts: list[str]


@dataclass(frozen=True)
class Evidence:
    """A round's clip, in a temporary file. `lines` say what it holds and lacks."""

    clip: "Clip"
    file: BinaryIO
    lines: list[str]
    is_whole: bool

    def save(self, path: Path) -> str:
        """Write it where only its owner can read it, and return its SHA-256. Raises `OSError`."""
        digest = hashlib.sha256()
        self.file.seek(0)
        with open_private(path) as out:
            while data := self.file.read(2**20):
                out.write(data)
                digest.update(data)
        return digest.hexdigest()

    def film(self, page: Path, saved_as: Path | None) -> Film:
        """The clip for a page. It goes inside, so that the page stands alone, unless it is very large."""
        lines = self.lines
        address = ""
        if self.clip.frames and self.file.seek(0, os.SEEK_END) <= _MOST_BYTES_IN_A_PAGE:
            self.file.seek(0)
            address = f"data:video/mp4;base64,{base64.b64encode(self.file.read()).decode()}"
        elif self.clip.frames and saved_as:
            address = f"./{quote(os.path.relpath(saved_as.resolve(), page.resolve().parent))}"
        elif self.clip.frames:
            lines = [*lines, "It is too large to go in this page; give --clip as well"]
        return Film(address, lines, self.clip.seconds_into)


def shelf_of(folder: DataFolder, table_id: str) -> Shelf | None:
    """Where a table's footage is, or `None` if it has no camera and has had none."""
    camera = camera_of_table(folder, table_id)
    shelf = Shelf.of(folder, table_id, camera)
    return shelf if camera or os.path.isdir(shelf.path) else None  # noqa: PTH112


@contextmanager
def evidence_of(folder: DataFolder, shelf: Shelf, table_id: str, number: int) -> Iterator[Evidence]:
    """Make a round's clip, after waiting for its last segment if it has just ended. Raises `SettingsError`."""
    require_video("a clip")
    from .clip import write_clip

    give_up_at = time.monotonic() + LONGEST_SEGMENT_MS / 1000 + 3
    while True:
        day, span, hashes, doubts = _read_journal(folder, table_id, number)
        if not _is_still_coming(folder, table_id, span, hashes) or time.monotonic() > give_up_at:
            break
        time.sleep(_RETRY_SECONDS)
    if span.to_ms == END:
        span = Span(span.from_ms, int(time.time() * 1000))
        doubts.append("The round is still open")
    with tempfile.TemporaryFile() as file:
        clip = write_clip(shelf, hashes, span, file)
        is_whole = not clip.flaws and not doubts
        yield Evidence(clip, file, [*_lines(clip, day, is_whole=is_whole), *doubts], is_whole)


def _read_journal(folder: DataFolder, table_id: str, number: int) -> _Journaled:
    folder.seal_key()  # without it the journal's own rows could not be checked
    with open_books(folder) as archive:
        opened = archive.round(table_id, number)
        if not opened or not (span := round_span(archive, table_id, number)):
            raise SettingsError(f"round {number} has had no bet or card, so it has no clip")
        day = as_working(archive.setup(opened.setup)).day
        doubts = [_MISDATED] if was_clock_set_back(archive, table_id, span) else []
        return _Journaled(day, span, hashed_segments(archive, table_id, span), doubts)


def _is_still_coming(folder: DataFolder, table_id: str, span: Span, hashes: dict[int, Hashed]) -> bool:
    now_ms = time.time() * 1000
    if span.to_ms == END or now_ms > span.to_ms + LONGEST_SEGMENT_MS:
        return False
    if not folder.has_camera_running(table_id) or any(hashed.end_ms >= span.to_ms for hashed in hashes.values()):
        return False
    with suppress(OSError):
        may_be_hashed = folder.url_file.exists() or folder.in_use()  # with a standby, the leader may be elsewhere
        return now_ms < span.to_ms + 500 or may_be_hashed
    return False


def _lines(clip: "Clip", day: Day, *, is_whole: bool) -> Iterator[str]:
    def when(from_ms: int, to_ms: int) -> str:
        begins, ends = (f"{day.local(at_ms):%H:%M:%S.%f}"[:-5] for at_ms in (from_ms, to_ms))
        return f"{begins} to {ends} ({(to_ms - from_ms) / 1000:.1f} s)"

    yield f"Footage {when(clip.from_ms, clip.to_ms)}" if clip.frames else "There is no footage of this round"
    for flaw in clip.flaws:
        yield _TROUBLE[flaw.trouble].format(when=when(flaw.from_ms, flaw.to_ms))
    if count := len(clip.checked):
        found = "1 segment matches its hash" if count == 1 else f"{count} segments match their hashes"
        yield f"Whole and unchanged: {found} in the journal" if is_whole else f"{found} in the journal"
    if late := [hashed for hashed in clip.checked if hashed.entered_ms > hashed.end_ms + _LATE_MS]:
        entered = f"{day.local(late[-1].entered_ms):%Y-%m-%d %H:%M:%S}"
        yield f"The journal got the hashes for {when(late[0].start_ms, late[-1].end_ms)} late, by {entered}"
