"""A report as one page of HTML to print, with its charts drawn in it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from jinja2 import Environment, PackageLoader

from _livebank.wording import printable

from .charts import Chart, bar_chart
from .figures import TEST_MONEY
from .report_text import report_title, seat_grids, words_of

Figures = Mapping[str, Any]

_HEADLINES = ("rounds", "drop", "handle", "win", "hold_percent")
_MOST_TABLES_CHARTED = 12
_MOST_WAGERS_CHARTED = 5
_NOT_NUMBERS = ("holder", "time", "counted_by", "seat", "kind", "expires", "direction", "staff", "closed")

# Each section that is a table, with its title and what its rows are named by.
_TABLES = {
    "days": ("Days", "day"),
    "drawers": ("Drawers counted", "record"),
    "boxes": ("Boxes counted", "record"),
    "box_notes": ("Boxes against their meters", "record and note"),
    "notes": ("Notes taken", "note"),
    "large_cash": ("Large cash", "record"),
    "tips": ("Tips given", "dealer"),
    "tips_paid": ("Tips paid out", "dealer"),
    "expired_vouchers": ("Vouchers written off", "serial"),
    "open_vouchers": ("Open vouchers", "serial"),
    "employees": ("Supervisors' work", "name"),
    "tables": ("Tables", "table"),
    "wagers_by_game": ("Wagers", "game and wager"),
    "par": ("Against par", "game and wager"),
}


@dataclass(frozen=True)
class _Cell:
    text: str
    is_number: bool = False
    is_wrong: bool = False


@dataclass(frozen=True)
class _Table:
    title: str
    headings: list[_Cell]
    rows: list[list[_Cell]]


@dataclass(frozen=True)
class _Part:
    """All of one kind of money."""

    heading: str
    headlines: list[tuple[str, _Cell]]
    charts: list[Chart]
    summaries: list[_Table]
    tables: list[_Table]


def report_as_html(report: Figures) -> str:
    parts = [_part("Real money" if TEST_MONEY in report else "", report)]
    if TEST_MONEY in report:
        parts.append(_part("Test money: it is not real, and is in none of the figures above", report[TEST_MONEY]))
    environment = Environment(loader=PackageLoader(__package__), autoescape=True, trim_blocks=True, lstrip_blocks=True)
    return environment.get_template("report.html").render(title=report_title(report), report=report, parts=parts)


def _part(heading: str, money: Figures) -> _Part:
    headlines = {key: money[key] for key in _HEADLINES} | {"unaccounted": money["cash"]["unaccounted"]}
    cage = money["cage"] | {key: money[key] for key in ("progressive_liability", "theoretical_win", "void_rounds")}
    tables = [_table(*names, money[key]) for key, names in _TABLES.items() if money.get(key)]
    play, meters = seat_grids(money["seats"])
    tables += (_table(title, "seat", rows) for title, rows in (("Seats", play), ("Seats' meters", meters)) if rows)
    return _Part(
        heading=heading,
        headlines=[(_title(key), _cell(key, value)) for key, value in headlines.items()],
        charts=list(_charts(money)),
        summaries=[_pairs("Cash", money["cash"]), _pairs("Cage and floor", cage)],
        tables=tables,
    )


def _charts(money: Figures) -> Iterator[Chart]:
    if len(money.get("days", ())) > 1:
        period = "day"
        periods = money["days"]
        names = [day.partition("-")[2] for day in periods]  # without the year
    else:
        period = "hour"
        periods = money["hours"]
        names = list(periods)
    yield bar_chart(f"Play by {period}", names, _series(periods, "handle", "drop"))
    yield bar_chart(f"Win by {period}", names, _series(periods, "win"))
    if tables := _busiest(money["tables"], _MOST_TABLES_CHARTED):
        yield bar_chart("Win by table", [f"No. {table}" for table in tables], _series(tables, "win", "theoretical_win"))
    if wagers := _busiest(money["wagers"], _MOST_WAGERS_CHARTED):
        names = [words_of(wager)[:11] for wager in wagers]
        yield bar_chart("The busiest wagers", names, _series(wagers, "handle", "win"))


def _busiest(rows: Figures, most: int) -> Figures:
    played = [(name, figures) for name, figures in rows.items() if Decimal(figures["handle"])]
    return dict(sorted(played, key=lambda row: -Decimal(row[1]["handle"]))[:most])


def _series(rows: Figures, *keys: str) -> dict[str, list[float]]:
    """A figure that is not known for every row is left out."""
    known = [key for key in keys if all(figures[key] is not None for figures in rows.values())]
    return {_title(key): [float(figures[key]) for figures in rows.values()] for key in known}


def _pairs(title: str, figures: Figures) -> _Table:
    return _Table(title, [], [[_Cell(_title(key)), _cell(key, value)] for key, value in figures.items()])


def _table(title: str, named_by: str, section: Figures) -> _Table:
    rows = {name: figures if isinstance(figures, dict) else {"amount": figures} for name, figures in section.items()}
    keys = list(dict.fromkeys(key for figures in rows.values() for key in figures))
    headings = [_Cell(_title(named_by)), *(_Cell(_title(key), key not in _NOT_NUMBERS) for key in keys)]
    cells = [[_Cell(printable(name)), *(_cell(key, row.get(key)) for key in keys)] for name, row in rows.items()]
    return _Table(title, headings, cells)


def _title(key: str) -> str:
    return words_of(key).capitalize()


def _cell(key: str, value: Any) -> _Cell:
    if isinstance(value, bool):
        return _Cell("yes" if value else "no")
    if value is None or key in _NOT_NUMBERS:
        return _Cell(printable(value or ""), is_number=key not in _NOT_NUMBERS)
    number = Decimal(str(value))
    text = f"{number:,}" if isinstance(value, int) else f"{number:,.2f}"
    should_be_zero = key.endswith(("over_or_short", "unaccounted"))
    sign = "+" if should_be_zero and number > 0 else ""
    return _Cell(sign + text.replace("-", "−"), is_number=True, is_wrong=should_be_zero and bool(number))
