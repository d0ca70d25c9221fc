"""One opening of a reader's port, with what pyserial leaves out.

- A device server that loses power closes no connection, so the kernel is asked to probe it.
- pyserial's lock binds only programs that ask for it, so the kernel is asked to refuse the rest.
- pyserial waits with `select`, which takes no descriptor above 1023. A large station's terminals use all of those.
"""

import os
import select
import socket
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import partial

import serial
from serial.urlhandler import protocol_socket

READ_SECONDS = 0.2

_CONNECT_SECONDS = 5
_READ_BYTES = 4096
_KEEPALIVE = {"TCP_KEEPIDLE": 2, "TCP_KEEPINTVL": 1, "TCP_KEEPCNT": 5}  # gone after 7 seconds with no answer
_RELEASE_WHEN_ORPHANED = "import fcntl, os, termios; os.read(0, 1); fcntl.ioctl(1, termios.TIOCNXCL)"


@contextmanager
def connected(port: serial.Serial) -> Iterator[Callable[[], bytes]]:
    """Open the port, and give a function that reads it. That returns no bytes after `READ_SECONDS` of silence.

    Opening and reading raise whatever a lost device makes them raise.
    """
    with ExitStack() as stack:
        if isinstance(port, protocol_socket.Serial):
            yield partial(_read_socket, stack.enter_context(_connect(port)))
            return
        stack.callback(_close, port)
        port.open()
        if telnet := getattr(port, "_socket", None):  # rfc2217://
            _enable_keepalive(telnet)
        if sys.platform == "linux" and type(port) is serial.Serial:
            stack.enter_context(_exclusive(port.fileno()))
            yield partial(_read_device, port.fileno())
        else:
            yield lambda: port.read(max(1, port.in_waiting))


def _close(port: serial.Serial) -> None:
    with suppress(OSError):
        port.close()


@contextmanager
def _connect(port: protocol_socket.Serial) -> Iterator[socket.socket]:
    try:
        connection = socket.create_connection(port.from_url(str(port.port)), _CONNECT_SECONDS)
    except Exception as error:  # a bad URL raises several kinds
        raise serial.SerialException(f"Could not open port {port.port}: {error}") from None
    with connection:
        _enable_keepalive(connection)
        connection.settimeout(READ_SECONDS)
        yield connection


def _enable_keepalive(connection: socket.socket) -> None:
    connection.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)
    for name, value in _KEEPALIVE.items():
        if hasattr(socket, name):
            connection.setsockopt(socket.IPPROTO_TCP, getattr(socket, name), value)


def _read_socket(connection: socket.socket) -> bytes:
    try:
        data = connection.recv(_READ_BYTES)
    except TimeoutError as error:
        if error.errno:  # the kernel's, for probes that went unanswered
            raise
        return b""
    if not data:
        raise serial.SerialException("read failed: socket disconnected")
    return data


def _read_device(descriptor: int) -> bytes:
    poller = select.poll()
    poller.register(descriptor, select.POLLIN)
    if not poller.poll(READ_SECONDS * 1000):
        return b""
    if not (data := os.read(descriptor, _READ_BYTES)):
        raise serial.SerialException("the device has gone, or another program is reading it")
    return data


@contextmanager
def _exclusive(descriptor: int) -> Iterator[None]:
    """Have the kernel refuse to open the device for anyone else but root."""
    import fcntl
    import termios

    with ExitStack() as stack:
        if (device := os.ttyname(descriptor)).startswith("/dev/pts/"):
            stack.enter_context(_released_if_killed(device))
        fcntl.ioctl(descriptor, termios.TIOCEXCL)
        try:
            yield
        finally:
            with suppress(OSError):
                fcntl.ioctl(descriptor, termios.TIOCNXCL)


@contextmanager
def _released_if_killed(device: str) -> Iterator[None]:
    """A real port is released by its last close. A pseudo-terminal is not, and would shut out the next station.

    So a small process holds it too, and releases it when this one's end of a pipe closes.
    """
    descriptor = os.open(device, os.O_RDWR | os.O_NOCTTY)
    try:
        command = (sys.executable, "-I", "-S", "-c", _RELEASE_WHEN_ORPHANED)
        watcher = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=descriptor, stderr=subprocess.DEVNULL, start_new_session=True
        )
    finally:
        os.close(descriptor)
    with watcher:
        try:
            yield
        finally:
            watcher.kill()
