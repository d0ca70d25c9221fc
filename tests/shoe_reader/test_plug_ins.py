"""A reader from another package works wherever a built-in one does, and a broken one harms no other."""

import json
from contextlib import closing
from importlib import metadata

import pytest
from typer.testing import CliRunner

from dealer_station._cli import app as dealer_station
from hw_sim import Bank
from hw_sim._devices.cables import PtyCable
from hw_sim._devices.catalogue import twin_of
from hw_sim._devices.shoes import SimulatedShoe
from hw_sim._faults.simulate import run_simulation
from hw_sim._rehearsal.lone_shoe import lone_shoe
from hw_sim._scenarios.output import as_text
from hw_sim._scenarios.runner import run_file
from shoe_reader import ReaderSettings
from shoe_reader._capture import Piece, header_line, piece_line
from shoe_reader._cli import app as shoe_reader
from shoe_reader._drivers import BUILT_IN, find_driver
from table_games import SettingsError, load_game
from tests.commands import SCENARIOS, run
from tests.shoe_reader.packages import install
from tests.shoe_reader.tools.engineer import Engineer

IMPORTS = "from dataclasses import replace\nfrom wasp_shoe import DRIVER as WASP\n"
MOTH = IMPORTS + "DRIVER = replace(WASP, name='moth', %s)"


def install_moth(site, source, twins=None):
    groups = {"livebank.readers": {"moth": "moth:DRIVER"}, "livebank.twins": twins or {}}
    install(site, "moth", {"moth.py": source}, groups)


def decode(folder, data, *options):
    (folder / "capture").write_bytes(data)
    return CliRunner().invoke(shoe_reader, ["decode", str(folder / "capture"), *map(str, options)])


def recording(protocol, data):
    return header_line(ReaderSettings(port="shoe", protocol=protocol)) + piece_line(Piece(data, 1))


def test_the_manuals_example_plays_a_scenario_through_a_real_station(site):
    report = run_file(SCENARIOS / "baccarat.toml", protocol="wasp")
    assert report.status == 0, as_text(report)


def test_the_example_loses_nothing_under_faults(site):
    result = run_simulation(["casino-war"], 2, 20, "wasp")
    assert result.clean, result.findings
    assert result.faults["unread_card"]


def test_the_example_qualifies(site, tmp_path):
    report = Engineer(tmp_path, twin_of("wasp")).report("Wasp")
    assert (report["verdict"], report["protocol"], report["baud"], report["cards_read"]) == ("pass", "wasp", 19200, 52)


def test_qualify_fails_a_plug_in_on_another_readers_bytes(site, tmp_path):
    report = Engineer(tmp_path, twin_of("bee")).report("wasp")
    assert (report["verdict"], report["understood_by"]) == ("fail", "bee")


def test_a_recording_of_the_example_is_decoded_and_replayed(site, tmp_path):
    assert decode(tmp_path, recording("wasp", b"(Ks)(3c)")).stdout == "card Ks\ncard 3c\n"
    replayed = run("hw-sim", "replay", tmp_path / "capture", "--game", "casino-war", "--json")
    assert json.loads(replayed.stdout)["cards"] == ["Ks", "3c"]


def test_a_floor_is_set_up_checked_and_rehearsed_with_the_example(site, tmp_path):
    data = ("--data", str(tmp_path / "floor"))
    with closing(SimulatedShoe("wasp", PtyCable(tmp_path / "shoe"))) as shoe:
        options = ("--supervisor", "Ann", "--pin", "1234", "--port", shoe.port, "--protocol", "WASP")
        assert CliRunner().invoke(dealer_station, ["init", *options, *data]).exit_code == 0
        assert f"reader {shoe.port}: opens" in CliRunner().invoke(dealer_station, ["doctor", *data]).stdout
    assert "wasp reader: 1 round" in run("hw-sim", "rehearse", *data, "--headless", "--rounds", 1).stdout


@pytest.mark.sqlite_only("another project's pytest has no --store")
def test_the_pytest_plugin_takes_the_example_and_refuses_an_unknown_reader(site, tmp_path):
    (tmp_path / "test_x.py").write_text("def test_x(bank):\n    assert bank.look().reader.protocol == 'wasp'\n")
    assert "1 passed" in run("pytest", "--shoe-protocol=wasp", "test_x.py", cwd=tmp_path).stdout
    refused = run("pytest", "--shoe-protocol=moth", "test_x.py", cwd=tmp_path)
    assert refused.stderr.strip() == 'ERROR: --shoe-protocol is "moth"; use "bee", "angel-eye", "line" or "wasp"'


def test_a_plug_in_and_its_twin_are_both_given_the_code_map(site, tmp_path):
    source = MOTH % "takes_code_map=True, make_decoder=lambda codes, **_: LineDecoder(codes)"
    imports = "from shoe_reader._drivers.line import LineDecoder\n"
    install_moth(site, imports + source, {"moth": "hw_sim._devices.twins:LineTwin"})
    codes = tmp_path / "codes.toml"
    codes.write_text("[codes]\n" + "".join(f'X{card} = "{card}"\n' for card in load_game("casino-war").deck()))
    with lone_shoe("casino-war", "moth", codes=codes, link=None, socket=False, seed=1) as shoe:
        data = shoe.reader.twin.card("Qd")
    assert (data, decode(tmp_path, data, "--protocol", "moth", "--codes", codes).stdout) == (b"XQd\r\n", "card Qd\n")


def test_a_table_follows_a_plug_in_that_plays_the_game(site):
    source = "from dataclasses import replace\nfrom shoe_reader._drivers import angel_eye\n"
    source += "DRIVER = replace(angel_eye.DRIVER, name='moth')"
    install_moth(site, source, {"moth.baccarat": "hw_sim._devices.baccarat_twin:BaccaratTwin"})
    report = run_file(SCENARIOS / "faults" / "angel-eye-baccarat.toml", protocol="moth")
    assert report.status == 0, as_text(report)


def test_a_reader_with_no_twin_works_at_a_station_and_the_harness_says_what_is_missing(site, tmp_path):
    install_moth(site, MOTH % "")
    table = {"game": "casino-war", "reader": {"protocol": "moth"}, "shoe": {"shuffle": "continuous"}}
    with pytest.raises(SettingsError, match=r'needs an entry point "moth" in the group livebank\.twins'), Bank(table):
        pass
    with closing(SimulatedShoe("wasp", PtyCable(tmp_path / "shoe"))) as shoe, Bank(table, shoe_port=shoe.port) as bank:
        bank.start_terminal(1, 100_00)
        bank.settle()
        bank.terminals[1].place_bets({"main": 10_00})
        bank.close_betting()
        for card in ("Ks", "3c"):
            bank.shoe.draw(card)  # asks the tester
            bank.heard(shoe.draw, card)
        assert bank.credit(1) == 110_00


@pytest.mark.parametrize(
    ("twin", "message"),
    [("moth:DRIVER", "a subclass of hw_sim.Twin"), ("hw_sim:Twin", "cannot be made"), ("no:Twin", "cannot be loaded")],
)
def test_a_broken_twin_is_named(site, twin, message):
    install_moth(site, MOTH % "", {"moth": twin})
    with pytest.raises(SettingsError, match=f"the moth reader cannot be simulated: .*{message}"):
        twin_of("moth")


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("import no_such_library", "moth:DRIVER cannot be loaded: ModuleNotFoundError"),
        ("raise SystemExit('two\\nlines')", "cannot be loaded: SystemExit: two lines"),
        ("", "cannot be loaded: AttributeError"),
        ("DRIVER = None", "moth:DRIVER is None"),
        ("DRIVER = {}", "must be a shoe_reader.Driver, and is of type dict"),
        (IMPORTS + "DRIVER = replace(WASP, name='bee')", 'name is "bee", and must be that of its entry point'),
        (IMPORTS + "DRIVER = replace(WASP, name=7)", "name must be"),
        (MOTH % "baud='fast'", "baud must be"),
        (MOTH % "cards=['AS']", "cards must be"),
        (MOTH % "make_decoder=None", "make_decoder must be"),
        (MOTH % "make_decoder=lambda: None", "make_decoder raised TypeError"),
        (MOTH % "make_decoder=dict", "no feed method"),
        (MOTH % "plays='baccarat'", "must be given together"),
        (MOTH % "plays='blackjack', play_report=print", "plays names no game"),
    ],
)
def test_a_broken_plug_in_gets_one_line_and_breaks_no_other_reader(site, tmp_path, source, message):
    install_moth(site, source)
    done = decode(tmp_path, b"(As)", "--protocol", "moth")
    [line] = done.stderr.splitlines()
    assert (done.exit_code, done.stdout) == (2, "")
    assert message in line
    assert decode(tmp_path, b"(As)", "--protocol", "wasp").stdout == "card As\n"


def test_two_plug_ins_with_one_name_are_both_refused(site, tmp_path):
    install(site, "rival", {}, {"livebank.readers": {"Wasp": "rival:DRIVER"}})
    assert decode(tmp_path, b"", "--protocol", "wasp").stderr == (
        '--protocol is "wasp"; the plug-ins rival:DRIVER and wasp_shoe:DRIVER have the same name; '
        "uninstall all but one\n"
    )


def test_a_plug_in_cannot_take_a_built_in_readers_name(site, tmp_path):
    install(site, "rival", {}, {"livebank.readers": {"bee": "wasp_shoe:DRIVER"}})
    assert decode(tmp_path, b"[Game]<Card:4S>(As)", "--protocol", "bee").stdout == "card 4s\n"
    assert 'the plug-in "bee" is ignored' in decode(tmp_path, b"", "--protocol", "rival").stderr


def test_built_in_readers_and_their_twins_need_no_entry_points(tmp_path, monkeypatch):
    find_driver.cache_clear()
    monkeypatch.delattr(metadata, "entry_points")
    for driver in BUILT_IN:
        assert decode(tmp_path, recording(driver.name, twin_of(driver.name).card("As"))).stdout == "card As\n"
