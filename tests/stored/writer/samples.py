"""Picks, from all that crossed the wire, enough messages to show every type, field and choice."""

import msgspec

from protocol._wire import encode

# Each value of these fields is a variant of its message.
_CHOICES = {"phase", "reason", "to", "role", "tone", "kind", "engine"}


def pick(messages):
    """For each message that shows something new: its bytes in hex, and the values that they decode to."""
    seen = set()
    for message in messages:
        if new := set(_features(message, "")) - seen:
            seen |= new
            data = encode(message)
            yield {"hex": data.hex(), "value": _plain(msgspec.msgpack.decode(data, type=type(message)))}


def _features(value, holder):
    """Each type by where it is held, each field that is set, and each choice that is made."""
    if isinstance(value, list | tuple):
        for item in value:
            yield from _features(item, holder)
    elif isinstance(value, msgspec.Struct):
        name = type(value).__name__
        yield holder, name
        for field in value.__struct_fields__:
            inside = getattr(value, field)
            is_choice = field in _CHOICES or (field == "action" and name.startswith("Remedy"))
            yield name, field, inside if is_choice else bool(inside)
            yield from _features(inside, name)


def _plain(value):
    """As JSON, with every field spelt out, so that a changed default shows."""
    if isinstance(value, msgspec.Struct):
        fields = {field: _plain(getattr(value, field)) for field in value.__struct_fields__}
        return {"class": type(value).__name__, **fields}
    if isinstance(value, dict):
        return {"items": [[key, _plain(inside)] for key, inside in value.items()]}
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    return {"bytes": value.hex()} if isinstance(value, bytes) else value
