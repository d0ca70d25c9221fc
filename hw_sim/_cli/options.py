"""The options that several commands take, and how a command ends when its run is stuck."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

import typer

from _livebank.settings import one_of
from hw_sim._harness.bank import Stuck
from shoe_reader._drivers import PROTOCOL_CHOICES, driver_named
from table_games import game_names

Json = Annotated[bool, typer.Option("--json", help="Print JSON, one object a line.")]
Game = Annotated[str, typer.Option(help="A name from table-games list.")]
Seed = Annotated[int, typer.Option(help="Chooses the cards, the bets, the reader and the faults.")]
Rounds = Annotated[int, typer.Option(min=1, help="How many to play.")]
Quick = Annotated[bool, typer.Option("--quick", help="Smaller, to end within 45 seconds.")]
AnyReader = Annotated[str, typer.Option(help=f"{PROTOCOL_CHOICES}, in place of the seed's choice.")]
OneGame = Annotated[str, typer.Option(help="One game, in place of all.")]


def chosen_protocol(typed: str) -> str:
    """The reader that `--protocol` names, or an empty string if it was not given. Raises `SettingsError`."""
    return driver_named(typed, "--protocol").name if typed else ""


def chosen_games(typed: str) -> list[str]:
    """The game that `--game` names, or all of them if it was not given. Raises `SettingsError`."""
    return [one_of(typed, game_names(), "--game")] if typed else game_names()


@contextmanager
def exit_if_stuck() -> Iterator[None]:
    """Turn `Stuck` into one line and exit status 1."""
    try:
        yield
    except Stuck as stuck:
        print(f"The run is stuck: {stuck}", file=sys.stderr)
        raise typer.Exit(1) from None
