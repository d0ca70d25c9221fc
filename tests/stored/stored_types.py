"""A plain description of every stored type, which is kept with each format's folder as `types.json`."""

import re
from enum import Enum
from importlib import import_module
from pkgutil import iter_modules

import msgspec

from dealer_station import _record
from dealer_station._record import inputs, packs, rows

IN_MEMORY_ONLY = ("Record", "Stored", "Secret")


def name_of(annotation):
    name = annotation.__name__ if isinstance(annotation, type) else str(annotation)
    return re.sub(r"\b(\w+\.)+", "", name)


def describe_struct(kind):
    config = kind.__struct_config__
    fields = []
    for field in msgspec.structs.fields(kind):
        default = field.default if field.default_factory is msgspec.NODEFAULT else field.default_factory()
        fields.append(f"{field.encode_name}: {name_of(field.type)}" + ("" if field.required else f" = {default!r}"))
    return [f"tag {config.tag}, array {config.array_like}, omits defaults {config.omit_defaults}", *fields]


def describe(kind):
    if issubclass(kind, msgspec.Struct):
        return describe_struct(kind)
    if issubclass(kind, Enum):
        return [member.value for member in kind]
    return [f"{name}: {name_of(annotation)}" for name, annotation in kind.__annotations__.items()]


def stored_types():
    described = {"sealed": sorted(inputs.SEALED), "registers": list(rows.REGISTERS), "era": [rows.RECORDS_AN_ERA]}
    described["packed"] = [*packs.PACKED_INPUTS, *packs.PACKED_TRANSFERS]
    for found in iter_modules(_record.__path__):
        module = import_module(f"{_record.__name__}.{found.name}")
        for name, kind in vars(module).items():
            is_own = isinstance(kind, type) and kind.__module__ == module.__name__
            if is_own and issubclass(kind, msgspec.Struct | Enum | tuple) and name not in IN_MEMORY_ONLY:
                described[f"{found.name}.{name}"] = describe(kind)
    return described
