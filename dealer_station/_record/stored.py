"""How every stored type is encoded: as MessagePack, with fields at their default left out."""

from typing import Any, TypeVar

import msgspec

from .accounts import Account

T = TypeVar("T")


class Stored(msgspec.Struct, frozen=True, omit_defaults=True, gc=False):
    """The base of the stored types. None can be part of a cycle, so the garbage collector need not look at them."""


class Secret(Stored, frozen=True):
    """A stored type that may name a face-down card, and so shows nothing of itself in a log or a traceback."""

    def __repr__(self) -> str:
        return f"{type(self).__name__}(...)"


def _typed_text(kind: type[Account], text: Any) -> Account:
    return kind(text)


encode = msgspec.msgpack.Encoder(enc_hook=str.__str__).encode  # an `Account` is stored as plain text


def decode(data: bytes, kind: type[T]) -> T:
    """Raises `msgspec.DecodeError`, which is a `ValueError`, if the bytes are not of that type."""
    return msgspec.msgpack.decode(data, type=kind, dec_hook=_typed_text)
