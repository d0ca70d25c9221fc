"""A refusal for the wrong seal key names the database that the folder has."""

import pytest

from dealer_station._service.opening import open_station
from dealer_station._setup.data_folder import DataFolder
from dealer_station._setup.table_file import load_tables
from dealer_station._upkeep.doctor import examine
from dealer_station._upkeep.first_run import init
from table_games import SettingsError

pytestmark = pytest.mark.both_stores


def test_the_doctor_and_a_start_say_station_db_only_of_sqlite(tmp_path, store):
    name = {"sqlite": "station.db", "postgres": "the database"}[store]
    folder = DataFolder(tmp_path)
    configs = load_tables([init(folder, "casino-war", str(tmp_path / "shoe"), "Sue", "1234")])
    folder.key_file("seal").write_bytes(bytes(32))
    finding = (False, f"keys: keys/seal.key does not open {name}; restore the two from one backup")
    assert finding in examine(folder, configs)
    with pytest.raises(SettingsError, match=f"^{name} has been changed since"), open_station(configs, folder):
        pass
