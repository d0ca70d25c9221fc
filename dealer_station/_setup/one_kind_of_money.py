"""A data folder holds real money or test money, never both. These checks refuse the table files that would mix them.

Each raises a `SettingsError` that says what to do instead. A folder that was mixed before there were such checks
still opens, with its tables as they last ran.
"""

from collections.abc import Collection, Mapping, Sequence

from dealer_station._money.kinds import MoneyKinds
from dealer_station._storage import Archive, open_archive
from dealer_station._table.state import TableState
from table_games import SettingsError

from .data_folder import DataFolder
from .table_file import TableConfig


def money_words(test_data: bool) -> str:
    return "test money" if test_data else "real money"


def check_folder(folder: DataFolder, configs: Sequence[TableConfig]) -> None:
    """Check that a station may start on the folder with these tables. It changes no file."""
    if not folder.database.exists():
        check_tables_agree(configs)
        return
    with open_archive(folder.database, leave_no_trace=True) as archive:
        check_start(archive, configs)


def check_start(archive: Archive, configs: Sequence[TableConfig]) -> None:
    """Check that a station may start on this record with these tables."""
    kinds = MoneyKinds(archive)
    moved = kinds.moved()
    try:
        for config in configs:
            _check_against_ledger(config, kinds, moved)
        check_tables_agree(configs)
    except SettingsError:
        if not _mixed_already(_kinds_of(configs), kinds, moved):
            raise


def check_reload(archive: Archive, config: TableConfig, tables: Mapping[str, TableState]) -> None:
    """Check that one of a running station's tables may take up this table file."""
    running = {table_id: table.next_setup.test_data for table_id, table in tables.items()}
    if config.setup.test_data == running.get(config.id, config.setup.test_data):
        return
    kinds = MoneyKinds(archive)
    _check_against_ledger(config, kinds, kinds.moved())
    _check_against_others(config, running)


def check_tables_agree(configs: Sequence[TableConfig]) -> None:
    """Check that all of a station's tables are for one kind of money."""
    for config in configs[1:]:
        _check_against_others(config, _kinds_of(configs[:1]))


def _kinds_of(configs: Sequence[TableConfig]) -> dict[str, bool]:
    return {config.id: config.setup.test_data for config in configs}


def _mixed_already(given: Mapping[str, bool], kinds: MoneyKinds, moved: Collection[bool]) -> bool:
    """Whether the folder has had both kinds before, with each of the `given` tables of the kind that it has now."""
    as_last_run = given.items() <= kinds.in_latest_run().items()
    if len(moved) > 1:
        return as_last_run or given.items() <= kinds.by_table().items()
    return as_last_run and len(set(given.values())) > 1


def _check_against_ledger(config: TableConfig, kinds: MoneyKinds, moved: Collection[bool]) -> None:
    test_data = config.setup.test_data
    if not moved:
        return
    if len(moved) == 1:
        allowed = next(iter(moved))
        held = money_words(allowed)
    else:
        allowed = kinds.by_table().get(config.id, False)  # a new table may not add to the test money
        held = "both real money and test money"
    if test_data != allowed:
        raise _refusal(
            config,
            f"this data folder's ledger holds {held}; set test_data = {_as_toml(allowed)}, "
            f"or use a new data folder for {money_words(test_data)}",
        )


def _check_against_others(config: TableConfig, others: Mapping[str, bool]) -> None:
    for table_id, test_data in others.items():
        if table_id != config.id and test_data != config.setup.test_data:
            raise _refusal(
                config,
                f"table {table_id} is for {money_words(test_data)}; start the station with the same test_data in "
                "every table file, or give the test tables a data folder of their own",
            )


def _refusal(config: TableConfig, conflict: str) -> SettingsError:
    source = config.path or f"table {config.id}"
    return SettingsError(f"{source}: test_data is {_as_toml(config.setup.test_data)}, but {conflict}")


def _as_toml(test_data: bool) -> str:
    return "true" if test_data else "false"
