"""Falling back to a table file as it last ran never guesses which shoe is whose."""

import pytest

from dealer_station._setup.data_folder import DataFolder
from dealer_station._setup.last_good import keep_as_last_good, load_to_run
from table_games import SettingsError


def write(path, number, port, more=""):
    path.write_text(f'game = "casino-war"\nnumber = {number}\n{more}[reader]\nport = "/dev/{port}"\n')


@pytest.fixture
def ran(tmp_path):
    paths = [tmp_path / "table.toml", tmp_path / "table-2.toml"]
    write(paths[0], 1, "left")
    write(paths[1], 2, "right")
    keep_as_last_good(DataFolder(tmp_path), load_to_run(DataFolder(tmp_path), paths))
    return DataFolder(tmp_path), paths


def test_a_file_keeps_its_fallback_while_only_other_tables_run(ran):
    folder, paths = ran
    keep_as_last_good(folder, load_to_run(folder, paths[:1]))
    write(paths[1], 2, "right", "typo\n")
    assert [(config.reader.port, bool(config.mistake)) for config in load_to_run(folder, paths)] == [
        ("/dev/left", False),
        ("/dev/right", True),
    ]


def test_swapped_ports_with_a_typo_in_one_file_prevent_the_start(ran):
    folder, paths = ran
    write(paths[0], 1, "right", "typo\n")
    write(paths[1], 2, "left")
    with pytest.raises(SettingsError, match=r"clashes with .*table\.toml as that last ran"):
        load_to_run(folder, paths)
