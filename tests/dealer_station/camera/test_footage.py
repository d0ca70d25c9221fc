import errno
import shutil
from collections import namedtuple

import pytest

from dealer_station._books.footage import round_span, was_clock_set_back
from dealer_station._camera import keeper, recorder
from dealer_station._camera.keeper import NoRoom
from protocol import requests
from tests.dealer_station.camera.studio import Studio, grey_at
from tests.films import shown

DAY_MS = 86_400_000


@pytest.fixture
def make(tmp_path, monkeypatch):
    return lambda **settings: Studio(tmp_path, monkeypatch, **settings)


@pytest.fixture
def filmed(make):
    """A round of 25 seconds, which reaches into four segments."""
    studio = make()
    studio.film(8.6)
    studio.number = studio.play(25)
    studio.film(4)
    studio.stop()
    return studio


def troubles(clip):
    return [flaw.trouble for flaw in clip.flaws]


def test_a_clip_runs_from_two_seconds_before_the_first_bet_to_two_after_the_result(filmed):
    clip, file = filmed.clip(filmed.number)
    steps = filmed.table.command(requests.Recall(filmed.number)).answer.steps
    steps = [step for step in steps if step.seat or step.cards]
    assert (clip.from_ms, clip.span.to_ms) == (steps[0].at_ms - 2000, steps[-1].at_ms + 2000)
    assert (clip.flaws, len(clip.checked), clip.seconds_into(steps[0].at_ms)) == ([], 4, 2)
    frames = shown(file)
    assert 0 <= frames[0][0] <= 0.2 and frames[-1][0] == pytest.approx(29, abs=0.21)
    for seconds, grey in frames:
        at = clip.from_ms / 1000 + seconds
        assert min(abs(grey - grey_at(at + error)) for error in (-0.003, 0.003)) <= 4
    assert filmed.shelf.starts(".pending") == []
    assert filmed.clip(filmed.number)[1].getvalue() == file.getvalue()


def test_a_changed_segment_is_named_and_left_out_even_if_it_is_reported_again(filmed):
    whole, _ = filmed.clip(filmed.number)
    second = whole.checked[1]
    path = filmed.shelf.file(second.start_ms)
    path.write_bytes(path.read_bytes()[:-188])
    filmed.shelf.marker(second.start_ms).touch()
    filmed.restart()
    filmed.film(1)
    clip, file = filmed.clip(filmed.number)
    assert clip.flaws == [(second.start_ms, second.end_ms, "changed")]
    assert clip.seconds_into(second.start_ms + 1000) is None
    assert not any(second.start_ms <= clip.from_ms + seconds * 1000 <= second.end_ms for seconds, _ in shown(file))


def test_a_deleted_segment_is_named_and_a_copy_cannot_stand_in_for_it(filmed):
    whole, _ = filmed.clip(filmed.number)
    first, second, *_ = whole.checked
    filmed.shelf.file(first.start_ms).rename(filmed.shelf.file(first.start_ms + 1))
    clip, _ = filmed.clip(filmed.number)
    assert (clip.flaws, clip.from_ms) == ([(whole.from_ms, first.end_ms, "deleted")], second.start_ms)


def test_the_time_in_which_a_camera_was_dead_is_named(make):
    studio = make()
    studio.film(3)
    number = studio.bet()
    studio.film(2)
    died_ms = studio.table.station.clock.now_ms()
    studio.table.run(2)
    studio.restart()
    studio.film(2)
    studio.table.deal("Kh 2c")
    studio.film(3)
    studio.stop()
    [flaw] = studio.clip(number)[0].flaws
    assert flaw == (pytest.approx(died_ms, abs=201), pytest.approx(died_ms + 2200, abs=201), "unrecorded")


def test_hashes_that_the_station_missed_are_caught_up_by_the_next_process(make):
    studio = make()
    studio.is_reporting = False
    studio.film(3)
    number = studio.play(12)
    studio.film(3)
    assert troubles(studio.clip(number)[0]) == ["unhashed"]
    studio.restart()
    studio.is_reporting = True
    studio.film(0.2)
    clip, _ = studio.clip(number)
    assert (clip.flaws, len(clip.checked)) == ([], 2)
    assert {row.table_id for row in studio.table.archive.entries(kinds=["Filmed"])} == {""}


def test_a_round_that_was_dated_while_the_clock_caught_up_is_in_doubt_and_an_earlier_one_is_untouched(make):
    studio = make()
    studio.film(3)
    earlier = studio.play()
    studio.film(45)
    whole, _ = studio.clip(earlier)
    studio.set_clock_back(47)
    studio.film(15)
    later = studio.play()
    studio.film(15)
    archive = studio.table.archive
    doubts = [was_clock_set_back(archive, "1", round_span(archive, "1", number)) for number in (earlier, later)]
    assert doubts == [False, True]
    assert studio.clip(earlier)[0] == whole


def void(studio):
    number = studio.bet()
    studio.table.command(requests.Void(number, "Dropped cards"), supervised=True)
    return number


def correct(studio):
    number = studio.bet()
    studio.table.deal("Kh")
    studio.table.command(requests.Correct(number, 0, "Qh"), supervised=True)
    studio.table.deal("2c")
    return number


def adjust(studio):
    number = studio.play()
    studio.film(20)
    studio.table.command(requests.Adjust(number, 1, 100, "Short paid"), supervised=True)
    return number


def hand_pay(studio):
    studio.table.bet(seat=2, main=100)
    return studio.play()


@pytest.mark.parametrize("incident", [void, correct, adjust, hand_pay])
def test_an_incidents_footage_outlasts_an_ordinary_rounds(make, incident):
    studio = make(table={"money": {"hand_pay_above": "50.00"}})
    studio.film(3)
    ordinary = studio.play()
    studio.film(25)
    number = incident(studio)
    studio.film(3)
    studio.stop()
    studio.keeper.make_room(0, 6 * DAY_MS)
    assert troubles(studio.clip(ordinary)[0]) == []
    studio.keeper.make_room(0, 8 * DAY_MS)
    assert (troubles(studio.clip(ordinary)[0]), troubles(studio.clip(number)[0])) == (["deleted"], [])
    studio.keeper.make_room(0, 91 * DAY_MS)
    assert list(studio.shelf.path.iterdir()) == []


def test_held_footage_stays_whatever_its_age_or_size_until_it_is_released(filmed):
    table = filmed.table
    table.command(requests.HoldFootage(filmed.number, "Dispute"), supervised=True)
    table.refusal(requests.ReleaseFootage(filmed.number, "Not mine to say"), supervised=False)
    filmed.restart()
    filmed.keeper.make_room(0, 900 * DAY_MS)
    with pytest.raises(NoRoom, match="held footage"):
        filmed.keeper.make_room(filmed.camera.max_disk_bytes, None)
    assert filmed.clip(filmed.number)[0].flaws == []
    table.command(requests.ReleaseFootage(filmed.number, "Settled"), supervised=True)
    filmed.keeper.make_room(0, 900 * DAY_MS)
    assert filmed.shelf.starts() == []


def test_while_the_journal_cannot_be_read_recording_goes_on_and_nothing_is_deleted(filmed, monkeypatch):
    monkeypatch.setattr(keeper, "open_archive", lambda _: 1 / 0)
    before = filmed.shelf.starts()
    filmed.restart()
    filmed.keeper.make_room(0, 900 * DAY_MS)
    filmed.film(1)
    assert (filmed.shelf.starts()[:-1], filmed.recorder.trouble) == (before, "")


def test_footage_keeps_within_its_size_by_losing_the_oldest_that_is_ordinary(make):
    studio = make(max_disk_bytes=150_000)
    studio.film(3)
    voided = void(studio)
    (stranger := studio.shelf.path / "1970-01-01" / "notes.ts").write_text("not ours")
    for _ in range(12):
        studio.film(10)
        assert sum(studio.shelf.file(start).stat().st_size for start in studio.shelf.starts()) <= 150_000
    starts = studio.shelf.starts()
    assert starts[1] - starts[0] > 20_000 and studio.clip(voided)[0].flaws == [] and stranger.exists()


def test_recording_stops_short_of_the_journals_room_and_starts_again_by_itself(make, monkeypatch):
    monkeypatch.setattr(recorder, "RETRY_SECONDS", 0)
    studio = make()
    studio.film(12)
    with monkeypatch.context() as patch:
        patch.setattr(shutil, "disk_usage", lambda _: namedtuple("Usage", "free")(studio.camera.leave_free_bytes // 2))
        studio.film(2)
        sizes = [studio.shelf.file(start).stat().st_size for start in studio.shelf.starts()]
        studio.film(12)
        assert studio.recorder.trouble == "the disk is full"
        assert [studio.shelf.file(start).stat().st_size for start in studio.shelf.starts()] == sizes
    assert len(sizes) == 2  # to delete them would not have helped
    studio.film(2)
    assert (studio.recorder.trouble, len(studio.shelf.starts())) == ("", 3)


def test_a_write_that_fails_part_way_leaves_a_segment_that_matches_its_hash(make):
    studio = make()
    studio.film(3)
    number = studio.play(2)
    file = studio.recorder._writer._file

    class FillsUp:
        room = 100
        fileno = file.fileno
        __enter__ = file.__enter__
        __exit__ = file.__exit__

        def write(self, data):
            if not self.room:
                raise OSError(errno.ENOSPC, "No space left on device")
            self.room -= (count := file.write(data[: self.room]))
            return count

    studio.recorder._writer._file = FillsUp()
    studio.film(0.6)
    assert "No space left" in studio.recorder.trouble
    clip, out = studio.clip(number)
    assert (troubles(clip), len(clip.checked)) == (["unrecorded"], 1) and shown(out)
