"""Opens a console."""

import signal

from PySide6.QtWidgets import QApplication

from _livebank.geometry import parse_geometry
from protocol import Credentials

from .cashier_console import CashierConsole
from .table_console import Console

__all__ = ["CashierConsole", "Console", "run"]


def run(
    credentials: Credentials, table: str, *, windowed: bool = False, geometry: str = "", cashier: bool = False
) -> int:
    """Show a console until it is closed, and return the exit status.

    It fills the screen unless it is `windowed` or has a `geometry`, which is WxH or WxH+X+Y. Raises `SettingsError`
    for any other.
    """
    place = parse_geometry(geometry) if geometry else None
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    app = QApplication(["dealer-station"])
    console = CashierConsole(credentials, table) if cashier else Console(credentials, table)
    if place:
        console.resize(place.width, place.height)
        if place.corner:
            console.move(*place.corner)
    if windowed or place:
        console.show()
    else:
        console.showFullScreen()
    return app.exec()
