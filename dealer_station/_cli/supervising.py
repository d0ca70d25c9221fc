"""A supervisor's commands for a table's settings and the record's date."""

import time
from typing import Annotated

import typer

from _livebank.command_line import plain_errors
from protocol import requests

from .desk import look
from .options import (
    DATA,
    Data,
    Pin,
    Reason,
    Staff,
    Table,
    call,
)

commands = typer.Typer()


@commands.command()
def reload(staff: Staff, pin: Pin, table: Table = 1, data: Data = DATA) -> None:
    """Read a table file again, to change the game or its limits between rounds. Exit 1 if that closes the table."""
    with plain_errors():
        call(data, requests.Reload(), table, staff, pin)
        while (game := look(data, table).next_game).checking:
            time.sleep(0.2)
    print(game.warning or "The table file applies from the first round with no bet on it")
    raise typer.Exit(int(bool(game.warning)))


@commands.command()
def redate(
    today: Annotated[str, typer.Option(prompt="Today's date", help="By a calendar, such as 2026-12-31.")],
    staff: Staff,
    pin: Pin,
    data: Data = DATA,
) -> None:
    """Bring back a record that was dated by a clock which was ahead. That play then counts in today's report."""
    with plain_errors():
        call(data, requests.Redate(today), staff=staff, pin=pin)
    print("Play is dated by the clock again")


@commands.command()
def override(
    reason: Reason,
    staff: Staff,
    pin: Pin,
    table: Table = 1,
    data: Data = DATA,
) -> None:
    """Let a table open although a wager favours the player. It holds until the game is changed again."""
    with plain_errors():
        call(data, requests.Override(look(data, table).next_game.rules, reason), table, staff, pin)
    print(f"Table {table} can now be opened")
