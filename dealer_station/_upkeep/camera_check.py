"""What `dealer-station doctor` finds of a table's camera, and a still for aiming it."""

import os
import shutil
import time
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path

from dealer_station._camera.shelf import Shelf
from dealer_station._camera.shots import CameraFault, Shot
from dealer_station._setup.camera_settings import CameraSettings
from dealer_station._setup.data_folder import DataFolder
from dealer_station._setup.ports import bind_error
from dealer_station._setup.table_file import TableConfig
from protocol._video import Viewer, require_video
from protocol.replies import ConsoleView
from table_games import SettingsError

_WATCH_SECONDS = 8.0
_SETTLING_FRAMES = 10  # in which a camera finds its exposure
_STILL_FORMATS = {".png": ("png", "rgb24"), ".jpg": ("mjpeg", "yuvj420p"), ".jpeg": ("mjpeg", "yuvj420p")}


def check_still_name(path: Path) -> None:
    if path.suffix.lower() not in _STILL_FORMATS:
        raise SettingsError(f"{path}: name a .png or a .jpg file")


def examine_camera(
    folder: DataFolder, config: TableConfig, view: ConsoleView | None, still: Path | None
) -> Iterator[tuple[bool, str]]:
    """`view` is the running station's. A camera whose process runs is watched, since a device opens only once."""
    if not (camera := config.camera):
        return
    name = f"camera, table {config.id}"
    is_running = folder.has_camera_running(config.id)
    try:
        require_video("it")
        shot = _watched(folder, view) if is_running and view else _taken(camera)
        yield True, f"{name}: {camera.source.name} gives a picture of {_size_of(shot)}"
        if still:
            _save(shot, still)
            yield True, f"{name}: a still is in {still}. Check that it could not show the face of a hidden card"
    except (CameraFault, SettingsError) as error:
        yield False, f"{name}: {error}"
    if view and not view.camera:
        yield False, f"{name}: the station is running without it; run dealer-station reload --table {config.id}"
    if view and not is_running:
        yield False, f"{name}: its process is not running; start dealer-station camera --table {config.id}"
    if not is_running and camera.port and (busy := bind_error(folder.listening_host(config.network), camera.port)):
        yield False, f"{name}: port {camera.port}: {busy.strerror}"
    if camera.source.kind == "file" and not config.setup.test_data:
        yield False, f"{name}: a file would pass for live video at a table with real money"
    with suppress(OSError):
        has_login = camera.source.kind == "rtsp" and any(mark in camera.source.address for mark in "@=")
        if has_login and config.path and config.path.stat().st_mode & 0o004:
            yield False, f"{name}: other users can read its address in {config.path}; chmod 600 it"
    if camera.record:
        is_good, found = _disk(Shelf.of(folder, config.id, camera), camera, view)
        yield is_good, f"recording, table {config.id}: {found}"


def _disk(shelf: Shelf, camera: CameraSettings, view: ConsoleView | None) -> tuple[bool, str]:
    if view and view.camera and view.camera.recording_trouble:
        return False, view.camera.recording_trouble
    place = next(path for path in (shelf.path, *shelf.path.absolute().parents) if os.path.exists(path))  # noqa: PTH110
    if not place.is_dir() or not os.access(place, os.W_OK):
        return False, f"{place} must be a folder that can be written"
    used = 0
    for start_ms in shelf.starts():
        with suppress(OSError):
            used += shelf.file(start_ms).stat().st_size
    room = max(0, min(camera.max_disk_bytes, used + shutil.disk_usage(place).free - camera.leave_free_bytes))
    days = room / (camera.full.bit_rate / 8 * 1.06) / 86_400  # MPEG-TS adds some 6%
    wanted = camera.keep_seconds / 86_400
    found = f"{shelf.path} has room for {room / 10**9:.1f} GB, about {days:.3g} days of the {wanted:.3g} to be kept"
    return days >= wanted, found


def _taken(camera: CameraSettings) -> Shot:
    from dealer_station._camera.sources import shots_from

    with closing(shots_from(camera)) as shots:
        for _ in range(_SETTLING_FRAMES):
            next(shots)
        return next(shots)


def _watched(folder: DataFolder, view: ConsoleView) -> Shot:
    import numpy as np

    if view.camera and view.camera.trouble:
        raise CameraFault(view.camera.trouble)
    with Viewer(folder.credentials("owner")) as viewer:
        if video := view.status.video:
            viewer.watch(video.port, video.host)
        give_up_at = time.monotonic() + _WATCH_SECONDS
        while not (picture := viewer.picture):
            if time.monotonic() > give_up_at:
                raise CameraFault("its process is running, and sends no picture")
            time.sleep(0.05)
    lines = np.frombuffer(picture.pixels, np.uint8).reshape(picture.height, -1, 4)
    return Shot(np.ascontiguousarray(lines[:, : picture.width]))


def _size_of(shot: Shot) -> str:
    from dealer_station._camera.encoder import frame_of

    frame = frame_of(shot)
    return f"{frame.width}x{frame.height}"


def _save(shot: Shot, path: Path) -> None:
    from dealer_station._camera.encoder import still_of

    try:
        path.write_bytes(still_of(shot, *_STILL_FORMATS[path.suffix.lower()]))
    except OSError as error:
        raise SettingsError(f"{path}: {error.strerror}") from None
