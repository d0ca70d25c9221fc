"""Waits for a message on each of many sockets. Terminals and the baseline's sockets are both timed through this."""

import selectors
from collections.abc import Sequence
from typing import Self

import zmq

from hw_sim._harness.bank import WAIT_SECONDS, Stuck
from protocol import Link

REPLIES = 0
BROADCASTS = 1

_HEARTBEAT = b"\xa9heartbeat"  # the key, as MessagePack has it
_SECOND_TABLE = b"\xa5table\xa12"


class Inboxes:
    """One socket of each link. They must have been drained, for only then does a descriptor announce a message."""

    def __init__(self, links: Sequence[Link], which: int) -> None:
        self.sockets = [link.sockets[which] for link in links]
        self._selector = selectors.DefaultSelector()
        for place, socket in enumerate(self.sockets):
            self._selector.register(socket.fileno(), selectors.EVENT_READ, (place, socket))

    def one_each(self) -> list[bytes]:
        """Taken as they come: ZeroMQ sends to subscribers in an order of its own."""
        messages = [b""] * len(self.sockets)
        waiting = len(self.sockets)
        while waiting:
            if not (ready := self._selector.select(WAIT_SECONDS)):
                raise Stuck(f"{waiting} terminals waited {WAIT_SECONDS:g} seconds for a message")
            for key, _ in ready:
                place, socket = key.data
                try:
                    while not messages[place]:
                        message = socket.recv(zmq.NOBLOCK)
                        if _HEARTBEAT not in message and _SECOND_TABLE not in message:
                            messages[place] = message
                            waiting -= 1
                except zmq.Again:
                    continue
        return messages

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._selector.close()
