"""Which round a recall finds, and whose items it shows."""

from datetime import UTC, datetime, timedelta

import pytest

from dealer_station._books.recall import recall
from dealer_station._books.typed_time import moments_meant
from dealer_station._record.rows import SeatRoundRow
from dealer_station._setup.data_folder import DataFolder
from dealer_station._storage import open_archive
from dealer_station._table.setup import Day
from hw_sim import Bank
from protocol.requests import Recall
from table_games import Refused
from tests.stored.frozen import copy_of, printed_now
from tests.virtual import Table

pytestmark = pytest.mark.both_stores

NEW_YORK = Day(zone="America/New_York")


def ms(moment):
    return int(moment.timestamp() * 1000)


@pytest.fixture(scope="module")
def data(tmp_path_factory, store):
    return copy_of("long", tmp_path_factory.mktemp("release"))


@pytest.mark.parametrize("change", [datetime(2026, 3, 8, tzinfo=UTC), datetime(2026, 11, 1, tzinfo=UTC)])
@pytest.mark.parametrize("typed", ["00:30", "01:30", "02:30", "03:30", "21:30"])
def test_a_time_of_day_is_the_last_at_which_the_clocks_showed_it(change, typed):
    for half_hours in range(96):
        now = change + timedelta(minutes=30 * half_hours)
        shown = now
        while f"{NEW_YORK.local(ms(shown)):%H:%M}" != typed:
            shown -= timedelta(minutes=30)
        assert ms(moments_meant(typed, NEW_YORK, ms(now))[0]) == ms(shown), now


def test_a_time_that_the_clocks_skipped_is_refused():
    with pytest.raises(Refused, match="the clocks went forward"):
        moments_meant("2026-03-08 02:30", NEW_YORK, 0)


def test_a_time_of_day_with_a_zone_is_refused_and_not_taken_for_the_floors():
    with pytest.raises(Refused, match="Write a time such as"):
        moments_meant("21:40+05:00", NEW_YORK, 10**12)


def test_a_time_that_came_twice_says_how_to_ask_for_the_other():
    table = Table(day={"zone": NEW_YORK.zone}, shoe={"shuffle": "continuous"})
    table.skip(datetime(1970, 10, 25, 6, tzinfo=UTC).timestamp() - table.seconds())
    table.deal("As 9h Ks 9c")
    first = recall(table.archive, "1", Recall(time="1970-10-25 01:30"), 0)
    other = dict(first.facts)["The clocks went back"].split('"')[1]
    assert (first.round, other) == (1, "1970-10-25 01:30:00-05:00")
    assert recall(table.archive, "1", Recall(time=other), 0).round == 2


def test_a_seats_round_is_found_at_whichever_table_it_played(data):
    with open_archive(DataFolder(data).database) as archive:
        played = list(archive.every(SeatRoundRow))
        latest = {row.seat: row for row in sorted(played, key=lambda row: row.journal_seq)}
        assert {row.table_id for row in latest.values()} != {"1"}
        for seat, row in latest.items():
            named = printed_now(data, "recall", "--table", row.table_id, "--round", row.round, "--seat", seat)
            assert printed_now(data, "recall", "--seat", seat) == named

        first = min((row for row in played if row.table_id == "3"), key=lambda row: row.journal_seq)
        at = datetime.fromtimestamp(archive.entry(first.journal_seq).at_ms // 1000, UTC).isoformat()
        named = printed_now(data, "recall", "--table", first.table_id, "--seat", first.seat, "--at", at)
        assert printed_now(data, "recall", "--seat", first.seat, "--at", at) == named


def test_a_table_at_which_a_seat_has_not_played_names_the_one_at_which_it_has():
    with Bank({"game": "casino-war"}, {"game": "casino-war"}) as bank:
        bank.rig = bank.rigs[1]
        seat = bank.start_terminal(1, 100_00)
        bank.new_shoe()
        bank.settle()
        seat.place_bets({"main": 10_00})
        bank.settle()
        bank.close_betting()
        bank.draw("Ks", "2d")
        bank.wait(lambda: seat.last_round)
        bank.rig = bank.rigs[0]
        with pytest.raises(Refused, match=r"no round at table 1 by then; try table 2$"):
            bank.command(Recall(seat=1))


@pytest.mark.parametrize(("table", "round_", "item"), [(1, 17, "Seat {} adjusted"), (3, 13, "due to seat {}")])
@pytest.mark.parametrize(("seat", "other"), [(1, 2), (2, 1)])
def test_one_seats_recall_has_its_own_adjustments_and_hand_pays_and_no_others(data, table, round_, item, seat, other):
    text = printed_now(data, "recall", "--table", table, "--round", round_, "--seat", seat)
    assert item.format(seat) in text
    assert item.format(other) not in text
