"""A field or slot that Python and the QML do not agree on is an error, and never an empty place on the screen."""

import shutil
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from typing import NamedTuple, get_args, get_origin, get_type_hints

import pytest

import terminal_client
from _livebank.wording import Voice, amount
from protocol import Credentials
from terminal_client._qt.view_models import ListModel
from terminal_client._qt.window import DisplayWindow, Options, TerminalWindow
from terminal_client._views.room.room import RoomView
from terminal_client._views.screen import ScreenView
from tests.terminal_client.qml_types import write_types

# A plain string is the name of a card here, since some are.
SAMPLES = {str: "As", bool: True, int: 2, float: 50.0}
COLOURS = {"colour": "#123456", "ink": "#123456", "colours": ("#123456",), "picture": ""}
COLOURS |= {"rail": "#123456", "moved_colours": ("#123456",), "look": "win", "emblem": "", "bowl": "", "rotor": ""}
COLOURS |= {"icon": "help"}


def sample(hint):
    """A value of this type, with one row in each of its lists."""
    if hasattr(hint, "_fields"):
        return hint(*(COLOURS.get(name, sample(field)) for name, field in get_type_hints(hint).items()))
    if get_origin(hint) is tuple:
        return (sample(get_args(hint)[0]),)
    return SAMPLES[hint] if hint in SAMPLES else get_args(hint)[0]


@pytest.mark.parametrize(("kind", "view_type"), [(TerminalWindow, ScreenView), (DisplayWindow, RoomView)])
def test_every_list_has_each_role_that_its_delegate_requires(qtbot, qtlog, bank, kind, view_type):
    with closing(kind(Credentials.load(bank.enrol(1)), Options(display_table="1"))) as terminal:
        terminal.screen.view.show(sample(view_type), Voice())
        terminal.window.grabWindow()
        assert [record.message for record in qtlog.records] == []
        assert {model.rowCount() for model in terminal.screen.findChildren(ListModel)} == {1}


def test_qmllint_finds_a_misspelt_field_slot_or_colour_and_nothing_else(tmp_path):
    write_types(tmp_path)
    folder = shutil.copytree(Path(terminal_client.__file__).with_name("qml"), tmp_path / "qml")
    mistakes = {"view.can_bet": "view.can_bat", "terminal.use_aid": "terminal.use_ad", "Theme.faint": "Theme.feint"}
    source = (folder / "Dock.qml").read_text(encoding="utf-8")
    for right, wrong in mistakes.items():
        source = source.replace(right, wrong, 1)
    (folder / "Dock.qml").write_text(source, encoding="utf-8")
    command = [Path(sys.executable).with_name("pyside6-qmllint"), "-I", tmp_path, *folder.glob("*.qml")]
    report = subprocess.run(command, capture_output=True, text=True, check=False).stderr
    warnings = [line for line in report.splitlines() if line.startswith(("Warning", "Error"))]
    assert sorted(line.split('"')[1] for line in warnings) == ["can_bat", "feint", "use_ad"]


class Price(NamedTuple):
    key: str
    text: str


def test_a_row_whose_phrases_are_equal_as_strings_is_drawn_again_in_a_new_voice(qapp, qtbot):
    model = ListModel(Price, qapp)
    model.show([Price("a", amount(5_00))], Voice())
    with qtbot.waitSignal(model.dataChanged):
        model.show([Price("a", amount(5_00))], Voice("es", "EUR"))
    roles = {name.toStdString(): role for role, name in model.roleNames().items()}
    assert model.data(model.index(0), roles["text"]) == "5,00\xa0€"
