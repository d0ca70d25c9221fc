"""A bank on PostgreSQL with a standby. Each station has its own folder, loopback address and line to the database."""

import shutil
import tempfile
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

from dealer_station._harness_door import DataFolder, PostgresUrl, prepare_standby
from hw_sim._devices.cables import Cable, SocketCable
from protocol.replies import Stations

from .bank import Bank
from .postgres import PostgresServer
from .processes import Child
from .relay import Relay

_HOSTS = ("127.0.0.1", "127.0.0.2")


@dataclass
class Machine:
    """What would be one of the floor's two computers."""

    host: str
    folder: DataFolder
    station: Child
    line: Relay  # to the database


class TwoStations(Bank):
    """A `Bank` with a standby. The first of `machines` leads at first, and has `folder`. No cut affects `url`."""

    def __init__(self, server: PostgresServer, *tables: Mapping[str, Any], data: Path | None = None) -> None:
        super().__init__(*tables, data=data)
        self.server = server
        self.url = PostgresUrl.parse(server.new_database(), "database")
        self.machines: list[Machine] = []

    def __enter__(self) -> Self:
        lines = [Relay(self.server.port).__enter__() for _ in _HOSTS]
        try:
            self._url = self._through(lines[0])
            super().__enter__()
        finally:
            for line in lines:
                self._stack.push(line)
        self._stack.callback(self.station.stop)  # before its line goes
        try:
            self._start_standby(lines)
        except BaseException:
            self._stack.close()
            raise
        return self

    def _start_standby(self, lines: list[Relay]) -> None:
        second = DataFolder(Path(self._stack.enter_context(tempfile.TemporaryDirectory())))
        prepare_standby(self.folder, second.path, _HOSTS[1], "")
        second.use_postgres(self._through(lines[1]))
        self._prepare(second)
        standby = Child(self._station_module, "serve", "--data", second.path, log=second.path / "station.log")
        self._stack.enter_context(standby)
        self._stack.callback(lambda: shutil.copy(standby.log, self.folder.path / "standby.log"))
        self.machines = [
            Machine(_HOSTS[0], self.folder, self.station, lines[0]),
            Machine(_HOSTS[1], second, standby, lines[1]),
        ]
        self.wait_for_standby()

    def _prepare(self, second: DataFolder) -> None:
        """For what else the standby's folder needs before its station starts."""

    def _through(self, line: Relay) -> PostgresUrl:
        return PostgresUrl.parse(self.url.secret.replace(f":{self.server.port}/", f":{line.port}/"), "database")

    def _open_cable(self, name: str) -> Cable:
        return SocketCable()

    def _check_station(self) -> None:
        """Raise `SettingsError` if a station has stopped, unless it was killed on purpose."""
        for station in [machine.station for machine in self.machines] or [self.station]:
            if station.process.poll() != -9:
                station.require_running("a station")

    def stations(self) -> Stations:
        """What the leader says of the two."""
        return self.wait(lambda: self.look().stations, "the leader to say so")

    @property
    def leader(self) -> Machine:
        name = self.stations().leader
        return next(machine for machine in self.machines if machine.host == name)

    def wait_for_standby(self) -> None:
        self.wait(lambda: self.stations().standbys, "a standby")
