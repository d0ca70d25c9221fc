"""A window's size and place, as `--geometry` gives them."""

import re
from typing import NamedTuple

from .errors import SettingsError

_WRITTEN = re.compile(r"([1-9][0-9]{0,3})[x×]([1-9][0-9]{0,3})(?:\+(-?[0-9]{1,5})\+(-?[0-9]{1,5}))?")


class Geometry(NamedTuple):
    """In the desktop's pixels. `corner` is the top left of the window's frame, or None to leave that to the desktop."""

    width: int
    height: int
    corner: tuple[int, int] | None = None

    def __str__(self) -> str:
        return f"{self.width}x{self.height}" + "".join(f"+{number}" for number in self.corner or ())


def parse_geometry(text: str) -> Geometry:
    """Read WxH or WxH+X+Y. Raises `SettingsError` for anything else."""
    if not (found := _WRITTEN.fullmatch("".join(text.lower().split()))):
        raise SettingsError(f"--geometry is {text!r}; write it as WxH or WxH+X+Y, such as 1280x720+0+0")
    return Geometry(int(found[1]), int(found[2]), (int(found[3]), int(found[4])) if found[3] else None)
