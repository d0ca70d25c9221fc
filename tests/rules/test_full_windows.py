"""A passing condition takes nobody's time: each window of each game begins again after a stall or a restart."""

import pytest

from protocol import requests
from table_games import game_names
from tests.virtual import Table

SECONDS = 10


def stall(table):
    table._now += 2 * SECONDS
    table.turn()


def restart(table):
    table._now += 2 * SECONDS
    table.crash()
    if fault := table.look().fault:
        table.command(requests.Remedy(fault.id, "confirm"))


def wait(table, seconds):
    for _ in range(seconds):
        table._now += 1
        table.turn()


def window_of(table):
    status = table.look().status
    return status.round, status.phase, status.prompt


@pytest.mark.parametrize("game", game_names())
def test_every_window_gets_its_full_time_after_a_stall_and_after_a_restart(game):
    timing = dict.fromkeys(("betting_seconds", "decision_seconds", "result_seconds"), SECONDS)
    table = Table(game, timing=timing)
    deck = iter(sorted(set(table.game.deck()) - {"Jk"}))  # cards of one rank come together, so War has its tie
    while table.look().status.phase == "burn":
        table.deal(next(deck))
    table.bet(**{table.game.wagers()[0]: 10})
    table.stop_terminals()  # or their autoplay would answer
    phases = set()
    while (window := window_of(table))[0] == 1:
        if window[1] == "dealing":
            table.deal(next(deck))
            continue
        phases.add(window[1])
        for trouble in (stall, restart):
            wait(table, 3)
            trouble(table)
            assert (window_of(table), table.look().remaining_ms) == (window, 1000 * SECONDS), trouble.__name__
        wait(table, SECONDS - 1)
        assert window_of(table) == window
        wait(table, 2)
        assert window_of(table) != window
    has_prompts = game not in ("baccarat", "mystery-card-roulette", "reef-routine-poker")
    assert phases >= {"betting", "result", *["deciding"] * has_prompts}, "deal this game cards that lead to a prompt"
