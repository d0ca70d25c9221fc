"""Runs a camera. Unlike the modules that do the work, this one imports without PyAV."""

import signal
import threading

from dealer_station._setup.data_folder import DataFolder
from dealer_station._setup.table_file import TableConfig
from protocol._video import require_video

from .shots import Pictures


def run_camera(
    folder: DataFolder, config: TableConfig, pictures: Pictures | None = None, stopping: threading.Event | None = None
) -> None:
    """Send and record a table's picture until `stopping` is set, or without that until SIGINT or SIGTERM.

    `pictures` takes the place of the table file's source. Raises `SettingsError` if it cannot start.
    """
    require_video("the camera")
    if not stopping:
        stopping = stop = threading.Event()
        for number in (signal.SIGINT, signal.SIGTERM):
            # From another thread: this one may be inside the event's own lock.
            signal.signal(number, lambda *_: threading.Thread(target=stop.set).start())
    from .process import run

    run(folder, config, pictures, stopping)
