"""`make par`: writes the par sheets again, beside their presets. Given games' names, only those of their families."""

import sys

from table_games._games.catalogue import load_game
from table_games._games.registry import FAMILIES

from .shelf import save_sheet

engines = {load_game(name).spec.engine for name in sys.argv[1:]}
for family in FAMILIES:
    if engines and family.engine not in engines:
        continue
    for path in family.presets_folder.glob("*.json"):
        path.unlink()
    for name in family.preset_names:
        save_sheet(load_game(name), family.presets_folder)
