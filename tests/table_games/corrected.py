"""Casino War as a later release might have it: under the next version of its rules, with one payout corrected in code.

A surrender loses half of the bet today, and a quarter under that version. A seat that bets `BETS`, is dealt
`CARDS` and surrenders, as autoplay does, nets `NET_CENTS[version]`.
"""

import shutil
from contextlib import contextmanager
from dataclasses import fields
from pathlib import Path
from tempfile import TemporaryDirectory

from table_games import load_game
from table_games._engine.stake import settled
from table_games._engine.why import Why
from table_games._games import war
from table_games._games.family import Family
from table_games._games.registry import FAMILIES
from table_games._games.war.game import CasinoWar, WarPath
from table_games._par import save_sheet

GAME = "casino-war"
BETS = {"main": 10_00}
CARDS = "9s 9d"
OLD_VERSION = war.FAMILY.rules_version(GAME)
NEW_VERSION = OLD_VERSION + 1
NET_CENTS = {OLD_VERSION: -5_00, NEW_VERSION: -2_50}


class CorrectedPath(WarPath):
    def _take(self, choice):
        if choice.action == "surrender" and self.game.spec.rules_version >= NEW_VERSION:
            self._rule("main", lambda bets: settled("main", bets["main"], -bets["main"] // 4, Why("surrendered")))
        else:
            super()._take(choice)


class CorrectedWar(CasinoWar):
    path_type = CorrectedPath


@contextmanager
def corrected_casino_war():
    """In this process only, new games of Casino War have the new version, and the old one still plays.

    The preset's new par sheet is shipped too, so a station starts no other process to work it out.
    """
    with TemporaryDirectory() as folder:

        class LaterFamily(Family):
            presets_folder = Path(shutil.copytree(war.FAMILY.presets_folder, Path(folder) / "presets"))

        parts = {field.name: getattr(war.FAMILY, field.name) for field in fields(Family)}
        place = FAMILIES.index(war.FAMILY)
        FAMILIES[place] = LaterFamily(**parts | {"game_type": CorrectedWar, "rules_versions": {GAME: NEW_VERSION}})
        try:
            save_sheet(load_game(GAME), LaterFamily.presets_folder)
            yield
        finally:
            FAMILIES[place] = war.FAMILY
