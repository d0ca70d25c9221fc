"""The fault run with a standby."""

from collections import Counter
from itertools import islice
from pathlib import Path
from random import Random

import pytest

from hw_sim._faults.takeovers import _plan, run_with_standby
from hw_sim._harness.two_stations import TwoStations


def test_a_killed_and_a_frozen_leader_lose_nothing():
    totals = run_with_standby("casino-war", 1, 2, planned=iter(["kill_leader", "freeze_leader"]))
    assert (totals.findings, totals.cents_lost, totals.stuck_rounds) == ([], 0, 0)
    assert totals.takeovers >= 2 and set(totals.takeover_seconds) == {"kill", "freeze"}


def test_the_run_fails_when_the_fencing_is_taken_out(monkeypatch):
    class Unfenced(TwoStations):
        _station_module = "tests.hw_sim.faults.unfenced_station"

    monkeypatch.chdir(Path(__file__).parents[3])
    totals = run_with_standby("casino-war", 1, 1, stations=Unfenced, planned=iter(["freeze_leader"]))
    [finding] = totals.findings
    assert finding.startswith("a leader that woke late")


@pytest.mark.parametrize("seed", range(20))
def test_any_thirty_rounds_plan_six_takeovers_with_kills_and_freezes(seed):
    planned = Counter(islice(_plan(Random(seed)), 30))
    assert [planned[fault] for fault in ("kill_leader", "freeze_leader", "cut_database")] == [2, 2, 2]
