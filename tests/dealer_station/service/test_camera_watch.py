import pytest

from dealer_station._server.metrics import Metrics
from hw_sim._faults.virtual import key_of
from protocol import requests
from protocol.replies import Video
from tests.virtual import Table

NO_VIDEO = "Betting will open when the live video is back."


def table_with(**camera):
    return Table("casino-war", shoe={"shuffle": "continuous"}, camera={"source": "/dev/video0"} | camera)


def beat(table, seconds=0, **fields):
    for _ in range(seconds):
        table.command(requests.CameraBeat(7501, **fields))
        table.run(1)
    answer = table.command(requests.CameraBeat(7501, **fields)).answer
    table.run()
    return answer


def events(table):
    return [row.note for row in table.archive.entries(with_note=True) if "camera" in row.note]


def test_a_table_with_no_camera_says_nothing_of_one():
    table = Table()
    table.run(15)
    assert (table.session.status.video, table.look().camera, events(table)) == (None, None, [])


def test_everyone_is_told_where_the_picture_is_and_when_it_goes():
    table = table_with()
    assert table.session.status.video == Video(0, up=False)
    beat(table, watchers=4)
    assert table.session.status.video == table.look().status.video == Video(7501, up=True)
    assert (table.look().camera.trouble, table.look().camera.watchers) == ("", 4)
    table.run(2)
    assert table.session.status.video == Video(7501, up=False)
    assert table.look().camera.trouble == "its process is not running"


def test_play_does_not_wait_for_a_dead_camera_unless_the_operator_chose_that():
    table = table_with()
    table.deal("Kh 2c")
    assert (table.credit(), table.session.status.hold) == (1010_00, "")


def test_betting_that_needs_video_waits_for_it_and_a_round_with_a_bet_is_played_out():
    table = table_with(betting_needs_video=True)
    beat(table, trouble="/dev/video0: No such device")
    status = table.session.status
    instruction = table.look().instruction
    assert (status.hold, status.video.awaited, instruction.headline) == (NO_VIDEO, True, "WAIT: no video")
    assert "No such device" in instruction.detail
    assert table.ask(1, requests.PlaceBets(status.round, {"main": 10_00}, status.rules)).refusal.message == NO_VIDEO
    beat(table)
    assert not table.session.status.hold and not table.bet(main=10)
    table.run(3)
    assert not table.session.status.hold and not table.bet(seat=2, main=10)
    table.deal("Kh 2c")
    assert (table.credit(), table.session.status.hold) == (1010_00, NO_VIDEO)
    table.crash()
    table.run(5)
    assert (table.credit(), table.session.status.hold) == (1010_00, NO_VIDEO)


def test_a_lasting_trouble_is_one_event_and_a_passing_one_is_none():
    table = table_with()
    beat(table, 3, trouble="a blink")
    beat(table, 1)
    beat(table, 30, trouble="rtsp://cam: Connection refused")
    beat(table, 12, recording_trouble="the disk is full")
    beat(table)
    assert [event.partition("The camera of table 1 ")[2] for event in events(table)] == [
        "has no picture: rtsp://cam: Connection refused",
        "has a picture again",
        "is not recording: the disk is full",
        "is recording again",
    ]


def test_the_metrics_show_a_dead_camera_and_a_full_disk():
    table = table_with(betting_needs_video=True)
    metrics = Metrics()

    def sampled():
        metrics.sample(table.station, set())
        names = ("camera_up", "camera_recording", "camera_watchers", "table_held")
        return [metrics._registry.get_sample_value(f"livebank_{name}", {"table": "1"}) for name in names]

    assert sampled() == [0, 0, 0, 0]
    beat(table, watchers=3)
    assert sampled() == [1, 1, 3, 0]
    beat(table, recording_trouble="the disk is full")
    assert sampled() == [1, 0, 0, 0]


def test_a_camera_is_given_the_keys_that_may_watch_whenever_they_change():
    table = table_with()
    table.command(requests.Enrol("code".ljust(40), 9, pairing=True))
    first = beat(table)
    assert key_of(1) in first.keys and "code".ljust(40) not in first.keys
    assert beat(table, keys_version=first.keys_version).keys is None
    table.command(requests.Revoke(seat=1))
    assert set(beat(table, keys_version=first.keys_version).keys) == set(first.keys) - {key_of(1)}


@pytest.mark.parametrize("body", [requests.CameraBeat(1), requests.Filmed("1", [])])
def test_only_the_owners_key_speaks_for_a_camera(body):
    table = table_with()
    table.command(requests.Enrol(console := "console".ljust(40)))
    for key in (console, key_of(1)):
        assert table.replies_to(key, requests.Request(1, "a", body))[0].refusal.reason == "forbidden"


def test_a_supervisor_holds_and_releases_footage_and_recall_says_so():
    table = table_with()
    number = table.session.status.round
    table.deal("Kh 2c")
    assert "supervisor" in table.refusal(requests.HoldFootage(number, "Dispute"), supervised=False)
    assert "no round 99" in table.refusal(requests.HoldFootage(99, "Dispute"))
    assert "needs a reason" in table.refusal(requests.HoldFootage(number, ""))
    assert "is not held" in table.refusal(requests.ReleaseFootage(number, "Settled"))
    table.command(requests.HoldFootage(number, "Dispute"), supervised=True)
    record = table.command(requests.Recall(number)).answer
    assert record.footage_held and "held: Dispute" in record.steps[-1].text
    table.command(requests.ReleaseFootage(number, "Settled"), supervised=True)
    assert not table.command(requests.Recall(number)).answer.footage_held
