"""Shifts on the virtual testbed: a crash at every commit of one round, and then many rounds with faults at random."""

from collections.abc import Sequence
from contextlib import closing
from functools import partial
from math import ceil
from random import Random

from _livebank.errors import InvariantError
from _livebank.progress import Progress, no_progress
from hw_sim._harness.bank import Stuck
from table_games import load_game

from .shift import Shift
from .testbed import fault_run_table, fault_run_tables
from .totals import RunTotals
from .virtual import VirtualTestbed

_ROUNDS_A_SHIFT = 250
_EPOCH = 1_800_000_000  # in January 2027, so that the clock has room to jump back


def run_simulation(
    games: Sequence[str], seed: int, rounds: int, protocol: str = "", progress: Progress = no_progress
) -> RunTotals:
    """Sweep each game and the devices for crashes, and then play `rounds` in shifts. A sweep counts as no rounds."""
    totals = RunTotals()
    for game in games:
        sweep(game, f"{seed} {game}", totals, protocol)
    sweep(games[0], f"{seed} paper", totals, protocol, devices=True)
    totals.rounds = 0
    shifts = 0
    size = min(_ROUNDS_A_SHIFT, ceil(rounds / len(games)))
    while totals.rounds < rounds:
        progress(totals.rounds, rounds)
        game = games[shifts % len(games)]
        play_shift(game, f"{seed} {shifts}", min(size, rounds - totals.rounds), totals, protocol=protocol, devices=True)
        shifts += 1
    return totals


def sweep(game: str, seed: str, totals: RunTotals, protocol: str = "", *, devices: bool = False) -> None:
    """Play one round over and over, crashing before each of its commits in turn, and after each.

    With `devices` no round is played, and the commits are those of a note, two tickets and the cage's counts.
    """
    play = partial(play_shift, game, seed, 0 if devices else 1, totals, protocol=protocol, devices=devices)
    for commit in play(crash_at=[]):
        for when in ("before", "after"):
            play(crash_at=[(commit, when)])


def play_shift(
    game: str,
    seed: str,
    rounds: int,
    totals: RunTotals,
    crash_at: list[tuple[int, str]] | None = None,
    protocol: str = "",
    *,
    devices: bool = False,
) -> range:
    """Work two tables, or with `crash_at` one, with only those faults. Returns the numbers of the shift's commits."""
    random = Random(seed)
    first_new = len(totals.findings)
    if crash_at is None:
        tables = fault_run_tables(game, random, protocol)
    else:
        tables = [fault_run_table(load_game(game), random, protocol)]
    testbed = VirtualTestbed(tables[0], Random(random.random()), other_tables=tables[1:], epoch=_EPOCH, devices=devices)
    testbed.store.crash_at = crash_at or []
    testbed.on_crash = lambda kind: totals.faults.update([kind])
    first = testbed.store.commits + 1
    with closing(testbed.store):
        try:
            Shift(testbed, random, totals, faults=crash_at is None).work(rounds)
        except (Stuck, InvariantError) as error:
            totals.stuck_rounds += 1
            totals.findings.append(str(error))
    totals.findings[first_new:] = [f"{game}, shift {seed}: {finding}" for finding in totals.findings[first_new:]]
    return range(first, testbed.store.commits + 1)
