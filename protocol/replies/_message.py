"""The base class of all that the station sends."""

import msgspec


class _Message(msgspec.Struct, frozen=True, omit_defaults=True):
    pass
