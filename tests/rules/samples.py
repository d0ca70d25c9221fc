"""Every request, and samples of each that are built from its type alone."""

import re
from typing import get_args

import msgspec
import pytest
from msgspec import inspect

from dealer_station._service.handlers import HANDLERS
from dealer_station._service.handlers.kinds import Command, TableCommand
from protocol import requests

REQUESTS = get_args(requests.Body)
COMMANDS = [kind for kind in REQUESTS if isinstance(HANDLERS[kind], Command | TableCommand)]

_TEXT = "2020-01-01"  # it will do for a date too
_HASH = "0" * 64
_FOUR_BYTES = 0x1F0A1  # a character that takes that many
_ITEMS = 12  # of the largest list or map, which then still fits in a request


def name_of(kind):
    return kind.__name__


def sample(kind):
    """The plainest request of a kind: each number is 1, and each list is empty."""
    fields = inspect.type_info(kind).fields
    return kind(**{field.name: _value(kind, field.type, largest=False) for field in fields if field.required})


def largest(kind):
    return kind(**{field.name: _value(kind, field.type, largest=True) for field in inspect.type_info(kind).fields})


def with_each_text_at_its_longest(body):
    longest = largest(type(body))
    for field in inspect.type_info(type(body)).fields:
        if isinstance(field.type, inspect.StrType):
            yield msgspec.structs.replace(body, **{field.name: getattr(longest, field.name)})


def _value(kind, info, *, largest, number=0):
    def inner(info, number=0):
        return _value(kind, info, largest=largest, number=number)

    count = _ITEMS if largest else 0
    match info:
        case inspect.IntType():
            return 1
        case inspect.BoolType():
            return False
        case inspect.StrType(max_length=int(most)):
            return chr(_FOUR_BYTES + number) * most if largest else _TEXT.ljust(info.min_length or 0)
        case inspect.StrType(pattern=str(pattern)) if re.match(pattern, _HASH):
            return _HASH
        case inspect.LiteralType():
            return info.values[0]
        case inspect.UnionType():
            return inner(info.types[0])
        case inspect.TupleType():
            return tuple(map(inner, info.item_types))
        case inspect.ListType(max_length=int()):
            return [inner(info.item_type, at) for at in range(count)]
        case inspect.DictType(max_length=int()):
            return {inner(info.key_type, at): inner(info.value_type) for at in range(count)}
        case inspect.StructType():
            return info.cls(**{field.name: inner(field.type) for field in info.fields})
    pytest.fail(f"{name_of(kind)} has a field of {info}. Give it a max_length, or add a case to _value in {__file__}")
