"""The record as people and spreadsheets read it. Whatever staff typed stays text."""

import csv
import io
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from jinja2 import Environment, PackageLoader
from markupsafe import Markup
from rich import box
from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from _livebank.media.card_art import BACK, card_svg
from protocol.replies import RoundRecord, Step

_TEST_MONEY = "test_money"
_TABLES_ACROSS = 3
_BY_GAME = {"wagers_by_game": "Wagers", "par": "Against par"}
_SEAT_PLAY = ("rounds", "drop", "handle", "win", "theoretical_win", "hold_percent")
_SEAT_OTHER = (*_SEAT_PLAY, "theoretical_hold_percent", "hold_of_drop_percent")


@dataclass(frozen=True)
class Film:
    """A round's clip, for its page. With no `address` there are only the `lines`, which say why."""

    address: str
    lines: list[str]
    seconds_into: Callable[[int], float | None] = lambda _: None  # from the station's time, unless that part is missing


def printable(text: object) -> str:
    """Control characters could move a terminal's cursor, or start a line of their own."""
    return "".join(char if char.isprintable() else " " for char in str(text))


def step_words(step: Step) -> str:
    return printable(": ".join([step.text, *(card for card in step.cards if card != BACK)]))


def round_as_text(record: RoundRecord) -> str:
    steps = (f"{step.time}  {f'seat {step.seat}' if step.seat else '':9} {step_words(step)}" for step in record.steps)
    return "\n".join([record.heading, *(f"{name}: {value}" for name, value in record.facts), "", *steps])


def round_as_html(record: RoundRecord, film: Film | None = None) -> str:
    template = Environment(loader=PackageLoader(__package__), autoescape=True).get_template("round.html")
    return template.render(record=record, film=film, words=step_words, face=lambda card: Markup(card_svg(card)))


def report_as_csv(report: Mapping[str, Any]) -> str:
    """One figure a row. Names are the only cells that people typed, and a leading ' keeps one from being a formula."""
    out = io.StringIO()
    writer = csv.writer(out, lineterminator="\n")
    writer.writerow(("section", "name", "figure", "value"))
    for section, name, figure, value in _figures(report):
        safe = f"'{name}" if name.lstrip().startswith(("=", "+", "-", "@")) else name
        writer.writerow((section, safe, figure, str(value).lower() if isinstance(value, bool) else value))
    return out.getvalue()


def _figures(report: Mapping[str, Any]) -> Iterator[tuple[str, str, str, object]]:
    for key, value in report.items():
        if key == _TEST_MONEY:
            for section, name, figure, amount in _figures(value):
                yield f"{_TEST_MONEY}.{section}", name, figure, amount
            continue
        if not isinstance(value, dict):
            yield "day", "", key, value
            continue
        for name, inside in value.items():
            figures = inside if isinstance(inside, dict) else {"": inside}
            yield from ((key, name, figure, amount) for figure, amount in figures.items())


def report_for_people(report: Mapping[str, Any]) -> Iterator[RenderableType]:
    warning = "  (TEST DATA: the money is not real)" if report["test_data"] else ""
    yield Text(f"Gaming day {report['day']}{warning}", "bold")
    if _TEST_MONEY in report:
        yield Text("\nREAL MONEY: this folder also has test money, which is shown apart below", "bold")
    yield from _sections({key: value for key, value in report.items() if key != _TEST_MONEY})
    if _TEST_MONEY in report:
        yield Text("\nTEST MONEY: it is not real, and is in none of the figures above", "bold")
        yield from _sections(report[_TEST_MONEY])


def _sections(report: Mapping[str, Any]) -> Iterator[RenderableType]:
    yield _pairs("", {key: value for key, value in report.items() if not isinstance(value, dict) and key != "day"})
    for key, section in report.items():
        if not isinstance(section, dict):
            continue
        if key == "seats":
            # A meter is listed only where it has moved, for there are too many to fit across a page.
            meters = {
                s: {k: v for k, v in f.items() if k not in _SEAT_OTHER and v != "0.00"} for s, f in section.items()
            }
            yield _grid("Seats", {seat: {k: figures[k] for k in _SEAT_PLAY} for seat, figures in section.items()})
            yield _pairs(
                "Seat meters", {s: ", ".join(f"{_words(k)} {v}" for k, v in m.items()) for s, m in meters.items()}
            )
        elif key == "tables":
            for at in range(0, len(section), _TABLES_ACROSS):
                some = dict(list(section.items())[at : at + _TABLES_ACROSS])
                figures = next(iter(some.values()))
                yield _grid("Tables", {_words(k): {f"table {t}": f[k] for t, f in some.items()} for k in figures})
        elif key == "wagers" and section:
            yield _grid("Wagers", section)
            yield Text("Wagers of one name are added up here, whatever their game.")
        elif key in _BY_GAME:
            for game, rows in groupby(section.items(), lambda row: row[0].split()[0]):
                yield _grid(f"{_BY_GAME[key]}: {game}", {name.split()[1]: figures for name, figures in rows})
        elif any(isinstance(value, dict) for value in section.values()):
            yield _grid(_words(key).capitalize(), section)
        else:
            yield _pairs(_words(key).capitalize(), section or {"none": ""})


def _words(key: str) -> str:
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
        table.add_row(_cell(_words(key)), _cell(value))
    return table


def _grid(title: str, rows: Mapping[str, Mapping[str, object]]) -> Table:
    table = _table(title, header=True)
    table.add_column(overflow="fold")
    for column in next(iter(rows.values()), ()):
        table.add_column(_words(column), justify="right", overflow="fold")
    for name, figures in rows.items():
        table.add_row(_cell(name), *map(_cell, figures.values()))
    return table
