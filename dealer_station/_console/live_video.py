"""The small live picture of the table, which takes the place of its sign."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath

from _livebank.media.theme import FAINT, INK, NIGHT, PANEL
from protocol import Credentials
from protocol._client.qt_picture import LivePicture
from protocol.replies import Video

from .icons import Icon, paint_icon
from .painting import BRASS, box, words
from .stage import Part

NO_PICTURE = "NO LIVE VIDEO"


class LiveVideo(Part):
    """Shows the picture only while it is live, and otherwise a cover that says so. It is hidden with no camera."""

    def __init__(self, credentials: Credentials) -> None:
        super().__init__()
        self.live = LivePicture(credentials, self)
        self.live.changed.connect(self.update)

    @property
    def cover(self) -> str:
        """What is shown in place of the picture, if anything."""
        return NO_PICTURE if self.live.image.isNull() else ""

    def watch(self, video: Video | None) -> None:
        """Show this camera, or none."""
        self.setVisible(video is not None and self.live.is_available)
        if video:
            self.live.watch(video.port, video.host, lower=True, fit=(self.width(), self.height()))
        else:
            self.live.watch(0)

    def paint(self, painter: QPainter, area: QRectF) -> None:
        box(painter, area, PANEL, BRASS, 16)
        if self.cover:
            paint_icon(painter, QRectF(area.center().x() - 20, 18, 40, 40), Icon.NO_CAMERA, FAINT)
            words(painter, QRectF(8, 66, area.width() - 16, 30), self.cover, size=19, bold=True)
            return
        frame = QPainterPath()
        frame.addRoundedRect(area.adjusted(1, 1, -1, -1), 15, 15)
        painter.setClipPath(frame)
        picture = QRectF(
            QPointF(), self.live.image.size().toSizeF().scaled(area.size(), Qt.AspectRatioMode.KeepAspectRatio)
        )
        picture.moveCenter(area.center())
        painter.drawImage(picture, self.live.image)
        box(painter, QRectF(8, 8, 52, 20), NIGHT, radius=6)
        painter.setBrush(QColor("#e5535d"))
        painter.drawEllipse(QPointF(17, 18), 4, 4)
        words(painter, QRectF(22, 8, 36, 20), "LIVE", INK, size=12, bold=True)
