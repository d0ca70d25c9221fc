"""A floor's table files, copied to a scratch folder and played there with test money on simulated readers."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, cast

from msgspec.structs import asdict

from _livebank.settings import known_keys, naming, read_toml
from dealer_station._harness_door import DataFolder, ParSheets, Risk, TableConfig, load_tables
from hw_sim._devices.shoes import SimulatedShoe
from hw_sim._harness.bank import Bank
from shoe_reader._drivers import codes_by_card
from table_games import GameSettings
from table_games._games import STATION_KEYS
from table_games._par import find_sheet, sheet_file_name

_NAME_LENGTH = 40
_NOTICE_LENGTH = 120


@dataclass(frozen=True)
class FloorTable:
    """One of the floor's tables. `config` is the real one, and `document` is its table file for the rehearsal."""

    config: TableConfig
    document: dict[str, Any]
    why_closed: str  # which wagers favour the player, if that keeps the table from opening


class ScratchBank(Bank):
    """Its tables begin closed, as a floor's do."""

    def _open_table(self) -> None:
        """Whoever deals opens it."""


@dataclass(frozen=True)
class ScratchFloor:
    folder: Path
    tables: list[FloorTable]

    @contextmanager
    def running(self) -> Iterator[Bank]:
        """A station on the scratch folder. Its rigs are in the order of `tables`."""
        with ScratchBank(*(table.document for table in self.tables), data=self.folder) as bank:
            for table, rig in zip(self.tables, bank.rigs, strict=True):
                if codes := table.document["reader"].get("codes"):
                    cast(SimulatedShoe, rig.shoe).twin.codes = codes_by_card(Path(codes))
            yield bank


@contextmanager
def scratch_floor(data: Path, *, confirm_results: bool = False) -> Iterator[ScratchFloor]:
    """Copy the floor in `data`, which is only read. Raises `SettingsError` for a table file as `serve` does.

    `confirm_results` makes every table wait at each result, whatever its file says.
    """
    real = DataFolder(data)
    paths = real.table_files()
    configs = load_tables(paths)
    with tempfile.TemporaryDirectory(prefix="livebank-rehearsal-") as folder:
        scratch = DataFolder(Path(folder))
        tables = []
        for path, config in zip(paths, configs, strict=True):
            document = _rehearsal_document(path, config, scratch.path)
            if confirm_results:
                document["timing"]["confirm_results"] = True
            tables.append(FloorTable(config, document, _why_closed(config, real, scratch)))
        yield ScratchFloor(scratch.path, tables)


def _rehearsal_document(path: Path, config: TableConfig, scratch: Path) -> dict[str, Any]:
    """The table file's keys, without its network, its camera and its reader's port, and marked as a rehearsal's.

    Its players are bought in by nobody, so it has no `[cage]` to ask for a drawer or a second person.
    The timers and the check of the house edge are spelt out, since a harness has other defaults for those.
    """
    setup = config.setup
    with naming(path):
        document = known_keys(read_toml(path), (*GameSettings.__struct_fields__, *STATION_KEYS), "")
        risk = known_keys(document.get("risk", {}), Risk.__struct_fields__, "risk")
    document.pop("camera", None)  # nothing films a rehearsal, and its betting must not wait for a picture
    reader: dict[str, Any] = {"protocol": config.reader.protocol}
    if config.reader.codes:
        reader["codes"] = str(shutil.copyfile(config.reader.codes, scratch / f"codes-{config.id}.toml"))
    return document | {
        "number": int(config.id),
        "name": f"REHEARSAL: {setup.name}"[:_NAME_LENGTH],
        "notice": f"REHEARSAL: the money is not real. {setup.notice}"[:_NOTICE_LENGTH],
        "test_data": True,
        "reader": reader,
        "timing": asdict(setup.timing),
        "risk": risk | {"check_edge": setup.risk.check_edge},
        "cage": {},
        "network": {},
    }


def _why_closed(config: TableConfig, real: DataFolder, scratch: DataFolder) -> str:
    """Check the house edge as the station will. The par sheet is left in the scratch folder, for it and the bots."""
    spec = config.setup.spec
    if not find_sheet(spec):
        if find_sheet(spec, real.par_sheets):
            scratch.par_sheets.mkdir(exist_ok=True)
            shutil.copyfile(real.par_sheets / sheet_file_name(spec), scratch.par_sheets / sheet_file_name(spec))
        elif config.setup.risk.check_edge:
            print(f"Working out the house edge of {config.setup.name}", flush=True)
    with closing(ParSheets(scratch.par_sheets)) as sheets:
        setup = sheets.assessed(config.setup, wait=True)
    if not setup or not setup.favours:
        return ""
    return (
        f"{config.path}: {setup.name} would stay closed: {'; '.join(setup.favours)}. "
        "Change the table file, or have a supervisor override."
    )
