"""Finds a reader's twin, among the built-in ones or in another installed package."""

from shoe_reader._drivers import PlugInError, load_plug_in
from table_games import SettingsError

from .baccarat_twin import BaccaratTwin
from .twin import Twin
from .twins import AngelEyeTwin, BeeTwin, LineTwin

_GROUP = "livebank.twins"

# Named as entry points are: for the reader, and then for the game if the twin plays one.
_BUILT_IN_TWINS: dict[str, type[Twin]] = {
    "bee": BeeTwin,
    "angel-eye": AngelEyeTwin,
    "angel-eye.baccarat": BaccaratTwin,
    "line": LineTwin,
}


def twin_of(protocol: str, playing: str = "") -> Twin:
    """A new twin of that reader, which plays the game `playing` itself, or else gives each face as it is drawn.

    Raises `SettingsError` if the reader has no such twin, or its plug-in is broken.
    """
    name = f"{protocol}.{playing}" if playing else protocol
    try:
        return _BUILT_IN_TWINS[name]() if name in _BUILT_IN_TWINS else _plugged_in_twin(name)
    except PlugInError as error:
        raise SettingsError(f"the {protocol} reader cannot be simulated: {error}") from None


def _plugged_in_twin(name: str) -> Twin:
    twin_class = load_plug_in(_GROUP, name)
    if twin_class is None:
        raise PlugInError(f'it has no twin; its package needs an entry point "{name}" in the group {_GROUP}')
    if not (isinstance(twin_class, type) and issubclass(twin_class, Twin)):
        raise PlugInError("its twin must be a subclass of hw_sim.Twin")
    try:
        return twin_class()
    except Exception as error:
        raise PlugInError(f"its twin cannot be made: {error!r}") from None
