"""`shoe-reader teach`."""

import subprocess
from contextlib import closing

from _livebank.cards import STANDARD_DECK
from hw_sim._devices.cables import PtyCable
from hw_sim._devices.shoes import SimulatedShoe
from tests.commands import command


def test_teach_writes_a_map_that_watch_reads_by(tmp_path):
    codes = tmp_path / "codes.toml"
    with closing(SimulatedShoe("line", cable := PtyCable(tmp_path / "shoe"))):
        with subprocess.Popen(
            command("shoe-reader", "teach", cable.port, "--out", codes), stdout=-1, text=True
        ) as teach:
            assert [teach.stdout.readline() for _ in range(2)] == ["Scan 2c\n", "connected\n"]
            cable.write(b"".join(b'X"%d\r\n' % number * 2 for number in range(52)))
            assert "Wrote 52 codes" in teach.stdout.read()
        arguments = ("watch", cable.port, "--protocol", "line", "--codes", codes)
        with subprocess.Popen(command("shoe-reader", *arguments), stdout=-1, text=True) as watch:
            assert watch.stdout.readline() == "connected\n"
            cable.write(b'X"40\n')
            line = watch.stdout.readline()
            watch.terminate()
    assert line == f"card {STANDARD_DECK[40]}\n"
