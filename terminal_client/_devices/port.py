"""A device's serial port, which reopens after an unplug and never makes its caller wait.

Reads and writes do not block, and are made by the caller, so no command can sit in a queue until it is out of date.
Opening and closing can block, so a thread does those.
"""

import os
import sys
import threading
from contextlib import suppress
from typing import Protocol

import serial

from _livebank.errors import SettingsError

from . import id003

_RETRY_SECONDS = 0.25
_READ_BYTES = 4096


class Line(Protocol):
    """A line to a device. Bytes that are written while it is down are lost, as on a real one."""

    trouble: str  # why it is down, or empty

    def read(self) -> bytes:
        """What has arrived since the last call."""

    def write(self, data: bytes) -> None:
        """Send bytes."""

    def close(self) -> None:
        """Let go of the device."""


class DevicePort:
    """A `Line` on a serial port, which it keeps to itself. Raises `SettingsError` if `name` cannot be one."""

    def __init__(self, name: str, baud: int, *, even_parity: bool = False) -> None:
        try:
            self._port = serial.serial_for_url(name, baud, timeout=0, write_timeout=0, exclusive=True, do_not_open=True)
        except (ValueError, OSError) as error:
            raise SettingsError(f"{name}: {error}") from None
        self.trouble = ""
        self._name = name
        self._even_parity = even_parity
        self._is_up = False
        self._is_closing = False
        self._woken = threading.Event()
        self._thread = threading.Thread(target=self._keep_open, name=f"port {name}", daemon=True)
        self._thread.start()

    def read(self) -> bytes:
        try:
            return self._port.read(_READ_BYTES) if self._is_up else b""
        except OSError as error:
            self._lose(error)
            return b""

    def write(self, data: bytes) -> None:
        try:
            if data and self._is_up and self._send(data) != len(data):
                raise OSError("the device takes no more bytes")
        except OSError as error:
            self._lose(error)

    def _send(self, data: bytes) -> int | None:
        # On POSIX, pyserial's own write spins for as long as the line is full.
        return os.write(self._port.fileno(), data) if os.name == "posix" else self._port.write(data)

    def close(self) -> None:
        """Let go of the port. It waits a second at most, and never raises."""
        self._is_up = False
        self._is_closing = True
        self._woken.set()
        self._thread.join(1)

    def _lose(self, error: Exception) -> None:
        self._is_up = False
        self.trouble = str(error)[:160]
        self._woken.set()

    def _keep_open(self) -> None:
        while not self._is_closing:
            try:
                self._open()
            except Exception as error:  # SerialException, OSError or termios.error, and for a bad URL yet others
                self.trouble = str(error)[:160]
            else:
                self.trouble = ""
                self._is_up = not self._is_closing
                self._woken.wait()
                self._woken.clear()
            with suppress(OSError):
                self._port.close()
            if not self._is_closing:
                self._woken.wait(_RETRY_SECONDS)

    def _open(self) -> None:
        is_pseudo_terminal = _is_pseudo_terminal(self._name)  # which refuses to be given parity
        self._port.parity = serial.PARITY_EVEN if self._even_parity and not is_pseudo_terminal else serial.PARITY_NONE
        self._port.open()
        # pyserial's lock binds only programs that ask for it, so the kernel is asked to refuse the rest. That ends
        # with a real port's last close. On a pseudo-terminal it would outlast a crash, and shut out the next terminal.
        if sys.platform == "linux" and type(self._port) is serial.Serial and not is_pseudo_terminal:
            import fcntl
            import termios

            fcntl.ioctl(self._port.fileno(), termios.TIOCEXCL)


def _is_pseudo_terminal(name: str) -> bool:
    return os.path.realpath(name).startswith(("/dev/pts/", "/dev/ttys"))


def validator_port(name: str) -> DevicePort:
    """A bill validator's port. A network could deliver "stack" late, to another note, so it must be a device."""
    if "://" in name or not name:
        raise SettingsError(f'"{name}" cannot be a bill validator\'s port; use a serial device, such as /dev/ttyUSB0')
    return DevicePort(name, id003.BAUD, even_parity=True)


def printer_port(name: str, baud: int) -> DevicePort:
    """A ticket printer's port: a serial device, or `socket://HOST:PORT`."""
    if "://" in name.removeprefix("socket://") or not name:
        raise SettingsError(f'"{name}" cannot be a ticket printer\'s port; use a serial device or socket://HOST:PORT')
    return DevicePort(name, baud)
