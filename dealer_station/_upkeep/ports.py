"""Whether `doctor` can listen where a station or a camera would."""

import socket


def why_not_free(host: str, port: int) -> str:
    """The system's reason, or nothing if the port is free."""
    host = host.replace("*", "").strip("[]")
    try:
        socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET).close()
    except OSError as error:
        return str(error.strerror)
    return ""
