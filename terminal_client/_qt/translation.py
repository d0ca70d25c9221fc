"""Makes a screen's `Voice` from the Qt translation files."""

from functools import cache, lru_cache, partial
from pathlib import Path

from PySide6.QtCore import QTranslator

from _livebank.wording import Voice

CONTEXT = "Livebank"
FOLDER = Path(__file__).parents[1] / "translations"


@cache
def voice_for(language: str, currency: str, engine: str = "") -> Voice:
    """The voice of a table. A context that is named after its game's `engine` holds that game's own terms."""
    if language == "en":
        return Voice(language, currency)
    return Voice(language, currency, partial(_translate, language, engine))


@cache
def _translator(language: str) -> QTranslator:
    translator = QTranslator()
    translator.load(str(FOLDER / f"{language}.qm"))
    return translator


@lru_cache(4096)
def _translate(language: str, engine: str, english: str) -> str:
    translator = _translator(language)
    return translator.translate(engine or CONTEXT, english) or translator.translate(CONTEXT, english) or english
