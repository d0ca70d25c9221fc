"""Messages as MessagePack, and the limits on what a peer may send."""

import itertools
import secrets
import time
from collections.abc import Iterator

import msgpack
import msgspec

from table_games import Reason, Refused

from .replies import Reply, Update
from .requests import MAX_ITEMS, VERSION, Request

MAX_REQUEST_BYTES = 16 * 1024
MAX_NESTING = 6

encode = msgspec.msgpack.Encoder().encode
_requests = msgspec.msgpack.Decoder(Request)
_replies = msgspec.msgpack.Decoder(Reply)
_updates = msgspec.msgpack.Decoder(Update)


class BadRequest(Refused):
    """Bytes that are no request. `request_id` is empty unless one could be made out."""

    def __init__(self, reason: Reason, message: str, request_id: str = "") -> None:
        super().__init__(reason, message)
        self.request_id = request_id


def decode_request(data: bytes) -> Request:
    if len(data) > MAX_REQUEST_BYTES:
        raise BadRequest(Reason.MALFORMED, f"A request is at most {MAX_REQUEST_BYTES} bytes")
    # Bytes that are just what a request of this version encodes to have no unknown field, and so are within bounds.
    try:
        if (request := _requests.decode(data)).v == VERSION and encode(request) == data:
            return request
    except (ValueError, RecursionError):
        pass
    try:
        raw = msgpack.unpackb(data, max_array_len=MAX_ITEMS, max_map_len=MAX_ITEMS, max_ext_len=0)
    except (ValueError, msgpack.UnpackException):
        raise BadRequest(Reason.MALFORMED, f"A request is one MessagePack map of at most {MAX_ITEMS} items") from None
    fields = raw if isinstance(raw, dict) else {}
    request_id = fields["id"][:40] if isinstance(fields.get("id"), str) else ""
    if not _within_depth(raw, MAX_NESTING):
        raise BadRequest(Reason.MALFORMED, f"A request nests at most {MAX_NESTING} deep", request_id)
    if fields.get("v", VERSION) != VERSION:
        raise BadRequest(Reason.VERSION, f"This station speaks protocol version {VERSION}", request_id)
    try:
        return msgspec.convert(raw, Request)
    except msgspec.ValidationError as error:
        raise BadRequest(Reason.MALFORMED, f"Malformed request: {str(error)[:200]}", request_id) from None


def _within_depth(value: object, depth: int) -> bool:
    if not isinstance(value, dict | list):
        return True
    inside = value.values() if isinstance(value, dict) else value
    return depth > 0 and all(_within_depth(item, depth - 1) for item in inside)


def decode_reply(data: bytes) -> Reply:
    return _replies.decode(data)


def decode_update(data: bytes) -> Update:
    return _updates.decode(data)


def wire_tag(kind: type[msgspec.Struct]) -> str:
    """The name that a kind of request or answer has on the wire."""
    return str(kind.__struct_config__.tag)


def request_ids() -> Iterator[str]:
    """Ids that no restart repeats. They start with the time, which spares the station a query for most of them."""
    mark = secrets.token_hex(3)
    return (f"{int(time.time()):x}{mark}{count:03x}" for count in itertools.count())
