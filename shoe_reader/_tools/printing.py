"""Prints shoe events, one a line, as words or as JSON."""

import msgspec

from shoe_reader._events import ShoeEvent
from shoe_reader._play_reports import PlayReport
from shoe_reader._settings import ReaderSettings
from table_games import Card, GameSpec


class _EventLine(msgspec.Struct, omit_defaults=True):
    """`number` counts the cards at a `place` from 1."""

    event: str
    place: str = ""
    number: int | None = None
    card: Card | None = None
    to_burn: int | None = None
    wins: tuple[str, ...] = ()
    detail: str = ""


class EventPrinter:
    """Given a `game` that the reader plays by itself, it prints positions, faces and results."""

    def __init__(self, settings: ReaderSettings, game: GameSpec | None = None, *, json: bool = False) -> None:
        self._settings = settings
        self._game = game
        self._json = json

    def print(self, event: ShoeEvent) -> None:
        report = self._settings.play_report(event, self._game) if self._game else None
        line = _play_line(report) if report else _EventLine(event.event, card=event.card, detail=event.detail)
        print(msgspec.json.encode(line).decode() if self._json else _in_words(line), flush=True)


def _play_line(report: PlayReport) -> _EventLine:
    return _EventLine(
        report.kind,
        place=report.place,
        number=report.index + 1 if report.place else None,
        card=report.card,
        to_burn=report.to_burn if report.kind == "burnt" else None,
        wins=report.wins,
        detail=report.detail,
    )


def _in_words(line: _EventLine) -> str:
    to_burn = "" if line.to_burn is None else f"({line.to_burn} more to burn)"
    words = (line.event, line.place, line.number, line.card, to_burn, *line.wins, line.detail)
    return " ".join(str(word) for word in words if word)
