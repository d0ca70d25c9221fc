"""No option of `hw-sim` is passed over in silence, and no stuck run ends in a traceback."""

import pytest

from hw_sim import Stuck
from hw_sim._faults.totals import RunTotals
from table_games import game_names

WORKERS = {
    "screenshots": "hw_sim._demo.screenshots.take_screenshots",
    "simulate": "hw_sim._faults.simulate.run_simulation",
    "chaos": "hw_sim._faults.chaos.run_chaos",
}


@pytest.mark.parametrize(
    ("options", "games"),
    [
        ("", game_names()),
        ("--game=", game_names()),
        ("--game casino-war --game baccarat --game Casino-War", ["casino-war", "baccarat"]),
    ],
)
def test_screenshots_and_simulate_play_every_game_that_is_named(hw_sim, monkeypatch, tmp_path, options, games):
    played = []
    monkeypatch.setattr(WORKERS["screenshots"], lambda _, games, *__: played.append(games) or [])
    monkeypatch.setattr(WORKERS["simulate"], lambda games, *_: played.append(games) or RunTotals())
    runs = [hw_sim("screenshots", tmp_path, *options.split()), hw_sim("simulate", *options.split())]
    assert [(run.returncode, run.stderr) for run in runs] == [(0, "")] * 2
    assert played == [games] * 2


def test_an_option_that_takes_one_value_says_that_it_uses_the_last(hw_sim, monkeypatch):
    played = []
    monkeypatch.setattr(WORKERS["chaos"], lambda game, seed, *_: played.append((game, seed)) or RunTotals())
    done = hw_sim("chaos", "--game", "baccarat", "--seed=2", "--json", "--game", "casino-war", "--seed=3", "--json")
    assert played == [("casino-war", 3)]
    assert done.stderr.splitlines() == [
        "--game takes one value here, so only the last is used: casino-war",
        "--seed takes one value here, so only the last is used: 3",
    ]


@pytest.mark.parametrize("command", ["screenshots pictures", "simulate", "chaos"])
def test_a_station_that_never_starts_gets_one_line(hw_sim, monkeypatch, command):
    def stick(*_):
        raise Stuck("waited 30 seconds for the station to start")

    monkeypatch.setattr(WORKERS[command.split()[0]], stick)
    done = hw_sim(*command.split())
    assert (done.returncode, done.stderr) == (1, "The run is stuck: waited 30 seconds for the station to start\n")
