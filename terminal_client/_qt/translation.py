"""Sets this process's wording from the Qt translation files."""

from functools import cache, lru_cache
from pathlib import Path

from PySide6.QtCore import QTranslator

from _livebank.wording import VOICE

CONTEXT = "Livebank"
FOLDER = Path(__file__).parents[1] / "translations"


@cache
def _translator(language: str) -> QTranslator:
    translator = QTranslator()
    translator.load(str(FOLDER / f"{language}.qm"))
    return translator


@lru_cache(4096)
def _in(language: str, engine: str, english: str) -> str:
    translator = _translator(language)
    return translator.translate(engine or CONTEXT, english) or translator.translate(CONTEXT, english) or english


def speak(language: str, currency: str, engine: str = "") -> None:
    """A context that is named after the game's `engine` holds its players' own terms, and is tried first."""
    VOICE.locale, VOICE.currency = language, currency
    VOICE.translate = str if language == "en" else lambda english: _in(language, engine, english)
