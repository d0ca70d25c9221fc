"""Gives any project's tests a running bank. pytest finds it by its entry point.

pytest loads it for every project, so it imports the rest of Livebank only when that is needed.
"""

from collections.abc import Callable, Iterator
from contextlib import ExitStack
from typing import TYPE_CHECKING, Any

import pytest

if TYPE_CHECKING:
    from ._harness.bank import Bank


def pytest_addoption(parser: pytest.Parser) -> None:
    """Add `--shoe` and `--shoe-protocol`."""
    group = parser.getgroup("livebank")
    group.addoption("--shoe", metavar="PORT", default="", help="use the real card reader there; add -s for its prompts")
    group.addoption("--shoe-protocol", metavar="NAME", help="the reader's protocol, which may be a plug-in's")


def pytest_configure(config: pytest.Config) -> None:
    """Raise `pytest.UsageError`, before any test runs, if `--shoe-protocol` names no reader that can be used."""
    if protocol := config.getoption("--shoe-protocol"):
        from shoe_reader._drivers import driver_named
        from table_games import SettingsError

        try:
            driver_named(protocol, "--shoe-protocol")
        except SettingsError as error:
            raise pytest.UsageError(str(error)) from None


@pytest.fixture
def make_bank(request: pytest.FixtureRequest) -> Iterator[Callable[..., "Bank"]]:
    """Gives a function that starts a `Bank` from a table file's keys, and returns it. Each is stopped after the test.

    For example, `make_bank(game="spanish-21", rules={"decks": 8})`. It raises `SettingsError` for a mistake in the
    keys.
    """
    from table_games._games import DEFAULT_GAME

    from ._harness.bank import Bank

    with ExitStack() as stack:

        def make(**table: Any) -> Bank:
            table.setdefault("game", DEFAULT_GAME)
            if protocol := request.config.getoption("--shoe-protocol"):
                table["reader"] = {"protocol": protocol} | table.get("reader", {})
            return stack.enter_context(Bank(table, shoe_port=request.config.getoption("--shoe")))

        yield make


@pytest.fixture
def bank(make_bank: Callable[..., "Bank"]) -> "Bank":
    """Gives a `Bank` of the default game, with a new shoe, betting open, and 1,000.00 on each of seats 1 and 2."""
    bank = make_bank()
    for seat in (1, 2):
        bank.start_terminal(seat, 1000_00)
    bank.new_shoe()
    bank.settle()
    return bank
