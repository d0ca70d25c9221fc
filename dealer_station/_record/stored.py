"""How every stored type is encoded: as MessagePack, with fields at their default left out."""

from typing import Any, TypeVar

import msgspec

from .accounts import Account

T = TypeVar("T")


class Stored(msgspec.Struct, frozen=True, omit_defaults=True):
    """The base of the stored types."""


class Secret(Stored, frozen=True):
    """A stored type that may name a face-down card, and so shows nothing of itself in a log or a traceback."""

    def __repr__(self) -> str:
        return f"{type(self).__name__}(...)"


def _plain_text(value: Account) -> str:
    return str(value)


def _typed_text(kind: type[Account], text: Any) -> Account:
    return kind(text)


encode = msgspec.msgpack.Encoder(enc_hook=_plain_text).encode


def decode(data: bytes, kind: type[T]) -> T:
    """Raises `msgspec.DecodeError`, which is a `ValueError`, if the bytes are not of that type."""
    return msgspec.msgpack.decode(data, type=kind, dec_hook=_typed_text)
