"""A report and the events as CSV. A leading ' keeps whatever staff typed from being a formula."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Mapping
from typing import IO, Any

from _livebank.wording import printable

from .events import SignificantEvent
from .figures import TEST_MONEY

_EVENT_COLUMNS = (
    *("record", "time", "table", "round", "seat", "kind", "amount", "staff", "second", "whose", "voucher"),
    *("over_or_short", "large_cash", "reason", "event"),
)
_AMOUNT = re.compile(r"-?[0-9]+\.[0-9]{2}")


def report_as_csv(report: Mapping[str, Any]) -> str:
    """One figure a row."""
    out = io.StringIO()
    writer = csv.writer(out, lineterminator="\n")
    writer.writerow(("section", "name", "figure", "value"))
    for section, name, figure, value in _figures(report):
        writer.writerow((section, _as_text(name), figure, _cell(value)))
    return out.getvalue()


def write_events(events: Iterable[SignificantEvent], out: IO[str]) -> None:
    """One event a row, with a column for each fact."""
    writer = csv.writer(out, lineterminator="\n")
    writer.writerow(_EVENT_COLUMNS)
    writer.writerows([_cell(getattr(event, column)) for column in _EVENT_COLUMNS] for event in events)


def _cell(value: object) -> object:
    if isinstance(value, bool):
        return str(value).lower()
    return _as_text(value) if isinstance(value, str) and not _AMOUNT.fullmatch(value) else value


def _as_text(typed: str) -> str:
    text = printable(typed)
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text


def _figures(report: Mapping[str, Any]) -> Iterator[tuple[str, str, str, object]]:
    for key, value in report.items():
        if key == TEST_MONEY:
            for section, name, figure, amount in _figures(value):
                yield f"{TEST_MONEY}.{section}", name, figure, amount
            continue
        if not isinstance(value, dict):
            yield "day", "", key, value
            continue
        for name, inside in value.items():
            figures = inside if isinstance(inside, dict) else {"": inside}
            yield from ((key, name, figure, amount) for figure, amount in figures.items())
