"""The speaker of a program that has a window."""

from PySide6.QtGui import QGuiApplication

from .speaker import Speaker


def open_speaker() -> Speaker:
    """Open the audio device, or stay silent when Qt runs offscreen."""
    return Speaker(backends=() if QGuiApplication.platformName() == "offscreen" else None)
