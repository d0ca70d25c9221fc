import subprocess
import sys

import pytest
from typer.testing import CliRunner

from table_games import _cli as cli
from table_games import game_names
from table_games._games.poker.counts import KNOWN_COUNTS
from table_games._games.poker.ranking import THREE_CARD, Kind


def run(*arguments):
    return CliRunner().invoke(cli.app, list(map(str, arguments)))


def test_list_names_every_game():
    output = run("list").output
    assert sum(name in output for name in game_names()) == 12


@pytest.mark.parametrize("name", game_names())
def test_show_prints_every_preset(name):
    result = run("show", name)
    assert result.exit_code == 0
    assert "[limits]" in result.output


def test_show_works_in_a_table_files_overrides_and_ignores_the_stations_keys(tmp_path):
    table = tmp_path / "table.toml"
    table.write_text('game = "casino-war"\nnumber = 24\n[paytables.tie]\ntie = 11\n')
    assert "11 to 1" in run("show", table).output


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("game = ", "not valid TOML"),
        ("number = 24", "game is missing"),
        ('game = "[/bold]"', 'game is "[/bold]"'),
        ('game = "gameace-blackjack"\n[rules]\ndecks = 7', "rules.decks is 7"),
    ],
)
def test_a_wrong_file_gives_one_message_and_exit_2(tmp_path, text, message):
    table = tmp_path / "table.toml"
    table.write_text(text)
    result = run("show", table)
    assert result.exit_code == 2
    [line] = result.output.splitlines()
    assert line.startswith(f"{table}: {message}")


@pytest.mark.parametrize(
    ("source", "message"), [("craps", "casino-war"), ("absent.toml", "cannot be read"), ("x" * 300, "casino-war")]
)
def test_a_wrong_name_gives_exit_2(source, message):
    result = run("show", source)
    assert result.exit_code == 2
    assert message in result.output


@pytest.mark.parametrize(("misprint", "status"), [({}, 0), ({Kind.TRIPS: 53}, 1)])
def test_counts_exits_1_on_a_difference(monkeypatch, misprint, status):
    monkeypatch.setattr(cli, "KNOWN_COUNTS", {THREE_CARD: KNOWN_COUNTS[THREE_CARD] | misprint})
    result = run("counts")
    assert result.exit_code == status
    assert "22,100 hands" in result.output


def test_the_rules_import_without_the_command_line_libraries():
    check = "import sys, table_games; sys.exit('typer' in sys.modules or 'rich' in sys.modules)"
    subprocess.run([sys.executable, "-c", check], check=True)
