"""`python -m hw_sim._camera camera --table N --data FOLDER` stands in for `dealer-station camera`."""

import logging
from pathlib import Path
from typing import Annotated

import typer

from _livebank.command_line import new_app, plain_errors

from .twin import run_twin

app = new_app("A simulated camera.")


@app.command()
def camera(table: Annotated[int, typer.Option()], data: Annotated[Path, typer.Option()]) -> None:
    """Film a test station's table until it is stopped."""
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(levelname)s %(message)s")
    with plain_errors():
        run_twin(data, str(table))


app()
