"""`hw-sim`: the demo, rehearsals, scenarios, fault runs and benchmarks."""

import signal
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from json import dumps
from math import inf
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from _livebank.command_line import has_display, new_app, plain_errors
from _livebank.grids import Grid, print_grids
from _livebank.settings import one_of
from shoe_reader._drivers import PROTOCOL_CHOICES, driver_named
from table_games import SettingsError, game_names
from table_games._games import DEFAULT_GAME
from terminal_client._languages import LANGUAGES

from ._harness.bank import Stuck

if TYPE_CHECKING:
    from ._faults.shift import RunTotals

app = new_app("Run a bank on a simulated shoe: a demo, rehearsals, scripted scenarios, fault runs and benchmarks.")

Json = Annotated[bool, typer.Option("--json", help="Print JSON, one object a line.")]
Game = Annotated[str, typer.Option(help="A name from table-games list.")]
Seed = Annotated[int, typer.Option(help="Chooses the cards, the bets, the reader and the faults.")]
Rounds = Annotated[int, typer.Option(min=1, help="How many to play.")]
Quick = Annotated[bool, typer.Option("--quick", help="Smaller, to end within 45 seconds.")]
AnyReader = Annotated[str, typer.Option(help=f"{PROTOCOL_CHOICES}, in place of the seed's choice.")]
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
    protocol: Annotated[str, typer.Option(help=f"{PROTOCOL_CHOICES}, in place of the file's reader.")] = "",
) -> None:
    """Play scripted rounds through a real station. Exit 1 if an expectation fails, 2 if a file cannot be run."""
    from ._scenarios.output import as_json, as_junit, as_text
    from ._scenarios.runner import run_file

    with plain_errors():
        protocol = _protocol(protocol)
        reports = []
        for file in files:
            reports.append(run_file(file, shoe, protocol))
            print(as_json(reports[-1]) if json else as_text(reports[-1]), flush=True)
        if junit:
            junit.write_bytes(as_junit(reports))
    raise typer.Exit(max(report.status for report in reports))


@app.command()
def demo(
    game: Annotated[
        list[str] | None, typer.Option(help="A name from table-games list. Repeat it for more tables.")
    ] = None,
    data: Annotated[Path | None, typer.Option(help="Keep the station's data here, not in a temporary folder.")] = None,
    headless: Annotated[bool, typer.Option("--headless", help="Bots only, and each round is printed.")] = False,
    rounds: Annotated[int | None, typer.Option(min=1, help="Stop after this many.")] = None,
) -> None:
    """Play on a touch terminal, at a table with a simulated shoe, a simulated dealer and a few bots."""
    from ._demo.demo import run_demo

    with plain_errors(), _unless_stuck(), suppress(KeyboardInterrupt):
        games = [one_of(name, game_names(), "--game") for name in game or [DEFAULT_GAME]]
        if len(games) > 4:
            raise SettingsError("the demo has at most 4 tables")
        run_demo(games, data, headless or not has_display(), rounds)


@app.command()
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
    with plain_errors(), _unless_stuck(), suppress(KeyboardInterrupt):
        if headless or not has_display():
            from ._rehearsal.headless import Unplayable, rehearse_headless

            try:
                rehearse_headless(data, rounds)
            except Unplayable as unplayable:
                print(unplayable, file=sys.stderr)
                raise typer.Exit(1) from None
        else:
            from ._rehearsal.training import train

            train(data, rounds)


@app.command()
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
    from ._rehearsal.lone_shoe import lone_shoe, work_by_touch, work_by_typing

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


@app.command()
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
    from ._replay.run import BooksDiffer, Replay, play

    with plain_errors(), _unless_stuck():
        game = one_of(game, game_names(), "--game")
        rounds = play(
            Replay(capture, game, _protocol(protocol), codes, new_shoe, real_time, data),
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


@app.command()
def chaos(
    seed: Seed = 1, rounds: Rounds = 30, game: Game = DEFAULT_GAME, protocol: AnyReader = "", json: Json = False
) -> None:
    """Play on real processes under seeded faults, then audit the record. Exit 1 if anything was lost or stuck."""
    from ._faults.chaos import run_chaos

    with plain_errors():
        _report(run_chaos(one_of(game, game_names(), "--game"), seed, rounds, _protocol(protocol)), json)


@app.command()
def simulate(
    seed: Seed = 1, rounds: Rounds = 1000, game: OneGame = "", protocol: AnyReader = "", json: Json = False
) -> None:
    """As chaos, but in one process on a virtual clock, with crashes before and after commits."""
    from ._faults.simulate import run_simulation

    with plain_errors():
        _report(run_simulation(_games(game), seed, rounds, _protocol(protocol)), json)


@app.command()
def bench(
    terminals: Annotated[
        int, typer.Option(min=1, max=2000, help="How many, each with its own key and sockets.")
    ] = 1000,
    quick: Quick = False,
    json: Json = False,
) -> None:
    """Time a real station on loopback, each row beside a bare floor."""
    from ._bench import latency, pixel

    with plain_errors(), _unless_stuck():
        began = time.monotonic()
        rows = latency.measure(terminals, 15 if quick else 100, began + 24 if quick else inf)
        rows["card_to_pixel"] = pixel.measure(15 if quick else 100, began + 33 if quick else inf)
    figures = {name: row.figures() for name, row in rows.items()}
    if json:
        print(dumps(figures))
        return
    columns = ("p50_ms", "p99_ms", "floor_p50_ms", "ratio", "target_ratio", "samples")
    cells = [(name, *(f"{round(row[key], 2):g}" for key in columns)) for name, row in figures.items()]
    headings = ("Row", "p50 ms", "p99 ms", "Floor p50", "Ratio", "Target", "Samples")
    note = "The targets are for 1,000 terminals; card_to_pixel always has one."
    print_grids([Grid(f"{terminals:,} terminals", headings, cells, figures=6, notes=[note])])


@app.command()
def growth(
    parts: Annotated[list[str] | None, typer.Argument(help="Those to run; else all, which takes half an hour.")] = None,
    quick: Quick = False,
    json: Json = False,
) -> None:
    """Measure what could grow or stall: terminal, settlement, stored, reconnect, stall, small-bank and large-bank."""
    from ._bench.growth import PARTS

    with plain_errors(), _unless_stuck():
        for part in [one_of(typed, PARTS, "the part") for typed in parts or PARTS]:
            figures = {name: round(figure, 2) for name, figure in PARTS[part](quick).items()}
            if json:
                print(dumps({part: figures}), flush=True)
            else:
                rows = [(name.replace("_", " "), f"{figure:,g}") for name, figure in figures.items()]
                print_grids([Grid(part, ("Figure", ""), rows, figures=1)])


@contextmanager
def _unless_stuck() -> Iterator[None]:
    try:
        yield
    except Stuck as stuck:
        print(f"The run is stuck: {stuck}", file=sys.stderr)
        raise typer.Exit(1) from None


def _report(totals: "RunTotals", json: bool) -> None:
    faults = dict(sorted(totals.faults.items()))
    if json:
        print(dumps(vars(totals) | {"faults": faults}))
    else:
        print(f"{totals.rounds} rounds, {totals.faults.total()} faults")
        for kind, count in faults.items():
            print(f"{count:>8} {kind}")
        print(f"{totals.cents_lost} cents lost, {totals.stuck_rounds} rounds stuck", *totals.findings[:20], sep="\n")
    raise typer.Exit(0 if totals.clean else 1)


@app.command()
def screenshots(
    folder: Annotated[Path, typer.Argument(help="Where the PNG files go.")],
    game: OneGame = "",
    height: Annotated[int, typer.Option(min=720, max=2160, help="In pixels, of a 16:9 screen.")] = 720,
    language: Annotated[str, typer.Option(help="The terminal's: en, es or zh.")] = "en",
) -> None:
    """Play a round of each game offscreen, and save pictures of the terminal and the console."""
    from ._demo.screenshots import take_screenshots

    with plain_errors():
        for path in take_screenshots(
            folder, _games(game), (height * 16 // 9, height), one_of(language, LANGUAGES, "--language")
        ):
            print(path)


def _protocol(typed: str) -> str:
    return driver_named(typed, "--protocol").name if typed else ""


def _games(typed: str) -> list[str]:
    return [one_of(typed, game_names(), "--game")] if typed else game_names()
