"""A payout is corrected under a new version of one game's rules, and nothing else changes."""

from dataclasses import replace

import msgspec
import pytest

from table_games import GameSpec, SettingsError, game_names, load_game
from table_games._games import build_game, war
from table_games._par import find_sheet
from tests.table_games.corrected import BETS, CARDS, GAME, NET_CENTS, NEW_VERSION, OLD_VERSION, corrected_casino_war
from tests.table_games.playing import play


def net_of_a_surrender(game):
    return play(game, CARDS, (BETS, "surrender")).seats[1].net_cents


def fingerprints():
    return {name: load_game(name).spec.fingerprint() for name in game_names()}


def test_new_rounds_pay_the_new_way_and_a_stored_spec_pays_as_it_did():
    stored = msgspec.msgpack.encode(load_game(GAME).spec)
    with corrected_casino_war():
        assert load_game(GAME).spec.rules_version == NEW_VERSION
        assert net_of_a_surrender(load_game(GAME)) == NET_CENTS[NEW_VERSION]
        assert net_of_a_surrender(build_game(msgspec.msgpack.decode(stored, type=GameSpec))) == NET_CENTS[OLD_VERSION]
    assert net_of_a_surrender(load_game(GAME)) == NET_CENTS[OLD_VERSION]


def test_only_the_corrected_game_gets_a_new_fingerprint():
    before = fingerprints()
    with corrected_casino_war():
        assert [name for name, after in fingerprints().items() if after != before[name]] == [GAME]


def test_each_version_has_its_own_par_sheet():
    first = load_game(GAME).spec
    with corrected_casino_war():
        edges = [find_sheet(spec).wagers["main"].edge_percent for spec in (first, load_game(GAME).spec)]
    assert edges == pytest.approx([2.3301, 100 * 23 / 311 / 4], abs=1e-4)


def test_version_1_is_left_out_of_the_stored_bytes():
    first = msgspec.structs.replace(load_game(GAME).spec, rules_version=1)
    assert b"rules_version" not in msgspec.msgpack.encode(first)


def test_rules_newer_than_the_code_ask_for_an_upgrade():
    with corrected_casino_war():
        later = msgspec.msgpack.encode(load_game(GAME).spec)
    with pytest.raises(SettingsError, match=rf"Casino War is played under version {NEW_VERSION} .* needs an upgrade"):
        build_game(msgspec.msgpack.decode(later, type=GameSpec))


def test_a_version_given_to_a_misspelt_preset_is_refused():
    with pytest.raises(TypeError, match=r"lacks presets/casino_war\.toml"):
        replace(war.FAMILY, rules_versions={"casino_war": 2})
