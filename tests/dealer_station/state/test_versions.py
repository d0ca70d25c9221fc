"""A game's rules and the table's procedure can change, and the record that they made before still stands."""

from dataclasses import replace

import pytest
from msgspec import structs

from dealer_station._books.verify import BadRecord, verify
from dealer_station._setup.table_file import table_from
from dealer_station._table import machine, state
from hw_sim._harness.bank import harness_table
from protocol import requests
from table_games import Reason, Refused, SettingsError
from tests.table_games.corrected import (
    CARDS,
    GAME,
    NET_CENTS,
    NEW_VERSION,
    OLD_VERSION,
    CorrectedPath,
    corrected_casino_war,
)
from tests.virtual import Table


def restart_with(table, setup):
    table._config = replace(table._config, setup=setup)
    table.crash()
    table.run(5)


def upgrade(table):
    restart_with(table, table_from(harness_table({"game": GAME, "shoe": {"burn_cards": 0}})).setup)


def surrender(table):
    """The seat's net by the station, and by its own terminal."""
    table.session.decide("surrender")
    table.run(1)
    return table.session.last_round.confirmed["main"], table.session.last_round.wagers["main"]


def test_a_corrected_payout_leaves_old_rounds_verifiable_and_pays_new_ones_the_new_way():
    old, new = NET_CENTS[OLD_VERSION], NET_CENTS[NEW_VERSION]
    table = Table(GAME)
    table.deal(CARDS)
    assert surrender(table) == (old, old)
    table.deal(CARDS)
    with corrected_casino_war():
        upgrade(table)
        table.command(requests.Remedy(table.look().fault.id, "confirm"))
        table.run()
        assert surrender(table) == (old, old)  # it was in play at the upgrade
        table.run(5)
        table.deal(CARDS)
        assert surrender(table) == (new, new)
        assert table.credit() == 1000_00 + 2 * old + new
        assert verify(table.archive, table.seal).rounds == 3
    with pytest.raises((BadRecord, SettingsError), match=r"upgrade|updat"):
        verify(table.archive, table.seal)


def test_the_same_correction_with_no_new_version_fails_the_audit(monkeypatch):
    table = Table(GAME)
    table.deal(CARDS)
    surrender(table)
    monkeypatch.setattr("tests.table_games.corrected.NEW_VERSION", OLD_VERSION)
    monkeypatch.setattr(type(table.game), "path_type", CorrectedPath)
    with pytest.raises(BadRecord, match="round 1 does not replay"):
        verify(table.archive, table.seal)


def test_a_procedure_that_answers_differently_leaves_old_rounds_verifiable(monkeypatch):
    table = Table(GAME)
    table.bet(main=10)
    table.command(requests.Void(1, "why"), supervised=True)
    later = state.PROCEDURE_VERSION + 1
    void = machine._void

    def void_only_a_dealt_round(table, request):
        if table.setup.procedure_version >= later and not table.round:
            raise Refused(Reason.NOT_NOW, "No card has been dealt")
        void(table, request)

    monkeypatch.setattr(machine, "_void", void_only_a_dealt_round)
    with monkeypatch.context() as later_release:
        later_release.setattr(state, "PROCEDURE_VERSION", later)
        restart_with(table, structs.replace(table._config.setup, procedure_version=later))
        table.bet(main=10)
        assert table.refusal(requests.Void(table.session.status.round, "why")) == "No card has been dealt"
        assert verify(table.archive, table.seal).records == table.station.state.seq
    with pytest.raises(SettingsError, match="later version of Livebank"):
        table.crash()
