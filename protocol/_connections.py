"""What the operating system is asked to do for connections."""

import sys

import zmq

from table_games import SettingsError

_SPARE = 200
_ENOUGH = 2**16


def allow_open_files(needed: int = 0) -> None:
    """Each connection is one, and many systems start with room for 1,024. Take all that there is, or refuse."""
    if sys.platform == "win32":
        return
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    most = _ENOUGH if hard == resource.RLIM_INFINITY else min(hard, _ENOUGH)
    if needed + _SPARE > most:
        raise SettingsError(f"that needs {needed + _SPARE:,} open files, and the limit is {most:,}; raise ulimit -Hn")
    if 0 <= soft < most:
        resource.setrlimit(resource.RLIMIT_NOFILE, (most, hard))


def enable_keepalive(socket: zmq.Socket[bytes]) -> None:
    """A pulled cable closes no connection, so the kernel is asked to give up on a peer that is silent for 10 seconds.

    ZeroMQ's own heartbeats will not do: libzmq 4.3.5 aborts a process whose queue has filled while they are on.
    """
    socket.tcp_keepalive = 1
    socket.tcp_keepalive_idle, socket.tcp_keepalive_intvl, socket.tcp_keepalive_cnt = 5, 1, 5
    socket.tcp_maxrt = 10_000
