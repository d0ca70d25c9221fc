"""Qt for the harnesses that run a real screen in their own process."""

import os
import sys
from functools import cache

from PySide6.QtCore import QCoreApplication, qInstallMessageHandler
from PySide6.QtWidgets import QApplication


@cache
def application() -> QCoreApplication:
    """This process's one application, which is offscreen unless `QT_QPA_PLATFORM` says otherwise."""
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    return application_on_display()


def application_on_display() -> QCoreApplication:
    """This process's one application, on whatever display there is."""
    # The offscreen platform says this of every window.
    qInstallMessageHandler(lambda _, __, text: "propagateSizeHints" in text or print(text, file=sys.stderr))
    return QApplication.instance() or QApplication(["hw-sim"])
