"""Shifts on the virtual floor: a crash at every commit of one round, and then many rounds with faults at random."""

from collections.abc import Sequence
from contextlib import closing
from random import Random

from _livebank.errors import InvariantError
from hw_sim._harness.bank import Stuck
from table_games import load_game

from .shift import Shift, Tally, trial_table
from .virtual import VirtualFloor

_ROUNDS_A_SHIFT = 250


def run_simulation(games: Sequence[str], seed: int, rounds: int, protocol: str = "") -> Tally:
    """The crash sweeps come on top of `rounds`, and count as faults only."""
    tally = Tally()
    for game in games:
        sweep(game, f"{seed} {game}", tally, protocol)
    tally.rounds, shifts = 0, 0
    size = min(_ROUNDS_A_SHIFT, -(-rounds // len(games)))
    while tally.rounds < rounds:
        play_shift(
            games[shifts % len(games)], f"{seed} {shifts}", min(size, rounds - tally.rounds), tally, protocol=protocol
        )
        shifts += 1
    return tally


def sweep(game: str, seed: str, tally: Tally, protocol: str = "") -> None:
    """Play one round over and over, crashing before each of its commits in turn, and after each."""
    for commit in play_shift(game, seed, 1, tally, crash_at=[], protocol=protocol):
        for when in ("before", "after"):
            play_shift(game, seed, 1, tally, crash_at=[(commit, when)], protocol=protocol)


def play_shift(
    game: str, seed: str, rounds: int, tally: Tally, crash_at: list[tuple[int, str]] | None = None, protocol: str = ""
) -> range:
    """With `crash_at`, those crashes are the only faults. Returns the numbers of the shift's commits."""
    random, known = Random(seed), len(tally.findings)
    floor = VirtualFloor(trial_table(load_game(game), random, protocol), Random(random.random()))
    floor.crash_at, floor.on_crash = crash_at or [], lambda kind: tally.faults.update([kind])
    first = floor.commits + 1
    with closing(floor.connection):
        try:
            Shift(floor, random, tally, faults=crash_at is None).work(rounds)
        except (Stuck, InvariantError) as error:
            tally.stuck_rounds += 1
            tally.findings.append(str(error))
    tally.findings[known:] = [f"{game}, shift {seed}: {finding}" for finding in tally.findings[known:]]
    return range(first, floor.commits + 1)
