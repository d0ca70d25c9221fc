"""A data folder of each storage format opens whole. These folders are never written again."""

import json
import shutil
from datetime import date
from pathlib import Path

import pytest

from dealer_station._books.pages import round_as_text
from dealer_station._books.recall import recall
from dealer_station._books.report import day_report
from dealer_station._record import FORMATS
from dealer_station._service.opening import open_station
from dealer_station._service.reception import Reception
from dealer_station._service.workers import AtOnce
from dealer_station._setup.data_folder import DataFolder
from dealer_station._setup.table_file import load_tables
from dealer_station._storage import open_archive
from dealer_station._upkeep.auditing import audit
from protocol import Credentials, requests
from protocol._wire import encode, request_ids
from shoe_reader import ShoeEvent
from table_games import SettingsError
from tests.stored.frozen import without_new_keys
from tests.stores import on_chosen_store

HERE = Path(__file__).parent


@pytest.fixture(params=FORMATS)
def folder(request, tmp_path):
    return DataFolder(on_chosen_store(shutil.copytree(HERE / request.param, tmp_path / "data")))


def facts_of(folder):
    return json.loads((folder.path / "facts.json").read_text())


def rounds_in(facts):
    """From v3 on, a folder also has an earlier day, which is closed."""
    return sum(facts[day]["rounds"] for day in ("report", "closed") if day in facts)


def test_its_books_read_as_they_did(folder):
    facts = facts_of(folder)
    assert audit(folder, lambda *_: None).rounds == rounds_in(facts)
    with open_archive(folder.database) as archive:
        then, now = facts["report"], day_report(archive, None).as_document()
        text = round_as_text(recall(archive, "1", requests.Recall(facts.get("recalled", 1), seat=1), 0))
        if closed := facts.get("closed"):
            fixed = day_report(archive, date.fromisoformat(closed["day"])).as_document()
            assert without_new_keys(fixed, closed) == closed
            assert all(closed[section] for section in ("drawers", "boxes", "large_cash", "tips_paid", "closing"))
    del then["software"]
    assert without_new_keys(now, then) == then
    assert "Main, hand 1 $20.00: dealer bust, pays 1 to 1, +$20.00" in text


def test_its_open_round_is_finished_and_its_voucher_and_pin_still_work(folder):
    facts, ids = facts_of(folder), request_ids()
    with open_station(load_tables(folder.table_files()), folder) as station:
        reception = Reception(station, AtOnce(station.journal.store), 100)

        def ask(key, body, approval=None):
            reception.receive(b"", key, encode(requests.Request(1, next(ids), body, "1", approval)))
            [(_, reply)] = station.commit().replies
            assert not reply.refusal
            return reply

        owner, seat = folder.own_keys("owner").public, Credentials.load(folder.key_file("seat-1")).keys.public
        station.hear(station.tables["1"], ShoeEvent("connected"))
        ask(owner, requests.Remedy(ask(owner, requests.Look()).answer.fault.id, "confirm"))
        before = ask(seat, requests.Join())
        after = ask(seat, requests.Decide(before.answer.status.round, before.answer.status.prompt, "stand"))
        assert after.account.credit_cents - before.account.credit_cents == 40_00  # 19 beats the sealed 17
        cashier = requests.Approval("Simulator", facts["pin"])
        assert ask(owner, requests.Redeem(facts["voucher"]), cashier).answer.cents == 1000_00
    assert audit(folder, lambda *_: None).rounds == rounds_in(facts) + 1


@pytest.mark.sqlite_only("only SQLite's file has an older format")
def test_a_start_that_is_refused_leaves_an_older_format_as_it_was(tmp_path):
    folder = DataFolder(shutil.copytree(HERE / "v1", tmp_path / "data"))
    first, second = load_tables(folder.table_files())
    without_the_open_round = first if first.id != "1" else second
    with pytest.raises(SettingsError, match="has a round open"), open_station([without_the_open_round], folder):
        pass
    with open_archive(folder.database) as archive:
        assert archive.format() == "v1"
    with open_station([first, second], folder), open_archive(folder.database) as archive:
        assert archive.format() == FORMATS[-1]
