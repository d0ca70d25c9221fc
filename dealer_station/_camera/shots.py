"""What a source of pictures gives the camera process."""

import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import av
    import numpy as np
    from numpy.typing import NDArray


class CameraFault(Exception):
    """A source has failed, and will be opened again. Its message is for staff, and never holds a password."""


@dataclass(frozen=True)
class Shot:
    """One picture, of any size. An array is bytes of height by width by 3 for RGB, or by 4 for BGRA."""

    picture: "av.VideoFrame | NDArray[np.uint8]"
    captured_at: float = field(default_factory=time.monotonic)


# Opens a source, and yields each picture when it is due. It is called again if it ends or raises.
Pictures = Callable[[], Iterable[Shot]]
