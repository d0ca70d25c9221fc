"""The live picture of the table in view, as a terminal's or the big screen's QML sees it."""

from PySide6.QtCore import Property, QObject, QSize, Signal, Slot
from PySide6.QtGui import QImage
from PySide6.QtQuick import QQuickImageProvider

from _livebank.wording import Voice
from protocol import Credentials
from protocol._client.qt_picture import LivePicture
from terminal_client._session.seat_session import SeatSession
from terminal_client._views.video import VideoView, video_view

from .view_models import model_type, register

PROVIDER = "video"

_LOWER_WIDTH = 640  # in pixels: that of the lower size of a 720p camera
_LARGEST = (1920, 1080)  # Qt enlarges it from there


class VideoFeed(QObject):
    """Fetches a table's video at a `size`: `full`, `lower`, `off`, or `auto` to go by how large it is drawn."""

    source_changed = Signal()

    def __init__(self, credentials: Credentials, size: str) -> None:
        super().__init__()
        self.live = LivePicture(credentials, self)
        self._size = size
        self._model = model_type(VideoView)(self)
        self._model.show(VideoView(), Voice())
        self._followed: tuple[SeatSession, Voice] | None = None
        self._situation: object = None
        self._fit = (0, 0)
        self._frames = 0
        self._was_live = False
        self.live.changed.connect(self._take_picture)

    def _source(self) -> str:
        """The latest frame's address. Each has its own, since QML loads a picture only when its address changes."""
        return "" if self.live.image.isNull() else f"image://{PROVIDER}/{self._frames}"

    view = Property(model_type(VideoView), lambda self: self._model, constant=True)
    source = Property(str, _source, notify=source_changed)

    def follow(self, session: SeatSession, voice: Voice) -> None:
        """Show the camera of this session's table. It is cheap to call again with the same session."""
        if self._size == "off" or not self.live.is_available:
            return
        if self._followed and self._followed[0] is not session:
            self._was_live = False
        self._followed = (session, voice)
        self._watch()
        self._describe()

    @Slot(int, int)
    def draw_at(self, width: int, height: int) -> None:
        """Say how many of the screen's pixels the picture has. With none, no video is fetched."""
        self._fit = (min(width, _LARGEST[0]), min(height, _LARGEST[1]))
        self._was_live &= width > 0
        self._watch()

    def close(self) -> None:
        """Stop watching."""
        self.live.close()

    def _watch(self) -> None:
        status = self._followed[0].status if self._followed else None
        if not (status and status.video and all(self._fit)):
            self.live.watch(0)
            return
        lower = self._size == "lower" or (self._size == "auto" and self._fit[0] <= _LOWER_WIDTH)
        self.live.watch(status.video.port, status.video.host, lower=lower, fit=self._fit)

    def _take_picture(self) -> None:
        self._frames += 1
        self._was_live |= not self.live.image.isNull()
        self.source_changed.emit()
        self._describe()

    def _describe(self) -> None:
        if not self._followed:
            return
        session, voice = self._followed
        is_live = not self.live.image.isNull()
        situation = (session, voice, session.status, len(session.unanswered), is_live, self._was_live)
        if situation != self._situation:
            self._situation = situation
            self._model.show(video_view(session, is_live=is_live, was_live=self._was_live), voice)


class VideoPictures(QQuickImageProvider):
    """Gives QML the picture at a `VideoFeed.source`."""

    def __init__(self, live: LivePicture) -> None:
        super().__init__(QQuickImageProvider.ImageType.Image)
        self._live = live

    def requestImage(self, name: str, size: QSize, wanted: QSize) -> QImage:
        return self._live.image


register(VideoFeed)
