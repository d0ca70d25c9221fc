"""The checks of `dealer-station doctor`."""

import os
import shutil
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import cast

from dealer_station._money.kinds import MoneyKinds
from dealer_station._setup.data_folder import DataFolder
from dealer_station._setup.one_kind_of_money import check_folder, money_words
from dealer_station._setup.par_sheets import ParSheets
from dealer_station._setup.ports import bind_error
from dealer_station._setup.table_file import Network, TableConfig
from dealer_station._storage import END, open_archive
from protocol import Link, NoAnswer, requests
from protocol.replies import ConsoleView
from shoe_reader._drivers import NOT_UNDERSTOOD
from table_games import Reason, Refused, SettingsError

from .camera_check import check_still_name, examine_camera
from .standby_check import examine_stations, has_leader

_LEAST_FREE_BYTES = 2**30
_LEAST_DAYS = 30
_DAY_MS = 86_400_000
_WEEK_MS = 7 * _DAY_MS
_ANSWER_SECONDS = 1.5


def examine(
    folder: DataFolder, configs: Sequence[TableConfig], still: Path | None = None
) -> Iterator[tuple[bool, str]]:
    """Whether each thing is in order, and what was found. Of several cameras, each `still` has its table's number."""
    cameras = [config for config in configs if config.camera]
    if still:
        check_still_name(still)
        if not cameras:
            raise SettingsError("no table file has a [camera] section, so there is no still to take")
    free = shutil.disk_usage(folder.path).free
    yield free >= _LEAST_FREE_BYTES, f"disk: {free / 2**30:.1f} GiB free, of the 1 GiB wanted"
    yield os.access(folder.path, os.W_OK), f"disk: {folder.path} must be writable"
    yield from _growth(folder, free)
    yield _keys(folder)
    yield _clock(folder)
    yield _money(folder, configs)
    yield from examine_stations(folder, configs)
    views = _views(folder, configs)
    for config in configs:
        yield _edges(folder, config)
        if views is None and has_leader(folder):  # a device server would drop the leader for this
            yield False, f"reader {config.reader.port}: not tried, since a station may be using it; none answers"
        elif views is None:
            yield _reader(config)
        elif isinstance(view := views[config.id], Refused):
            is_new = view.reason == Reason.UNKNOWN
            why = "the station is running without it; restart the station to add it" if is_new else view.message
            yield False, f"table {config.id}: {why}"
            yield _reader(config)
        else:
            is_good = view.reader.up and view.reader.detail != NOT_UNDERSTOOD.detail
            yield is_good, f"reader {view.reader.port}: {'connected to the station' if is_good else view.reader.detail}"
    for config in cameras:
        told = views[config.id] if views else None
        path = still.with_stem(f"{still.stem}-{config.id}") if still and len(cameras) > 1 else still
        yield from examine_camera(folder, config, told if isinstance(told, ConsoleView) else None, path)
    if views is not None:
        yield True, "ports: the station is running, and answers"
        return
    yield from _ports(folder, configs[0].network)


def _ports(folder: DataFolder, network: Network) -> Iterator[tuple[bool, str]]:
    places = [(folder.listening_host(network), port) for port in folder.ports(network)]
    for host, port in (*places, ("127.0.0.1", network.metrics_port)):
        if port:
            error = bind_error(host, port)
            found = f"{error.strerror} (while attempting to bind on address {(host, port)})" if error else "free"
            yield not error, f"port {port}: {found}"


def _growth(folder: DataFolder, free_bytes: int) -> Iterator[tuple[bool, str]]:
    """By the last week's records, each taken to cost what the record's have on average."""
    with suppress(SettingsError, Refused), open_archive(folder.database) as archive:
        if not (last := archive.last_entry()):
            return
        before = archive.seq_before(last.at_ms - _WEEK_MS)
        first = archive.entry(before + 1) or last
        days = max(1, (last.at_ms - first.at_ms) / _DAY_MS)
        size_bytes = archive.size_bytes()
        bytes_a_day = size_bytes / last.seq * (last.seq - before) / days
        places = sorted({pack.place for pack in archive.packs.between(0, END)} - {""})
        found = f"disk: the record has {size_bytes / 1e6:,.1f} MB, and grows by {bytes_a_day / 1e6:,.1f} MB a day"
        if folder.url_file.exists():
            yield True, f"{found}, on the database's own machine"
        else:
            days_left = max(0, free_bytes - _LEAST_FREE_BYTES) / bytes_a_day
            yield (
                days_left >= _LEAST_DAYS,
                f"{found}; {days_left:,.0f} days of disk are left, of the {_LEAST_DAYS} wanted",
            )
        for place in places:
            yield os.access(place, os.R_OK), f"archive: {place} must be readable, to verify or recall its month"


def _edges(folder: DataFolder, config: TableConfig) -> tuple[bool, str]:
    setup = ParSheets(folder.par_sheets).assessed(config.setup, wait=True) or config.setup
    found = "every wager favours the house" if setup.risk.check_edge else "not checked"
    return not setup.favours, f"house edge, table {config.id}: {'; '.join(setup.favours) or found}"


def _keys(folder: DataFolder) -> tuple[bool, str]:
    try:
        with open_archive(folder.database) as archive:
            folder.station_keys()
            if opened := archive.round_open_at(END):
                folder.seal().decrypt(opened.carry)
    except SettingsError as error:
        return False, f"keys: {error}"
    if open_to_others := [path.name for path in (folder.path / "keys").iterdir() if path.stat().st_mode & 0o077]:
        return False, f"keys: other users can read {', '.join(open_to_others)}; chmod 600 them"
    return True, "keys: private, and they fit the database"


def _clock(folder: DataFolder) -> tuple[bool, str]:
    with suppress(SettingsError), open_archive(folder.database) as archive:
        if (last := archive.last_entry()) and (minutes := (last.at_ms / 1000 - time.time()) // 60) > 0:
            return (
                False,
                f"clock: {minutes:.0f} minutes behind the journal, whose times stand still until it catches up",
            )
    return True, "clock: not behind the journal"


def _money(folder: DataFolder, configs: Sequence[TableConfig]) -> tuple[bool, str]:
    kinds = {config.setup.test_data for config in configs}
    try:
        check_folder(folder, configs)
        if folder.database.exists():
            with open_archive(folder.database) as archive:
                kinds |= MoneyKinds(archive).moved()
    except SettingsError as error:
        return False, f"money: {error}"
    if len(kinds) > 1:
        return False, "money: this folder has both real money and test money; move the real play to a new data folder"
    return True, f"money: {money_words(kinds.pop())} only"


def _views(folder: DataFolder, configs: Sequence[TableConfig]) -> dict[str, ConsoleView | Refused] | None:
    """What the running station says of each table, or `None` if none answers."""
    try:
        with Link(folder.running_station(), subscribe=False) as link:
            return {config.id: _view(link, config.id) for config in configs}
    except (NoAnswer, SettingsError):
        return None


def _view(link: Link, table_id: str) -> ConsoleView | Refused:
    try:
        return cast(ConsoleView, link.call(requests.Look(), table=table_id, seconds=_ANSWER_SECONDS).answer)
    except Refused as refused:
        return refused


def _reader(config: TableConfig) -> tuple[bool, str]:
    try:
        with config.reader.unopened_port():
            return True, f"reader {config.reader.port}: opens"
    except (OSError, ValueError) as error:
        return False, f"reader {config.reader.port}: {error}"
