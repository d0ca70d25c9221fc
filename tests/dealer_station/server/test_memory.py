"""A station keeps nothing of a round that is over."""

import gc
from contextlib import ExitStack

from dealer_station._server.process import Process
from dealer_station._server.running import Running
from dealer_station._server.term import Term
from dealer_station._service.opening import open_station
from dealer_station._setup.data_folder import DataFolder
from hw_sim._bench.in_process import CONFIGS, round_player
from table_games._engine.felt import Felt


def test_a_station_leaves_the_garbage_collector_as_it_found_it(tmp_path):
    """With collection put off until every table is between rounds, two busy tables would never be collected."""
    before = gc.isenabled(), gc.get_threshold(), gc.get_freeze_count()
    with ExitStack() as stack:
        station = stack.enter_context(open_station(CONFIGS, DataFolder(tmp_path)))
        Running(station, DataFolder(tmp_path), Process(0, stack), Term(), stack).loop.turn()
        assert (gc.isenabled(), gc.get_threshold(), gc.get_freeze_count()) == before


def felts():
    gc.collect()
    return sum(isinstance(thing, Felt) for thing in gc.get_objects())


def test_finished_rounds_are_let_go(tmp_path):
    with round_player(DataFolder(tmp_path), seats=3) as player:
        player.play_round()
        before = felts()
        for _ in range(20):
            player.play_round(durable=False)
        assert felts() <= before
