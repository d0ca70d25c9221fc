"""`shoe-reader teach`: learns the code that a barcode scanner sends for each card."""

from collections.abc import Iterable
from pathlib import Path

from shoe_reader._code_map import format_codes
from shoe_reader._drivers.line import Lines, code_in
from shoe_reader._events import ShoeEvent
from shoe_reader._settings import ReaderSettings
from shoe_reader._stray import NOT_UNDERSTOOD, StrayBytes
from table_games import Card

from .printing import EventPrinter
from .watch import port_events


def teach_codes(settings: ReaderSettings, deck: Iterable[Card], out: Path) -> None:
    """Ask for each card in turn, and write the code map to `out`. Raises `OSError` if it cannot be written."""
    codes: dict[str, Card] = {}
    printer = EventPrinter(settings)
    out.touch()  # so that a folder that is missing shows now, not after 52 scans
    with port_events(settings, _RawCodes()) as events:
        for card in deck:
            print(f"Scan {card}", flush=True)
            for event in events:
                if event.event != "notice" or event == NOT_UNDERSTOOD:
                    printer.print(event)
                elif event.detail in codes:
                    print(f"That was {codes[event.detail]} again. Scan {card}", flush=True)
                else:
                    codes[event.detail] = card
                    break
    out.write_text(format_codes(codes), encoding="utf-8")
    print(f"Wrote {len(codes)} codes to {out}")


class _RawCodes:
    """Reports each code as a notice."""

    def __init__(self) -> None:
        self._lines = Lines()

    def feed(self, data: bytes, now: float = 0.0) -> list[ShoeEvent]:
        codes = map(code_in, self._lines.feed(data))
        return [ShoeEvent("notice", detail=code) for code in codes if code]

    def stray_bytes(self) -> StrayBytes:
        return StrayBytes().plus(self._lines.unfinished)
