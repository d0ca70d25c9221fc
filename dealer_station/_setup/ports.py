"""Whether a station or a camera could listen on a port."""

import errno
import socket


def bind_error(host: str, port: int) -> OSError | None:
    """What keeps this machine from listening there, if anything. `host` is as a table file has it.

    It binds and does not listen, so no terminal can connect to it by mistake.
    """
    host = host.strip("[]").replace("*", "")
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        address = socket.getaddrinfo(host or None, port, family, flags=socket.AI_PASSIVE)[0][4]
        with socket.socket(family) as probe:
            probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            probe.bind(address)
    except OSError as error:
        return error
    except ValueError:
        return OSError(errno.EINVAL, "Not a host's name or address")
    return None
