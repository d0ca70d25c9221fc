"""All that `hw_sim` takes from this package, apart from the console's window.

The harness starts real stations, reads their journals, and runs their loop in memory, so it needs more than users do.
"""

from ._access.staff import cheap_pin_hashes
from ._books.checked import open_books
from ._books.footage import Span, hashed_segments
from ._books.history import last_rounds
from ._books.recall import recall
from ._books.report import day_report, range_report
from ._books.verify import BadRecord, verify
from ._camera.door import run_camera
from ._camera.shelf import Shelf
from ._camera.shots import CameraFault, Shot
from ._money.kinds import MoneyKinds
from ._record.inputs import Heard, PlayReport
from ._record.outcomes import Changes, Dealt, Event, Turned
from ._record.record import Record, read_record
from ._record.rows import BalanceRow, FinalRoundRow, Row
from ._record.seal import Seal
from ._server.loop import Loop
from ._service.clock import Clock
from ._service.opening import open_station
from ._service.reception import Reception
from ._service.station import Station
from ._service.workers import AtOnce
from ._setup.data_folder import DataFolder
from ._setup.one_kind_of_money import check_folder, check_tables_agree, money_words
from ._setup.par_sheets import ParSheets
from ._setup.table_file import TableConfig, load_tables, table_from
from ._storage import (
    END,
    Archive,
    CommitFailed,
    PostgresUrl,
    SqliteStore,
    Store,
    copy_database,
    open_archive,
    open_store,
)
from ._table.conversion import why_of
from ._table.intake import FaultKind
from ._table.setup import MoneySettings, Risk, Setup, ShoeSettings, Timing
from ._upkeep.auditing import audit, audit_what_is_new
from ._upkeep.backup import copy_station, refresh_copy
from ._upkeep.standby import prepare_standby

__all__ = [
    "END",
    "Archive",
    "AtOnce",
    "BadRecord",
    "BalanceRow",
    "CameraFault",
    "Changes",
    "Clock",
    "CommitFailed",
    "DataFolder",
    "Dealt",
    "Event",
    "FaultKind",
    "FinalRoundRow",
    "Heard",
    "Loop",
    "MoneyKinds",
    "MoneySettings",
    "ParSheets",
    "PlayReport",
    "PostgresUrl",
    "Reception",
    "Record",
    "Risk",
    "Row",
    "Seal",
    "Setup",
    "Shelf",
    "ShoeSettings",
    "Shot",
    "Span",
    "SqliteStore",
    "Station",
    "Store",
    "TableConfig",
    "Timing",
    "Turned",
    "audit",
    "audit_what_is_new",
    "cheap_pin_hashes",
    "check_folder",
    "check_tables_agree",
    "copy_database",
    "copy_station",
    "day_report",
    "hashed_segments",
    "last_rounds",
    "load_tables",
    "money_words",
    "open_archive",
    "open_books",
    "open_station",
    "open_store",
    "prepare_standby",
    "range_report",
    "read_record",
    "recall",
    "refresh_copy",
    "run_camera",
    "table_from",
    "verify",
    "why_of",
]
