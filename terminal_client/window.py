"""The terminal's window."""

import signal
from pathlib import Path

import shiboken6
from PySide6.QtCore import QByteArray, QSize, Qt
from PySide6.QtGui import QGuiApplication, QImage, QOpenGLContext, QPainter
from PySide6.QtQml import QQmlApplicationEngine
from PySide6.QtQuick import QQuickImageProvider, QQuickWindow, QSGRendererInterface
from PySide6.QtSvg import QSvgRenderer

from protocol import Credentials
from table_games.artwork import card_svg

from .screen import Screen

_MAIN = Path(__file__).parent / "qml" / "Main.qml"


class _Faces(QQuickImageProvider):
    def __init__(self) -> None:
        super().__init__(QQuickImageProvider.ImageType.Image)

    def requestImage(self, name: str, size: QSize, wanted: QSize) -> QImage:
        image = QImage(QSize(250, 350) if wanted.isEmpty() else wanted, QImage.Format.Format_ARGB32_Premultiplied)
        image.fill(Qt.GlobalColor.transparent)
        with QPainter(image) as painter:
            QSvgRenderer(QByteArray(card_svg(name).encode())).render(painter)
        return image


class TerminalWindow:
    def __init__(self, credentials: Credentials) -> None:
        self.screen = Screen(credentials)
        self._engine = QQmlApplicationEngine()
        self._engine.addImageProvider("faces", _Faces())
        self._engine.setInitialProperties({"terminal": self.screen})
        self._engine.load(_MAIN)
        window = self._engine.rootObjects()[0]
        if not isinstance(window, QQuickWindow):
            raise TypeError(f"{_MAIN} is not a window")
        self.window = window

    def close(self) -> None:
        self.screen.close()
        # The QML has to go before the object that its bindings read.
        shiboken6.delete(self._engine)


def run(credentials: Credentials, fullscreen: bool) -> int:
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    app = QGuiApplication(["player-terminal"])
    if app.platformName() == "xcb" and not QOpenGLContext().create():
        QQuickWindow.setGraphicsApi(QSGRendererInterface.GraphicsApi.Software)
    terminal = TerminalWindow(credentials)
    (terminal.window.showFullScreen if fullscreen else terminal.window.show)()
    status = app.exec()
    terminal.close()
    return status
