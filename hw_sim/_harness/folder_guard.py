"""Keeps the harness from writing its table files into a data folder that is not for it."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from _livebank.settings import naming, read_toml
from dealer_station._harness_door import (
    DataFolder,
    MoneyKinds,
    TableConfig,
    check_folder,
    check_tables_agree,
    money_words,
    open_archive,
)
from table_games import SettingsError

# The harness spells out all of these in each file that it writes.
_HARNESS_KEYS = {
    "timing": {"betting_seconds", "decision_seconds", "result_seconds"},
    "network": {"requests_port", "broadcast_port", "requests_per_second"},
    "risk": {"check_edge"},
    "reader": {"port", "protocol"},
}
_SIMULATED_PORT = re.compile(r".*/shoe(-\d+)?|socket://127\.0\.0\.1:\d+")


def check_may_write(data: Path | None, configs: Sequence[TableConfig], shoe_port: str = "") -> None:
    """Raise `SettingsError`, with no file changed, unless the harness may run these tables in the folder `data`.

    It may use a new folder, a folder of test money, or one whose table files it wrote itself. It may not change a
    folder's kind of money, or write under a station that is running.
    """
    if not data:
        check_tables_agree(configs)
        return
    folder = DataFolder(data)
    held = _kinds_held(folder, shoe_port)
    for config in configs:
        test_data = config.setup.test_data
        if held and test_data not in held:
            raise SettingsError(
                f"{data}: is a folder for {money_words(not test_data)}, and table {config.id} is for "
                f"{money_words(test_data)}; name a new folder"
            )
    with naming(data):
        check_folder(folder, configs)
    if folder.in_use():
        raise SettingsError(f"{data}: another station is running on this data folder; stop it, or name a new folder")


def _kinds_held(folder: DataFolder, shoe_port: str) -> set[bool]:
    """The values of `test_data` that the folder's tables have. Raises `SettingsError` if it is a real floor's."""
    kinds = set()
    for path in folder.path.glob("table*.toml"):
        try:
            document = read_toml(path)
        except SettingsError:
            raise _real_floor(folder) from None  # nothing shows that it is not
        test_data = document.get("test_data") is True
        if not test_data and not _written_by_harness(document, shoe_port):
            raise _real_floor(folder)
        kinds.add(test_data)
    if not kinds and folder.database.exists():
        # A floor may keep its table files elsewhere.
        with open_archive(folder.database, leave_no_trace=True) as archive:
            kinds = set(MoneyKinds(archive).in_latest_run().values())
        if False in kinds:
            raise _real_floor(folder)
    return kinds


def _written_by_harness(document: Mapping[str, Any], shoe_port: str) -> bool:
    """Whether a table file is the harness's own, and has not since been pointed at a floor's reader."""
    for section, keys in _HARNESS_KEYS.items():
        if not isinstance(document.get(section), dict) or not keys <= document[section].keys():
            return False
    port = str(document["reader"]["port"])
    return port == shoe_port or bool(_SIMULATED_PORT.fullmatch(port))


def _real_floor(folder: DataFolder) -> SettingsError:
    return SettingsError(
        f"{folder.path}: is a real floor's data folder, and the harness would write over its table files; "
        "name a new folder"
    )
