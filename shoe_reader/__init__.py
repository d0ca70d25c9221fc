"""Bytes from a card reader, as shoe events.

`ReaderSettings` names a port and a `Driver`. The driver makes a `Decoder`, and a `ShoePort` feeds it the port's bytes.
Livebank's other packages import from here, from `_drivers` and from `_capture`, and from nowhere else.
"""

from ._driver import Driver
from ._drivers import ProtocolName
from ._events import Decoder, ShoeEvent
from ._play_reports import PlayReport
from ._port import ShoePort
from ._settings import ReaderSettings

__all__ = ["Decoder", "Driver", "PlayReport", "ProtocolName", "ReaderSettings", "ShoeEvent", "ShoePort"]
