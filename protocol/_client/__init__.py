"""The client's side of the wire: all that a terminal, console or command may use, apart from `qt`."""

from protocol._connections import allow_open_files
from protocol._keys import Address, KeyFile, digits_of, new_pairing_code
from protocol._wire import (
    UnreadableReply,
    UnreadableUpdate,
    decode_reply,
    decode_update,
    encode,
    request_ids,
    require_sendable,
    wire_tag,
)

from .courier import Courier
from .link import UnreadableAnswer

__all__ = [
    "Address",
    "Courier",
    "KeyFile",
    "UnreadableAnswer",
    "UnreadableReply",
    "UnreadableUpdate",
    "allow_open_files",
    "decode_reply",
    "decode_update",
    "digits_of",
    "encode",
    "new_pairing_code",
    "request_ids",
    "require_sendable",
    "wire_tag",
]
