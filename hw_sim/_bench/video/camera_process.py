"""The real camera process, on the benchmark's film."""

import sys
from pathlib import Path

from dealer_station._harness_door import DataFolder, Shot, load_tables, run_camera

from .film import Film

if __name__ == "__main__":
    folder = DataFolder(Path(sys.argv[sys.argv.index("--data") + 1]))
    film = Film()
    run_camera(folder, load_tables(folder.table_files())[0], lambda: map(Shot, film.frames()))
