"""`dealer-station serve`: a station on its own SQLite file, or one of those that share a PostgreSQL database."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack

from _livebank.errors import InvariantError
from dealer_station._service.opening import open_station
from dealer_station._setup.data_folder import DataFolder
from dealer_station._setup.table_file import TableConfig
from dealer_station._storage import CommitFailed, PostgresUrl

from .process import Process
from .running import Running, why_halted
from .term import Term
from .waiting import wait_until_free


class Halted(RuntimeError):
    """The station has stopped play, and says why. All that it acknowledged is on disk."""


def serve(load: Callable[[], Sequence[TableConfig]], folder: DataFolder) -> None:
    """Run the tables that `load` reads, until SIGINT or SIGTERM.

    Raises `SettingsError` if it cannot start, which is `Busy` if that may pass, and `Halted` if play has to stop.
    """
    configs = load()
    network = configs[0].network
    database = folder.database
    wait_until_free(folder, network)
    try:
        with ExitStack() as stack:
            if isinstance(database, PostgresUrl):
                from .standby import Standby

                stack.enter_context(folder.claimed())
                folder.make_keys()
                process = Process(network.metrics_port, stack)
                process.stop_on_signals()
                Standby(database, folder, load, process).run()
            else:
                station = stack.enter_context(open_station(configs, folder))
                process = Process(network.metrics_port, stack)
                running = Running(station, folder, process, Term(), stack)
                process.stop_on_signals()
                running.run()
    except (CommitFailed, InvariantError) as error:
        raise Halted(why_halted(error)) from None
