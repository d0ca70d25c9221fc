"""`shoe-reader`: look at a reader with no station running."""

from pathlib import Path
from typing import Annotated

import typer
from msgspec.structs import replace

from _livebank.command_line import new_app, plain_errors
from _livebank.settings import convert, one_of, wrong
from table_games import GameSpec, game_names, load_game
from table_games._games import DEFAULT_GAME

from ._capture import MAX_RECORDING_SECONDS, open_capture
from ._drivers import DEFAULT_PROTOCOL, PROTOCOL_CHOICES, SCANNER_PROTOCOL, driver_named
from ._settings import ReaderSettings
from ._tools.printing import EventPrinter
from ._tools.qualify.trial import qualify_reader
from ._tools.record import record_port
from ._tools.teach import teach_codes
from ._tools.watch import port_events, print_capture

app = new_app("Watch, record or qualify a card reader, teach it a deck's codes, or decode a capture.")

Port = Annotated[str, typer.Argument(help="A serial device, socket://HOST:PORT or rfc2217://HOST:PORT.")]
Protocol = Annotated[str, typer.Option(help=f"{PROTOCOL_CHOICES}.")]
Baud = Annotated[int | None, typer.Option(min=300, help="The protocol's usual rate, if not given.")]
Codes = Annotated[str, typer.Option(help="A code map for the line protocol.")]
Json = Annotated[bool, typer.Option("--json", help="One JSON object a line.")]
PlayedGame = Annotated[str, typer.Option(help="Show positions, faces and results, if the shoe plays this game.")]


@app.command()
def watch(
    port: Port,
    protocol: Protocol = DEFAULT_PROTOCOL,
    baud: Baud = None,
    codes: Codes = "",
    json: Json = False,
    game: PlayedGame = "",
) -> None:
    """Print what a reader reports, until Ctrl-C."""
    with plain_errors():
        settings = _settings(protocol, port=port, codes=codes, baud=baud)
        printer = EventPrinter(settings, _spec(game), json=json)
        with port_events(settings, settings.decoder()) as events:
            for event in events:
                printer.print(event)


@app.command()
def record(
    port: Port,
    out: Annotated[Path, typer.Option(help="The recording to write. It must not exist yet.")],
    protocol: Protocol = DEFAULT_PROTOCOL,
    baud: Baud = None,
    seconds: Annotated[float | None, typer.Option(help="Stop after this long.")] = None,
) -> None:
    """Save a port's bytes with their times, through any unplug, until Ctrl-C."""
    with plain_errors():
        limit = MAX_RECORDING_SECONDS if seconds is None else _seconds(seconds, "--seconds")
        record_port(_settings(protocol, port=port, baud=baud), out, limit)


@app.command()
def decode(
    file: Annotated[Path, typer.Argument(help="A recording, or the raw bytes of a capture.")],
    protocol: Annotated[
        str | None,
        typer.Option(help=f"{PROTOCOL_CHOICES}. If not given, a recording's own, or else {DEFAULT_PROTOCOL}."),
    ] = None,
    codes: Codes = "",
    json: Json = False,
    game: PlayedGame = "",
) -> None:
    """Print the events in a capture. Raw bytes hold no times, so there a line that repeats is a second card.

    Exits 1 if its bytes are not understood, and make no event.
    """
    with plain_errors(), open_capture(file) as capture:
        if protocol is None:
            protocol = capture.header.protocol if capture.header else DEFAULT_PROTOCOL
        settings = _settings(protocol, port="", codes=codes, reread_seconds=None if capture.header else 0)
        if capture.header:
            settings = replace(settings, baud=capture.header.baud)  # which any advice names
        if not print_capture(capture.pieces, settings, EventPrinter(settings, _spec(game), json=json)):
            raise typer.Exit(1)


@app.command()
def qualify(
    port: Port,
    protocol: Protocol,
    game: Annotated[str, typer.Option(help="The game whose deck is used, if not the standard 52 cards.")] = "",
    codes: Codes = "",
    baud: Baud = None,
    out: Annotated[Path | None, typer.Option(help="Write the report here too.")] = None,
    json: Annotated[bool, typer.Option("--json", help="Give the report as JSON.")] = False,
    wait_seconds: Annotated[float, typer.Option(help="How long each prompt waits for the reader or Enter.")] = 60,
    reread_seconds: Annotated[
        float | None, typer.Option(help="A scanner's re-read interval, if the table file sets its own.")
    ] = None,
) -> None:
    """Try a reader on a deck, an unread card, the cut card and an unplug. Exits 1 unless it passes."""
    with plain_errors():
        settings = _settings(protocol, port=port, codes=codes, baud=baud, reread_seconds=reread_seconds)
        rules = load_game(one_of(game, game_names(), "--game")) if game else None
        report = qualify_reader(settings, rules, _seconds(wait_seconds, "--wait-seconds"), out, json=json)
    if report.verdict != "pass":
        raise typer.Exit(1)


@app.command()
def teach(
    port: Port,
    out: Annotated[Path, typer.Option(help="The code map to write.")],
    game: Annotated[str, typer.Option(help="The game whose deck is taught.")] = DEFAULT_GAME,
    baud: Baud = None,
) -> None:
    """Ask for each card of a deck in turn, and write the codes that a barcode scanner sends for them."""
    with plain_errors():
        deck = load_game(game).deck()
        teach_codes(_settings(SCANNER_PROTOCOL, port=port, baud=baud), deck, out)


def _settings(protocol: str, **keys: object) -> ReaderSettings:
    """A reader's settings from the command's options, of which `None` takes the default."""
    keys["protocol"] = driver_named(protocol, "--protocol").name
    return convert({key: value for key, value in keys.items() if value is not None}, ReaderSettings)


def _spec(game: str) -> GameSpec | None:
    return load_game(one_of(game, game_names(), "--game")).spec if game else None


def _seconds(seconds: float, option: str) -> float:
    if not 0 < seconds <= MAX_RECORDING_SECONDS:
        raise wrong(option, seconds, "use a number of seconds above 0, and up to a year")
    return seconds
