"""The pseudo-terminal and the socket that a simulated shoe writes to."""

import socket

import pytest

from hw_sim._devices import cables
from hw_sim._devices.cables import PtyCable, SocketCable
from table_games import SettingsError


def test_a_link_never_replaces_or_removes_what_is_not_its_own(tmp_path):
    (tmp_path / "file").write_text("mine")
    (tmp_path / "link").symlink_to(tmp_path / "file")
    (tmp_path / "dangling").symlink_to(tmp_path / "unplugged-device")
    running = PtyCable(tmp_path / "running")
    before = {path: path.lstat().st_ino for path in tmp_path.iterdir()}
    for path in before:
        with pytest.raises(SettingsError, match="is already there"):
            PtyCable(path)
    assert {path: path.lstat().st_ino for path in tmp_path.iterdir()} == before
    (tmp_path / "file").replace(tmp_path / "running")
    running.unplug()
    assert (tmp_path / "running").read_text() == "mine"


def test_a_link_that_a_killed_shoe_left_is_taken_over(tmp_path):
    cable = PtyCable(tmp_path / "shoe")
    gone = f"{(tmp_path / 'shoe').readlink()}999999"
    cable.unplug()
    (tmp_path / "shoe").symlink_to(gone)
    cable.plug()
    assert (tmp_path / "shoe").is_char_device()
    cable.unplug()


def test_writing_goes_on_when_nobody_reads(tmp_path, monkeypatch):
    monkeypatch.setattr(cables, "_PATIENCE_SECONDS", 0)
    pty = PtyCable(tmp_path / "shoe")
    server = SocketCable()
    with socket.create_connection(("127.0.0.1", int(server.port.rpartition(":")[2]))) as deaf:
        for cable in (pty, server):
            for _ in range(64):
                cable.write(bytes(2**20))
            cable.unplug()
        assert 0 < len(deaf.makefile("rb").read()) < 64 * 2**20
