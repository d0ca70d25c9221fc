"""`hw-sim shoe`."""

import os
import queue
import subprocess
from contextlib import closing, contextmanager

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton

from _livebank.cards import STANDARD_DECK
from hw_sim._rehearsal.lone_shoe import lone_shoe
from hw_sim._rehearsal.moves import ALL_MOVES, CLEAR
from hw_sim._rehearsal.shoe_panel import ShoePanel
from shoe_reader import ReaderSettings, ShoePort
from table_games import SettingsError
from tests.commands import command, run

NO_OPTIONS = {"codes": None, "link": None, "socket": False, "seed": None}


@contextmanager
def listening(**settings):
    """Yields what gives the next thing that a real port hears."""
    reader = ReaderSettings(reread_seconds=0, **settings)
    heard = queue.SimpleQueue()
    with closing(ShoePort(reader, reader.decoder(), lambda events: list(map(heard.put, events)))):
        assert heard.get(timeout=30).event == "connected"
        yield lambda: (event := heard.get(timeout=30)).card or event.event


@contextmanager
def typing_at(*options):
    arguments = command("hw-sim", "shoe", "--headless", *options)
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(arguments, text=True, bufsize=1, **pipes) as shoe:
        yield shoe, shoe.stdout.readline().strip()


def test_typed_cards_reach_a_reader_in_the_maps_codes_and_a_wrong_line_stops_nothing(tmp_path):
    codes = tmp_path / "codes.toml"
    codes.write_text("\n".join(("[Codes]", 'NoRead = "2c"', *(f'B{n} = "{c}"' for n, c in enumerate(STANDARD_DECK)))))
    with typing_at("--codes", codes, "--link", tmp_path / "shoe") as (shoe, port):
        assert port == str(tmp_path / "shoe")
        with listening(port=port, protocol="line", codes=str(codes)) as hear:
            shoe.stdin.write("10H\nbanana\nJk\nresult\nUnread\nnoise\n\n")
            heard = [hear() for _ in range(3)]
        said, complaints = shoe.communicate()
    assert heard[:2] == ["Th", "unread"]
    assert said.splitlines()[-1] == f"Drew {heard[2]}."
    assert len(complaints.splitlines()) == 3
    assert (shoe.returncode, os.path.lexists(port)) == (0, False)


def test_a_device_server_plays_baccarat_as_an_angel_eye_does():
    with typing_at("--socket", "--game", "Baccarat", "--protocol", "angel eye") as (shoe, port):
        assert port.startswith("socket://127.0.0.1:")
        with listening(port=port, protocol="angel-eye") as hear:
            shoe.stdin.write("9s\nKh\nQs\n3h\nresult\ncut\n")
            heard = [hear() for _ in range(11)]
    assert heard == [*["unread"] * 4, "9s", "Kh", "Qs", "3h", "notice", "notice", "cut"]


def test_a_seed_fixes_the_cards_and_help_lists_every_word():
    first, second = (run("hw-sim", "shoe", "--headless", "--socket", "--seed", 7, input="\n\n\nhelp\n") for _ in "12")
    lines = first.stdout.splitlines()[1:]
    assert lines == second.stdout.splitlines()[1:]
    assert {move.word for move in ALL_MOVES} <= {line.split()[0] for line in lines}


def test_the_window_draws_until_the_reader_reports_one_of_a_card_too_many(qtbot):
    with lone_shoe("three-card-poker", "", **NO_OPTIONS) as shoe, listening(port=shoe.reader.port) as hear:
        window = ShoePanel(shoe, "A shoe", shoe.reader.port, CLEAR)
        qtbot.addWidget(window)
        shoe.cards.stack(["2c"])
        for title in ("Silent card", "Impossible card", "Draw a card"):
            qtbot.mouseClick(window.findChild(QPushButton, title), Qt.MouseButton.LeftButton)
        assert hear() == hear() == shoe.felt[1] != shoe.felt[2]
        qtbot.mouseClick(window.findChild(QPushButton, "Clear the felt"), Qt.MouseButton.LeftButton)
        assert (shoe.felt, len(shoe.cards)) == ([], 52)


@pytest.mark.parametrize(
    ("game", "protocol", "options", "message"),
    [
        ("pai-gow-poker", "bee", {}, "cannot read every card"),
        ("casino-war", "bee", {"codes": "codes.toml"}, '--codes is for "line" only'),
        ("casino-war", "", {"link": "shoe", "socket": True}, "either --link or --socket"),
    ],
)
def test_options_that_do_not_fit_are_refused(game, protocol, options, message):
    with pytest.raises(SettingsError, match=message), lone_shoe(game, protocol, **NO_OPTIONS | options):
        pass
