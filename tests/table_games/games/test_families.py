"""A family is one folder, and one that lacks a part says so as soon as it is imported."""

import subprocess
import sys
from dataclasses import replace
from types import SimpleNamespace

import pytest

from table_games import Game, game_names, load_game
from table_games._engine.words import Words
from table_games._games import sample_round, war
from table_games._games.registry import FAMILIES
from tests.table_games.playing import play


@pytest.mark.parametrize(
    ("missing", "message"),
    [
        ("presets/new.toml", "a preset"),
        ("analysis.py", "analysis.py"),
        ("advice.py", "advice.py"),
        ("felt.py", "felt.py"),
    ],
)
def test_a_family_that_lacks_a_file_names_it(tmp_path, monkeypatch, missing, message):
    (tmp_path / "presets").mkdir()
    for name in {"presets/new.toml", "analysis.py", "advice.py", "felt.py"} - {missing}:
        (tmp_path / name).touch()
    monkeypatch.setitem(sys.modules, "new_family", SimpleNamespace(__path__=[str(tmp_path)]))
    with pytest.raises(TypeError, match=f"lacks {message}"):
        replace(war.FAMILY, package="new_family", advice_module="advice")


def test_a_family_whose_rules_are_unfinished_names_what_is_unwritten():
    class Unfinished(Game):
        pass

    with pytest.raises(TypeError, match=r"lacks Unfinished\.\w+"):
        replace(war.FAMILY, game_type=Unfinished)


def test_no_two_families_share_an_engine_or_a_preset():
    assert len({family.engine for family in FAMILIES}) == len(FAMILIES)
    assert len(set(game_names())) == len(game_names())


def test_two_families_cannot_word_one_name_in_two_ways():
    with pytest.raises(ValueError, match='low is both "1 to 18" and "Low ball"'):
        Words(wagers={"low": "1 to 18"}) | Words(wagers={"low": "Low ball"})


@pytest.mark.parametrize("name", game_names())
def test_the_sample_round_takes_all_of_its_cards_and_actions(name):
    sample = sample_round(name)
    cards = [move for move in sample.moves.split() if move[0] not in ">*"]
    actions = [move[1:] for move in sample.moves.split() if move[0] == ">"]
    round_ = play(load_game(name), " ".join(cards), (sample.bets, " ".join(actions)))
    assert [drawn.card for drawn in round_.drawn] == cards


def test_loading_every_game_and_its_par_sheet_does_not_import_numpy():
    program = (
        "import sys; from table_games import game_names, load_game; from table_games._par import find_sheet\n"
        "assert all(find_sheet(load_game(name).spec) for name in game_names()); assert 'numpy' not in sys.modules"
    )
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0
