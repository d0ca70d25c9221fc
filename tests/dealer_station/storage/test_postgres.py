"""PostgreSQL keeps what SQLite keeps, and has one writer at a time."""

import os
import signal
import time
from contextlib import closing
from pathlib import Path
from random import Random

import pytest
import sqlalchemy as sa

from dealer_station._record import rows
from dealer_station._storage import Busy, DatabaseLost, PostgresUrl, open_archive, open_store, schema
from dealer_station._storage.postgres import Lead, PostgresStore, session
from dealer_station._storage.postgres import lead as lead_module
from table_games import SettingsError

AWKWARD = ("", "\0", "\1", "\1\1", "\1\2", "a\0b", "B", "a", "é", "%s", "'", '"', "\\", "\n", "𝄞", "\\N")


@pytest.fixture
def url(postgres):
    return PostgresUrl.parse(postgres.new_database(), "test")


def random_row(kind, number, random):
    def value(column):
        if column.nullable and random.random() < 0.3:
            return None
        if isinstance(column.type, sa.Boolean):
            return random.choice((True, False, 0, 1))
        if isinstance(column.type, sa.LargeBinary):
            return random.randbytes(random.randrange(5))
        is_key = column.primary_key or column.name in ("request_id", "key", "opened_seq")
        key = number % 20 if column.primary_key and column.table in schema.REPLACEABLE else number
        if isinstance(column.type, sa.Text):
            return f"{AWKWARD[key % len(AWKWARD)]}{key}" if is_key else random.choice(AWKWARD)
        return key if is_key else random.choice((0, 0, -1, 2**31, 2**63 - 1, -(2**63)))

    return kind(*map(value, schema.TABLES[kind].columns))


@pytest.mark.parametrize("seed", range(3))
def test_any_rows_read_back_as_they_do_from_sqlite(url, seed):
    random = Random(seed)
    numbers = iter(range(10**6))
    with closing(open_store(url)) as server, closing(open_store(Path(":memory:"))) as file:
        for _ in range(12):
            batch = []
            for kind in random.sample(list(schema.TABLES), 5):
                most = 20 if kind is rows.BalanceRow else 50  # a commit has each balance once
                batch += [random_row(kind, next(numbers), random) for _ in range(random.choice((1, 2, 17, most)))]
            server.append(batch)
            file.append(batch)
            for row in (row for row in batch if isinstance(row, rows.JournalRow) and row.request_id):
                assert server.entry_for_request(row.client, row.request_id) == row
                assert server.entry_for_request(row.client, row.request_id + "\0") is None
        for kind in schema.TABLES:
            assert list(server.every(kind)) == list(file.every(kind))


def entry(seq):
    return rows.JournalRow(seq, 0, "", 0, 1, f"id {seq}", "Test", 0, b"", b"", "", None, None, b"")


def leader(url, name="A"):
    lead = Lead(url, name)
    assert lead.try_lock()
    lead.begin()
    return lead


def test_a_sum_of_cents_is_a_whole_number(url):
    with closing(open_store(url)) as store:
        store.append([rows.FinalRoundRow(seq, "1", 2**40, -5) for seq in (1, 2)])
        assert repr(store.takings("1", 0, 2)) == repr((2**41, -10))


def test_a_reader_sees_one_moment(url):
    with closing(open_store(url)) as store:
        store.append([entry(1)])
        with open_archive(url) as archive:
            assert archive.last_entry().seq == 1
            store.append([entry(2)])
            assert [row.seq for row in archive.entries()] == [1]


def test_a_second_writer_is_refused_and_another_floor_is_not(url, postgres):
    with closing(open_store(url)):
        with pytest.raises(Busy, match="a station is running on this database"):
            open_store(url)
        open_store(PostgresUrl.parse(postgres.new_database(), "test")).close()


@pytest.mark.parametrize("size", [1, 100])
def test_an_earlier_leader_that_still_has_its_session_commits_nothing(url, size):
    with closing(PostgresStore(old := leader(url))) as store:
        old.session.execute("SELECT pg_advisory_unlock_all()")  # as a pooler of sessions might
        with closing(leader(url, "B")):
            with pytest.raises(DatabaseLost, match="another station has taken the lead"):
                store.append(map(entry, range(size)))
            assert store.last_entry() is None


def wait_for(condition):
    give_up_at = time.monotonic() + 30
    while not (found := condition()):
        assert time.monotonic() < give_up_at
        time.sleep(0.01)
    return found


def test_a_leader_that_goes_silent_in_mid_copy_is_ended_and_its_batch_is_undone(url, monkeypatch):
    monkeypatch.setattr(lead_module, "SILENT_SECONDS", 0.1)
    with closing(leader(url)) as old, closing(Lead(url, "B")) as new:
        old.session.pgconn.exec_(b"BEGIN; INSERT INTO balances VALUES ('a', 1); COPY head FROM STDIN")
        assert not new.try_lock()
        assert wait_for(new.end_silent_leader) == "A"
        wait_for(new.try_lock)
    with open_archive(url) as archive:
        assert archive.balances() == {}


def test_a_leader_that_speaks_or_waits_for_the_server_and_a_command_are_left_alone(url, postgres, monkeypatch):
    monkeypatch.setattr(lead_module, "SILENT_SECONDS", 0)
    with closing(leader(url)) as old, closing(Lead(url, "B")) as new:
        for _ in range(5):
            old.confirm()
            assert not new.end_silent_leader()
        old.session.pgconn.send_query(b"SELECT pg_sleep(60)")
        asleep = f"SELECT FROM pg_stat_activity WHERE pid = {old.session.info.backend_pid} AND wait_event = 'PgSleep'"
        wait_for(lambda: new.session.execute(asleep).rowcount)
        assert not any(new.end_silent_leader() for _ in range(5))
        old.session.cancel()
    other = PostgresUrl.parse(postgres.new_database(), "test")
    with closing(open_store(other)), closing(Lead(other, "B")) as new:
        assert not any(new.end_silent_leader() for _ in range(5))


def test_a_server_that_is_frozen_is_given_up_on(url, monkeypatch):
    with closing(PostgresStore(lead := leader(url))) as store:
        monkeypatch.setattr(session, "_MOST_SILENT_LOOKS", 2)
        os.kill(backend := lead.session.info.backend_pid, signal.SIGSTOP)
        try:
            with pytest.raises(DatabaseLost, match="does not answer"):
                store.append([entry(1)])
        finally:
            os.kill(backend, signal.SIGCONT)


def test_a_server_that_would_acknowledge_early_is_told_not_to(url):
    hasty = PostgresUrl.parse(f"{url.secret}%20-csynchronous_commit%3Doff", "test")
    with closing(leader(hasty)) as lead:
        assert lead.session.execute("SHOW synchronous_commit").fetchone() == ("on",)


def test_a_large_outcome_is_compressed_the_quick_way_and_read_back_whole(url):
    large = entry(1)._replace(outcome=b"a seat's result " * 20_000)
    with closing(PostgresStore(lead := leader(url))) as store:
        if not lead.session.execute("SELECT FROM pg_settings WHERE 'lz4' = ANY (enumvals)").rowcount:
            pytest.skip("this server was built without LZ4")
        store.append([large])
        assert lead.session.execute("SELECT pg_column_compression(outcome) FROM journal").fetchone() == ("lz4",)
        assert store.entry(1) == large


def test_a_database_that_only_reads_cannot_be_led(url):
    with pytest.raises(DatabaseLost, match="read-only"):
        Lead(PostgresUrl.parse(f"{url.secret}%20-cdefault_transaction_read_only%3Don", "test"), "A")


@pytest.mark.parametrize(
    "typed", ["postgresql://u:hunter2@db:5/f", ' "POSTGRES://u:hunter2@db:5/f?sslmode=require"\r\n']
)
def test_a_url_is_shown_without_its_user_and_password(typed):
    url = PostgresUrl.parse(typed, "test")
    assert f"{url} {url!r}" == "postgresql://db:5/f postgresql://db:5/f"


@pytest.mark.parametrize(
    "typed",
    [
        "postgresql://u:a@hunter2@db/f",
        "postgresql://u:hunter2/b@db/f",
        "postgresql://u:hunter2?b@db/f",
        "postgresql://u:hunter2%zz@db/f",
        "postgresql://u:a hunter2@db/f",
        "postgresql://db/f?hunter2=1",
        "mysql://u:hunter2@db/f",
        "host=db password=hunter2",
    ],
)
def test_a_mistake_in_a_url_is_not_quoted(typed):
    with pytest.raises(SettingsError, match="URL") as refused:
        PostgresUrl.parse(typed, "--database")
    assert "hunter2" not in str(refused.value)
