"""Bytes from a card reader, as shoe events."""

from .events import Decoder, ShoeEvent
from .port import ShoePort
from .settings import ProtocolName, ReaderSettings

__all__ = ["Decoder", "ProtocolName", "ReaderSettings", "ShoeEvent", "ShoePort"]
