"""The station's side of the wire: all that a station may use."""

from protocol._keys import Address, Endpoints, digits_of, endpoints_at
from protocol._wire import BadRequest, decode_request, encode, request_id_in, request_ids, wire_tag

from .gate import CONNECTIONS_A_KEY
from .listener import Listener

__all__ = [
    "CONNECTIONS_A_KEY",
    "Address",
    "BadRequest",
    "Endpoints",
    "Listener",
    "decode_request",
    "digits_of",
    "encode",
    "endpoints_at",
    "request_id_in",
    "request_ids",
    "wire_tag",
]
