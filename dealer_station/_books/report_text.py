"""A report as text, for a terminal."""

from collections.abc import Iterator, Mapping
from itertools import groupby
from typing import Any

from rich import box
from rich.console import Console, RenderableType
from rich.table import Table
from rich.text import Text

from _livebank.wording import printable

from .figures import TEST_MONEY

_COLUMNS_ACROSS = 3
_BY_GAME = {"wagers_by_game": "Wagers", "par": "Against par"}
# These have too many figures to fit across a page, so each entry is a column, headed by this word and its name.
_IN_COLUMNS = {"tables": "table", "drawers": "record", "boxes": "record"}
_SEAT_PLAY = ("rounds", "drop", "handle", "win", "theoretical_win", "hold_percent")
_SEAT_OTHER = (*_SEAT_PLAY, "theoretical_hold_percent", "hold_of_drop_percent")

Rows = dict[str, dict[str, Any]]


def report_title(report: Mapping[str, Any]) -> str:
    return f"Gaming {'days' if ' to ' in report['day'] else 'day'} {report['day']}"


def seat_grids(seats: Rows) -> tuple[Rows, Rows]:
    """Each seat's play, and its meters. A meter is listed only where it has moved, for they are many."""
    play = {seat: {key: figures[key] for key in _SEAT_PLAY} for seat, figures in seats.items()}
    meters = {
        seat: {key: amount for key, amount in figures.items() if key not in _SEAT_OTHER and amount != "0.00"}
        for seat, figures in seats.items()
    }
    return play, meters


def print_report(report: Mapping[str, Any]) -> None:
    Console().print(*_whole_report(report))


def _whole_report(report: Mapping[str, Any]) -> Iterator[RenderableType]:
    warning = "  (TEST DATA: the money is not real)" if report["test_data"] else ""
    yield Text(report_title(report) + warning, "bold")
    if TEST_MONEY in report:
        yield Text("\nREAL MONEY: this folder also has test money, which is shown apart below", "bold")
    yield from _sections({key: value for key, value in report.items() if key != TEST_MONEY})
    if TEST_MONEY in report:
        yield Text("\nTEST MONEY: it is not real, and is in none of the figures above", "bold")
        yield from _sections(report[TEST_MONEY])


def _sections(report: Mapping[str, Any]) -> Iterator[RenderableType]:
    yield _pairs("", {key: value for key, value in report.items() if not isinstance(value, dict) and key != "day"})
    for key, section in report.items():
        if not isinstance(section, dict):
            continue
        if key == "seats":
            play, meters = seat_grids(section)
            yield _grid("Seats", play)
            yield _pairs("Seat meters", {seat: _in_a_line(moved) for seat, moved in meters.items()})
        elif key in _IN_COLUMNS:
            yield from _in_columns(key.capitalize(), _IN_COLUMNS[key], section)
        elif key == "hours":
            yield _grid("Hours", {hour: figures for hour, figures in section.items() if _has_play(figures)})
        elif key == "wagers" and section:
            yield _grid("Wagers", section)
            yield Text("Wagers of one name are added up here, whatever their game.")
        elif key in _BY_GAME:
            for game, rows in groupby(section.items(), lambda row: row[0].split()[0]):
                yield _grid(f"{_BY_GAME[key]}: {game}", {name.split()[1]: figures for name, figures in rows})
        elif any(isinstance(value, dict) for value in section.values()):
            yield _grid(words_of(key).capitalize(), section)
        else:
            yield _pairs(words_of(key).capitalize(), section or {"none": ""})


def _in_a_line(figures: Mapping[str, object]) -> str:
    return ", ".join(f"{words_of(key)} {value}" for key, value in figures.items())


def _has_play(figures: Mapping[str, object]) -> bool:
    return any(value not in (0, "0.00") for value in figures.values())


def _in_columns(title: str, heading: str, section: Rows) -> Iterator[Table]:
    names = list(section)
    for at in range(0, len(names), _COLUMNS_ACROSS):
        some = names[at : at + _COLUMNS_ACROSS]
        rows = {words_of(key): {f"{heading} {name}": section[name][key] for name in some} for key in section[some[0]]}
        yield _grid(title, rows)


def words_of(key: str) -> str:
    return key.replace("_percent", " %").replace("_", " ")


def _cell(value: object) -> Text:
    return Text("" if value is None else printable(value))


def _table(title: str, header: bool) -> Table:
    heading = Text(f"\n{title}", "bold") if title else None
    return Table(
        title=heading, title_justify="left", box=box.SIMPLE_HEAD, show_header=header, show_edge=False, min_width=24
    )


def _pairs(title: str, values: Mapping[str, object]) -> Table:
    table = _table(title, header=False)
    table.add_column()
    table.add_column(overflow="fold")
    for key, value in values.items():
        table.add_row(_cell(words_of(key)), _cell(value))
    return table


def _grid(title: str, rows: Mapping[str, Mapping[str, object]]) -> Table:
    table = _table(title, header=True)
    table.add_column(overflow="fold")
    columns = list(dict.fromkeys(column for figures in rows.values() for column in figures))
    for column in columns:
        table.add_column(words_of(column), justify="right", overflow="fold")
    for name, figures in rows.items():
        table.add_row(_cell(name), *(_cell(figures.get(column)) for column in columns))
    return table
