"""The options that several commands take, and how a command ends when its run is stuck."""

import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated, Any

import typer
from typer.core import TyperCommand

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
Games = Annotated[list[str] | None, typer.Option(help="A game to play, in place of all. Repeat it for more.")]


def chosen_protocol(typed: str) -> str:
    """The reader that `--protocol` names, or an empty string if it was not given. Raises `SettingsError`."""
    return driver_named(typed, "--protocol").name if typed else ""


def chosen_games(typed: list[str] | None) -> list[str]:
    """Each game that a `--game` names, once, or all of them if none is named. Raises `SettingsError`."""
    named = [one_of(name, game_names(), "--game") for name in typed or () if name]
    return list(dict.fromkeys(named)) or game_names()


class Command(TyperCommand):
    """A command that says so when it uses only the last of an option's values."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        values, _, given = self.make_parser(ctx).parse_args(list(args))
        for option, times in Counter(given).items():
            if times > 1 and isinstance(last := values.get(option.name or ""), str):
                print(f"{option.opts[0]} takes one value here, so only the last is used: {last}", file=sys.stderr)
        return super().parse_args(ctx, args)


@contextmanager
def exit_if_stuck() -> Iterator[None]:
    """Turn `Stuck` into one line and exit status 1."""
    try:
        yield
    except Stuck as stuck:
        print(f"The run is stuck: {stuck}", file=sys.stderr)
        raise typer.Exit(1) from None
