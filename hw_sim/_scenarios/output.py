"""A scenario's report, for people, as JSON and as JUnit XML."""

import json
from collections.abc import Iterator, Sequence
from xml.etree import ElementTree

from table_games import format_money

from .runner import FileReport, RoundReport


def as_json(report: FileReport) -> str:
    """One file's report, as a line of JSON."""
    document: dict[str, object] = {"file": report.file, "passed": not report.status}
    document["rounds"] = [_round_as_json(round_) for round_ in report.rounds]
    return json.dumps(document | ({"error": report.error} if report.error else {}))


def _round_as_json(round_: RoundReport) -> dict[str, object]:
    seats = {
        str(number): {
            "net": format_money(seat.net_cents),
            "balance": format_money(seat.balance_cents),
            "wagers": {wager: format_money(cents) for wager, cents in seat.wagers.items()},
            "refused": seat.refused,
        }
        for number, seat in round_.seats.items()
    }
    return {"cards_used": len(round_.cards), "seats": seats} | (
        {"failures": round_.failures} if round_.failures else {}
    )


def as_text(report: FileReport) -> str:
    """One file's verdict, and what happened in each round that failed."""
    failed = [(number, round_) for number, round_ in enumerate(report.rounds, 1) if round_.failures]
    count = "1 round" if len(report.rounds) == 1 else f"{len(report.rounds)} rounds"
    if report.error:
        lines = [f"ERROR {report.error}"]
    else:
        lines = [f"FAIL {report.file}: {len(failed)} of {count}" if failed else f"PASS {report.file}: {count}"]
    for number, round_ in failed:
        lines += [f"  round {number}, cards {' '.join(round_.cards) or 'none'}", *_failure_lines(round_)]
    return "\n".join(lines)


def _failure_lines(round_: RoundReport) -> Iterator[str]:
    yield from (f"    {failure}" for failure in round_.failures)
    for number, seat in round_.seats.items():
        wagers = ", ".join(f"{wager} {format_money(cents)}" for wager, cents in seat.wagers.items())
        yield f"    what happened to seat {number}: {wagers or 'no wager'}"
        yield from (f"      refused: {message}" for message in seat.refused)


def as_junit(reports: Sequence[FileReport]) -> bytes:
    """A test suite for each file, with a case for each round."""
    root = ElementTree.Element("testsuites")
    for report in reports:
        name = _printable(report.file)
        failures = sum(1 for round_ in report.rounds if round_.failures)
        errors = 1 if report.error else 0
        counts = {"tests": len(report.rounds) + errors, "failures": failures, "errors": errors}
        suite = ElementTree.SubElement(root, "testsuite", {key: str(n) for key, n in counts.items()}, name=name)
        for number, round_ in enumerate(report.rounds, 1):
            case = ElementTree.SubElement(suite, "testcase", classname=name, name=f"round {number}")
            if round_.failures:
                failure = ElementTree.SubElement(case, "failure", message=_printable(round_.failures[0]))
                failure.text = "\n".join(map(_printable, _failure_lines(round_)))
        if report.error:
            case = ElementTree.SubElement(suite, "testcase", classname=name, name="file")
            ElementTree.SubElement(case, "error", message=_printable(report.error))
    ElementTree.indent(root)
    return bytes(ElementTree.tostring(root, encoding="utf-8", xml_declaration=True))


def _printable(text: str) -> str:
    """XML cannot carry control characters, even escaped."""
    return "".join(char if char.isprintable() else "?" for char in text)
