"""The code maps that a copy of a data folder needs, wherever its table files keep them."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

import tomli_w

from _livebank.settings import folded, read_toml
from dealer_station._setup.data_folder import DataFolder
from dealer_station._setup.last_good import last_good_documents
from table_games import SettingsError


def code_map_files(folder: DataFolder) -> Iterator[tuple[Path, bytes]]:
    """Files for the copy, each with its place there.

    A map that is outside the folder, or is named by its full path, would not be found on another machine. It goes in
    `code-maps/`, with a new table file that names it there.
    """
    for name, document in last_good_documents(folder).items():
        if _stays_inside(place := Path(name).parent / _codes(document)) and (folder.path / place).is_file():
            yield place, (folder.path / place).read_bytes()
    for table_file in folder.path.glob("*.toml"):
        with suppress(SettingsError):  # the check of the finished copy says what is wrong with it
            yield from _files_for(table_file)


def _files_for(table_file: Path) -> Iterator[tuple[Path, bytes]]:
    document = read_toml(table_file)
    place = Path(_codes(document))
    if not (original := table_file.parent / place).is_file():
        return
    if not _stays_inside(place):
        place = Path("code-maps", table_file.name)
        reader = document[_key(document, "reader")]
        reader[_key(reader, "codes")] = place.as_posix()
        as_typed = table_file.read_text(encoding="utf-8-sig").splitlines()
        comments = "".join(f"# {line}\n" for line in ["As it was before the backup moved its code map:", *as_typed])
        yield Path(table_file.name), f"{tomli_w.dumps(document)}\n{comments}".encode()
    yield place, original.read_bytes()


def _stays_inside(place: Path) -> bool:
    return not place.is_absolute() and ".." not in place.parts


def _codes(document: dict[str, Any]) -> str:
    """`reader.codes`, even of a table whose game or reader is not installed here."""
    reader = document.get(_key(document, "reader"))
    return str(reader.get(_key(reader, "codes"), "")).strip() if isinstance(reader, dict) else ""


def _key(table: dict[str, Any], name: str) -> str:
    return next((key for key in table if folded(key) == name), name)
