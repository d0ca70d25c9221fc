"""The examples in the docs are run."""

import re
from pathlib import Path
from typing import get_args

import msgspec

from dealer_station._setup.table_file import _TableFile
from hw_sim._scenarios.runner import run_file
from protocol import requests
from table_games import game_names, load_game
from table_games._par import find_sheet

DOCS = Path(__file__).parents[1] / "docs"


def example(page, language):
    return re.search(f"```{language}\n(.*?)```", (DOCS / page).read_text(encoding="utf-8"), re.DOTALL)[1]


def test_the_scenario_example_passes(tmp_path):
    (tmp_path / "example.toml").write_text(example("harness.md", "toml"), encoding="utf-8")
    report = run_file(tmp_path / "example.toml")
    assert (report.error, report.rounds[0].failures) == ("", [])


def test_the_plugin_example_passes(bank):
    names = {}
    exec(example("harness.md", "python"), names)
    names["test_a_natural_pays_three_to_two"](bank)


def test_every_key_of_a_table_file_is_documented():
    page = (DOCS / "table-file.md").read_text(encoding="utf-8")
    for field in msgspec.structs.fields(_TableFile):
        section = (get_args(field.type) or [field.type])[0]
        keys = [f"`{field.name}.{key}`" for key in getattr(section, "__struct_fields__", ())]
        assert all(key in page for key in keys) if keys else re.search(rf"`\[?{field.name}]?`", page), field.name


def test_the_protocol_page_has_every_request_and_its_examples_work(bank):
    page, names = (DOCS / "protocol.md").read_text(encoding="utf-8"), {}
    assert [kind for kind in get_args(requests.Body) if f"`{kind.__name__}`" not in page] == []
    assert msgspec.json.decode(example("protocol.md", "json"), type=requests.Request).body.bets == {"main": 10_00}
    exec(example("protocol.md", "python"), names)
    assert names["credit_of"](bank.enrol(1)) == 1000_00


def test_the_edges_in_the_docs_are_those_of_the_presets():
    page = (DOCS / "par-sheets.md").read_text(encoding="utf-8")
    for name in game_names():
        row = re.search(rf"^\| `{name}` \|(.*?)\|", page, re.MULTILINE)[1]
        edges = re.findall(r"`(\w+)` (\d+\.\d{4})", row)
        wagers = find_sheet(load_game(name).spec).wagers
        assert edges and edges == [(wager, f"{wagers[wager].edge_percent:.4f}") for wager, _ in edges]
