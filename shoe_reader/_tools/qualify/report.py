"""The report of a trial, as data and in words."""

from collections.abc import Sequence
from typing import Literal

import msgspec

from table_games import Card

from .readings import TrialStep
from .scoring import MisreadCard


class StepResult(msgspec.Struct, frozen=True):
    """`unsupported` is a pass: the reader has no report for the step, and made no wrong one."""

    step: TrialStep
    result: Literal["passed", "unsupported", "failed", "not finished"]
    detail: str = ""


class TrialReport(msgspec.Struct, frozen=True, kw_only=True):
    """The figures for cards are those of the deck. `read_rate` runs from 0 to 1, and is `None` if none was drawn."""

    verdict: Literal["pass", "fail", "interrupted"]
    failures: list[str]
    port: str
    protocol: str
    baud: int
    game: str | None
    software: str
    time: str
    dealt_in_rounds: bool
    cards_drawn: int
    cards_read: int
    read_rate: float | None
    misreads: list[MisreadCard]
    unread: list[Card]
    doubles: list[Card]
    lost: list[Card]
    phantoms: list[str]
    gaps: int
    dropouts: int
    rereads_dropped: int
    alarms: dict[str, int]
    bytes_heard: int
    bytes_not_understood: int
    sample_not_understood: str  # in hex
    understood_by: str | None  # another protocol, if the wrong one was chosen
    steps: list[StepResult]


def as_json(report: TrialReport) -> str:
    return msgspec.json.encode(report).decode() + "\n"


def as_text(report: TrialReport) -> str:
    rate = "" if report.read_rate is None else f" ({report.read_rate:.1%})"
    sample = f", beginning {report.sample_not_understood}" if report.sample_not_understood else ""
    rows = {
        "Port": report.port,
        "Protocol": f"{report.protocol} at {report.baud} baud" + (", in rounds" if report.dealt_in_rounds else ""),
        "Deck of": report.game or "52 standard cards",
        "Software": report.software,
        "Time": report.time,
        "Read rate": f"{report.cards_read} of {report.cards_drawn}{rate}",
        "Misreads": _counted([describe(misread) for misread in report.misreads]),
        "Unread cards": _counted(report.unread),
        "Doubles": _counted(report.doubles),
        "Lost reports": _counted(report.lost),
        "Phantom cards": _counted(report.phantoms),
        "Gaps in numbering": str(report.gaps),
        "Dropouts": str(report.dropouts),
        "Re-reads dropped": str(report.rereads_dropped),
        "Other alarms": ", ".join(f"{alarm} ({count})" for alarm, count in report.alarms.items()) or "0",
        "Bytes not understood": f"{report.bytes_not_understood} of {report.bytes_heard}{sample}",
    }
    for step in report.steps:
        result = "passed, as unsupported" if step.result == "unsupported" else step.result
        rows[f"Step: {step.step}"] = f"{result}: {step.detail}" if step.detail else result
    rows["Verdict"] = report.verdict.upper()
    lines = [f"{label:<22}{value}" for label, value in rows.items()]
    lines += [f"  - {failure}" for failure in report.failures]
    return "\n".join(lines) + "\n"


def describe(misread: MisreadCard) -> str:
    return f"{misread.drawn} read as {misread.read}"


def _counted(items: Sequence[str]) -> str:
    return f"{len(items)}: {', '.join(items)}" if items else "0"
