"""Each table file as the station last ran it, so that a slip in an edit cannot prevent a restart."""

import os
import tomllib
from collections.abc import Iterable, Sequence
from contextlib import suppress
from decimal import Decimal
from pathlib import Path
from typing import Any

import msgspec
import tomli_w

from _livebank.private_files import write_secret
from _livebank.settings import read_toml
from table_games import SettingsError

from .camera_settings import CameraSettings
from .data_folder import DataFolder
from .table_file import TableConfig, load_tables, table_from


def load_to_run(folder: DataFolder, paths: Sequence[Path]) -> list[TableConfig]:
    """As `load_tables`, except that a file with a mistake gives its table as it last ran, if it has run."""
    documents = last_good_documents(folder)
    return load_tables(paths, {path: documents[name] for path in paths if (name := _name(folder, path)) in documents})


def camera_of_table(folder: DataFolder, table_id: str) -> CameraSettings | None:
    """By the folder's table files, or else by those that last ran, which may have been anywhere."""
    last_run = {folder.path / name: document for name, document in last_good_documents(folder).items()}
    for path, document in [*((path, None) for path in sorted(folder.path.glob("table*.toml"))), *last_run.items()]:
        with suppress(SettingsError):
            config = table_from(document or read_toml(path), path)
            if config.id == table_id and config.camera:
                return config.camera
    return None


def keep_as_last_good(folder: DataFolder, configs: Iterable[TableConfig]) -> None:
    """Keep the running tables' files, beside those of any that ran before. Raises `OSError`."""
    texts = {_name(folder, config.path): tomli_w.dumps(config.document) for config in configs if config.path}
    before = _texts(folder)
    if before | texts != before:
        write_secret(folder.last_good_file, msgspec.json.encode(before | texts))


def last_good_documents(folder: DataFolder) -> dict[str, dict[str, Any]]:
    """Each by its file's path, which is relative if the file is in the folder."""
    with suppress(ValueError):
        return {name: tomllib.loads(text, parse_float=Decimal) for name, text in _texts(folder).items()}
    return {}


def _texts(folder: DataFolder) -> dict[str, str]:
    try:
        return msgspec.json.decode(folder.last_good_file.read_bytes(), type=dict[str, str])
    except (OSError, ValueError):
        return {}


def _name(folder: DataFolder, path: Path) -> str:
    """Relative where it can be, so that it still fits when the folder is moved or restored."""
    place = path.parent.resolve() / path.name
    return str(place).removeprefix(f"{folder.path.resolve()}{os.sep}")
