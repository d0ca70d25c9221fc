"""`hw-sim`: the demo, scenarios, and fault runs."""

import signal
from pathlib import Path
from typing import Annotated, get_args

import typer

from shoe_reader import ProtocolName
from table_games import game_names
from table_games.command_line import new_app, plain_errors
from table_games.settings import one_of

app = new_app("Run a bank on a simulated shoe: a demo, scripted scenarios, and fault runs.")

Json = Annotated[bool, typer.Option("--json", help="Print JSON, one object a line.")]
OneGame = Annotated[str, typer.Option(help="One game, in place of all.")]


@app.callback()
def _end_tidily() -> None:
    # Being told to stop unwinds like Ctrl-C, so that no child process is left behind.
    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), signal.default_int_handler)


@app.command()
def run(
    files: Annotated[list[Path], typer.Argument(help="Scenario files.", readable=False)],
    json: Json = False,
    junit: Annotated[Path | None, typer.Option(help="Also write a JUnit XML report here.")] = None,
    shoe: Annotated[str, typer.Option(metavar="PORT", help="Use the real reader there, and ask for each card.")] = "",
    protocol: Annotated[str, typer.Option(help="bee, angel-eye or line, in place of the file's reader.")] = "",
) -> None:
    """Play scripted rounds through a real station. Exit 1 if an expectation fails, 2 if a file cannot be run."""
    from .scenario.output import as_json, as_junit, as_text
    from .scenario.runner import run_file

    with plain_errors():
        protocol = protocol and one_of(protocol, get_args(ProtocolName), "--protocol")
        reports = []
        for file in files:
            reports.append(run_file(file, shoe, protocol))
            print(as_json(reports[-1]) if json else as_text(reports[-1]), flush=True)
        if junit:
            junit.write_bytes(as_junit(reports))
    raise typer.Exit(max(report.status for report in reports))


@app.command()
def screenshots(
    folder: Annotated[Path, typer.Argument(help="Where the PNG files go.")],
    game: OneGame = "",
    height: Annotated[int, typer.Option(min=720, max=2160, help="In pixels, of a 16:9 screen.")] = 720,
) -> None:
    """Play a round of each game offscreen, and save pictures of the terminal and the console."""
    from .screenshots import take_screenshots

    with plain_errors():
        for path in take_screenshots(folder, _games(game), (height * 16 // 9, height)):
            print(path)


def _games(typed: str) -> list[str]:
    return [one_of(typed, game_names(), "--game")] if typed else game_names()
