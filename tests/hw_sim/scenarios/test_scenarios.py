import json
from xml.etree import ElementTree

import pytest

from hw_sim._scenarios.output import as_text
from hw_sim._scenarios.runner import run_file
from tests.commands import SCENARIOS

GAME = 'game = "gameace-blackjack"\n'
WIN = (
    GAME + '[[round]]\ncards = "Ts 7d 9h Tc"\nseat.1 = { bets = { main = "10.00" }, play = ["stand"], net = "10.00" }\n'
)


def write(folder, name, text):
    (folder / name).write_text(text, encoding="utf-8")
    return folder / name


@pytest.mark.parametrize("path", sorted(SCENARIOS.rglob("*.toml")), ids=lambda path: path.stem)
def test_scenario_passes_through_the_real_stack(path):
    report = run_file(path)
    assert report.status == 0, as_text(report)


@pytest.mark.parametrize("protocol", ["angel-eye", "line"])
def test_baccarat_passes_on_the_other_readers(protocol):
    report = run_file(SCENARIOS / "baccarat.toml", protocol=protocol)
    assert report.status == 0, as_text(report)


def test_json_junit_and_the_highest_exit_status(hw_sim, tmp_path):
    files = [
        write(tmp_path, "good.toml", WIN),
        write(tmp_path, "wrong.toml", WIN.replace('net = "10.00"', 'net = "-10.00"')),
        tmp_path / "<absent>.toml",
    ]
    done = hw_sim("run", *files, "--json", "--junit", tmp_path / "report.xml")
    good, wrong, absent = map(json.loads, done.stdout.splitlines())
    seat = {"net": "10.00", "balance": "100010.00", "wagers": {"main": "10.00"}, "refused": []}
    assert good == {"file": str(files[0]), "passed": True, "rounds": [{"cards_used": 4, "seats": {"1": seat}}]}
    assert (wrong["passed"], absent["passed"], done.returncode) == (False, False, 2)
    assert "cannot be read" in absent["error"]
    suites = ElementTree.parse(tmp_path / "report.xml").getroot()
    assert [(suite.get("failures"), suite.get("errors")) for suite in suites] == [("0", "0"), ("1", "0"), ("0", "1")]

    for_people = hw_sim("run", files[1])
    assert for_people.returncode == 1
    assert "round 1, cards Ts 7d 9h Tc\n    seat 1: expected net -10.00, got 10.00" in for_people.stdout


def test_a_scenario_is_read_as_people_type_it(tmp_path):
    text = 'GAME = "GameAce-Blackjack"\nBuy_In = "$1,000"\n[[Round]]\nCards = "10♠, 7D  9h 10C"\n'
    text += 'Seat.01 = { Bets = { " Main" = 10, "Lucky Lucky" = 1.5 }, Play = [" STAND "], Net = "+8.5" }\n'
    (path := tmp_path / "typed.toml").write_bytes(b"\xef\xbb\xbf" + text.replace("\n", "\r\n").encode())
    report = run_file(path)
    assert (report.status, report.rounds[0].seats[1].balance_cents) == (0, 1008_50)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (" Tc", "", "round 1: its 3 cards run out"),
        ('"stand"', '"stand", "hit"', "round 1: seat 1 has play entries left over: hit"),
        ("Tc", "Tx", '"Tx" is no card'),
        ("Tc", "Jk", "Jk is not a card of GameAce"),
        ("play", "plays", "round[1].seat.1.plays is not a known key; use bets, play, net or refused"),
        ("seat.1", "seat.0", "round[1].seat.0 is no seat"),
        ('main = "10.00"', 'main = "10,00"', 'bets.main is "10,00"; write an amount such as "10.00"'),
        ("cards", 'at.lunch = ["pause"]\ncards', '"lunch"; use betting'),
        ("cards", 'at."card 9" = ["pause"]\ncards', "it never reaches card 9"),
        ("cards", 'at."card 2" = ["unread"]\ncards', "the table is held (STOP: card not read)"),
        ("cards", 'at.result = ["correct:1=2c"]\ncards', "A decision rests on that card"),
    ],
)
def test_a_file_that_cannot_be_run_says_why(tmp_path, old, new, message):
    report = run_file(write(tmp_path, "bad.toml", WIN.replace(old, new)))
    assert report.status == 2
    assert report.error.startswith(report.file)
    assert message in report.error
