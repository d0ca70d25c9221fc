"""The par sheets of a station's tables. One that is new is worked out in a process of its own, and kept.

An analysis takes seconds and hundreds of megabytes, and the station's loop can spare neither.
"""

import logging
import os
import subprocess
import sys
from pathlib import Path

import msgspec
from msgspec.structs import replace

from dealer_station._table.setup import Setup
from table_games import GameSpec, SettingsError
from table_games._games import build_game
from table_games._par import ParSheet, find_sheet, save_sheet, sheet_file_name

log = logging.getLogger(__name__)


class ParSheets:
    """The par sheets of a station's games. A missing one is worked out by another process."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._sheets: dict[str, ParSheet | None] = {}
        self._jobs: dict[str, subprocess.Popen[bytes]] = {}

    def find(self, spec: GameSpec) -> ParSheet | None:
        # A miss is not remembered, since it may have been only for want of a file handle.
        if not self._sheets.get(name := sheet_file_name(spec)):
            self._sheets[name] = find_sheet(spec, self._folder)
        return self._sheets[name]

    def assessed(self, setup: Setup, *, wait: bool) -> Setup | None:
        """`setup` with its edges filled in, or `None` while they are being worked out."""
        checked = setup.risk.check_edge
        if not self.find(setup.spec) and (checked or setup.hints) and not self._worked_out(setup.spec, wait):
            return None
        if not (sheet := self.find(setup.spec)):
            return setup
        edges = {wager: round(odds.edge_percent, 6) for wager, odds in sheet.wagers.items()}
        return replace(setup, edges=edges, favours=sheet.favours() if checked else [])

    def is_busy_with_another(self, spec: GameSpec) -> bool:
        """Whether this game's sheet would have to be worked out while another's still is."""
        name = sheet_file_name(spec)
        is_wanted = name not in self._jobs and not self.find(spec)
        return is_wanted and any(job.poll() is None for job in self._jobs.values())

    def _worked_out(self, spec: GameSpec, wait: bool) -> bool:
        name = sheet_file_name(spec)
        if name not in self._jobs:
            log.info("Working out the house edge of %s", spec.title)
            command = (sys.executable, "-P", "-m", __name__, str(self._folder), msgspec.json.encode(spec).decode())
            one_core = os.environ | {"OPENBLAS_NUM_THREADS": "1"}
            try:
                job = subprocess.Popen(command, stdin=subprocess.DEVNULL, stderr=subprocess.PIPE, env=one_core)
            except OSError as error:
                raise SettingsError(f"the house edge of {spec.title} could not be worked out: {error}") from None
            self._jobs[name] = job
        if not wait and self._jobs[name].poll() is None:
            return False
        complaint = self._jobs.pop(name).communicate()[1].decode(errors="replace").strip().rpartition("\n")[2]
        if not self.find(spec):
            raise SettingsError(f"the house edge of {spec.title} could not be worked out: {complaint}")
        return True

    def close(self) -> None:
        for job in self._jobs.values():
            job.kill()
            job.communicate()


if __name__ == "__main__":
    save_sheet(build_game(msgspec.json.decode(sys.argv[2], type=GameSpec)), Path(sys.argv[1]))
