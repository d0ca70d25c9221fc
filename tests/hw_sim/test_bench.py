"""The benchmarks run and say what they should. No figure of time is judged here."""

import json

import pytest

from hw_sim._bench.growth import PARTS
from hw_sim._bench.rows import Row
from tests.commands import run


@pytest.mark.sqlite_only("the benchmarks make their own floors, in SQLite's files")
def test_bench_gives_each_row_beside_its_floor():
    rows = json.loads(run("hw-sim", "bench", "--terminals", 30, "--quick", "--json").stdout)
    assert list(rows) == [
        "card_to_terminals",
        "bet_burst",
        "settlement",
        "card_during_admin",
        "card_to_pixel",
        "frame_time",
    ]
    assert rows["bet_burst"]["samples"] >= 10
    assert rows["frame_time"]["samples"] > 1 and rows["frame_time"]["memory_mb"] > 0
    assert all(0 < row["p50_ms"] <= row["p99_ms"] and row["floor_p50_ms"] > 0 for row in rows.values())


def test_a_row_is_its_median_and_its_nearest_rank():
    figures = Row(2, [n / 1000 for n in range(1, 201)], [0.01, 0.05, 0.09]).figures()
    assert [figures[key] for key in ("p50_ms", "p99_ms", "floor_p50_ms", "ratio")] == [100.5, 198, 50, 2.01]


@pytest.mark.sqlite_only("the benchmarks make their own floors, in SQLite's files")
def test_rounds_go_on_past_a_terminal_whose_queues_have_overflowed_and_all_come_back_from_a_restart():
    done = run("hw-sim", "growth", "stall", "reconnect", "settlement", "--quick", "--json")
    stall, reconnect, settlement = (next(iter(json.loads(line).values())) for line in done.stdout.splitlines())
    assert stall["broadcasts_that_it_missed"] > 0 and stall["with_p50_ms"] > 0
    assert reconnect["kill_to_all_in_step_s"] > 0
    assert 500 < settlement["100_seats_bytes_a_seat_and_round"] < 1600


@pytest.mark.sqlite_only("the benchmarks make their own floors, in SQLite's files")
def test_the_long_parts_of_growth_run_at_their_quick_size():
    done = run("hw-sim", "growth", "terminal", "stored", "small-bank", "--quick", "--json")
    terminal, stored, bank = (next(iter(json.loads(line).values())) for line in done.stdout.splitlines())
    assert terminal["mb_after_10_rounds"] > 0 and bank["mb_after_10_rounds"] > 0
    assert stored["restart_ms_at_500"] > 0 and stored["recall_by_seat_ms_at_100"] > 0


@pytest.mark.sqlite_only("the benchmarks make their own floors, in SQLite's files")
def test_the_books_are_timed_at_each_size_of_history():
    figures = PARTS["books"](True)
    assert all(
        figures[f"{name}_s_at_{days}_days"] > 0 for name in ("month_report", "nightly_verify") for days in (2, 4)
    )
