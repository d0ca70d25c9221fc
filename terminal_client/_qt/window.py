"""The windows of a terminal, and the program that shows them. The simulator opens a terminal through here too."""

import signal
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

import shiboken6
from PySide6.QtCore import QObject, QPoint, Qt
from PySide6.QtGui import QGuiApplication, QOpenGLContext
from PySide6.QtQml import QQmlApplicationEngine
from PySide6.QtQuick import QQuickWindow, QSGRendererInterface

from _livebank.geometry import Geometry
from protocol import Credentials
from protocol._client import Address, KeyFile
from terminal_client._devices.cash_devices import Fittings

from .display_screen import DisplayScreen
from .pairing_screen import PairingScreen
from .pictures import add_pictures
from .terminal_screen import TerminalScreen
from .theme import Theme  # noqa: F401  (importing it registers it with QML)
from .video_feed import PROVIDER, VideoFeed, VideoPictures

_QML = Path(__file__).parents[1] / "qml"


@dataclass(frozen=True)
class Options:
    """How a terminal starts, as its command line says."""

    vouchers: Path | None = None  # the folder in which each voucher is written
    display_table: str = ""  # the table to show, if this is the bank's big screen
    language: str = "en"
    fullscreen: bool = False
    kiosk: bool = False
    video: str = "auto"  # the size at which live video is fetched, as `VideoFeed` takes it
    geometry: Geometry | None = None
    title: str = ""  # of the window, in place of its own
    fittings: Fittings | None = None  # the seat's validator and printer


class _Window:
    def __init__(self, source: str, screen: QObject, kiosk: bool, video: VideoFeed | None = None) -> None:
        self._engine = QQmlApplicationEngine()
        add_pictures(self._engine)
        properties = {"terminal": screen, "kiosk": kiosk}
        if video:
            self._engine.addImageProvider(PROVIDER, VideoPictures(video.live))
            properties["video"] = video
        self._engine.setInitialProperties(properties)
        self._engine.load(_QML / source)
        window = self._engine.rootObjects()[0]
        if not isinstance(window, QQuickWindow):
            raise TypeError(f"{source} is not a window")
        self.window = window

    def close(self) -> None:
        # The QML has to go before the object that its bindings read.
        shiboken6.delete(self._engine)


class _StationWindow(_Window):
    """A screen that is connected to its station. Call `window.show()`, and at the end `close()`."""

    def __init__(
        self, source: str, screen: TerminalScreen | DisplayScreen, credentials: Credentials, options: Options
    ) -> None:
        self.video = VideoFeed(credentials, options.video)
        self._close_screen = screen.close
        screen.shown.connect(self.video.follow)
        super().__init__(source, screen, options.kiosk, self.video)

    def close(self) -> None:
        self._close_screen()
        self.video.close()
        super().close()


class TerminalWindow(_StationWindow):
    """A seat's screen."""

    def __init__(self, credentials: Credentials, options: Options | None = None) -> None:
        options = options or Options()
        self.screen = TerminalScreen(credentials, options.language, options.vouchers, options.fittings)
        super().__init__("Main.qml", self.screen, credentials, options)
        self.screen.frame_wanted.connect(self.window.update)
        self.window.frameSwapped.connect(self.screen.catch_up, Qt.ConnectionType.QueuedConnection)


class DisplayWindow(_StationWindow):
    """The big screen, which shows the table `options.display_table`."""

    def __init__(self, credentials: Credentials, options: Options) -> None:
        self.screen = DisplayScreen(credentials, options.language, options.display_table)
        super().__init__("Display.qml", self.screen, credentials, options)


class PairingWindow(_Window):
    """The keypad for a pairing code. It writes `key_file`, and then its screen emits `paired`."""

    def __init__(self, address: Address, key_file: Path, *, kiosk: bool = False) -> None:
        self.screen = PairingScreen(address, key_file)
        super().__init__("Pairing.qml", self.screen, kiosk)


def run(key_file: Path, pair_at: Address | None, options: Options) -> None:
    """Pair first, if `pair_at` is given, and then show the terminal until it is closed."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    app = QGuiApplication(["player-terminal"])
    if app.platformName() == "xcb" and not QOpenGLContext().create():
        QQuickWindow.setGraphicsApi(QSGRendererInterface.GraphicsApi.Software)
    if options.kiosk:
        app.setOverrideCursor(Qt.CursorShape.BlankCursor)

    def show(window: _Window) -> None:
        with closing(window):
            _name_and_place(window.window, options)
            if options.fullscreen:
                window.window.showFullScreen()
            else:
                window.window.show()
            app.exec()

    if pair_at:
        pairing = PairingWindow(pair_at, key_file, kiosk=options.kiosk)
        pairing.screen.paired.connect(app.exit)
        show(pairing)
    if key_file.exists():
        kind = DisplayWindow if options.display_table else TerminalWindow
        show(kind(KeyFile.open(key_file), options))


def _name_and_place(window: QQuickWindow, options: Options) -> None:
    if options.title:
        window.setTitle(options.title)
    if geometry := options.geometry:
        window.resize(geometry.width, geometry.height)
        if geometry.corner:
            window.setFramePosition(QPoint(*geometry.corner))
