import json

import pytest

from _livebank.grids import print_grids
from dealer_station._setup.table_file import _TableFile
from table_games import GameSettings, SettingsError, game_names, load_game
from table_games._games import STATION_KEYS
from table_games._overrides import game_from
from table_games._par import find_sheet
from table_games._par.pages import sheet_grids
from tests.commands import run


def test_par_prints_json_and_writes_a_page(tmp_path):
    page = tmp_path / "par.html"
    done = run("table-games", "par", "gameace-blackjack", "--set", "charlie_cards=0", "--json", "--page", page)
    main = json.loads(done.stdout)["wagers"]["main"]
    assert (main["house_edge_percent"], main["method"], main["top_payout"]) == (0.409963, "exact", 4)
    assert main["standard_deviation"] == pytest.approx(1.133, abs=0.001)
    assert all(
        part in page.read_text(encoding="utf-8") for part in ("0.4100", "Suited 7-7-7", "Hard totals", "[rules]")
    )


def test_par_warns_of_a_wager_that_favours_the_player(tmp_path):
    (tmp_path / "t.toml").write_text('game = "casino-war"\n[paytables.tie]\ntie = 13\n[reader]\nport = "x"\n')
    assert "WARNING: Tie favours the player by 3.54%" in run("table-games", "par", tmp_path / "t.toml").stdout


def test_amounts_are_in_the_table_files_currency(tmp_path):
    (tmp_path / "t.toml").write_text('game = "casino-war"\ncurrency = "EUR"\n')
    shown = run("table-games", "show", tmp_path / "t.toml").stdout
    run("table-games", "par", tmp_path / "t.toml", "--page", tmp_path / "par.html")
    for text in (shown, (tmp_path / "par.html").read_text(encoding="utf-8")):
        assert "€500.00" in text and "$" not in text


def test_chart_and_simulate_run():
    assert "Soft totals" in run("table-games", "chart", "spanish-21").stdout
    done = run("table-games", "simulate", "casino-war", "--rounds", 2000, "--json")
    assert done.returncode == 0 and json.loads(done.stdout)["wagers"]["tie"]["agrees"]


@pytest.mark.parametrize(
    "settings",
    [
        ["decks=6", "blackjack_pays=6:5", "side_wagers=buster", "paytables.buster.cards_8=200"],
        [" Rules.DECKS = 6 ", 'rules.blackjack-pays="6:5"', 'side_wagers=["Buster"]', "paytables.Buster.cards_8=200:1"],
    ],
)
def test_settings_are_taken_as_people_type_them_and_win_over_the_file(tmp_path, settings):
    (tmp_path / "t.toml").write_text('game = "gameace-blackjack"\n[Rules]\nDecks = 8\nmax_hands = 3\n')
    game, _ = game_from(str(tmp_path / "t.toml"), settings)
    assert (game.rules.decks, game.rules.max_hands, game.rules.blackjack_pays) == (6, 3, "6:5")
    assert (list(game.limits), game.paytables["buster"]["cards_8"]) == (["main", "buster"], 200)


@pytest.mark.parametrize(
    ("setting", "message"),
    [("decks", "write KEY=VALUE"), ("decks=7", "uses 6 or 8"), ("dekcs=6", "not a known key"), ("game.x=1", "whole")],
)
def test_a_bad_setting_is_named(setting, message):
    with pytest.raises(SettingsError, match=message):
        game_from("gameace-blackjack", [setting])


@pytest.mark.parametrize("mistake", ["decks = 8", "[paytable.tie]\ntie = 13"])
def test_a_misplaced_key_is_not_passed_over(tmp_path, mistake):
    (tmp_path / "t.toml").write_text(f'game = "casino-war"\n{mistake}\n')
    with pytest.raises(SettingsError, match="is not a known key"):
        game_from(str(tmp_path / "t.toml"))


def test_every_key_of_a_table_file_is_known():
    assert {*GameSettings.__struct_fields__, *STATION_KEYS} == set(_TableFile.__struct_fields__)


@pytest.mark.parametrize("name", game_names())
def test_no_figure_is_broken_at_80_columns(name, capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    grids = list(sheet_grids(find_sheet(load_game(name).spec)))
    print_grids(grids)
    printed = " ".join(capsys.readouterr().out.split())
    assert [row for grid in grids for row in grid.rows if " ".join(row[-4:]) not in printed] == []
