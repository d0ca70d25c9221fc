"""`shoe-reader qualify`, end to end, with good readers and bad ones."""

import json
import os
import signal
from contextlib import closing
from datetime import datetime
from importlib.metadata import version

import pytest
from typer.testing import CliRunner

from _livebank.cards import JOKER, STANDARD_DECK
from hw_sim._devices.baccarat_twin import BaccaratTwin
from hw_sim._devices.cables import PtyCable
from hw_sim._devices.catalogue import twin_of
from hw_sim._devices.shoes import SimulatedShoe
from hw_sim._devices.twins import AngelEyeTwin, BeeTwin, LineTwin
from shoe_reader._cli import app
from shoe_reader._code_map import format_codes
from tests.commands import run
from tests.shoe_reader.tools.engineer import Engineer

COVERED = "Draw 2c with its marking covered"
CUT = "Draw the cut card, and press Enter if nothing happens"
RESULT = "Press the shoe's button for the result"


def results(report):
    return [step["result"] for step in report["steps"]]


def faults(report):
    return {key: report[key] for key in ("misreads", "unread", "doubles", "lost", "phantoms", "gaps") if report[key]}


@pytest.mark.parametrize(
    ("protocol", "cut"), [("bee", "unsupported"), ("angel-eye", "passed"), ("line", "unsupported")]
)
def test_a_good_reader_passes(protocol, cut, tmp_path):
    engineer = Engineer(tmp_path, twin_of(protocol))
    report = engineer.report(protocol, "--out", tmp_path / "report")
    assert (report["verdict"], report["failures"], faults(report)) == ("pass", [], {})
    assert (report["cards_read"], report["read_rate"], report["bytes_not_understood"]) == (52, 1, 0)
    assert results(report) == ["passed", "passed", cut, "passed"]
    assert (report["port"], report["protocol"]) == (engineer.cable.port, protocol)
    assert report["software"] == f"livebank {version('livebank')}"
    assert datetime.fromisoformat(report["time"]).tzinfo
    assert json.loads((tmp_path / "report").read_text()) == report
    assert RESULT not in engineer.said


@pytest.mark.parametrize(("burn", "options"), [(False, ["--game", "baccarat"]), (True, [])])
def test_a_shoe_that_plays_baccarat_passes_in_rounds_with_no_overdraw(burn, options, tmp_path):
    twin = BaccaratTwin()
    engineer = Engineer(tmp_path, twin)
    engineer.instead = {
        "Draw 2c": lambda: engineer.send(twin.new_shoe(burn=burn) + twin.card("2c")),
        CUT: engineer.press_enter,
    }
    report = engineer.report("angel-eye", *options)
    assert (report["verdict"], report["dealt_in_rounds"], report["alarms"]) == ("pass", True, {})
    assert report["cards_read"] == report["cards_drawn"] >= 52
    assert results(report) == ["passed", "passed", "unsupported", "passed"]
    assert not twin.in_round


@pytest.mark.parametrize(
    ("protocol", "twin"),
    [("bee", BeeTwin()), ("line", LineTwin()), ("angel-eye", AngelEyeTwin()), ("angel-eye", BaccaratTwin())],
)
def test_each_fault_is_named_and_spoils_no_other_card(protocol, twin, tmp_path):
    engineer = Engineer(tmp_path, twin)

    def lose_the_report():
        twin.card("5h")
        engineer.press_enter()

    engineer.instead = {
        "Draw 9c": lambda: engineer.send(twin.card("6s")),
        "Draw 4d": lambda: engineer.send(twin.unread()),
        "Draw 5h": lose_the_report,
        "Draw 7s": lambda: engineer.send(twin.card("7s") + twin.card("7s")),
    }
    report = engineer.report(protocol, "--reread-seconds", 0)
    expected = {"misreads": [{"drawn": "9c", "read": "6s"}], "unread": ["4d"], "doubles": ["7s"], "lost": ["5h"]}
    assert faults(report) == expected | ({"gaps": 1} if protocol == "angel-eye" else {})
    assert report["cards_read"] == report["cards_drawn"] - 3
    assert report["failures"][:4] == ["misread: 9c read as 6s", "unread: 4d", "doubled: 7s", "lost: 5h"]
    assert results(report)[:2] + results(report)[3:] == ["failed", "passed", "passed"]


@pytest.mark.parametrize("keeps_overdrawn", [False, True])
def test_a_misread_that_changes_the_drawing_costs_one_card(keeps_overdrawn, tmp_path):
    twin = BaccaratTwin()
    engineer = Engineer(tmp_path, twin)
    engineer.keeps_overdrawn = keeps_overdrawn
    # Kd spoils Banker's natural, so the shoe wants a fifth card. 8d makes a natural, so its fifth is one too many.
    engineer.instead = {
        "Draw 3c": lambda: engineer.send(twin.card("Kd")),
        "Draw Qc": lambda: engineer.send(twin.card("8d")),
    }
    report = engineer.report("angel-eye")
    assert faults(report) == {"misreads": [{"drawn": "3c", "read": "Kd"}, {"drawn": "Qc", "read": "8d"}]}
    assert "  no result; the shoe may want another card" in engineer.said
    assert "The shoe calls that card one too many. Cancel it on the shoe." in engineer.said


def test_a_shoe_that_never_gives_faces_fails(tmp_path):
    twin = BaccaratTwin()
    twin.finish = lambda keep_overdrawn: b""
    report = Engineer(tmp_path, twin).report("angel-eye", "--game", "gameace-blackjack")
    assert report["failures"][0] == "the shoe did not give the faces of its round"
    assert report["failures"][1].startswith("the shoe plays its own game, so it cannot deal GameAce")
    assert report["lost"] == ["2c", "3c", "4c", "5c", "6c"]


def test_an_engineer_who_draws_on_past_a_lost_card_is_caught_up_with(tmp_path):
    engineer = Engineer(tmp_path, BeeTwin())
    engineer.instead = {"Draw 5c": lambda: engineer.obey("Draw 6c"), "Draw 6c": lambda: engineer.obey("Draw 7c")}
    assert faults(engineer.report("bee")) == {"lost": ["5c"]}
    assert "Draw 7c" not in engineer.said


def test_a_reader_can_fail_each_step_after_the_deck(tmp_path):
    engineer = Engineer(tmp_path, BeeTwin())
    engineer.instead = {
        COVERED: lambda: engineer.obey("Draw 7h"),
        CUT: lambda: engineer.obey("Draw Kd"),
        "Plug the reader in": engineer.press_enter,
    }
    text = engineer.qualify("bee")
    assert engineer.status == 1
    assert "Read rate             52 of 52 (100.0%)\n" in text
    assert text.endswith(
        "Step: unplug          failed: the port did not come back\n"
        "Verdict               FAIL\n"
        "  - unread card: the covered card was taken for 7h\n"
        "  - cut card: it was taken for Kd\n"
        "  - unplug: the port did not come back\n"
    )


def test_a_shoe_fails_for_a_dropout_a_silent_unread_card_and_silence_after_the_unplug(tmp_path):
    engineer = Engineer(tmp_path, BeeTwin())

    def plug_in_dead():
        engineer.cable.plug()
        engineer.instead["Draw 3c"] = engineer.press_enter

    engineer.instead = {
        "Draw 8d": engineer.cable.plug,
        "  connected": lambda: engineer.obey("Draw 8d"),
        COVERED: engineer.press_enter,
        "Plug the reader in": plug_in_dead,
    }
    assert engineer.report("bee")["failures"] == [
        "times that the port went away unasked: 1",
        "unread card: the covered card left the shoe with no report",
        "unplug: after it, lost: 3c",
    ]


def test_a_noisy_scanner_with_a_code_map_and_a_port_that_stays_open_passes(tmp_path):
    codes = tmp_path / "codes.toml"
    codes.write_text(format_codes({f"#{card}": card for card in (*STANDARD_DECK, JOKER)}))
    twin = LineTwin()
    twin.card = lambda card: f"\x02#{card}\x03\r\n".encode()
    engineer = Engineer(tmp_path, twin)
    engineer.instead = {
        "Draw 5d": lambda: engineer.send(twin.noise + twin.card("5d") * 2),
        COVERED: engineer.press_enter,
        "Unplug the reader": engineer.press_enter,
        "Plug the reader in, and press Enter": engineer.press_enter,
    }
    report = engineer.report("line", "--codes", codes, "--game", "pai-gow-poker", "--reread-seconds", 10)
    assert (report["verdict"], report["cards_read"], report["rereads_dropped"]) == ("pass", 53, 1)
    assert (report["bytes_not_understood"], report["sample_not_understood"]) == (1, "00")
    assert results(report) == ["passed", "unsupported", "unsupported", "unsupported"]


@pytest.mark.parametrize(("chosen", "actual"), [("bee", "angel-eye"), ("angel-eye", "line"), ("line", "bee")])
def test_the_wrong_protocol_is_named_with_the_right_one(chosen, actual, tmp_path):
    report = Engineer(tmp_path, twin_of(actual)).report(chosen)
    assert (report["verdict"], report["understood_by"]) == ("fail", actual)
    assert report["failures"][0].endswith(f"use --protocol {actual}")
    assert report["bytes_not_understood"] > 0


def test_bytes_that_no_decoder_understands_get_advice(tmp_path):
    twin = LineTwin()
    twin.card = lambda card: b"\xf8\x80\r\n"
    report = Engineer(tmp_path, twin).report("line", "--reread-seconds", 0)
    assert report["failures"][0].startswith("no decoder understands these bytes at 9600 baud")
    assert report["sample_not_understood"].startswith("f8 80 f8 80")


@pytest.mark.parametrize("close_input", [lambda: os.close(0), None])
def test_a_silent_reader_does_not_hang_a_trial_that_has_no_input(close_input, tmp_path):
    with closing(SimulatedShoe("bee", PtyCable(tmp_path / "shoe"))) as shoe:
        arguments = ("qualify", shoe.port, "--protocol", "bee", "--wait-seconds", 0.001)
        done = run("shoe-reader", *arguments, input="", preexec_fn=close_input)
    assert done.returncode == 1
    assert done.stdout.endswith("reported nothing for 5 cards in a row\n  - lost: 2c, 3c, 4c, 5c, 6c\n")


@pytest.mark.parametrize(
    ("protocol", "twin", "number", "cards"),
    [("bee", BeeTwin(), signal.SIGINT, 6), ("angel-eye", BaccaratTwin(), signal.SIGTERM, 4)],
)
def test_an_interrupted_trial_reports_what_it_had_settled_and_never_passes(protocol, twin, number, cards, tmp_path):
    engineer = Engineer(tmp_path, twin)
    engineer.instead = {"Draw 8c": lambda: engineer.process.send_signal(number)}
    report = engineer.report(protocol, "--out", tmp_path / "report")
    assert (report["verdict"], report["cards_drawn"], report["cards_read"]) == ("interrupted", cards, cards)
    assert results(report) == ["not finished"] * 4
    assert json.loads((tmp_path / "report").read_text()) == report


@pytest.mark.parametrize(
    ("port", "options", "message"),
    [
        ("missing", [], "cannot be opened"),
        ("shoe", ["--game", "pai-gow-poker"], "it cannot read every card"),
        ("shoe", ["--out", "no/folder"], "no/folder: No such file"),
        ("shoe", ["--wait-seconds", "nan"], "--wait-seconds is nan"),
    ],
)
def test_a_mistake_gets_one_line_before_any_card_is_drawn(port, options, message, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with closing(SimulatedShoe("bee", PtyCable(tmp_path / "shoe"))):
        done = CliRunner().invoke(app, ["qualify", port, "--protocol", "bee", *options])
    [line] = done.stderr.splitlines()
    assert (done.exit_code, done.stdout) == (2, "")
    assert message in line
