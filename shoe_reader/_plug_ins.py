"""Finds readers and twins in other installed packages, by their entry points, and checks a reader's description."""

import re
from collections.abc import Collection
from importlib import metadata

from _livebank.cards import JOKER, NUMBER_CARDS, STANDARD_DECK
from _livebank.settings import folded

from ._driver import MAX_BAUD, MIN_BAUD, Driver, game_played_by
from ._guard import PLUG_IN_FAILURES, guarded

READERS = "livebank.readers"

_EVERY_CARD = (*STANDARD_DECK, *NUMBER_CARDS, JOKER)
_MOST_CHARACTERS = 200


class PlugInError(ValueError):
    """A plug-in cannot be used. The message is one line, and says why."""


def installed_names(group: str) -> list[str]:
    """The names of the entry points in `group`, sorted. It imports none of them."""
    return sorted({point.name for point in _entry_points(group)})


def load_plug_in(group: str, name: str) -> object | None:
    """Import and return what the entry point called `name` refers to, or `None` if `group` has no such name.

    Raises `PlugInError` if several have the name, or the import fails.
    """
    points = [point for point in _entry_points(group) if folded(point.name) == folded(name)]
    if not points:
        return None
    if len(points) > 1:
        rivals = " and ".join(sorted(point.value for point in points))
        raise PlugInError(f"the plug-ins {rivals} have the same name; uninstall all but one")
    try:
        loaded: object = points[0].load()
    except PLUG_IN_FAILURES as error:
        raise PlugInError(f"the plug-in {points[0].value} cannot be loaded: {_in_one_line(error)}") from None
    if loaded is None:
        raise PlugInError(f"the plug-in {points[0].value} is None")
    return loaded


def load_driver(name: str) -> Driver | None:
    """The plug-in's driver, guarded, or `None` if no package has one of that name. Raises `PlugInError`."""
    driver = load_plug_in(READERS, name)
    if driver is None:
        return None
    if not isinstance(driver, Driver):
        raise PlugInError(f"its plug-in must be a shoe_reader.Driver, and is of type {type(driver).__name__}")
    if fault := _fault_in(driver, name):
        raise PlugInError(f"its plug-in's Driver is wrong: {fault}")
    return guarded(driver)


def _entry_points(group: str) -> metadata.EntryPoints:
    try:
        return metadata.entry_points(group=group)
    except (ValueError, TypeError) as error:
        raise PlugInError(f"an installed package has a damaged entry_points.txt: {_in_one_line(error)}") from None


def _fault_in(driver: Driver, name: str) -> str:
    """What is wrong with the description that was found under `name`, or an empty string."""
    if not isinstance(driver.name, str) or not re.fullmatch("[A-Za-z0-9_-]{1,40}", driver.name):
        return "name must be 1 to 40 letters, digits, hyphens and underscores"
    if folded(driver.name) != folded(name):
        return f'name is "{driver.name}", and must be that of its entry point'
    if not isinstance(driver.baud, int) or not MIN_BAUD <= driver.baud <= MAX_BAUD:
        return f"baud must be a whole number from {MIN_BAUD} to {MAX_BAUD}"
    if not callable(driver.make_decoder):
        return "make_decoder must be a function or a class"
    if not isinstance(driver.cards, Collection) or not all(card in _EVERY_CARD for card in driver.cards):
        return 'cards must be a collection of names such as "As" and "Td"'
    if bool(driver.plays) != callable(driver.play_report):
        return "plays and play_report must be given together"
    if driver.plays and not game_played_by(driver):
        return "plays names no game at which a table can follow a shoe"
    return ""


def _in_one_line(error: BaseException) -> str:
    return " ".join(f"{type(error).__name__}: {error}".split())[:_MOST_CHARACTERS]
