"""The operating system's settings for connections: open files, IPv6, and TCP keepalive."""

import sys

import zmq

from table_games import SettingsError

_SPARE_FILES = 200
_MOST_FILES = 2**16


def allow_open_files(needed: int = 0) -> None:
    """Raise this process's limit on open files as far as it goes. Raises `SettingsError` if `needed` do not fit.

    Each connection is an open file, and many systems start with a limit of 1,024.
    """
    if sys.platform == "win32":
        return
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    most = _MOST_FILES if hard == resource.RLIM_INFINITY else min(hard, _MOST_FILES)
    wanted = needed + _SPARE_FILES
    if wanted > most:
        raise SettingsError(f"that needs {wanted:,} open files, and the limit is {most:,}; raise ulimit -Hn")
    if 0 <= soft < most:
        resource.setrlimit(resource.RLIMIT_NOFILE, (most, hard))


def room_for_connections() -> int:
    """How many connections this process can hold, and still open the files that it needs."""
    if sys.platform == "win32":
        return _MOST_FILES
    import resource

    soft, _ = resource.getrlimit(resource.RLIMIT_NOFILE)
    return _MOST_FILES if soft == resource.RLIM_INFINITY else max(soft // 2, soft - _SPARE_FILES)


def tcp_address(host: str, port: int) -> str:
    """ZeroMQ's address for a host and port. An IPv6 host may come with or without its brackets."""
    return f"tcp://[{host.strip('[]')}]:{port}" if ":" in host else f"tcp://{host}:{port}"


def is_ipv6(address: str) -> bool:
    """Whether the host of a `tcp://host:port` is an IPv6 address.

    IPv6 is turned on only for those. With it on, ZeroMQ tries a name's IPv6 address alone, and so would miss a station
    at `localhost` that listens on 127.0.0.1.
    """
    return ":" in address.removeprefix("tcp://").rpartition(":")[0]


def enable_keepalive(socket: zmq.Socket[bytes]) -> None:
    """Have the kernel drop a peer that is silent for 10 seconds, since a pulled cable closes no connection.

    ZeroMQ's own heartbeats will not do: libzmq 4.3.5 aborts a process whose queue has filled while they are on.
    """
    socket.tcp_keepalive = 1
    socket.tcp_keepalive_idle = 5
    socket.tcp_keepalive_intvl = 1
    socket.tcp_keepalive_cnt = 5
    socket.tcp_maxrt = 10_000
