"""Opens a console."""

import re
import signal

from PySide6.QtWidgets import QApplication

from protocol import Credentials
from table_games import SettingsError

from .cashier_console import CashierConsole
from .table_console import Console

__all__ = ["CashierConsole", "Console", "run"]

_GEOMETRY = re.compile(r"(?P<width>[1-9]\d{2,3})x(?P<height>[1-9]\d{2,3})(?:\+(?P<x>-?\d{1,5})\+(?P<y>-?\d{1,5}))?")


def run(
    credentials: Credentials, table: str, *, windowed: bool = False, geometry: str = "", cashier: bool = False
) -> int:
    """Show a console until it is closed, and return the exit status.

    It fills the screen unless it is `windowed` or has a `geometry`, which is WxH or WxH+X+Y. Raises `SettingsError`
    for any other.
    """
    place = _GEOMETRY.fullmatch(geometry)
    if geometry and not place:
        raise SettingsError(f"--geometry is {geometry!r}; write it as WxH or WxH+X+Y, such as 1280x720+0+0")
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    app = QApplication(["dealer-station"])
    console = CashierConsole(credentials, table) if cashier else Console(credentials, table)
    if place:
        console.resize(int(place["width"]), int(place["height"]))
        if place["x"]:
            console.move(int(place["x"]), int(place["y"]))
    if windowed or place:
        console.show()
    else:
        console.showFullScreen()
    return app.exec()
