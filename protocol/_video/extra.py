"""Whether the optional extra `video` is installed."""

from importlib.util import find_spec

from table_games import SettingsError


def has_video() -> bool:
    """Whether PyAV is installed. This does not load it, which is slow."""
    return find_spec("av") is not None


def require_video(what: str) -> None:
    """Raise `SettingsError`, saying what to install, if PyAV is not there. `what` is the thing that needs it."""
    if not has_video():
        raise SettingsError(f"{what} needs Livebank's video extra; install it with: pip install '.[video]'")
