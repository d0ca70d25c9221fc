"""The commands that play a file through a real station: a scenario, or a reader's capture."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from _livebank.command_line import plain_errors
from _livebank.settings import one_of
from shoe_reader._drivers import PROTOCOL_CHOICES
from table_games import game_names
from table_games._games import DEFAULT_GAME

from .options import Game, Json, chosen_protocol, exit_if_stuck


def run(
    files: Annotated[list[Path], typer.Argument(help="Scenario files.", readable=False)],
    json: Json = False,
    junit: Annotated[Path | None, typer.Option(help="Also write a JUnit XML report here.")] = None,
    shoe: Annotated[str, typer.Option(metavar="PORT", help="Use the real reader there, and ask for each card.")] = "",
    protocol: Annotated[str, typer.Option(help=f"{PROTOCOL_CHOICES}, in place of the file's reader.")] = "",
) -> None:
    """Play scripted rounds through a real station. Exit 1 if an expectation fails, 2 if a file cannot be run."""
    from hw_sim._scenarios.output import as_json, as_junit, as_text
    from hw_sim._scenarios.runner import run_file

    with plain_errors():
        protocol = chosen_protocol(protocol)
        reports = []
        for file in files:
            reports.append(run_file(file, shoe, protocol))
            print(as_json(reports[-1]) if json else as_text(reports[-1]), flush=True)
        if junit:
            junit.write_bytes(as_junit(reports))
    raise typer.Exit(max(report.status for report in reports))


def replay(
    capture: Annotated[Path, typer.Argument(help="Raw bytes, or what shoe-reader record saved.", readable=False)],
    game: Game = DEFAULT_GAME,
    protocol: Annotated[str, typer.Option(help=f"{PROTOCOL_CHOICES}; else a recording's own.")] = "",
    codes: Annotated[Path | None, typer.Option(help="A code map for the line protocol.")] = None,
    new_shoe: Annotated[bool, typer.Option("--new-shoe", help="The capture begins with a new shoe's burn.")] = False,
    real_time: Annotated[bool, typer.Option("--real-time", help="Keep to a recording's own pace.")] = False,
    data: Annotated[Path | None, typer.Option(help="Keep the station's data in this new folder.")] = None,
    json: Json = False,
) -> None:
    """Play a reader's capture through a real station to betting terminals. Exit 1 if the books then disagree."""
    from hw_sim._replay.run import BooksDiffer, Replay, play

    with plain_errors(), exit_if_stuck():
        game = one_of(game, game_names(), "--game")
        rounds = play(
            Replay(capture, game, chosen_protocol(protocol), codes, new_shoe, real_time, data),
            tell=lambda line: print(line, file=sys.stderr, flush=True),
        )
        try:
            for ended in rounds:
                print(ended.as_json() if json else ended.as_text(), flush=True)
        except BooksDiffer as differ:
            print(f"The books disagree: {differ}", file=sys.stderr)
            raise typer.Exit(1) from None
    if not json:
        print("The ledger agrees with the terminals, and verify passes.")
