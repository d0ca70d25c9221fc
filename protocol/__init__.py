"""Typed messages, their MessagePack form, keys and sockets.

`protocol.requests` and `protocol.replies` hold the messages.
"""

from ._client.link import Link, NoAnswer
from ._keys import Credentials, KeyPair

__all__ = ["Credentials", "KeyPair", "Link", "NoAnswer"]
