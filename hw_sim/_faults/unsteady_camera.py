"""A camera process whose parent can unplug its camera and fill its disk. Its pictures are plain greys."""

import logging
import resource
import sys
import threading
import time
from collections.abc import Iterator
from itertools import cycle
from pathlib import Path

import numpy as np

from dealer_station._harness_door import CameraFault, DataFolder, Shot, load_tables, run_camera
from hw_sim._harness.processes import ORDERS

from .camera_faults import FRAME_RATE, UNPLUG
from .host import LIMIT_FILES


class _Camera:
    def __init__(self) -> None:
        self._is_unplugged = False

    def obey_orders(self) -> None:
        """Any other order mends both."""
        usual_limit = resource.getrlimit(resource.RLIMIT_FSIZE)
        while order := ORDERS.get():
            self._is_unplugged = order == UNPLUG
            resource.setrlimit(resource.RLIMIT_FSIZE, (0, usual_limit[1]) if order == LIMIT_FILES else usual_limit)

    def pictures(self) -> Iterator[Shot]:
        for grey in cycle(range(20, 220, 10)):
            if self._is_unplugged:
                raise CameraFault("it is unplugged")
            yield Shot(np.full((36, 64, 3), grey, np.uint8))
            time.sleep(1 / FRAME_RATE)


if __name__ == "__main__":
    logging.basicConfig(level=logging.INFO)
    logging.raiseExceptions = False  # the log is on the full disk too
    folder = DataFolder(Path(sys.argv[sys.argv.index("--data") + 1]))
    camera = _Camera()
    threading.Thread(target=camera.obey_orders, daemon=True).start()
    run_camera(folder, load_tables(folder.table_files())[0], camera.pictures)
