"""A table's live picture on the wire: all that a camera or a screen may use. It imports without PyAV."""

from .extra import has_video, require_video
from .messages import WATCH_SECONDS, Frame, Watch
from .publisher import Publisher
from .viewer import LIVE_SECONDS, Picture, Viewer

__all__ = [
    "LIVE_SECONDS",
    "WATCH_SECONDS",
    "Frame",
    "Picture",
    "Publisher",
    "Viewer",
    "Watch",
    "has_video",
    "require_video",
]
