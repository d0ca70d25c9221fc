"""Follows a table with a big screen's key, and films it. So the twin is never told the face of a hidden card."""

import os
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import numpy as np
from PySide6.QtGui import QGuiApplication

from dealer_station._harness_door import DataFolder, Shot, load_tables, run_camera
from protocol import Credentials, KeyPair, Link, requests
from table_games import SettingsError
from terminal_client import SeatSession

from .lying import cards_on
from .scene import Scene


def run_twin(data: Path, table_id: str) -> None:
    """Film a table until SIGINT or SIGTERM. Raises `SettingsError` for a real floor's, whose footage is evidence."""
    folder = DataFolder(data)
    config = next((config for config in load_tables(folder.table_files()) if config.id == table_id), None)
    if not (config and config.camera and config.setup.test_data):
        raise SettingsError(f"{data}: table {table_id} is not a test table with a [camera] section")
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    _fonts = QGuiApplication(["camera-twin"])
    pictures = partial(_shots, _enrolled(folder, table_id), table_id, config.camera.full.size, config.camera.frame_rate)
    run_camera(folder, config, pictures)


def _enrolled(folder: DataFolder, table_id: str) -> Credentials:
    owner = folder.credentials("owner")
    path = folder.key_file(f"camera-twin-{table_id}")
    if not path.exists():
        credentials = owner.with_keys(KeyPair.generate())
        with Link(owner, subscribe=False) as link:
            link.call(requests.Enrol(credentials.keys.public, display=True))
        credentials.save(path)
    return owner.with_keys(Credentials.load(path).keys)  # the station's ports may have changed


def _shots(credentials: Credentials, table_id: str, size: tuple[int, int], frame_rate: int) -> Iterator[Shot]:
    """The pictures, from when the game is known. If the station then goes away, the cards stay where they are."""
    scene: Scene | None = None
    due_at = time.monotonic()
    with Link(credentials) as link:
        session = SeatSession(link.send, table=table_id)
        while True:
            due_at = max(due_at + 1 / frame_rate, time.monotonic())
            time.sleep(max(0, due_at - time.monotonic()))
            for message in link.receive():
                session.receive(message)
            session.tick()
            if session.game and (not scene or scene.game is not session.game):
                scene = Scene(session.game, size)
            if scene:
                now = time.monotonic()
                image = scene.picture(cards_on(session), now)
                pixels = np.frombuffer(image.constBits(), np.uint8).reshape(image.height(), image.width(), 4)
                yield Shot(pixels.copy(), now)
