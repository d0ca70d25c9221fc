"""`make par`: writes every preset's par sheet again, beside the preset."""

from table_games._games.catalogue import load_game
from table_games._games.registry import FAMILIES

from .shelf import save_sheet

for family in FAMILIES:
    for path in family.presets_folder.glob("*.json"):
        path.unlink()
    for name in family.preset_names:
        save_sheet(load_game(name), family.presets_folder)
