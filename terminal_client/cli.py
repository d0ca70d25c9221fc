"""`player-terminal`: one seat's touch screen."""

from pathlib import Path
from typing import Annotated

import typer

from protocol import Credentials
from table_games.command_line import new_app, plain_errors, require_display

app = new_app("One seat's touch screen.")


@app.command(no_args_is_help=True)
def main(
    key: Annotated[Path, typer.Option(help="The seat's key file, from dealer-station enrol.")],
    windowed: Annotated[bool, typer.Option("--windowed", help="Open a window, and not the full screen.")] = False,
) -> None:
    """Play one seat. The key file says which seat, and where its station is."""
    with plain_errors():
        credentials = Credentials.load(key)
        require_display()
        from .window import run

        raise typer.Exit(run(credentials, fullscreen=not windowed))
