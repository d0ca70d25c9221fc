"""A camera's picture under Qt's event loop, for a terminal, the big screen and the console."""

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtGui import QImage

from protocol._keys import Credentials
from protocol._video import Picture, Viewer, has_video

_CHECK_MS = 100


class LivePicture(QObject):
    """Keeps a camera's newest picture in `image`, and emits `changed` for each.

    `image` is null unless it is live, so a stale picture cannot be drawn. It costs nothing until a camera is watched.
    Without the video extra, `is_available` is false and there is never an image.
    """

    changed = Signal()
    _arrived = Signal()

    def __init__(self, credentials: Credentials, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.is_available = has_video()
        self.image = QImage()
        self.picture: Picture | None = None  # that of `image`, with the time at which it was captured
        self._credentials = credentials
        self._viewer: Viewer | None = None
        self._is_woken = False
        self._arrived.connect(self._take, Qt.ConnectionType.QueuedConnection)
        # The viewer says when its picture has gone stale. This covers it even if the viewer's thread is stuck.
        self._check = QTimer(self, interval=_CHECK_MS)
        self._check.timeout.connect(self._take)

    def watch(self, port: int, host: str = "", *, lower: bool = False, fit: tuple[int, int] | None = None) -> None:
        """As `Viewer.watch` does, where 0 is no camera. Another camera's picture goes at once."""
        if port and self.is_available and not self._viewer:
            self._viewer = Viewer(self._credentials, self._wake)
        if self._viewer:
            self._viewer.watch(port, host, lower=lower, fit=fit)
            self._take()

    def close(self) -> None:
        """Stop watching, and stop emitting."""
        self._check.stop()
        if self._viewer:
            self._viewer.close()
            self._viewer = None

    def _wake(self) -> None:
        """On the viewer's thread. A busy screen is woken once, and then takes only the newest picture."""
        if not self._is_woken:
            self._is_woken = True
            self._arrived.emit()

    def _take(self) -> None:
        self._is_woken = False
        if not self._viewer:
            return
        picture = self._viewer.picture if self._viewer.is_live else None
        if picture is self.picture:
            return
        self.picture = picture
        if picture:
            size = (picture.width, picture.height, picture.bytes_per_line)
            self.image = QImage(picture.pixels, *size, QImage.Format.Format_RGB32).copy()  # Qt may outlive the bytes
            self._check.start()
        else:
            self.image = QImage()
            self._check.stop()
        self.changed.emit()
