"""The tests that `make test` leaves to `make test-long`. Most start many processes, or work out exact odds."""

import pytest

LONG = (
    "tests/dealer_station/books/test_a_whole_day.py",
    "tests/dealer_station/camera/test_camera_process.py",
    "tests/dealer_station/cli/test_archive.py",
    "tests/dealer_station/cli/test_pay_once.py",
    "tests/dealer_station/console/test_supervising.py",
    "tests/dealer_station/server/test_passing_trouble.py",
    "tests/dealer_station/server/test_running.py",
    "tests/dealer_station/server/test_standby.py",
    "tests/dealer_station/setup/test_house_edge.py",
    "tests/hw_sim/demo/test_demo.py",
    "tests/hw_sim/faults/test_camera_faults.py",
    "tests/hw_sim/faults/test_fault_runs.py",
    "tests/hw_sim/faults/test_takeovers.py",
    "tests/hw_sim/harness/test_card_check.py",
    "tests/hw_sim/harness/test_folder_guard.py",
    "tests/hw_sim/rehearsal/",
    "tests/hw_sim/replay/",
    "tests/hw_sim/scenarios/",
    "tests/hw_sim/test_bench.py",
    "tests/hw_sim/test_wheel.py",
    "tests/protocol/test_first_release.py",
    "tests/shoe_reader/test_plug_ins.py",
    "tests/shoe_reader/tools/test_qualify.py",
    "tests/table_games/games/holdem/test_analysis.py",
    "tests/table_games/par/test_edges.py",
    "tests/table_games/par/test_playing.py",
    "tests/terminal_client/devices/test_real_terminal.py",
    "tests/terminal_client/qt/test_felt.py",
    "tests/terminal_client/qt/test_live_video.py",
    "tests/terminal_client/qt/test_menu_and_tables.py",
    "tests/terminal_client/qt/test_touch.py",
)


def pytest_configure(config):
    config.addinivalue_line("markers", "long: it is in tests/long.py")


@pytest.hookimpl(tryfirst=True)  # before -m chooses
def pytest_collection_modifyitems(items):
    for item in items:
        if item.nodeid.startswith(LONG):
            item.add_marker(pytest.mark.long)
