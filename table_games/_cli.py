"""`table-games`: look up the games and their paytables, work out their par sheets, and check the game code."""

import os
from json import dumps
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.text import Text

from _livebank.command_line import Json, Version, new_app, plain_errors
from _livebank.grids import Grid, print_grids
from _livebank.progress import progress_bar

from ._engine.spec import GameSpec
from ._games.catalogue import game_names, load_game
from ._games.poker.counts import KNOWN_COUNTS, count_hands
from ._games.registry import line_text
from ._listing import game_grids
from ._overrides import game_from
from ._par import analyse, pages, simulation
from ._par.shelf import sheet_for

app = new_app("Look up the games and their paytables, work out their par sheets, and check the game code.")

Source = Annotated[str, typer.Argument(metavar="GAME_OR_TABLE_FILE", help="A name from `list`, or a table file.")]
Settings = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="KEY=VALUE", help="Such as decks=6 or paytables.buster.cards_8=200. Repeatable."),
]
Page = Annotated[Path | None, typer.Option(help="Also write it here, as HTML to print.")]


@app.callback()
def _use_one_core(version: Version = False) -> None:
    # The products are small, and threads that wait on a busy core make them several times slower.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


@app.command("list")
def list_games() -> None:
    """List the games."""
    rows = [(game.spec.name, game.spec.title, ", ".join(game.limits)) for game in map(load_game, game_names())]
    print_grids([Grid("", ("Name", "Title", "Wagers"), rows)])


@app.command()
def show(source: Source, settings: Settings = None) -> None:
    """Show a game's rules, limits, paytables and awards, with a table file's overrides worked in."""
    with plain_errors():
        game, voice = game_from(source, settings or ())
    _print_heading(game.spec, f"shuffle: {game.spec.shuffle}")
    print_grids(game_grids(game), voice)


@app.command()
def par(source: Source, settings: Settings = None, json: Json = False, page: Page = None) -> None:
    """Work out each wager's house edge, hit frequency, deviation, top payout and lines."""
    with plain_errors():
        game, voice = game_from(source, settings or ())
        with progress_bar("Working out the par sheet"):
            sheet = analyse(game)
        if page:
            page.write_text(pages.as_page(game, sheet, voice), encoding="utf-8")
    if json:
        print(dumps(pages.as_json(game, sheet)))
    else:
        _print_heading(game.spec, f"rules and paytables {game.spec.fingerprint()}")
        print_grids(pages.sheet_grids(sheet), voice)


@app.command()
def chart(source: Source, settings: Settings = None, page: Page = None) -> None:
    """Show the basic strategy for a game's own rules and paytables."""
    with plain_errors():
        game, voice = game_from(source, settings or ())
        sheet = sheet_for(game)
        if page:
            page.write_text(pages.as_page(game, sheet, voice, charts_only=True), encoding="utf-8")
    _print_heading(game.spec, "basic strategy" if sheet.charts else "has no decision to chart")
    print_grids(pages.chart_grids(sheet), voice)


@app.command()
def simulate(
    source: Source,
    settings: Settings = None,
    rounds: Annotated[int, typer.Option(min=1, max=10**8, help="How many to play.")] = 50_000,
    seed: Annotated[int, typer.Option(help="Chooses the cards.")] = 1,
    json: Json = False,
) -> None:
    """Play the real game code with the par sheet's strategy. Exits 1 if its payouts disagree with the sheet."""
    with plain_errors():
        game, voice = game_from(source, settings or ())
    with progress_bar("Playing") as progress:
        trials = simulation.simulate(game, sheet_for(game), rounds, seed, progress)
    if json:
        print(dumps({"game": game.spec.name, "rounds": rounds, "seed": seed, "wagers": pages.trials_as_json(trials)}))
    else:
        _print_heading(game.spec, f"{rounds:,} rounds from seed {seed}")
        print_grids([pages.trial_grid(trials)], voice)
    raise typer.Exit(int(any(any(trial.faults()) for trial in trials.values())))


@app.command()
def counts() -> None:
    """Rank every five-card and three-card hand, and compare with the known counts. Exits 1 on a difference."""
    agreed = True
    for ranking, known in KNOWN_COUNTS.items():
        found = count_hands(ranking)
        rows = []
        for kind in dict.fromkeys([*known, *found]):
            expected = known.get(kind, 0)
            rows.append(
                (line_text(kind), f"{found[kind]:,}", f"{expected:,}", "yes" if found[kind] == expected else "NO")
            )
            agreed &= found[kind] == expected
        title = f"{found.total():,} hands of {ranking.size} cards"
        print_grids([Grid(title, ("Hand", "Counted", "Known", "Agree"), rows, figures=3)])
    if not agreed:
        raise typer.Exit(1)


def _print_heading(spec: GameSpec, what: str) -> None:
    Console().print(Text.assemble((spec.title, "bold"), f" ({spec.name}), {what}\n"))
