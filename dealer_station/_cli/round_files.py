"""The files that `dealer-station recall` writes: a round's page and its clip."""

from pathlib import Path

from _livebank.private_files import check_writable, write_private
from dealer_station._books.pages import Film, round_as_html
from dealer_station._camera.evidence import evidence_of, shelf_of
from dealer_station._setup.data_folder import DataFolder
from protocol.replies import RoundRecord
from table_games import SettingsError


def write_round_files(
    folder: DataFolder, table_id: str, record: RoundRecord, page: Path | None, clip: Path | None
) -> bool:
    """Return whether any clip that was asked for is whole. Raises `SettingsError` if there is none to be had."""
    for path in filter(None, (page, clip)):
        check_writable(path)
    if page and clip and page.resolve() == clip.resolve():
        raise SettingsError("--page and --clip name the same file")
    film = None
    try:
        if not (shelf := shelf_of(folder, table_id)):
            if clip:
                raise SettingsError(f"table {table_id} has no camera and no footage")
            return True
        with evidence_of(folder, shelf, table_id, record.round) as evidence:
            print("", *evidence.lines, sep="\n")
            film = evidence.film(page, clip) if page else None
            if clip and not evidence.clip.frames:
                raise SettingsError(f"{clip}: not written, since there is no footage")
            if clip:
                print(f"Wrote {clip}, whose SHA-256 is {evidence.save(clip)}")
            return evidence.is_whole or not clip
    except SettingsError as error:
        if clip:
            raise
        film = Film("", [f"No video: {error}"])
        print("", *film.lines, sep="\n")
        return True
    finally:
        if page and film and film.address:
            write_private(page, round_as_html(record, film))
        elif page:
            page.write_text(round_as_html(record, film), encoding="utf-8")
