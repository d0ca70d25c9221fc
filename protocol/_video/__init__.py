"""A table's live picture on the wire: all that a camera or a screen may use. It imports without PyAV."""

from .extra import has_video, require_video
from .messages import Frame
from .publisher import Publisher
from .viewer import LIVE_SECONDS, Picture, Viewer

__all__ = ["LIVE_SECONDS", "Frame", "Picture", "Publisher", "Viewer", "has_video", "require_video"]
