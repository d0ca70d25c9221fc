"""The auditor's check that no seat's time to decide was cut short.

A window cannot have begun before the dealer last saw it not running. It has its full time again after a hold, a restart
or a long stall. So each glance at the console gives a time before which the window must not end, on the steady clock.
Both the countdown and the close are held to that, and a slow machine can only make the check more lenient.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from .evidence import Audit, Evidence, Glance, Stall
from .stored import Stored

_LONG_STALL_SECONDS = 3.0  # the station's own bound is 2.5, and it may notice a lock late
_NOTICED_SECONDS = 0.5  # how late that may be
_SLACK_SECONDS = 0.01


def check_windows(stored: Stored, evidence: Evidence, table: str, found: Audit) -> None:
    """Note each prompt of a table whose countdown was too low, or that the station closed too soon."""
    seconds = evidence.tables[table].decision_seconds
    timed_out = _timed_out(stored, table)
    stalls = [stall for stall in evidence.stalls if stall.ended_at - stall.began_at >= _LONG_STALL_SECONDS]
    short: dict[tuple[int, str], float] = {}
    due_at = 0.0
    for before, glance in pairwise(evidence.tables[table].glances):
        was_running = before.remaining_ms is not None
        is_same_prompt = (before.round, before.prompt) == (glance.round, glance.prompt)
        if was_running:
            due_at = _after_stalls(due_at, seconds, stalls, before, glance)
        if was_running and not is_same_prompt and (before.round, before.prompt) in timed_out:
            short.setdefault((before.round, before.prompt), 0)
            short[before.round, before.prompt] = max(short[before.round, before.prompt], due_at - glance.answered_at)
        if not (was_running and is_same_prompt and before.restarts == glance.restarts):
            due_at = before.asked_at + seconds
        # A countdown of 0 is read in the very turn in which a station finds that it has stood still.
        if glance.remaining_ms:
            lacking = due_at - glance.answered_at - glance.remaining_ms / 1000
            short[glance.round, glance.prompt] = max(short.get((glance.round, glance.prompt), 0), lacking)
    for (round_, prompt), lacking in short.items():
        if lacking > _SLACK_SECONDS:
            found.findings.append(f"table {table}, round {round_}: prompt {prompt} was cut short by {lacking:.2f} s")


def _after_stalls(due_at: float, seconds: float, stalls: Sequence[Stall], before: Glance, glance: Glance) -> float:
    """When the window is due, given any stall that ended between the two glances, and began while it surely ran."""
    for stall in stalls:
        if before.asked_at < stall.ended_at <= glance.asked_at and stall.began_at + _NOTICED_SECONDS < due_at:
            due_at = max(due_at, stall.ended_at + seconds)
    return due_at


def _timed_out(stored: Stored, table: str) -> set[tuple[int, str]]:
    """The round and name of each prompt at which the station chose for a seat."""
    events: Counter[int] = Counter()
    prompts = set()
    for entry in (entry for entry in stored.journal if entry.table == table):
        if entry.outcome.get("autoplayed"):
            prompts.add((entry.round, f"0.{events[entry.round]}"))
        events[entry.round] += len(entry.outcome.get("events", ()))
    return prompts
