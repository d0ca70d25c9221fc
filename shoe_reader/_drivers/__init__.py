"""The kinds of reader: a module for each built-in driver, and the way to find any driver by its name.

To add a built-in one, write its module and list it in `BUILT_IN`.
"""

from collections.abc import Iterable
from functools import cache
from typing import Literal

from _livebank.settings import either, folded, wrong
from shoe_reader._code_map import codes_by_card
from shoe_reader._driver import Driver
from shoe_reader._events import REREAD
from shoe_reader._plug_ins import READERS, PlugInError, installed_names, load_driver, load_plug_in
from shoe_reader._stray import NOT_UNDERSTOOD
from table_games import Card

from . import angel_eye, bee, line

__all__ = [
    "BUILT_IN",
    "DEFAULT_PROTOCOL",
    "NOT_UNDERSTOOD",
    "PROTOCOL_CHOICES",
    "REREAD",
    "SCANNER_PROTOCOL",
    "PlugInError",
    "ProtocolName",
    "codes_by_card",
    "default_protocol",
    "driver_named",
    "find_driver",
    "load_plug_in",
]

# In order of preference: a game's default reader is the first that can carry its cards.
BUILT_IN = (bee.DRIVER, angel_eye.DRIVER, line.DRIVER)

DEFAULT_PROTOCOL = bee.DRIVER.name
SCANNER_PROTOCOL = line.DRIVER.name
PROTOCOL_CHOICES = either([*(driver.name for driver in BUILT_IN), "a plug-in"])  # for a command's help

# Kept for programs that annotate with it. Nothing checks a name against it, since a plug-in may have any other.
ProtocolName = Literal["bee", "angel-eye", "line"]


def default_protocol(deck: Iterable[Card]) -> str:
    """The name of the first built-in reader that can carry every card of `deck`."""
    cards = set(deck)
    return next((driver.name for driver in BUILT_IN if driver.carries(cards)), SCANNER_PROTOCOL)


def driver_named(name: str, key: str = "reader.protocol") -> Driver:
    """As `find_driver`, but it raises a `SettingsError` that blames the key or option `key`."""
    try:
        return find_driver(name)
    except ValueError as error:
        raise wrong(key, name, str(error)) from None


@cache
def find_driver(name: str) -> Driver:
    """The driver that `name` spells. Raises `ValueError`, with advice, if there is none or its plug-in is broken.

    Entry points are looked at only if no built-in driver has the name.
    """
    for driver in BUILT_IN:
        if folded(driver.name) == folded(name):
            return driver
    if plugged_in := load_driver(name):
        return plugged_in
    raise ValueError(_advice_for_an_unknown_name())


def _advice_for_an_unknown_name() -> str:
    built_in = {folded(driver.name): driver.name for driver in BUILT_IN}
    installed = installed_names(READERS)
    usable = [*built_in.values(), *(name for name in installed if folded(name) not in built_in)]
    ignored = [
        f'; the plug-in "{name}" is ignored, because a built-in reader has that name'
        for name in installed
        if folded(name) in built_in
    ]
    return "use " + either(f'"{name}"' for name in usable) + "".join(ignored)
