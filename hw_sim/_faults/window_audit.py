"""The auditor's check that no seat's time to decide was cut short.

A window cannot have begun before the dealer last saw it not running. It has its full time again after a hold, a restart
or a long stall. So each glance at the console gives a time before which the window must not end, on the steady clock.
Both the countdown and the close are held to that, and a slow machine can only make the check more lenient.
"""

import sqlite3
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

import msgpack

from .evidence import Audit, Evidence, Glance, Stall

_LONG_STALL_SECONDS = 3.0  # the station's own bound is 2.5, and it may notice a lock late
_NOTICED_SECONDS = 0.5  # how late that may be
_SLACK_SECONDS = 0.01


def check_windows(database: sqlite3.Connection, evidence: Evidence, table: str, found: Audit) -> None:
    """Note each prompt of a table whose countdown was too low, or that the station closed too soon."""
    seconds = evidence.tables[table].decision_seconds
    timed_out = _timed_out(database, table)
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


def _timed_out(database: sqlite3.Connection, table: str) -> set[tuple[int, str]]:
    """The round and name of each prompt at which the station chose for a seat."""
    events: Counter[int] = Counter()
    prompts = set()
    query = "SELECT round, outcome FROM journal WHERE table_id = ? ORDER BY seq"
    for round_, stored in database.execute(query, (table,)):
        outcome = msgpack.unpackb(stored, strict_map_key=False)
        if outcome.get("autoplayed"):
            prompts.add((round_, f"0.{events[round_]}"))
        events[round_] += len(outcome.get("events", ()))
    return prompts
