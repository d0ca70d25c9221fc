"""The commands for people to look at and practise on."""

import sys
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from _livebank.command_line import has_display, plain_errors
from _livebank.settings import one_of
from protocol._video import has_video
from shoe_reader._drivers import PROTOCOL_CHOICES
from table_games import SettingsError, game_names
from table_games._games import DEFAULT_GAME
from terminal_client._languages import LANGUAGES

from .options import Game, Games, chosen_games, exit_if_stuck


def demo(
    game: Annotated[
        list[str] | None, typer.Option(help="A name from table-games list. Repeat it for more tables.")
    ] = None,
    data: Annotated[Path | None, typer.Option(help="Keep the station's data here, not in a temporary folder.")] = None,
    headless: Annotated[bool, typer.Option("--headless", help="Bots only, and each round is printed.")] = False,
    rounds: Annotated[int | None, typer.Option(min=1, help="Stop after this many.")] = None,
    video: Annotated[
        bool | None, typer.Option(help="Film and record each table with a simulated camera. It is on with windows.")
    ] = None,
) -> None:
    """Play on a touch terminal, at a table with a simulated shoe, a simulated dealer and a few bots."""
    from hw_sim._demo.demo import run_demo

    with plain_errors(), exit_if_stuck(), suppress(KeyboardInterrupt):
        games = [one_of(name, game_names(), "--game") for name in game or [DEFAULT_GAME]]
        if len(games) > 4:
            raise SettingsError("the demo has at most 4 tables")
        headless = headless or not has_display()
        run_demo(games, data, headless, rounds, video=(has_video() and not headless) if video is None else video)


def rehearse(
    data: Annotated[
        Path, typer.Option(envvar="LIVEBANK_DATA", help="The floor's data folder. Nothing in it is changed.")
    ] = Path("livebank-data"),
    headless: Annotated[
        bool, typer.Option("--headless", help="A simulated dealer deals, and each round is printed.")
    ] = False,
    rounds: Annotated[int | None, typer.Option(min=1, help="Stop after this many at each table.")] = None,
) -> None:
    """Play a floor's table files with test money, simulated readers and bots. Exit 1 if a table cannot be played."""
    with plain_errors(), exit_if_stuck(), suppress(KeyboardInterrupt):
        if headless or not has_display():
            from hw_sim._rehearsal.headless import Unplayable, rehearse_headless

            try:
                rehearse_headless(data, rounds)
            except Unplayable as unplayable:
                print(unplayable, file=sys.stderr)
                raise typer.Exit(1) from None
        else:
            from hw_sim._rehearsal.training import train

            train(data, rounds)


def shoe(
    protocol: Annotated[str, typer.Option(help=f"{PROTOCOL_CHOICES}; else one that can read the game.")] = "",
    game: Game = DEFAULT_GAME,
    codes: Annotated[Path | None, typer.Option(help="A line reader's code map.", readable=False)] = None,
    link: Annotated[
        Path | None, typer.Option(help="Give the pseudo-terminal this name, as a link.", readable=False)
    ] = None,
    socket: Annotated[bool, typer.Option("--socket", help="Be a serial device server on loopback.")] = False,
    seed: Annotated[int | None, typer.Option(help="Chooses the order of the cards.")] = None,
    headless: Annotated[bool, typer.Option("--headless", help="Read lines from standard input; try help.")] = False,
) -> None:
    """Be a card reader, to point a station or shoe-reader watch at. The first line printed is its port."""
    from hw_sim._rehearsal.lone_shoe import lone_shoe, work_by_touch, work_by_typing

    with (
        plain_errors(),
        suppress(KeyboardInterrupt),
        lone_shoe(game, protocol, codes=codes, link=link, socket=socket, seed=seed) as practice_shoe,
    ):
        print(practice_shoe.reader.port, flush=True)
        if headless or not has_display():
            work_by_typing(practice_shoe)
        else:
            work_by_touch(practice_shoe)


def screenshots(
    folder: Annotated[Path, typer.Argument(help="Where the PNG files go.")],
    game: Games = None,
    height: Annotated[int, typer.Option(min=720, max=2160, help="In pixels, of a 16:9 screen.")] = 720,
    language: Annotated[str, typer.Option(help="The terminal's: en, es or zh.")] = "en",
    video: Annotated[bool, typer.Option("--video", help="Give each table a simulated camera.")] = False,
) -> None:
    """Play a round of each game offscreen, and save pictures of the terminal, the console and the big screen."""
    from hw_sim._demo.screenshots import take_screenshots

    with plain_errors(), exit_if_stuck():
        language = one_of(language, LANGUAGES, "--language")
        for path in take_screenshots(folder, chosen_games(game), (height * 16 // 9, height), language, video):
            print(path)
