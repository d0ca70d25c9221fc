"""How a station on PostgreSQL makes itself known to the others and learns of them, whether it leads or stands by."""

from collections.abc import Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from dealer_station._setup.data_folder import DataFolder
from dealer_station._setup.stations import station_row
from dealer_station._setup.table_file import TableConfig
from dealer_station._storage import StationRow
from table_games import SettingsError

if TYPE_CHECKING:
    from dealer_station._storage.postgres import Lead


class Presence:
    """`own` is this station. Making one raises `SettingsError` if the folder's address cannot be read."""

    def __init__(self, folder: DataFolder, configs: Sequence[TableConfig]) -> None:
        self._folder = folder
        self.own = station_row(folder, configs)

    def announce(self, lead: "Lead", configs: Sequence[TableConfig]) -> list[StationRow]:
        """Return the other stations that are there. Call it each second. Raises `DatabaseLost`.

        The address is read again, since `dealer-station standby` may write it meanwhile. A file that cannot be read
        or written for now is no reason to stop play.
        """
        with suppress(OSError, SettingsError):
            self.own = station_row(self._folder, configs)
        others = [each for each in lead.announce(self.own) if each.name != self.own.name]
        if addresses := [each.endpoints for each in others if each.requests_address]:
            with suppress(OSError, SettingsError):
                self._folder.publish_others(addresses)
        return others
