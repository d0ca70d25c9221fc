"""A supervisor changes the limits or the game, and the change lasts until the table file is read again."""

import pytest

from dealer_station._books.events import significant_events
from hw_sim import Bank
from protocol import requests
from table_games import game_names
from tests.virtual import Table

HIGHER = {"main": (25_00, 1000_00)}


def main_limits(view):
    limit = view.spec.limits["main"]
    return limit.min_cents, limit.max_cents


def test_a_preview_gives_the_house_edge_with_no_pin_and_changes_nothing():
    table = Table()
    seq = table.station.state.seq
    preview = table.command(requests.ChangeTable("casino-war", HIGHER, preview=True)).answer
    assert (preview.spec.name, main_limits(preview), preview.checking) == ("casino-war", HIGHER["main"], False)
    assert 2 < preview.edges["main"] < 3
    assert table.station.state.seq == seq


def test_new_limits_wait_for_the_bets_that_are_down_and_outlast_a_restart():
    table = Table(timing={"result_seconds": 0})
    table.bet(main=5)
    assert "supervisor" in table.refusal(requests.ChangeTable(limits=HIGHER), supervised=False)
    table.command(requests.ChangeTable(limits=HIGHER), supervised=True)
    table.crash()
    assert main_limits(table.look()) == (5_00, 500_00)
    table.command(requests.Void(table.look().status.round, "A test"), supervised=True)
    table.crash()
    table.run(3)
    assert (main_limits(table.look()), table.look().changed) == (HIGHER["main"], True)
    assert "$25" in table.bet(main=5)
    notes = [(event.staff, event.event) for event in significant_events(table.archive, None)]
    assert ("Simulator", "Main limits changed to $25.00 to $1,000.00") in notes
    assert table.verify() == ""


def test_a_change_is_in_force_if_it_is_on_disk_at_all():
    table = Table()
    table.command(requests.Attended(1), supervised=True)
    table.store.crash_at.append((table.store.commits + 1, "after"))
    assert table.command(requests.ChangeTable(limits=HIGHER), supervised=True).repeat
    assert main_limits(table.look()) == HIGHER["main"]


def test_the_files_own_rules_and_earlier_limits_stay_with_its_game():
    table = Table(rules={"decks": 8}, risk={"check_edge": False})
    table.command(requests.ChangeTable(limits=HIGHER), supervised=True)
    table.command(requests.ChangeTable(limits={"Lucky Lucky": (2_00, 20_00)}), supervised=True)
    assert (main_limits(table.look()), table.look().spec.limits["lucky_lucky"].max_cents) == (HIGHER["main"], 20_00)
    table.command(requests.ChangeTable("spanish-21"), supervised=True)
    assert main_limits(table.look()) != HIGHER["main"]
    table.command(requests.ChangeTable("gameace-blackjack"), supervised=True)
    assert table.look().spec.rules["decks"] == 8


def test_a_table_can_go_through_every_game():
    table = Table(reader={"protocol": "line"})
    for name in reversed(game_names()):
        table.command(requests.ChangeTable(name), supervised=True)
        table.crash()
        table.run(3)
        assert table.session.game.spec.name == name
    assert table.verify() == ""


@pytest.mark.parametrize(
    ("change", "why"),
    [
        (requests.ChangeTable("snap"), "gameace-blackjack"),
        (requests.ChangeTable(limits={"main": (50_00, 10_00)}), "use a min from 0.01 up to the max"),
        (requests.ChangeTable(limits={"main": (-1, 10_00)}), "limits.main"),
        (requests.ChangeTable(limits={"tie": (1_00, 10_00)}), "limits.tie is not a known key"),
        (requests.ChangeTable(), "already"),
    ],
)
def test_a_change_that_cannot_be_used_says_why(change, why):
    assert why in Table().refusal(change)


def test_a_reader_that_cannot_read_the_games_cards_refuses_it():
    table = Table("baccarat", reader={"protocol": "angel-eye"})
    assert "cannot read every card" in table.refusal(requests.ChangeTable("pai-gow-poker"))


def test_a_reload_brings_back_the_table_file():
    with Bank({"game": "gameace-blackjack"}) as bank:
        bank.command(requests.ChangeTable("casino-war", HIGHER), supervised=True)
        bank.command(requests.Reload(), supervised=True)
        view = bank.wait(lambda: (view := bank.look()).spec.name == "gameace-blackjack" and view)
    assert (main_limits(view), view.changed) == ((5_00, 500_00), False)
