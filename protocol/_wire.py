"""Messages as MessagePack: the limits on what a client may send, and what a client makes of a later station."""

import itertools
import re
import secrets
import time
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, TypeVar, get_args

import msgpack
import msgspec

from table_games import Reason, Refused

from .replies import Account, Refusal, Reply, Status, Update
from .requests import MAX_ITEMS, VERSION, Approval, Body, Request

T = TypeVar("T")

MAX_REQUEST_BYTES = 16 * 1024
MAX_NESTING = 6

_TOO_LARGE = f"A request is at most {MAX_REQUEST_BYTES} bytes"
_UNDECODABLE = (msgspec.DecodeError, ValueError, TypeError, RecursionError)
_CONTAINERS = frozenset({dict, list})
_NO_STATUS = Status(round=0, phase="closed", rules="", draws=0)


class _Id(msgspec.Struct):
    id: str


encode = msgspec.msgpack.Encoder().encode
_replies = msgspec.msgpack.Decoder(Reply)
_updates = msgspec.msgpack.Decoder(Update)
_ids = msgspec.msgpack.Decoder(_Id)


class BadRequest(Refused):
    """Bytes that are not a request that this station can read. `request_id` is empty unless they held one."""

    def __init__(self, reason: Reason, message: str, request_id: str = "") -> None:
        super().__init__(reason, message)
        self.request_id = request_id


class UnreadableReply(Reply, frozen=True):
    """What this version can read of a later station's reply. It has no `answer`.

    Unless it has a `refusal`, the request may have been carried out.
    """


class UnreadableUpdate(Update, frozen=True):
    """What this version can read of a later station's update. It has no events, and its `status` is a closed table's.

    `table` is empty if even that could not be read.
    """


def wire_tag(kind: type[msgspec.Struct]) -> str:
    """The name that a kind of request, answer or event has on the wire."""
    return str(kind.__struct_config__.tag)


_REQUEST_TAGS = frozenset(map(wire_tag, get_args(Body)))


def decode_request(data: bytes) -> Request:
    """The request in `data`. Raises `BadRequest` if it is malformed, past a limit, or of a later version."""
    if len(data) > MAX_REQUEST_BYTES:
        raise BadRequest(Reason.MALFORMED, _TOO_LARGE)
    try:
        raw = msgpack.unpackb(data, max_array_len=MAX_ITEMS, max_map_len=MAX_ITEMS, max_ext_len=0)
    except (ValueError, msgpack.UnpackException):
        raise BadRequest(Reason.MALFORMED, f"A request is one MessagePack map of at most {MAX_ITEMS} items") from None
    fields = raw if isinstance(raw, dict) else {}
    request_id = fields["id"][:40] if isinstance(fields.get("id"), str) else ""
    if type(raw) in _CONTAINERS and _nests_deeper(raw, MAX_NESTING):
        raise BadRequest(Reason.MALFORMED, f"A request nests at most {MAX_NESTING} deep", request_id)
    if fields.get("v", VERSION) != VERSION:
        raise BadRequest(Reason.VERSION, f"This station speaks protocol version {VERSION}", request_id)
    tag = fields["body"].get("type") if isinstance(fields.get("body"), dict) else None
    if isinstance(tag, str) and tag not in _REQUEST_TAGS:
        message = f"This station does not know the request {tag[:40]!r}; it needs updating"
        raise BadRequest(Reason.VERSION, message, request_id)
    try:
        return msgspec.convert(raw, Request)
    except msgspec.ValidationError as error:
        raise BadRequest(Reason.MALFORMED, _why_invalid(error), request_id) from None


def _why_invalid(error: msgspec.ValidationError) -> str:
    """Word a validation error. Text that is too long gets plain words, since a person may have typed it."""
    if too_long := re.fullmatch(r"Expected `str` of length <= (\d+) - at `\$[\w.]*\.(\w+)`", str(error)):
        return f"The {too_long[2].replace('_', ' ')} is too long; the most is {too_long[1]} characters"
    return f"Malformed request: {str(error)[:200]}"


def require_sendable(body: Body, approval: Approval | None, second: Approval | None) -> None:
    """Raise `Refused` if the request could not be sent, or is so large that a station would not even read its id.

    With no answer to it, its sender would otherwise be told that it may have gone through.
    """
    request = Request(VERSION, "the longest id".ljust(40), body, "99", approval, second)
    try:
        if len(encode(request)) > MAX_REQUEST_BYTES:
            msgspec.convert(msgspec.to_builtins(request), Request)  # which names the field, if one is too long
            raise Refused(Reason.MALFORMED, _TOO_LARGE)
    except UnicodeEncodeError:
        raise Refused(
            Reason.MALFORMED, "Something that was typed is not valid text; check the keyboard's encoding"
        ) from None
    except msgspec.ValidationError as error:
        raise Refused(Reason.MALFORMED, _why_invalid(error)) from None


def request_id_in(data: bytes) -> str:
    """The id of a request that is to be refused unread, or "". The other fields are skipped, and nothing is built."""
    if len(data) <= MAX_REQUEST_BYTES:
        with suppress(*_UNDECODABLE):
            return _ids.decode(data).id[:40]
    return ""


def _nests_deeper(container: Any, depth: int) -> bool:
    """Whether a map or an array, itself included, nests more than `depth` deep. It recurses no deeper than that."""
    if not depth:
        return True
    for inner in container.values() if type(container) is dict else container:
        if type(inner) in _CONTAINERS and _nests_deeper(inner, depth - 1):
            return True
    return False


def decode_reply(data: bytes) -> Reply:
    """The reply in `data`, or an `UnreadableReply` if this version cannot read all of it. It never raises."""
    with suppress(*_UNDECODABLE):
        if (reply := _replies.decode(data)).v == VERSION:
            return reply
    fields = _fields_of(data)
    version = _read(fields, "v", int) or 0
    refusal = _read(fields, "refusal", Refusal)
    if fields.get("refusal") and not (refusal and version == VERSION):
        refusal = Refusal(Reason.VERSION, "The station is of a later version; this program needs updating")
    return UnreadableReply(
        v=version,
        id=_read(fields, "id", str) or "",
        run=_read(fields, "run", str) or "",
        seq=_read(fields, "seq", int) or 0,
        refusal=refusal,
        account=_read(fields, "account", Account) if version == VERSION else None,
    )


def decode_update(data: bytes) -> Update:
    """The update in `data`, or an `UnreadableUpdate` if this version cannot read all of it. It never raises."""
    with suppress(*_UNDECODABLE):
        if (update := _updates.decode(data)).v == VERSION:
            return update
    fields = _fields_of(data)
    return UnreadableUpdate(
        v=_read(fields, "v", int) or 0,
        run=_read(fields, "run", str) or "",
        table=_read(fields, "table", str) or "",
        seq=_read(fields, "seq", int) or 0,
        status=_NO_STATUS,
        halted=_read(fields, "halted", str) or "",
    )


def _fields_of(data: bytes) -> dict[str, Any]:
    try:
        return msgspec.msgpack.decode(data, type=dict[str, Any])
    except _UNDECODABLE:
        return {}


def _read(fields: dict[str, Any], name: str, kind: type[T]) -> T | None:
    """One field of a message, or None if it is missing or is not of that kind."""
    try:
        return msgspec.convert(fields.get(name), kind)
    except msgspec.ValidationError:
        return None


def request_ids() -> Iterator[str]:
    """An endless run of request ids. Each has the time, a random part and a count, so that no restart repeats one."""
    random_part = secrets.token_hex(3)
    return (f"{int(time.time()):x}{random_part}{count:03x}" for count in itertools.count())
