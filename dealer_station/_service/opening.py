"""Opening a station on its data folder, with no socket or reader."""

from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress

from dealer_station._setup.data_folder import OWN_KEYS, DataFolder
from dealer_station._setup.one_kind_of_money import check_folder, check_start
from dealer_station._setup.par_sheets import ParSheets
from dealer_station._setup.table_file import TableConfig
from dealer_station._storage import Store, Unreadable, open_store

from .clock import Clock
from .station import Station


@contextmanager
def open_station(configs: Sequence[TableConfig], folder: DataFolder) -> Iterator[Station]:
    """The station, recovered and committed, holding the folder. Raises `SettingsError` if it may not run there."""
    # Checked first before the folder is touched, so that a refusal leaves it as it was, and again once it is held.
    with suppress(Unreadable):  # opening the store will say what is wrong, or put it right
        check_folder(folder, configs)
    with folder.claimed():
        folder.make_keys()
        with closing(open_store(folder.database)) as store, closing(ParSheets(folder.par_sheets)) as sheets:
            yield start_station(configs, folder, store, sheets)


def start_station(configs: Sequence[TableConfig], folder: DataFolder, store: Store, sheets: ParSheets) -> Station:
    """The station, recovered and committed, on a store that is open. Raises `SettingsError` if they do not fit."""
    check_start(store, configs)
    station = Station(configs, store, folder.seal(), sheets, Clock())
    for role in OWN_KEYS:
        station.add_own_key(folder.own_keys(role).public, role)
    station.commit()
    return station
