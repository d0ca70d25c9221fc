"""Before a start, waits for what is often busy at boot: the data folder's lock, the address and the ports."""

import errno
import logging
import time
from collections.abc import Callable

from dealer_station._setup.data_folder import DataFolder
from dealer_station._setup.ports import bind_error
from dealer_station._setup.table_file import Network
from dealer_station._storage import Busy

_LOCK_SECONDS = 5.0
_PORT_SECONDS = 10.0
_RETRY_SECONDS = 0.1

log = logging.getLogger(__name__)


def wait_until_free(folder: DataFolder, network: Network) -> None:
    """Raises `Busy` if a port or the address stays so. A lock that stays is a second station, which opening refuses."""
    if _lasting(lambda: f"{folder.path} is in use" if folder.in_use() else "", _LOCK_SECONDS):
        return
    ports = folder.ports(network)
    host = folder.listening_host(network)
    if why := _lasting(lambda: _why_busy(host, ports[0]) or _why_busy(host, ports[1]), _PORT_SECONDS):
        raise Busy(why)


def _lasting(obstacle: Callable[[], str], seconds: float) -> str:
    """What is still in the way after this long, or an empty string as soon as nothing is."""
    give_up_at = time.monotonic() + seconds
    if why := obstacle():
        log.info("Waiting up to %.0f s: %s", seconds, why)
    while why and time.monotonic() < give_up_at:
        time.sleep(_RETRY_SECONDS)
        why = obstacle()
    return why


def _why_busy(host: str, port: int) -> str:
    """Any other error, such as that for an interface's name, is for the listener to judge."""
    error = bind_error(host, port)
    if error and error.errno in (errno.EADDRINUSE, errno.EADDRNOTAVAIL):
        return f"cannot listen on {host} port {port}: {error.strerror}"
    return ""
