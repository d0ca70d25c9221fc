"""Scenarios and the plugin on a reader that is not the harness's own, with a twin standing in for it and its tester."""

import subprocess
from contextlib import closing

import pytest

from hw_sim._devices.cables import PtyCable
from hw_sim._devices.shoes import SimulatedShoe
from table_games import load_game
from tests.commands import command

BLACKJACK = """game = "gameace-blackjack"
[[round]]
cards = "Ts 6d 9h Tc Ks"
seat.1 = { bets = { main = "10.00" }, play = ["stand"], net = "10.00" }
"""
WAR = """game = "casino-war"
[[round]]
cards = "8s 8d 3c 4c 5c Kh 5h"
seat.1 = { bets = { main = "10.00" }, play = ["war"], net = "10.00" }
[[round]]
cards = "Qs 7d"
seat.1 = { bets = { main = "10.00" }, net = "10.00" }
"""
BACCARAT = """game = "baccarat"
[[round]]
cards = "9s 8d Kh Qc"
seat.1 = { bets = { player = "10.00" }, net = "10.00" }
"""
NATURAL = """
def test_natural(bank):
    bank.terminals[1].place_bets({"main": 10_00})
    bank.close_betting()
    bank.draw("As", "9h", "Ks", "9c")
    assert bank.credit(1) == 1015_00
"""


def follow_prompts(arguments, shoe, *swaps):
    """Does what is asked. The reader reads each card in a swap as the cards given there, or not at all.

    The first swap holds until it has been made, and then the next one.
    """
    swaps = list(swaps)
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        for line in process.stderr:
            if "Draw " in line:
                card = line.split()[-1]
                read = swaps.pop(0)[card] if swaps and card in swaps[0] else card
                shoe.cable.write(b"".join(map(shoe.twin.card, read.split())) if read else shoe.twin.unread())
            elif "Restart the shoe" in line:
                shoe.load(burn="burn" in line)
            elif "give its result" in line:
                shoe.finish()
        return process.wait(), process.stdout.read()


def run_scenario(folder, text, *swaps, protocol="bee"):
    (folder / "s.toml").write_text(text, encoding="utf-8")
    game = load_game(text.split('"')[1]).spec
    with closing(SimulatedShoe(protocol, PtyCable(folder / "port"), game)) as shoe:
        arguments = command("hw-sim", "run", folder / "s.toml", "--shoe", shoe.port, "--protocol", protocol)
        return follow_prompts(arguments, shoe, *swaps)


@pytest.mark.parametrize(("text", "protocol"), [(BLACKJACK, "bee"), (BACCARAT, "angel-eye")])
def test_a_scenario_asks_for_each_card_and_passes(tmp_path, text, protocol):
    status, output = run_scenario(tmp_path, text, protocol=protocol)
    assert (status, output.split()[0]) == (0, "PASS")


def test_any_card_but_the_one_asked_for_fails_its_round(tmp_path):
    mistakes = [
        ({"Tc": "Td"}, "card 4: expected Tc, and the reader gave Td"),  # it lies face down
        ({"Ks": "Kd"}, "card 5: expected Ks, and the reader gave Kd"),  # it ends the round
        ({"2c": "2d"}, "the burn: expected 2c, and the reader gave 2d"),
        ({"6d": "As"}, "card 2: expected 6d, and the reader gave As"),  # it changes the play
        ({"9h": ""}, "card 3: expected 9h, and the reader gave an unread card"),
        ({"Ks": "Ks Ks"}, "expected no further card, and the reader gave Ks"),
    ]
    game, _, round_ = BLACKJACK.partition("\n")
    status, output = run_scenario(tmp_path, f"{game}\n{round_ * len(mistakes)}", *(swap for swap, _ in mistakes))
    assert status == 1
    for (_, failure), reported in zip(mistakes, output.split("\n  round ")[1:], strict=True):
        assert failure in reported


def test_a_card_that_is_never_shown_is_checked_and_the_next_round_can_still_pass(tmp_path):
    status, output = run_scenario(tmp_path, WAR, {"4c": "4d"})
    assert status == 1
    assert "1 of 2 rounds\n  round 1, cards 8s 8d 3c 4c\n    card 4: expected 4c, and the reader gave 4d" in output


def test_a_withheld_card_is_checked_when_its_face_comes(tmp_path):
    status, output = run_scenario(tmp_path, BACCARAT, {"8d": "8h"}, protocol="angel-eye")
    assert status == 1
    assert "card 2: expected 8d, and the reader gave 8h" in output


@pytest.mark.parametrize(
    ("swap", "status", "said"), [({}, 0, "1 passed"), ({"9c": "9d"}, 1, "expected 9c, and the reader gave 9d")]
)
@pytest.mark.sqlite_only("another project's pytest has no --store")
def test_the_plugin_gives_another_project_a_bank_that_checks_its_reader(tmp_path, swap, status, said):
    (tmp_path / "test_x.py").write_text(NATURAL, encoding="utf-8")
    with closing(SimulatedShoe("angel-eye", PtyCable(tmp_path / "port"))) as shoe:
        options = (f"--shoe={shoe.port}", "--shoe-protocol=angel-eye", "-s", f"--rootdir={tmp_path}")
        found, output = follow_prompts(command("pytest", tmp_path / "test_x.py", *options), shoe, swap)
    assert found == status
    assert said in output
