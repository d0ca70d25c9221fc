"""Many viewers, each with its own key, that take a camera's frames and decode none.

Its argument is a file of their credentials, whose address is the camera's. Beside that it keeps a count of bytes.
"""

import sys
import time
from pathlib import Path

import msgspec
import zmq

from protocol import Credentials, Link
from protocol._client import encode
from protocol._video import WATCH_SECONDS, Watch


def main(path: Path) -> None:
    everyone = msgspec.json.decode(path.read_bytes(), type=list[Credentials])
    links = [Link(credentials, subscribe=False) for credentials in everyone]
    poller = zmq.Poller()
    for link in links:
        poller.register(link.sockets[0], zmq.POLLIN)
    received = 0
    while True:
        asked_at = time.monotonic()
        for link in links:
            link.sockets[0].send(encode(Watch(asked_at)))
        while time.monotonic() < asked_at + WATCH_SECONDS:
            received += sum(len(socket.recv(copy=False)) for socket, _ in poller.poll(50))
        path.with_suffix(".tmp").write_text(f"{time.monotonic()} {received}")
        path.with_suffix(".tmp").replace(path.with_suffix(".count"))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
